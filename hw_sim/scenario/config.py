"""Settings as the keys of a config, for a scenario to carry."""

from typing import Any

from controller.felt_bets import FELT_BETS
from controller.settings.keys import written
from controller.settings.layers import PROFILES
from controller.settings.load import load_settings
from controller.settings.model import Game, Settings
from controller.settings.pin_plan import run_keys
from controller.settings.pins import line_text
from hw_sim.scenario.stand_ins import STAND_IN_HASH, stand_ins

_PROTOCOL = ("protocol", "handshake", "repeat_window")
_FRAMING = ("prefix", "suffix", "pattern", "no_read", "ignore")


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
    config = {
        "table": {"currency": currency.code, "language": language},
        "rules": written(game.rules, currency),
        "jackpot": written(game.jackpot, currency),
    }
    for name in FELT_BETS:
        is_on = name in game.felt_bets
        config[name] = {"enabled": is_on, **(game.written_felt_bet(name) if is_on else {})}
    return config


def _fit(settings: Settings) -> dict[str, dict[str, Any]]:
    """How the table is fitted out. A deck map is a file, so its framing stays behind with it."""
    currency, seats = settings.game.currency, settings.wiring.seats.values()
    shoe, spots = written(settings.shoe, currency), settings.wiring.seats[1].spots
    shoe_keys = _PROTOCOL if settings.shoe.deck_map else _PROTOCOL + _FRAMING
    runs: dict[str, Any] = {spot: [seat.spots[spot] for seat in seats] for spot in spots}
    runs["lamp"] = [seat.lamp for seat in seats if seat.lamp]
    pins = {run_keys()[part]: list(map(line_text, run)) for part, run in runs.items()}
    return {
        "table": {"seats": len(seats)},
        "shoe": {key: shoe[key] for key in shoe_keys},
        "wiring": pins | written(settings.wiring, currency),
        "controls": written(settings.controls, currency) | {"approved_software": None},
        "web": {"supervisors": dict.fromkeys(stand_ins(settings).values(), STAND_IN_HASH)},
    }
