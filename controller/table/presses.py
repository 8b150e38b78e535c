"""What each button does in each state."""

from collections.abc import Callable
from typing import Final

from controller.names import Button, State
from controller.table import alarms, betting, holds, linked, menu, present, showdown, words
from controller.table.core import Actor, Core
from controller.table.events import Command, Pressed
from controller.table.progress import phase
from controller.table.review import review_pages
from controller.table.voice import RefusedError


def press(core: Core, button: Button, actor: Actor, *, void_armed: bool) -> None:
    state = core.state
    if button == "void":
        holds.void(core, actor, armed=void_armed)
    elif state.menu is not None:
        menu.press(core, state.menu, button, actor)
    elif button == "hold":
        holds.hold(core, actor)
    elif handler := _HANDLERS.get((state.state, button)):
        handler(core, actor)
    elif state.state in ("held", "closed"):
        raise RefusedError(words.IS_HELD if state.state == "held" else words.IS_CLOSED)
    else:
        raise RefusedError(words.NOT_NOW, button=button.upper())


def press_unsaved(core: Core, command: Command) -> None:
    """While nothing can be saved, only REVEAL counts: the dealer may already be turning cards."""
    state = core.state
    holding = [alarm.name for alarm in state.alarms if alarm.holds]
    deciding = phase(state) == "deciding" and holding == ["storage_fault"] and not state.paused
    if not (deciding and command == Pressed("reveal") and not core.round.waiting):
        raise RefusedError(words.NOT_SAVING)
    showdown.lock_decisions(core)


def _next_in_betting(core: Core, actor: Actor) -> None:
    state = core.state
    priced = linked.priced_round(state)
    if early := alarms.active(core, "early_card"):
        alarms.clear(core, early)
    elif state.review is not None:
        last = present.last_round(core)
        more = last is not None and state.review + 1 < len(review_pages(last, core.say))
        state.review = state.review + 1 if more else None
    elif priced is None:
        raise RefusedError(words.NOT_NOW, button="NEXT")
    elif actor.keyed:
        linked.collect(core, priced)
    else:
        raise core.needs_key()


def _back_in_betting(core: Core, _actor: Actor) -> None:
    state = core.state
    if state.last is None:
        raise RefusedError(words.NO_LAST_ROUND)
    if state.review is None:
        state.review = 0
    else:
        state.review = state.review - 1 if state.review else None


def _accept_removed_bets(core: Core, _actor: Actor) -> None:
    removed = alarms.active(core, "bet_removed")
    if not removed:
        raise RefusedError(words.NOT_NOW, button="NEXT")
    alarms.clear(core, removed)


def _reveal_too_soon(_core: Core, _actor: Actor) -> None:
    raise RefusedError(words.DEAL_INCOMPLETE)


_HANDLERS: Final[dict[tuple[State, Button], Callable[[Core, Actor], None]]] = {
    ("betting", "deal"): betting.deal,
    ("betting", "next"): _next_in_betting,
    ("betting", "back"): _back_in_betting,
    ("dealing", "back"): betting.reopen,
    ("dealing", "next"): _accept_removed_bets,
    ("dealing", "reveal"): _reveal_too_soon,
    ("deciding", "next"): _accept_removed_bets,
    ("deciding", "reveal"): showdown.reveal,
    ("verifying", "next"): showdown.confirm_prize,
    ("settling", "next"): showdown.next_screen,
    ("settling", "back"): showdown.previous_screen,
    ("held", "next"): holds.resume,
}
