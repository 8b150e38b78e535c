"""What a supervisor can put right in a round. Its result is worked out again when play resumes."""

from controller.names import DEALER
from controller.poker.cards import DECK
from controller.poker.hands import HandName
from controller.table import actions as act
from controller.table import antes, dealing, ending, showdown, words
from controller.table.core import Actor, Core
from controller.table.deal import HAND_SIZE
from controller.table.progress import card_index, live_seats, prize_seats, up_card_index
from controller.table.state import Round
from controller.table.voice import RefusedError


def _require(seat: int, among: list[int]) -> None:
    if seat not in among:
        raise RefusedError(words.NO_SUCH_SEAT, seat=seat)


def correct_card(core: Core, action: act.CorrectCard, _actor: Actor) -> None:
    round_ = core.round
    _require(action.seat, [DEALER, *round_.seats])
    if action.card not in DECK or not 1 <= action.position <= HAND_SIZE:
        raise RefusedError(words.NO_SUCH_CARD)
    index = card_index(round_, action.seat, action.position)
    # Naming any other card would put it on the display while seats are still deciding.
    if not round_.revealed and index != up_card_index(round_):
        raise RefusedError(words.CARD_IS_HIDDEN)
    showdown.interrupt(round_)
    was = round_.cards[index] or "unread"
    core.note("corrected", action.seat, f"card {action.position}: {was} to {action.card}")
    round_.cards[index] = action.card
    if round_.revealed:
        showdown.forget_twins(round_, index)


def count_missed_card(core: Core, _action: act.CountMissedCard, _actor: Actor) -> None:
    dealing.place(core, None)


def enter_decision(core: Core, action: act.EnterDecision, _actor: Actor) -> None:
    round_ = core.round
    _require(action.seat, live_seats(round_))
    showdown.interrupt(round_)
    round_.seats[action.seat].decision = action.decision


def correct_ante(core: Core, action: act.CorrectAnte, _actor: Actor) -> None:
    _require(action.seat, list(core.round.seats))
    antes.correct(core, action.seat, action.amount)


def rejectable(round_: Round) -> list[int]:
    return prize_seats(round_, "pending", "open", "won")


def reject_prize(core: Core, action: act.RejectPrize, _actor: Actor) -> None:
    round_ = core.round
    if action.seat not in rejectable(round_):
        raise RefusedError(words.NO_PRIZE, seat=action.seat)
    assert round_.result is not None
    _rule(core, action.seat, rejected=round_.result.seats[action.seat].hand)


def reinstate_prize(core: Core, action: act.ReinstatePrize, _actor: Actor) -> None:
    if action.seat not in prize_seats(core.round, "rejected"):
        raise RefusedError(words.NO_PRIZE, seat=action.seat)
    _rule(core, action.seat, rejected=None)


def _rule(core: Core, number: int, rejected: HandName | None) -> None:
    """Settle again at once, so that the menu goes on offering the other prizes."""
    showdown.interrupt(core.round)
    seat = core.round.seats[number]
    seat.rejected, seat.confirmed = rejected, None
    showdown.resolve(core)


def void_hand(core: Core, action: act.VoidHand, _actor: Actor) -> None:
    _require(action.seat, live_seats(core.round))
    showdown.interrupt(core.round)
    ending.void_hand(core, action.seat)


def void_round(core: Core, action: act.VoidRound, actor: Actor) -> None:
    ending.void_round(core, action.reason, actor)
