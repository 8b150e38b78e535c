"""Holding today's answers against a release's."""

from tests.released.folder import history, studtable

MISSING = "<missing>"


def released_part(value, released):
    """The value without the keys that the release did not have."""
    if isinstance(value, dict) and isinstance(released, dict):
        return {key: released_part(value.get(key, MISSING), old) for key, old in released.items()}
    if isinstance(value, list) and isinstance(released, list) and len(value) == len(released):
        return [released_part(*pair) for pair in zip(value, released, strict=True)]
    return value


def assert_same(value, released):
    assert released_part(value, released) == released, f"{value}\nwas released as\n{released}"


def assert_holds(data, rounds, *options):
    studtable("verify", "--data", data, *options)
    assert_same(history(data), rounds)


def assert_same_money(dealer, released):
    """A later release may settle in another order, and may ask about more seats."""
    today, then = sorted(dealer.orders), sorted(released["orders"])
    assert today == then, f"it ordered {today}, and the release {then}"
    unasked = set(released["questioned"]).difference(dealer.questioned)
    assert not unasked, f"these may have been paid, and it did not ask: {unasked}"
