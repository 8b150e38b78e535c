"""How a config key is declared: as a field of a section, whose type says how it is written.

`sections.py` reads a section by these declarations, and `written` gives it back as a config would
have it. `check-config` and the list of rule changes are both made from that.

| The field's type            | In a config                                             |
|-----------------------------|---------------------------------------------------------|
| `Annotated[T, Notation]`    | text, such as an `Amount`, `Odds` or a `Rate`           |
| `bool`, `Literal[...]`      | yes or no; one of the words                             |
| `T` or `None`               | the same, or `none`                                     |
| `tuple[T, ...]`             | a list                                                  |
| `dict[K, T]`                | a mapping, without its entries that are `none` or zero  |
| another section             | its keys, indented                                      |

A key is named as its field is, less any unit, and may be left out if the field has a default.
"""

import re
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Literal, Union, get_args, get_origin

from msgspec import Struct, structs

from controller.money import NO_CENTS, Cents, Currency
from controller.poker.hands import HANDS, HandName
from controller.poker.settlement import PAYS_MAX, RaiseOdds
from controller.settings import values
from controller.settings.words import fold

BEST_FIRST: Final = HANDS[::-1]

EVERY_KEY: Final = "every key"
"""Marks a mapping in which no key may be left out or turned off."""
FILE_PATH: Final = "file path"
"""Marks a path, which starts from the file that names it."""
READ_APART: Final = "read apart"
"""Marks a key whose value takes more than its own text to work out."""
AMOUNTS: Final = "amounts"
"""Marks a list of amounts, in which a comma may be part of an item."""
NOT_A_KEY: Final = "not a key"
"""Marks a field that holds what was read from other keys."""


class Context(Struct, frozen=True):
    """The settings that say what another's text means."""

    currency: Currency
    language: str | None = None
    jackpot_bet: Cents = NO_CENTS


class Notation(Struct, frozen=True):
    """How one value is written. `parse` raises a ValueError that names the problem and the fix."""

    parse: Callable[[str, Context], Any]
    write: Callable[[Any, Currency], str]
    when_off: int | None = None
    """What `none` stands for, in a field that cannot be None."""
    verbatim: bool = False
    """White space is part of the value, which may be empty."""


def parsed_by(
    parse: Callable[..., Any],
    *arguments: object,
    write: Callable[[Any], str] = str,
    when_off: int | None = None,
    verbatim: bool = False,
) -> Notation:
    """The notation of a value that is not money."""
    return Notation(
        lambda text, _: parse(text, *arguments), lambda value, _: write(value), when_off, verbatim
    )


def whole_number(lowest: int, highest: int, when_off: int | None = None) -> Notation:
    return parsed_by(values.parse_integer, lowest, highest, when_off=when_off)


def duration(lowest_ms: int, highest_ms: int) -> Notation:
    return parsed_by(values.parse_duration, lowest_ms, highest_ms, write=values.duration_text)


def label(longest: int) -> Notation:
    return parsed_by(values.parse_label, longest)


def _amount(parse: Callable[[str, Currency, str | None], Cents]) -> Notation:
    return Notation(
        lambda text, context: parse(text, context.currency, context.language),
        lambda cents, currency: currency.text(cents),
    )


def _parse_odds(text: str, context: Context) -> int:
    return values.parse_odds(text, context.language)


def _parse_raise_odds(text: str, context: Context) -> RaiseOdds:
    is_max = re.fullmatch(r"(table_)?m[aá]x(\.|imum|imo)?(_payout)?", fold(text))
    return PAYS_MAX if is_max else _parse_odds(text, context)


Amount = Annotated[Cents, _amount(values.parse_money)]
PositiveAmount = Annotated[Cents, _amount(values.parse_stake)]
Odds = Annotated[int, Notation(_parse_odds, lambda odds, _: str(odds))]
OddsOrMax = Annotated[RaiseOdds, Notation(_parse_raise_odds, lambda odds, _: str(odds))]
Rate = Annotated[int, parsed_by(values.parse_rate, write=values.rate_text)]
FilePath = Annotated[str, FILE_PATH, parsed_by(str)]
_SWITCH: Final = parsed_by(values.parse_switch, write=values.switch_text)


class ConflictError(Exception):
    """Values that cannot stand together. Of their keys, the one written last is blamed."""

    def __init__(self, problem: str, *keys: str) -> None:
        super().__init__(problem)
        self.keys = keys
        """From the section down, such as `paytable.flush`, or `ignore.0` for an item of a list."""


class ConfigSection(Struct, frozen=True):
    def check(self, currency: Currency) -> None:
        """Raise a ConflictError if the values, each valid alone, cannot stand together."""


class KeyType(Struct, frozen=True):
    """A field's type, taken apart."""

    base: Any
    """The class of its values, without None."""
    parts: "tuple[KeyType, ...]"
    """The type of a list's items, or those of a mapping's keys and values."""
    notation: Notation | None
    choices: tuple[str, ...]
    optional: bool
    marks: tuple[object, ...]


class DeclaredKey(Struct, frozen=True):
    field: str
    type: KeyType
    required: bool


@cache
def declared_keys(section: type[ConfigSection]) -> dict[str, DeclaredKey]:
    keys = (
        DeclaredKey(field.name, _key_type(field.type), field.required)
        for field in structs.fields(section)
    )
    return {
        re.sub("_(ppm|ms|minutes)$", "", key.field): key
        for key in keys
        if NOT_A_KEY not in key.type.marks
    }


def _key_type(hint: Any, marks: tuple[object, ...] = (), optional: bool = False) -> KeyType:
    base, arguments = get_origin(hint) or hint, get_args(hint)
    if base is Annotated:
        return _key_type(arguments[0], (*marks, *arguments[1:]), optional)
    if base in (Union, UnionType) and NoneType in arguments:
        (hint,) = (each for each in arguments if each is not NoneType)
        return _key_type(hint, marks, optional=True)
    notation = next((mark for mark in marks if isinstance(mark, Notation)), None)
    if base is Literal:
        choices = BEST_FIRST if hint == HandName else arguments
        return KeyType(str, (), parsed_by(values.parse_choice, choices), choices, optional, marks)
    parts = () if notation else tuple(_key_type(each) for each in arguments if each is not ...)
    return KeyType(base, parts, _SWITCH if base is bool else notation, (), optional, marks)


def written(section: ConfigSection, currency: Currency) -> dict[str, Any]:
    """A section's keys, with their values as text in lists and mappings. None is `none`."""
    return {
        name: _write(key.type, getattr(section, key.field), currency)
        for name, key in declared_keys(type(section)).items()
        if READ_APART not in key.type.marks
    }


def _write(kind: KeyType, value: Any, currency: Currency) -> object:
    if value is None or value == {}:
        return None
    if kind.notation:
        return kind.notation.write(value, currency)
    if kind.base is tuple:
        return [_write(kind.parts[0], item, currency) for item in value]
    if kind.base is dict:
        # A choice that is left out is written too, or it would be inherited.
        keys, entries = kind.parts
        return {key: _write(entries, value.get(key), currency) for key in keys.choices or value}
    return written(value, currency)


def flattened(keys: dict[str, Any]) -> dict[str, str | None]:
    """Written keys under their dotted names, such as `paytable.flush`, with a list on one line."""
    flat: dict[str, str | None] = {}
    for name, value in keys.items():
        if isinstance(value, dict):
            flat |= {f"{name}.{key}": each for key, each in flattened(value).items()}
        else:
            flat[name] = ", ".join(value) if isinstance(value, list) else value
    return flat
