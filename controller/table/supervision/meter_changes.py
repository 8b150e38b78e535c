"""Adjusting a meter, and closing a level that has left the config."""

from controller.jackpot.levels import takers
from controller.money import MAX_AMOUNT, Cents
from controller.settings.model import Game, MeterRules
from controller.table import actions as act
from controller.table.events import Actor, RefusedError
from controller.table.meters import Meters


def has_jackpot(game: Game) -> bool:
    return game.jackpot.enabled


def require_meter_in_reach(meters: Meters) -> None:
    if not meters.in_reach:
        raise RefusedError("pool_is_down")


def require_nothing_unsent(meters: Meters) -> None:
    if meters.pool.is_owed:
        raise RefusedError("pool_is_owed")


def _meter(game: Game, name: str) -> MeterRules:
    if name not in game.jackpot.meters:
        raise RefusedError("no_such_meter")
    return game.jackpot.meters[name]


def require_meter_limits(game: Game, meters: Meters, command: act.AdjustMeter) -> None:
    rules, reading = _meter(game, command.level), meters.readings(game.jackpot)[command.level]
    low, high = meters.lowest(rules), rules.cap or MAX_AMOUNT
    if rules.must_hit_by is not None and reading is not None:
        high = reading  # raising it would steer the next hit
    if not low <= command.meter <= high:
        raise RefusedError("meter_limits", {"low": low, "high": high})


def adjust_meter(game: Game, meters: Meters, actor: Actor, command: act.AdjustMeter) -> None:
    reading = meters.readings(game.jackpot)[command.level]
    assert reading is not None
    change = Cents(command.meter - reading)
    meters.adjust(game.jackpot, command.level, change, command.reason, actor.by)


def has_dropped_level(game: Game, meters: Meters) -> bool:
    return bool(meters.dropped(game.jackpot))


def require_closable_level(game: Game, meters: Meters, command: act.CloseLevel) -> None:
    rules = game.jackpot
    if command.level not in meters.dropped(rules) or command.into not in takers(rules):
        raise RefusedError("no_such_meter")
    require_meter_in_reach(meters)  # or the pool might have no such meter


def close_level(game: Game, meters: Meters, actor: Actor, command: act.CloseLevel) -> None:
    meters.close_level(command.level, _meter(game, command.into), actor.by)
