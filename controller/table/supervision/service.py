"""What a supervisor does between rounds, and the record that every action leaves."""

from typing import Literal

from controller.locales import Message
from controller.money import MAX_AMOUNT, Cents
from controller.names import SPOTS
from controller.settings.model import Game, Settings
from controller.table import actions as act
from controller.table.events import Actor, RefusedError
from controller.table.inputs import LiveInputs
from controller.table.meters import Meters
from controller.table.recorder import Recorder
from controller.table.records import MeterRead, Supervised
from controller.table.state import Rounds, TableState


def record_action(rounds: Rounds, log: Recorder, actor: Actor, command: act.Action) -> None:
    amended = rounds.last if isinstance(command, act.AmendLastRound) else None
    log.record(Supervised(command, actor.by), amended)
    log.note("supervisor", getattr(command, "seat", 0), act.tag(type(command)), actor.by)


def require_meter_in_reach(meters: Meters) -> None:
    if meters.main is None:
        raise RefusedError("pool_is_down")


def require_nothing_unsent(meters: Meters) -> None:
    if meters.owes_pool:
        raise RefusedError("pool_is_owed")


def require_meter_limits(game: Game, meters: Meters, command: act.AdjustMeter) -> None:
    low, high = meters.lowest(game.jackpot), game.jackpot.cap or MAX_AMOUNT
    if not low <= command.meter <= high:
        raise RefusedError("meter_limits", {"low": low, "high": high})


def adjust_meter(game: Game, meters: Meters, actor: Actor, command: act.AdjustMeter) -> None:
    reading = meters.main
    assert reading is not None
    meters.adjust(game.jackpot, Cents(command.meter - reading), command.reason, actor.by)


def require_free_seat(rounds: Rounds, inputs: LiveInputs, command: act.SetService) -> None:
    if command.seat not in inputs.seats:
        raise RefusedError("no_such_seat", seat=command.seat)
    dealt = rounds.current is not None and command.seat in rounds.current.wagers
    if dealt and not (command.jackpot_only or command.in_service):
        raise RefusedError("seat_in_play", seat=command.seat)  # it would read as a fold


def set_service(inputs: LiveInputs, command: act.SetService) -> None:
    spots = [spot for spot in SPOTS if spot == "jackpot" or not command.jackpot_only]
    inputs.set_service({(command.seat, spot) for spot in spots}, in_service=command.in_service)


def change_dealer(state: TableState, command: act.ChangeDealer) -> None:
    state.dealer_name = command.name


def read_closing_meter(rounds: Rounds, meters: Meters, log: Recorder, actor: Actor) -> None:
    read_meter(rounds, meters, log, actor, "close")


def read_opening_meter(rounds: Rounds, meters: Meters, log: Recorder, actor: Actor) -> None:
    read_meter(rounds, meters, log, actor, "open")


def read_meter(
    rounds: Rounds,
    meters: Meters,
    log: Recorder,
    actor: Actor,
    occasion: Literal["open", "close", "restore"],
) -> None:
    reading = meters.main
    log.record(MeterRead(occasion, reading, rounds.totals, actor.by))
    if reading is not None:
        log.remark = Message("notice.meter", amounts={"amount": reading})


def can_join(settings: Settings, meters: Meters) -> bool:
    return settings.link.shares_jackpot and not meters.linked


def require_pool(meters: Meters) -> None:
    if not meters.pool_up:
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
