"""Cards leaving the shoe."""

from typing import Final

from controller.poker.cards import DECK
from controller.table import alarms, deck_check
from controller.table.core import Core
from controller.table.progress import is_dealt, is_stopped, phase
from controller.table.state import Alarm, Round

MAX_LOOSE_CARDS: Final = 3 * len(DECK)
"""A bound on each pile, which only a shoe that has gone wild could reach."""


def draw(core: Core, card: str | None) -> None:
    state = core.state
    round_ = state.round
    if state.menu is not None and state.menu.checked is not None and not state.menu.check_done:
        _pile(state.menu.checked, card)
    elif round_ is None or round_.played is not None:
        if not state.closed:
            alarms.raise_(core, Alarm("early_card"))
    elif is_stopped(state):
        _pile(round_.waiting, card)
    else:
        _take(core, round_, card)


def deal_waiting(core: Core) -> bool:
    """Deal the next card that was drawn during a hold, if there is one."""
    round_ = core.state.round
    if round_ is None or not round_.waiting:
        return False
    _take(core, round_, round_.waiting.pop(0))
    return True


def _pile(pile: list[str | None], card: str | None) -> None:
    if len(pile) < MAX_LOOSE_CARDS:
        pile.append(card)


def _take(core: Core, round_: Round, card: str | None) -> None:
    if card is not None and (card in round_.cards or card in round_.burned or card in round_.stub):
        alarms.raise_(core, Alarm("duplicate_card", holds=True))
        core.note("dropped", detail=card)
    elif round_.revealed:
        _pile(round_.stub, card)
        seen = deck_check.seen_in(round_)
        if len(seen) == len(DECK):
            core.note("deck_check", detail=deck_check.summary(deck_check.check(seen)))
    elif is_dealt(round_):
        _pile(round_.burned, card)
        alarms.raise_(core, Alarm("extra_card", holds=True))
    else:
        place(core, card)
        if is_dealt(round_):
            core.fire("last_card")


def place(core: Core, card: str | None) -> None:
    """Give a card the next position in the deal."""
    state, round_ = core.state, core.round
    if not round_.cards:
        # There is no way back to betting now, so the other seats have sat this round out.
        state.antes = {seat: ante for seat, ante in state.antes.items() if seat in round_.seats}
        state.last = None
    round_.cards.append(card)
    round_.drawn_ms.append(core.moment.wall_ms - round_.started_ms)


def shoe_lost(core: Core, cause: str) -> None:
    core.senses.shoe_up = False
    alarms.raise_(core, Alarm("shoe_lost", holds=phase(core.state) == "dealing"), cause)


def shoe_connected(core: Core) -> None:
    core.senses.shoe_up = True
    alarms.clear(core, [alarm for alarm in alarms.active(core, "shoe_lost") if not alarm.holds])
