"""What a supervisor can put right in a round."""

from collections.abc import Collection

from controller.bets.deal_order import HAND_SIZE
from controller.bets.results import Award, PrizeStatus, SeatResult
from controller.locales import Message
from controller.names import DEALER
from controller.poker.cards import DECK
from controller.table import actions as act
from controller.table.events import RefusedError
from controller.table.recorder import Recorder
from controller.table.round import accounts, dealing, hands, showdown
from controller.table.state import Round
from controller.table.supervision.alarms import Alarms

_STANDING: tuple[PrizeStatus, ...] = ("pending", "open", "won")


def _require_seat(seat: int, among: Collection[int]) -> None:
    if seat not in among:
        raise RefusedError("no_such_seat", seat=seat)


def require_dealt_seat(round_: Round, command: act.CorrectAnte) -> None:
    _require_seat(command.seat, round_.wagers)


def require_live_seat(round_: Round, command: act.EnterDecision | act.VoidHand) -> None:
    _require_seat(command.seat, round_.live_seats)


def has_live_hands(round_: Round) -> bool:
    return bool(round_.deal.cards and round_.live_seats)


def up_card_is_out(round_: Round) -> bool:
    return hands.up_card_index(round_) < len(round_.deal.cards)


def require_nameable_card(round_: Round, command: act.CorrectCard) -> None:
    _require_seat(command.seat, [DEALER, *round_.wagers])
    if command.card not in DECK or not 1 <= command.position <= HAND_SIZE:
        raise RefusedError("no_such_card")
    # Naming any other card would put it on the display while seats are still deciding.
    index = hands.card_index(round_, command.seat, command.position)
    if not round_.revealed and index != hands.up_card_index(round_):
        raise RefusedError("card_is_hidden")


def warn_if_read_elsewhere(round_: Round, command: act.CorrectCard) -> Message | None:
    """Only after REVEAL is it safe to say so."""
    others = hands.seen_in(round_)
    del others[hands.card_index(round_, command.seat, command.position)]
    return Message("notice.read_elsewhere") if round_.revealed and command.card in others else None


def correct_card(round_: Round, log: Recorder, command: act.CorrectCard) -> None:
    index = hands.card_index(round_, command.seat, command.position)
    was = round_.deal.cards[index] or "unread"
    log.note("corrected", command.seat, f"card {command.position}: {was} to {command.card}")
    dealing.replace_card(round_, index, command.card)


def enter_decision(round_: Round, command: act.EnterDecision) -> None:
    round_.wagers[command.seat].decision = command.decision


def has_standing_prize(round_: Round) -> bool:
    return bool(showdown.prizes(round_, *_STANDING))


def has_rejected_prize(round_: Round) -> bool:
    return bool(showdown.prizes(round_, "rejected"))


def _prize_of(round_: Round, seat: int, *statuses: PrizeStatus) -> tuple[SeatResult, Award]:
    for result, prize in showdown.prizes(round_, *statuses):
        if result.seat == seat:
            return result, prize
    raise RefusedError("no_prize", seat=seat)


def require_standing_prize(round_: Round, command: act.RejectPrize) -> None:
    _prize_of(round_, command.seat, *_STANDING)


def require_rejected_prize(round_: Round, command: act.ReinstatePrize) -> None:
    _prize_of(round_, command.seat, "rejected")


def reject_prize(round_: Round, command: act.RejectPrize) -> None:
    showdown.rule(round_, *_prize_of(round_, command.seat, *_STANDING), confirmed=None)


def reinstate_prize(round_: Round, command: act.ReinstatePrize) -> None:
    _, prize = _prize_of(round_, command.seat, "rejected")
    del round_.wagers[command.seat].rulings[prize.source]


def void_hand(round_: Round, alarms: Alarms, command: act.VoidHand) -> None:
    _void(round_, alarms, command.seat)


def _void(round_: Round, alarms: Alarms, seat: int) -> None:
    if not round_.revealed:
        accounts.see_void(round_, seat, round_.covered)
    round_.wagers[seat].void = True
    alarms.clear(alarm for alarm in alarms.named("bet_removed") if alarm.seat == seat)


def void_every_hand(round_: Round, alarms: Alarms) -> None:
    for seat in round_.live_seats:
        _void(round_, alarms, seat)
