"""A recorded game as the keys of a config."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, structs

from controller.money import Currency
from controller.poker.hands import HANDS
from controller.settings.model import Game, Prize
from controller.settings.values import rate_text

_COUNTS = ("up_card", "burn", "paytable")
"""Every other number in a game is an amount or a rate."""
_BY_HAND = ("paytable", "prizes")


def game_config(game: Game, language: str) -> dict[str, Any]:
    """It gives every key, so that it owes nothing to the standard profile of the day."""
    currency = game.currency
    bonus = _keys(game.bonus, currency) if game.bonus else {}
    return {
        "table": {"currency": currency.code, "language": language},
        "rules": _keys(game.rules, currency),
        "jackpot": _keys(game.jackpot, currency),
        "bonus": {"enabled": game.bonus is not None, **bonus},
    }


def _keys(section: Struct, currency: Currency) -> dict[str, Any]:
    keys = structs.asdict(section)
    for name in keys.keys() & _BY_HAND:
        keys[name] = keys[name] and dict.fromkeys(reversed(HANDS)) | keys[name]
    return {name.removesuffix("_ppm"): _value(name, each, currency) for name, each in keys.items()}


def _value(name: str, value: Any, currency: Currency) -> object:
    match value:
        case Prize(amount, share_ppm):
            parts = (share_ppm and rate_text(share_ppm), amount and currency.text(amount))
            return " or ".join(part for part in parts if part)
        case Struct():
            return _keys(value, currency)
        case Mapping():
            return {key: _value(name, each, currency) for key, each in value.items()} or None
        case None | str() | bool():
            return value
    if name in _COUNTS:
        return value
    return rate_text(value) if name.endswith("_ppm") else currency.text(value)
