"""The supervisor's actions: which apply now, and how one is carried out."""

from collections.abc import Callable
from functools import cache
from typing import Any, Final

from controller.table import actions as act
from controller.table import corrections, service, words
from controller.table.actions import MAX_TEXT, Action
from controller.table.core import Actor, Core
from controller.table.progress import is_dealt, live_seats, prize_seats, up_card_index
from controller.table.records import Supervised
from controller.table.voice import RefusedError

_EFFECTS: Final[dict[type[Action], Callable[[Core, Any, Actor], None]]] = {
    act.CorrectCard: corrections.correct_card,
    act.CountMissedCard: corrections.count_missed_card,
    act.EnterDecision: corrections.enter_decision,
    act.CorrectAnte: corrections.correct_ante,
    act.RejectPrize: corrections.reject_prize,
    act.ReinstatePrize: corrections.reinstate_prize,
    act.VoidHand: corrections.void_hand,
    act.VoidRound: corrections.void_round,
    act.AmendLastRound: service.amend_last_round,
    act.AdjustMeter: service.adjust_meter,
    act.SetService: service.set_service,
    act.CheckLamps: service.check_lamps,
    act.CheckDeck: service.check_deck,
    act.ChangeDealer: service.change_dealer,
    act.ChangeDeck: service.change_deck,
    act.CloseTable: service.close_table,
    act.OpenTable: service.open_table,
    act.JoinPool: service.join_pool,
    act.LeavePool: service.leave_pool,
}


@cache
def tag(kind: type[Action]) -> str:
    return str(kind.__struct_config__.tag)


def available(core: Core) -> list[type[Action]]:
    state, round_ = core.state, core.state.round
    applies: dict[type[Action], object]
    if round_ is None:
        played = state.last and state.last.played
        applies = {
            act.AmendLastRound: played and played.status == "settled" and not state.closed,
            act.AdjustMeter: True,
            act.SetService: True,
            act.CheckLamps: True,
            act.CheckDeck: True,
            act.ChangeDealer: True,
            act.ChangeDeck: True,
            act.CloseTable: not state.closed,
            act.OpenTable: state.closed,
            act.JoinPool: core.settings.link.url and not state.linked,
            act.LeavePool: state.linked,
        }
    else:
        dealt = is_dealt(round_)
        live = round_.cards and live_seats(round_)
        applies = {
            act.CorrectCard: up_card_index(round_) < len(round_.cards),
            act.CountMissedCard: not dealt,
            act.EnterDecision: dealt and live,
            act.CorrectAnte: round_.game.rules.fixed_ante is None,
            act.RejectPrize: corrections.rejectable(round_),
            act.ReinstatePrize: prize_seats(round_, "rejected"),
            act.VoidHand: live,
            act.CheckDeck: dealt and round_.played is None,
            act.VoidRound: True,
            act.SetService: not round_.revealed,
        }
    return [kind for kind, applicable in applies.items() if applicable]


def perform(core: Core, action: Action, actor: Actor) -> None:
    """Carry out an action and record it. The menu is open, so play is stopped."""
    if type(action) not in available(core):
        raise RefusedError(words.NOT_APPLICABLE)
    text = getattr(action, "reason", getattr(action, "name", None))
    if text is not None and not (text.strip() and len(text) <= MAX_TEXT):
        raise RefusedError(words.NEEDS_TEXT)

    # The order goes on record ahead of its effects, and comes off again if it is refused.
    round_ = core.state.round
    amended = core.state.last if isinstance(action, act.AmendLastRound) else None
    core.record(Supervised(action, actor.by), amended)
    core.note("supervisor", getattr(action, "seat", 0), tag(type(action)), actor.by)
    try:
        _EFFECTS[type(action)](core, action, actor)
    except RefusedError:
        core.records.pop()
        if round_ is not None:
            round_.timeline.pop()
        raise
