"""The jackpot bet: it feeds the meters, and wins on the seat's own five cards."""

from collections.abc import Iterator, Mapping
from typing import Final

from controller.bets.results import ENVY, Award, Result, SeatResult
from controller.bets.wagers import Prices, Ruling, SideBet, Wager
from controller.jackpot.meter import Stakes
from controller.money import NO_CENTS, Cents
from controller.poker.hands import HANDS, HandName
from controller.settings.model import Game, JackpotRules


def stakes(rules: JackpotRules, result: Result, wagers: Mapping[int, Wager]) -> Stakes:
    """The round as the meters see it. A folded bet still contributes."""
    return Stakes(
        bets=sum(seat.jackpot_bet and seat.outcome != "void" for seat in result.seats.values()),
        winners={
            seat: hand
            for seat, hand, meter in _hits(rules, result)
            if wagers[seat].rulings.get(meter) != Ruling(hand, None)
        },
    )


def _contenders(result: Result) -> list[SeatResult]:
    """The bettors who can still win: a fold forfeits the bet."""
    return [seat for seat in result.seats.values() if seat.jackpot_bet and seat.raised]


def _hits(rules: JackpotRules, result: Result) -> list[tuple[int, HandName, str]]:
    """The seat, hand and meter of each prize, rejected or not."""
    return [
        (seat.seat, seat.hand, name)
        for name, meter in rules.meters.items()
        for seat in _contenders(result)
        if seat.hand is not None and seat.hand in meter.prizes
    ]


def _awards(
    game: Game, result: Result, wagers: Mapping[int, Wager], prices: Prices
) -> Iterator[tuple[int, Award]]:
    rules, envied = game.jackpot, {}
    for seat, hand, meter in _hits(rules, result):
        prize = _prize(rules, meter, seat, hand, wagers[seat].rulings.get(meter), prices)
        yield seat, prize
        if prize.status in ("pending", "won"):
            envied[seat] = rules.envy.get(hand, NO_CENTS)
    for other in _contenders(result) if envied else ():
        if bonus := sum(amount for winner, amount in envied.items() if winner != other.seat):
            yield other.seat, Award("jackpot", ENVY, Cents(bonus))


def _prize(
    rules: JackpotRules,
    meter: str,
    seat: int,
    hand: HandName,
    ruling: Ruling | None,
    prices: Prices,
) -> Award:
    if ruling == Ruling(hand, None):
        return Award("jackpot", meter, NO_CENTS, "rejected")
    listed = rules.meters[meter].prizes[hand]
    is_share = bool(listed.share_ppm)
    amount = prices.by_meter.get(meter, {}).get(seat) if is_share else listed.amount
    if ruling == Ruling(hand, amount):
        return Award("jackpot", meter, amount, "won")
    if is_share and prices.deferred:
        return Award("jackpot", meter, amount, "open")
    is_late_share = is_share and (amount is None or prices.reopened)
    needs_ruling = is_late_share or HANDS.index(hand) >= HANDS.index(rules.verify_from)
    return Award("jackpot", meter, amount, "pending" if needs_ruling else "won")


JACKPOT: Final = SideBet("jackpot", swept=True, stake=lambda game: game.jackpot.bet, awards=_awards)
