"""The ante and raise: each seat against the dealer."""

from collections.abc import Mapping

from msgspec import structs

from controller.bets.results import Cards, DealerResult, LateAnte, Result, SeatResult
from controller.bets.wagers import Wager
from controller.money import NO_CENTS, Cents
from controller.names import DEALER
from controller.poker.evaluator import hand_name, qualifies, value_as_read
from controller.poker.settlement import (
    RAISE_ANTES,
    RaiseOdds,
    Settlement,
    fold,
    forfeit,
    settle,
    win,
)
from controller.settings.model import Rules


def play(
    rules: Rules, hands: Mapping[int, Cards], wagers: Mapping[int, Wager], manual: bool = False
) -> Result:
    """Settle every seat, with no awards yet. A raised hand that is incomplete is a ValueError."""
    cards = hands[DEALER]
    dealer = value_as_read(cards)
    seats = {
        seat: _seat(rules, seat, wager, hands[seat], dealer, manual)
        for seat, wager in wagers.items()
    }
    for number, seat in seats.items():
        if rules.max_round_payout is not None and seat.outcome == "win":
            net = net_on(rules, seats, number, seat.ante)
            seat = structs.replace(seat, net=net, capped=seat.capped or net != seat.net)
        if late := wagers[number].late.get("ante"):
            was = LateAnte(late.ante, net_on(rules, seats, number, late.ante))
            seat = structs.replace(seat, late=was)
        seats[number] = seat
    return Result(
        DealerResult(cards, None, None)
        if dealer is None
        else DealerResult(cards, hand_name(dealer), qualifies(dealer)),
        seats,
    )


def _seat(
    rules: Rules, seat: int, wager: Wager, cards: Cards, dealer: int | None, manual: bool
) -> SeatResult:
    value = value_as_read(cards)
    if wager.void:
        settled = Settlement("void", NO_CENTS, 0)
    elif wager.forfeited:
        settled = forfeit(wager.ante, raised=wager.decision == "raise")
    elif wager.decision == "fold":
        settled = fold(wager.ante)
    elif manual:
        settled = Settlement("manual", None, 0)
    elif value is None or dealer is None:
        raise ValueError(f"seat {seat} raised, but its hand or the dealer's is incomplete")
    else:
        settled = settle(value, dealer, rules.paytable, wager.ante, rules.max_raise_payout)
    return SeatResult(
        seat=seat,
        cards=cards,
        hand=None if value is None else hand_name(value),
        outcome=settled.outcome,
        ante=wager.ante,
        net=settled.net,
        net_antes=settled.net_antes,
        raise_odds=settled.raise_odds,
        capped=settled.capped,
        side_bets=wager.side_bets,
        keyed=bool(wager.keyed),
    )


def net_on(
    rules: Rules, seats: Mapping[int, SeatResult], number: int, ante: Cents | None
) -> Cents | None:
    """What a seat's result comes to on this ante, under its own cap and then the round's."""
    seat, cap = seats[number], rules.max_round_payout
    if ante is None or seat.outcome == "manual":
        return None
    if seat.outcome != "win":
        return Cents(seat.net_antes * ante)
    antes = {each.seat: each.ante for each in seats.values() if each.outcome == "win"}
    winnings = {
        winner: _net_win(seats[winner].raise_odds, stake, rules) - stake
        for winner, stake in (antes | {number: ante}).items()
        if stake is not None
    }
    if cap is None or (total := sum(winnings.values())) <= cap:
        return Cents(ante + winnings[number])
    return Cents(ante + rules.round_down_to_chips(Cents(winnings[number] * cap // total)))


def _net_win(odds: RaiseOdds, ante: Cents, rules: Rules) -> Cents:
    return win(odds, ante, rules.max_raise_payout).net or NO_CENTS


def worth(net_antes: int, ante: Cents, rules: Rules) -> Cents:
    """What a result in antes comes to in money, under one seat's payout cap."""
    if net_antes <= 0:
        return Cents(net_antes * ante)
    return _net_win((net_antes - 1) // RAISE_ANTES, ante, rules)


def may_cap(result: SeatResult, rules: Rules) -> bool:
    """Whether a win on an unknown ante would be capped at the table's maximum."""
    most = win(result.raise_odds, rules.ante_max, rules.max_raise_payout)
    return result.ante is None and most.capped
