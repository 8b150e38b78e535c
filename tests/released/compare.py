"""Comparing JSON with the release's, where keys may have been added."""

MISSING = "<missing>"


def released_part(value, released):
    """The value without the keys that the release did not have."""
    if isinstance(value, dict) and isinstance(released, dict):
        return {key: released_part(value.get(key, MISSING), old) for key, old in released.items()}
    if isinstance(value, list) and isinstance(released, list) and len(value) == len(released):
        return [released_part(*pair) for pair in zip(value, released, strict=True)]
    return value
