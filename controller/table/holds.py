"""Stopping play, and the two ways to start it again: resuming and voiding."""

from typing import Final

from controller.table import alarms, betting, ending, service, supervisor, words
from controller.table.actions import VoidRound
from controller.table.core import Actor, Core
from controller.table.progress import is_stopped
from controller.table.records import DealerHeld
from controller.table.state import Alarm, Menu
from controller.table.voice import RefusedError
from controller.table.words import Phrase

VOID_WINDOW_MS: Final = 10_000


def hold(core: Core, actor: Actor) -> None:
    """HOLD stops play, and with the key it opens the menu."""
    state = core.state
    if actor.keyed:
        state.menu = Menu()
    elif state.state in ("held", "closed"):
        raise core.needs_key()
    else:
        pause(core)


def pause(core: Core) -> None:
    core.state.paused = True
    core.record(DealerHeld(on=True))
    core.note("hold")


def resume(core: Core, actor: Actor) -> None:
    """NEXT ends the dealer's own hold. With the key it clears the alarm on the display."""
    state = core.state
    holding = [alarm for alarm in state.alarms if alarm.holds]
    if holding:
        _clear(core, holding[0], actor)
    # The last alarm takes the dealer's hold with it, unless that would end an amendment unseen.
    amending = state.round is not None and state.round.played is not None
    if state.paused and len(holding) <= (0 if amending else 1):
        state.paused = False
        core.record(DealerHeld(on=False))
    if not is_stopped(state):
        core.note("resume", by=actor.by)


def _clear(core: Core, alarm: Alarm, actor: Actor) -> None:
    if not actor.keyed:
        raise core.needs_key()
    if alarm.name == "unread_card":
        raise RefusedError(words.SUPPLY_IN_MENU)
    if alarm.name == "shoe_lost" and not core.senses.shoe_up:
        raise RefusedError(words.SHOE_IS_LOST)
    if alarm.name == "restored":
        service.read_meter(core, "restore", actor)
    alarms.clear(core, [alarm], actor.by)


def void_question(core: Core) -> Phrase | None:
    """What a second key + VOID would do, or None if there is nothing to void."""
    state = core.state
    if state.round is not None:
        return words.VOID_AGAIN
    if state.state == "held" and not alarms.active(core, "restored"):
        return words.VOID_AGAIN_HOLD
    return words.VOID_AGAIN_BETS if state.kept else None


def void(core: Core, actor: Actor, *, armed: bool) -> None:
    question = void_question(core)
    if question is None:
        raise RefusedError(words.NO_ROUND)
    if not actor.keyed:
        raise core.needs_key()
    if not armed:
        core.senses.void_armed_until_ms = core.moment.now_ms + VOID_WINDOW_MS
    elif question is words.VOID_AGAIN:
        causes = [alarm.name.replace("_", " ") for alarm in core.state.alarms]
        supervisor.perform(core, VoidRound(causes[0] if causes else "not given"), actor)
    elif question is words.VOID_AGAIN_HOLD:
        ending.end_holds(core, actor)
    else:
        betting.return_swept_bets(core, actor)
