"""What a round's cards, decisions and rulings come to. Nothing here changes anything."""

from msgspec import structs

from controller.jackpot.meter import Stakes
from controller.names import DEALER
from controller.poker import evaluate, hand_name, parse_hand, qualifies
from controller.poker.hands import HANDS, HandName
from controller.poker.settlement import fold, settle
from controller.table.deal import HAND_SIZE
from controller.table.progress import hands
from controller.table.records import DealerResult, PrizeStatus, SeatResult
from controller.table.state import Payment, Result, Round, Seat
from controller.table.view import Due

_Cards = tuple[str | None, ...]


def _value(cards: _Cards) -> int | None:
    known = [card for card in cards if card is not None]
    # Twins arise only from a corrected up card, in a round voided before REVEAL.
    return evaluate(parse_hand(known)) if len(set(known)) == HAND_SIZE else None


def main_game(round_: Round) -> Result:
    """Each seat against the dealer, with no prizes yet."""
    dealt = hands(round_)
    dealer = _value(dealt[DEALER])
    return Result(
        DealerResult(dealt[DEALER], None, None)
        if dealer is None
        else DealerResult(dealt[DEALER], hand_name(dealer), qualifies(dealer)),
        {number: _seat(round_, number, dealt[number], dealer) for number in round_.seats},
    )


def _seat(round_: Round, number: int, cards: _Cards, dealer: int | None) -> SeatResult:
    seat, rules = round_.seats[number], round_.game.rules
    value = _value(cards)
    hand = None if value is None else hand_name(value)
    if seat.void:
        return SeatResult(number, cards, hand, "void", seat.ante, 0, 0, jackpot_bet=seat.jackpot)
    if seat.decision == "fold":
        settled = fold(seat.ante)
    else:
        assert value is not None
        assert dealer is not None
        settled = settle(value, dealer, rules.paytable, seat.ante, rules.max_raise_payout)
    return SeatResult(
        seat=number,
        cards=cards,
        hand=hand,
        outcome=settled.outcome,
        ante=seat.ante,
        net=settled.net,
        net_antes=settled.net_antes,
        raise_odds=settled.raise_odds,
        capped=settled.capped,
        jackpot_bet=seat.jackpot,
    )


def _in_jackpot(result: Result) -> list[SeatResult]:
    """The jackpot bettors who can still win: a fold forfeits the bet."""
    return [
        seat
        for seat in result.seats.values()
        if seat.jackpot_bet and seat.outcome not in ("fold", "void")
    ]


def _hits(round_: Round, result: Result) -> dict[int, HandName]:
    prizes = round_.game.jackpot.prizes
    return {
        seat.seat: seat.hand
        for seat in _in_jackpot(result)
        if seat.hand is not None and seat.hand in prizes
    }


def stakes(round_: Round, result: Result) -> Stakes:
    return Stakes(
        bets=sum(seat.jackpot and not seat.void for seat in round_.seats.values()),
        winners={
            seat: hand
            for seat, hand in _hits(round_, result).items()
            if round_.seats[seat].rejected != hand
        },
    )


def with_prizes(round_: Round, result: Result) -> Result:
    """The result with each prize and envy bonus as the awards and rulings now stand."""
    hits = _hits(round_, result)
    if not hits:
        return result
    prizes = {seat: _prize(round_, seat, hand) for seat, hand in hits.items()}
    envy = {
        seat: round_.game.jackpot.envy.get(hits[seat], 0)
        for seat, (status, _) in prizes.items()
        if status in ("pending", "won")
    }
    seats = dict(result.seats)
    for seat in _in_jackpot(result):
        status, prize = prizes.get(seat.seat, (None, 0))
        bonus = sum(amount for winner, amount in envy.items() if winner != seat.seat)
        seats[seat.seat] = structs.replace(seat, prize_status=status, prize=prize, envy=bonus)
    return Result(result.dealer, seats)


def _prize(round_: Round, number: int, hand: HandName) -> tuple[PrizeStatus, int | None]:
    seat, rules = round_.seats[number], round_.game.jackpot
    if seat.rejected == hand:
        return "rejected", 0
    is_share = bool(rules.prizes[hand].share_ppm)
    amount = (round_.awards or {}).get(number) if is_share else rules.prizes[hand].amount
    if seat.confirmed == (hand, amount):
        return "won", amount
    if is_share and round_.deferred:
        return "open", amount
    is_late_share = is_share and (amount is None or round_.played is not None)
    if is_late_share or HANDS.index(hand) >= HANDS.index(rules.verify_from):
        return "pending", amount
    return "won", amount


def owed(seat: Seat, result: SeatResult) -> Payment:
    """All that should have changed hands with a seat. An open prize moves nothing yet."""
    jackpot = result.jackpot_won
    if jackpot is None:
        jackpot = result.envy if seat.paid is None else seat.paid.jackpot
    returned = seat.void and seat.jackpot and not seat.unswept
    return Payment(result.net, result.net_antes, jackpot, returned)


def ante_taken(seat: Seat) -> Payment:
    lost = fold(seat.ante)
    return Payment(lost.net, lost.net_antes, 0)


def due(total: Payment, paid: Payment | None) -> Due:
    if paid is None:
        return Due(total.net, total.net_antes, total.jackpot, done=False, correction=False)
    return Due(
        net=None if total.net is None or paid.net is None else total.net - paid.net,
        net_antes=total.net_antes - paid.net_antes,
        jackpot=total.jackpot - paid.jackpot,
        done=total == paid,
        correction=total != paid,
    )


def unsure(seat: Seat, jackpot_bet: int) -> Due | None:
    """What an interrupted order would have moved, a returned jackpot bet included."""
    if seat.maybe_paid is None:
        return None
    moved = due(seat.maybe_paid, seat.paid)
    if seat.maybe_paid.returned and not (seat.paid and seat.paid.returned):
        return structs.replace(moved, jackpot=moved.jackpot + jackpot_bet)
    return moved
