"""Stopping play, and starting it again."""

from controller.table.alarms import Alarms
from controller.table.events import Actor, RefusedError, ShoeLost
from controller.table.inputs import LiveInputs
from controller.table.meters import Meters
from controller.table.recorder import Recorder
from controller.table.records import DealerHeld
from controller.table.state import Alarm, Holds, Rounds, TableState
from controller.table.supervision import losses, meter_readings


def require_key(actor: Actor) -> None:
    actor.require_key()


def lacks_key(actor: Actor) -> bool:
    return not actor.keyed


def an_alarm_holds(alarms: Alarms) -> bool:
    return bool(alarms.active) and alarms.active[0].holds


def an_alarm_interrupts(alarms: Alarms) -> bool:
    return alarms.interrupting


def an_extra_card_holds(alarms: Alarms) -> bool:
    return an_alarm_holds(alarms) and alarms.active[0].name == "extra_card"


def nothing_holds(holds: Holds, alarms: Alarms) -> bool:
    return not holds.paused and not an_alarm_holds(alarms)


def only_storage_holds(holds: Holds, alarms: Alarms, inputs: LiveInputs, rounds: Rounds) -> bool:
    """While nothing can be saved REVEAL still counts: the dealer may already be turning cards."""
    waiting = rounds.current is not None and rounds.current.deal.waiting
    holding = [alarm.name for alarm in alarms.holding]
    return not (inputs.saving or holds.paused or waiting) and holding == ["storage_fault"]


def pause(holds: Holds, log: Recorder) -> None:
    holds.paused = "dealer"
    log.record(DealerHeld(on=True))
    log.note("hold")


def pause_for_amendment(holds: Holds) -> None:
    """Otherwise the reopened round would end again at once, with nothing corrected."""
    holds.paused = holds.paused or "amendment"


def resume(holds: Holds, log: Recorder, actor: Actor) -> None:
    if holds.paused == "dealer":
        log.record(DealerHeld(on=False))
    holds.paused = None
    log.note("resume", by=actor.by)


def require_cause_mended(alarms: Alarms, inputs: LiveInputs) -> None:
    name = alarms.holding[0].name
    if name == "unread_card":
        raise RefusedError("supply_in_menu")
    if name == "shoe_lost" and not inputs.shoe_up:
        raise RefusedError("shoe_is_lost")


def clear_alarm(
    state: TableState, alarms: Alarms, meters: Meters, log: Recorder, actor: Actor
) -> None:
    """Clear the alarm on the display."""
    alarm, holds, rounds = alarms.holding[0], state.holds, state.rounds
    if alarm.name == "restored":
        if not losses.accept(state):
            return
        meter_readings.read_meter(state, meters, log, actor, "restore")
    alarms.clear([alarm], actor.by)
    # The last alarm takes the dealer's hold with it, unless that would end an amendment unseen.
    amending = rounds.current is not None and rounds.current.played is not None
    if not alarms.holding and not (amending and holds.paused):
        resume(holds, log, actor)


def meter_is_trusted(alarms: Alarms) -> bool:
    return not alarms.named("restored")


def end_holds(holds: Holds, alarms: Alarms, inputs: LiveInputs, actor: Actor, manual: bool) -> None:
    """Clear what a void clears: all but a fault that still stands, and an unchecked meter."""
    holds.paused = None
    standing = {"restored", "copy_unchecked", "sensor_fault"}
    if not (inputs.shoe_up or manual):
        standing.add("shoe_lost")
        alarms.raise_(Alarm("shoe_lost"))
    alarms.clear([alarm for alarm in alarms.active if alarm.name not in standing], actor.by)


def card_came_early(alarms: Alarms) -> bool:
    return bool(alarms.named("early_card"))


def accept_reshuffle(alarms: Alarms, actor: Actor) -> None:
    alarms.clear(alarms.named("early_card"), actor.by)


def hold_for_shoe(alarms: Alarms, command: ShoeLost) -> None:
    alarms.raise_(Alarm("shoe_lost", holds=True), command.cause)


def warn_of_shoe(alarms: Alarms, command: ShoeLost) -> None:
    alarms.raise_(Alarm("shoe_lost"), command.cause)


def hold_for_restart(alarms: Alarms) -> None:
    alarms.raise_(Alarm("power_lost", holds=True), "card_missed")
