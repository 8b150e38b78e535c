"""What a supervisor can put right in a round."""

from collections.abc import Collection

from controller.bets.deal_order import HAND_SIZE
from controller.bets.results import Award, PrizeStatus, SeatResult
from controller.locales import Message
from controller.names import DEALER
from controller.poker import evaluate, hand_name, parse_hand
from controller.poker.cards import DECK
from controller.table import actions as act
from controller.table.alarms import Alarms
from controller.table.events import RefusedError
from controller.table.recorder import Recorder
from controller.table.records import CardChange
from controller.table.round import accounts, chips, dealing, hands, showdown
from controller.table.state import Round

_STANDING: tuple[PrizeStatus, ...] = ("pending", "open", "won")


def _require_seat(seat: int, among: Collection[int]) -> None:
    if seat not in among:
        raise RefusedError("no_such_seat", seat=seat)


def require_live_seat(
    round_: Round, command: act.EnterDecision | act.VoidHand | act.ForfeitHand
) -> None:
    _require_seat(command.seat, round_.live_seats)


def has_live_hands(round_: Round) -> bool:
    return bool((round_.deal.cards or round_.manual) and round_.live_seats)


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
    was = round_.deal.cards[hands.card_index(round_, command.seat, command.position)]
    is_elsewhere = command.card != was and command.card in hands.seen_in(round_)
    return Message("notice.read_elsewhere") if round_.revealed and is_elsewhere else None


def correct_card(round_: Round, log: Recorder, command: act.CorrectCard) -> None:
    index = hands.card_index(round_, command.seat, command.position)
    change = CardChange(command.position, round_.deal.cards[index], command.card)
    log.note("corrected", command.seat, change=change)
    dealing.replace_card(round_, index, command.card)


def has_unread_jackpot_hands(round_: Round) -> bool:
    return round_.manual and bool(_contenders(round_))


def _contenders(round_: Round) -> list[int]:
    rules = round_.game.jackpot
    return [
        seat
        for seat, wager in round_.wagers.items()
        if "jackpot" in wager.side_bets
        and not (wager.void or wager.forfeited or rules.is_forfeited(wager.decision))
    ]


def require_possible_hand(round_: Round, command: act.KeyInHand) -> None:
    if command.seat not in _contenders(round_):
        raise RefusedError("no_jackpot_bet", seat=command.seat)
    cards = set(command.cards)
    if not (len(command.cards) == len(cards) == HAND_SIZE and cards.issubset(DECK)):
        raise RefusedError("not_a_hand")
    for seat, wager in round_.wagers.items():
        is_other_hand = seat != command.seat and not wager.void
        if is_other_hand and (shared := cards.intersection(wager.keyed)):
            raise RefusedError("card_is_keyed", card=min(shared), seat=seat)


def key_in_hand(round_: Round, log: Recorder, command: act.KeyInHand) -> None:
    """Other cards need another ruling, even if they make the same hand."""
    wager = round_.wagers[command.seat]
    wager.keyed = command.cards
    wager.rulings = {source: each for source, each in wager.rulings.items() if each.hand is None}
    if hand_name(evaluate(parse_hand(command.cards))) not in round_.game.jackpot.paid_hands:
        log.remark = Message("notice.no_prize", {"seat": command.seat})


def enter_decision(round_: Round, command: act.EnterDecision) -> None:
    round_.wagers[command.seat].decision = command.decision
    if command.decision == "raise":
        chips.revive(round_, command.seat)


def has_standing_prize(round_: Round) -> bool:
    return bool(showdown.prizes(round_, *_STANDING))


def has_rejected_prize(round_: Round) -> bool:
    return bool(showdown.prizes(round_, "rejected"))


def _prize_of(
    round_: Round, command: act.RejectPrize | act.ReinstatePrize, *statuses: PrizeStatus
) -> tuple[SeatResult, Award]:
    for result, prize in showdown.prizes(round_, *statuses):
        if result.seat == command.seat and command.source in ("", prize.source):
            return result, prize
    raise RefusedError("no_prize", seat=command.seat)


def require_standing_prize(round_: Round, command: act.RejectPrize) -> None:
    _prize_of(round_, command, *_STANDING)


def require_rejected_prize(round_: Round, command: act.ReinstatePrize) -> None:
    _prize_of(round_, command, "rejected")


def reject_prize(round_: Round, command: act.RejectPrize) -> None:
    showdown.rule(round_, *_prize_of(round_, command, *_STANDING), confirmed=None)


def reinstate_prize(round_: Round, command: act.ReinstatePrize) -> None:
    _, prize = _prize_of(round_, command, "rejected")
    del round_.wagers[command.seat].rulings[prize.source]


def forfeit_hand(round_: Round, alarms: Alarms, command: act.ForfeitHand) -> None:
    """A raise has been made if it is on its spot, or an alarm is asking for it back."""
    seat, wager = command.seat, round_.wagers[command.seat]
    was_removed = any((each.seat, each.spot) == (seat, "raise") for each in alarms.active)
    has_raised = was_removed or round_.has_raise(seat)
    wager.forfeited, wager.decision = True, wager.decision or ("raise" if has_raised else "fold")


def void_hand(round_: Round, alarms: Alarms, command: act.VoidHand | act.MiscountedHand) -> None:
    _void(round_, alarms, command.seat)


def _void(round_: Round, alarms: Alarms, seat: int) -> None:
    if not (round_.revealed or round_.wagers[seat].void):
        accounts.see_void(round_, seat, round_.covered)
    round_.wagers[seat].void = True
    alarms.clear(alarm for alarm in alarms.named("bet_removed") if alarm.seat == seat)


def void_every_hand(round_: Round, alarms: Alarms) -> None:
    for seat in round_.live_seats:
        _void(round_, alarms, seat)
