"""The readings that go on record when the table closes, opens or has been restored."""

from typing import Literal

from controller.locales import Message
from controller.names import MAIN
from controller.table.events import Actor
from controller.table.meters import Meters
from controller.table.recorder import Recorder
from controller.table.records import MeterRead
from controller.table.state import TableState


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
