"""What a supervisor does between rounds, and the record that every action leaves."""

from typing import Literal

from controller.jackpot.levels import takers
from controller.locales import Message
from controller.money import MAX_AMOUNT, Cents
from controller.names import MAIN, SPOTS
from controller.settings.model import Game, MeterRules, Settings
from controller.table import actions as act
from controller.table.events import Actor, RefusedError
from controller.table.inputs import LiveInputs
from controller.table.meters import Meters
from controller.table.recorder import Recorder
from controller.table.records import MeterRead, Supervised
from controller.table.state import Rounds, TableState
from controller.table.supervision.alarms import Alarms


def record_action(rounds: Rounds, log: Recorder, actor: Actor, command: act.Action) -> None:
    amended = rounds.last if isinstance(command, act.AmendLastRound) else None
    log.record(Supervised(command, actor.by), amended)
    log.note("supervisor", getattr(command, "seat", 0), act.tag(type(command)), actor.by)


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


def limits_can_vary(settings: Settings) -> bool:
    return settings.game.rules.fixed_ante is None


def require_house_limits(settings: Settings, command: act.SetLimits) -> None:
    low, high = settings.game.rules.ante_min, settings.game.rules.ante_max
    if command.ante_min > command.ante_max:
        raise RefusedError("limits_crossed")
    if command.ante_min < low or command.ante_max > high:
        raise RefusedError("ante_limits", {"low": low, "high": high})


def set_limits(state: TableState, command: act.SetLimits) -> None:
    """They are adopted like any other change of rules, once no stake is in play."""
    state.ante_limits = command.ante_min, command.ante_max


def stop_shoe(state: TableState, alarms: Alarms, actor: Actor) -> None:
    state.without_shoe = True
    alarms.clear(alarms.named("shoe_lost") + alarms.named("early_card"), actor.by)


def shoe_is_stopped(state: TableState, settings: Settings) -> bool:
    return state.without_shoe and settings.shoe.fitted


def require_working_shoe(inputs: LiveInputs) -> None:
    if not inputs.shoe_up:
        raise RefusedError("shoe_is_lost")


def start_shoe(state: TableState) -> None:
    state.without_shoe = False


def require_free_seat(rounds: Rounds, inputs: LiveInputs, command: act.SetService) -> None:
    if command.seat not in inputs.seats:
        raise RefusedError("no_such_seat", seat=command.seat)
    dealt = rounds.current is not None and command.seat in rounds.current.wagers
    if dealt and not (command.jackpot_only or command.bonus_only or command.in_service):
        raise RefusedError("seat_in_play", seat=command.seat)  # it would read as a fold


def set_service(inputs: LiveInputs, command: act.SetService) -> None:
    only = {"jackpot": command.jackpot_only, "bonus": command.bonus_only}
    spots = [spot for spot in SPOTS if only.get(spot) or not any(only.values())]
    inputs.set_service({(command.seat, spot) for spot in spots}, in_service=command.in_service)


def change_dealer(state: TableState, command: act.ChangeDealer) -> None:
    state.dealer_name = command.name


def read_closing_meter(state: TableState, meters: Meters, log: Recorder, actor: Actor) -> None:
    read_meter(state, meters, log, actor, "close")


def read_opening_meter(state: TableState, meters: Meters, log: Recorder, actor: Actor) -> None:
    read_meter(state, meters, log, actor, "open")


def read_meter(
    state: TableState,
    meters: Meters,
    log: Recorder,
    actor: Actor,
    occasion: Literal["open", "close", "restore"],
) -> None:
    if occasion == "restore":
        rounds = state.rounds
        meters.note_restore(max(rounds.finished, rounds.current.number if rounds.current else 0))
    levels = meters.readings(state.game.jackpot)
    reading = levels.pop(MAIN, None)
    log.record(MeterRead(occasion, reading, state.rounds.totals, actor.by, levels))
    if reading is not None:
        log.remark = Message("notice.meter", amounts={"amount": reading})


def can_join(settings: Settings, meters: Meters) -> bool:
    return settings.link.shares_jackpot and not meters.linked


def require_pool(meters: Meters) -> None:
    if not meters.pool.up:
        raise RefusedError("pool_is_down")


def join_pool(game: Game, meters: Meters, actor: Actor) -> None:
    meters.join(game.jackpot, actor.by)


def is_linked(meters: Meters) -> bool:
    return meters.linked


def require_no_open_prize(rounds: Rounds) -> None:
    if rounds.open:
        raise RefusedError("pool_is_owed")


def leave_pool(game: Game, meters: Meters) -> None:
    meters.leave(game.jackpot)
