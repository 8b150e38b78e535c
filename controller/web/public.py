"""The table's structs as JSON carries them, with every amount as text."""

import re
from typing import Any, Final

from msgspec import Struct

from controller.errors import StudtableError
from controller.money import MAX_AMOUNT, Currency
from controller.settings.model import JackpotRules, Prize, Rules, TableSettings
from controller.table.view import Due, OpenPrize, ResultView, SeatView, View
from controller.web.messages import PublicStatus

AMOUNTS: Final[dict[type, tuple[str, ...]]] = {
    View: ("meter",),
    SeatView: ("ante",),
    ResultView: ("ante", "net", "prize", "envy"),
    Due: ("net", "jackpot"),
    OpenPrize: ("amount",),
    Rules: ("max_raise_payout", "ante_min", "ante_max", "fixed_ante"),
    JackpotRules: ("bet", "seed", "cap", "envy"),
    Prize: ("amount",),
}
"""The fields that hold cents."""


def state_json(status: PublicStatus | None, table: TableSettings) -> dict[str, Any]:
    """The public view. When the table is not answering, `state` is null and little else is said."""
    if status is None:
        unknown = dict.fromkeys(("state", "meter", "up_card"))
        return {"table": table.id, "language": table.language, **unknown}
    return view_json(status.view)


def view_json(view: View) -> dict[str, Any]:
    fields: dict[str, Any] = _plain(view, view.game.currency)
    return fields


def _plain(value: object, currency: Currency, *, cents: bool = False) -> Any:
    if isinstance(value, Struct):
        amounts = AMOUNTS.get(type(value), ())
        return {
            name: _plain(getattr(value, name), currency, cents=name in amounts)
            for name in value.__struct_fields__
        }
    if isinstance(value, dict):
        return {key: _plain(item, currency, cents=cents) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_plain(item, currency) for item in value]
    return currency.text(value) if cents and isinstance(value, int) else value


def read_amount(text: object, currency: Currency) -> int:
    """Read money written as the API writes it. Trailing decimals may be left out."""
    found = re.fullmatch(r"([0-9]{1,12})(?:\.([0-9]+))?", text) if isinstance(text, str) else None
    if found and len(part := found[2] or "") <= currency.decimals:
        cents = int(found[1] + part.ljust(currency.decimals, "0"))
        if cents <= MAX_AMOUNT:
            return cents
    raise StudtableError(f'Write an amount as text, such as "{currency.text(2500)}".')
