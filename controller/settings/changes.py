"""What differs between two sets of rules, named and written as in a config."""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol, get_args, get_type_hints

from msgspec import Struct

from controller.money import Cents, Currency
from controller.settings.model import Prize
from controller.settings.values import rate_text


class Priced(Protocol):
    """A game, or a struct that holds some of its sections."""

    @property
    def currency(self) -> Currency: ...


def rule_changes(old: Priced, new: Priced) -> list[tuple[str, str, str]]:
    """Each key that changed, with what it was and what it is."""
    was, now = (dict(_keys("", game, None, game.currency)) for game in (old, new))
    changes = ((key, was.get(key, "none"), now.get(key, "none")) for key in {**was, **now})
    return [change for change in changes if change[1] != change[2]]


def _keys(key: str, value: Any, hint: object, currency: Currency) -> Iterator[tuple[str, str]]:
    """Goes by the declared types, so that a new rule is reported with no change here."""
    if isinstance(value, Currency):
        yield f"table.{key}", value.code
    elif isinstance(value, Prize):
        parts = (text for _, text in _fields(key, value, currency) if text.strip("0.%"))
        yield key, " or ".join(parts)
    elif isinstance(value, Struct):
        yield from _fields(key, value, currency)
    elif isinstance(value, Mapping):
        for name, item in value.items():
            yield from _keys(f"{key}.{name}", item, hint, currency)
    elif key.endswith("_ppm"):
        yield key.removesuffix("_ppm"), rate_text(value)
    elif isinstance(value, bool):
        yield key, "yes" if value else "no"
    elif value is not None:
        yield key, currency.text(value) if Cents in (hint, *get_args(hint)) else str(value)


def _fields(key: str, struct: Struct, currency: Currency) -> Iterator[tuple[str, str]]:
    hints = get_type_hints(type(struct))
    for name in struct.__struct_fields__:
        yield from _keys(f"{key}.{name}".lstrip("."), getattr(struct, name), hints[name], currency)
