"""The table's structs as JSON carries them, with every amount as text."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, get_args, get_type_hints

from msgspec import Struct

from controller.errors import StudtableError
from controller.money import Cents, Currency
from controller.panel.lamps import lamp_patterns
from controller.settings.model import TableSettings
from controller.table.view import View
from controller.web.messages import PublicStatus


def state_json(status: PublicStatus | None, table: TableSettings) -> dict[str, Any]:
    """The public view. When the table is not answering, `state` is null and little else is said."""
    if status is None:
        unknown = dict.fromkeys(("state", "meter", "up_card"))
        return {"table": table.id, "language": table.language, **unknown}
    return view_json(status.view)


def view_json(view: View) -> dict[str, Any]:
    """Without `dealer_only`, which is for the console alone."""
    fields: dict[str, Any] = to_json(view, view.game.currency)
    del fields["dealer_only"]
    fields["game"]["felt_bets"] = {bet: _felt_bet_json(bet, view) for bet in view.game.felt_bets}
    seat_lamps, lamps = lamp_patterns(view)
    return fields | {
        "meter": to_json(view.meter, view.game.currency, cents=True),
        "lamps": lamps,
        "seat_lamps": seat_lamps,
        "cue": {"name": view.sound, "count": view.sound_count},
    }


def _felt_bet_json(name: str, view: View) -> dict[str, Any]:
    bet = view.game.as_played(name)
    words = bet.words_in(view.language)
    terms = {"uses_up_card": bet.uses_up_card, "title": words.title, "mark": words.mark}
    return {**to_json(view.game.felt_bets[name], view.game.currency), **terms}


def console_json(view: View) -> dict[str, Any]:
    return view_json(view) | {"dealer_only": to_json(view.dealer_only, view.game.currency)}


@cache
def amount_fields(kind: type) -> frozenset[str]:
    """The fields of a struct that are declared to hold cents."""
    return frozenset(name for name, hint in get_type_hints(kind).items() if Cents in _leaves(hint))


def _leaves(hint: object) -> Iterator[object]:
    yield hint
    for argument in get_args(hint):
        yield from _leaves(argument)


def to_json(value: object, currency: Currency, *, cents: bool = False) -> Any:
    if isinstance(value, Struct):
        amounts = amount_fields(type(value))
        return {
            name: to_json(getattr(value, name), currency, cents=name in amounts)
            for name in value.__struct_fields__
        }
    if isinstance(value, Mapping):
        return {key: to_json(item, currency, cents=cents) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [to_json(item, currency, cents=cents) for item in value]
    return currency.text(Cents(value)) if cents and isinstance(value, int) else value


def read_amount(text: object, currency: Currency) -> Cents:
    """Read money written as the API writes it. Trailing decimals may be left out."""
    with suppress(ValueError):
        return currency.parse(text if isinstance(text, str) else "")
    raise StudtableError(f'Write an amount as text, such as "{currency.text(Cents(2500))}".')
