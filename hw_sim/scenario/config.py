"""Settings as the keys of a config, for a scenario to carry."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, structs

from controller.money import Currency
from controller.names import LAMPS
from controller.poker.hands import HANDS
from controller.settings.layers import PROFILES
from controller.settings.load import load_settings
from controller.settings.model import Game, Line, Prize, Settings, Wiring
from controller.settings.pins import line_text
from controller.settings.values import duration_text, rate_text
from hw_sim.scenario.pins import STAND_IN_HASH, stand_ins

_COUNTS = ("up_card", "burn", "paytable")
"""Every other number in a game is an amount or a rate."""
_BY_HAND = ("paytable", "prizes")
_FRAMING = ("prefix", "suffix", "no_read", "ignore")
_RUNS = {"ante": "antes", "raise": "raises", "jackpot": "jackpots", "bonus": "bonuses"}


def table_config(settings: Settings) -> str | dict[str, Any]:
    """A profile's name, or else all that bears on play. It names no file, server or person."""
    for file in sorted(PROFILES.glob("*.yaml")):
        if load_settings(file.stem) == settings:
            return file.stem
    config, standard = game_config(settings.game, settings.table.language), _fit(load_settings())
    for section, keys in _fit(settings).items():
        if own := {key: each for key, each in keys.items() if each != standard[section].get(key)}:
            config[section] = config.get(section, {}) | own
    return config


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


def _fit(settings: Settings) -> dict[str, dict[str, Any]]:
    """How the table is fitted out. A deck map is a file, so its framing stays behind with it."""
    shoe, controls = settings.shoe, settings.controls
    limits = {name: getattr(controls, name) for name in ("supervisor_from", "second_approver_from")}
    return {
        "table": {"seats": len(settings.wiring.seats)},
        "shoe": {
            "protocol": shoe.protocol,
            "handshake": shoe.handshake,
            "repeat_window": duration_text(shoe.repeat_window_ms),
            **{key: getattr(shoe, key) for key in _FRAMING if not shoe.deck_map},
        },
        "wiring": _wiring(settings.wiring),
        "controls": {
            "late_amounts": controls.late_amounts,
            **{name: at and settings.game.currency.text(at) for name, at in limits.items()},
        },
        "web": {"supervisors": dict.fromkeys(stand_ins(settings).values(), STAND_IN_HASH)},
    }


def _wiring(wiring: Wiring) -> dict[str, Any]:
    def pin(line: Line | None) -> str | None:
        return line_text(line) if line else None

    seats = wiring.seats.values()
    spots = wiring.seats[1].spots
    return {
        **{_RUNS[spot]: [pin(seat.spots[spot]) for seat in seats] for spot in spots},
        "seat_lamps": [pin(seat.lamp) for seat in seats if seat.lamp],
        "buttons": {name: pin(line) for name, line in wiring.buttons.items()},
        "key": pin(wiring.key),
        "lamps": {name: pin(wiring.lamps.get(name)) for name in LAMPS},
        "buzzer": pin(wiring.buzzer),
        "expander_reset": pin(wiring.expander_reset),
        "i2c_bus": wiring.i2c_bus,
        "lcd": wiring.lcd and {"address": f"{wiring.lcd.address:#04x}"},
        "meter": wiring.meter and structs.asdict(wiring.meter),
        "scan": duration_text(wiring.scan_ms),
        "button_debounce": duration_text(wiring.button_debounce_ms),
        "spot_debounce": duration_text(wiring.spot_debounce_ms),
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
