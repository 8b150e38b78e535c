"""The jackpot bet: it feeds the meters, and wins on the seat's own five cards or by a draw."""

from collections.abc import Iterator, Mapping
from typing import Final

from msgspec.structs import replace

from controller.bets.results import Award, Result, SeatResult
from controller.bets.wagers import Prices, Ruling, SideBet, Wager, Winnings
from controller.jackpot.meter import Stakes
from controller.money import NO_CENTS, Cents
from controller.names import ENVY
from controller.poker.hands import HANDS, HandName
from controller.settings.model import Game, JackpotRules

_DRAW_REJECTED: Final = Ruling(None, None)


def stakes(rules: JackpotRules, result: Result, wagers: Mapping[int, Wager]) -> Stakes:
    """The round as the meters see it. A folded bet still contributes."""
    entrants, levels = result.entrants, _drawn_levels(rules)
    rejected = {
        level: tuple(seat for seat in entrants if _cannot_win_draw(wagers[seat], level))
        for level in levels
    }
    return Stakes(
        bets=len(entrants),
        winners={
            seat.seat: hand
            for seat, hand, meter in _hits(rules, result)
            if wagers[seat.seat].rulings.get(meter) != Ruling(hand, None)
        },
        entrants=entrants if levels else (),
        rejected={level: seats for level, seats in rejected.items() if seats},
    )


def _cannot_win_draw(wager: Wager, level: str) -> bool:
    return wager.forfeited or wager.rulings.get(level) == _DRAW_REJECTED


def _drawn_levels(rules: JackpotRules) -> list[str]:
    return [name for name, meter in rules.meters.items() if meter.must_hit_by is not None]


def _hits(rules: JackpotRules, result: Result) -> Iterator[tuple[SeatResult, HandName, str]]:
    """The seat, hand and meter of each prize won on cards, rejected or not."""
    paid = rules.paid_hands
    for seat in result.seats.values():
        is_hit = seat.hand in paid and seat.seat in result.entrants
        if is_hit and seat.hand and not rules.is_forfeited(seat.outcome):
            yield seat, seat.hand, paid[seat.hand][0]


def _settle(game: Game, result: Result, wagers: Mapping[int, Wager], prices: Prices) -> Winnings:
    rules, envied = game.jackpot, {}
    for seat, hand, meter in _hits(rules, result):
        prize = _hand_prize(rules, seat, hand, wagers[seat.seat].rulings.get(meter), prices)
        yield seat.seat, prize
        if prize.status in ("pending", "won"):
            envied[seat.seat] = rules.envy.get(hand, NO_CENTS)
    for level in _drawn_levels(rules):
        for number in result.entrants:
            drawn = _drawn_prize(level, number, wagers[number].rulings.get(level), prices)
            if drawn and not wagers[number].forfeited:
                yield number, drawn
    for other in result.entrants if envied else ():
        envy = sum(amount for winner, amount in envied.items() if winner != other)
        if envy and not rules.is_forfeited(result.seats[other].outcome):
            yield other, Award("jackpot", ENVY, Cents(envy))


def _hand_prize(
    rules: JackpotRules, seat: SeatResult, hand: HandName, ruling: Ruling | None, prices: Prices
) -> Award:
    meter, listed = rules.paid_hands[hand]
    if ruling == Ruling(hand, None):
        return Award("jackpot", meter, NO_CENTS, "rejected")
    is_share = bool(listed.share_ppm)
    amount = prices.by_meter.get(meter, {}).get(seat.seat) if is_share else listed.amount
    if ruling == Ruling(hand, amount):
        return Award("jackpot", meter, amount, "won")
    if is_share and prices.deferred:
        return Award("jackpot", meter, amount, "open")
    is_large = HANDS.index(hand) >= HANDS.index(rules.verify_from)
    needs_ruling = is_share or is_large or seat.keyed
    return Award("jackpot", meter, amount, "pending" if needs_ruling else "won")


def _drawn_prize(level: str, seat: int, ruling: Ruling | None, prices: Prices) -> Award | None:
    if ruling == _DRAW_REJECTED:
        return Award("jackpot", level, NO_CENTS, "rejected", drawn=True)
    if seat not in prices.by_meter.get(level, {}):
        return None
    amount = prices.by_meter[level][seat]
    prize = Award("jackpot", level, amount, "won", drawn=True)
    if ruling == Ruling(None, amount):
        return prize
    return replace(prize, status="open" if prices.deferred else "pending")


JACKPOT: Final = SideBet(
    "jackpot",
    swept=True,
    limits=lambda game: (game.jackpot.bet, game.jackpot.bet),
    outlives_fold=lambda game: not game.jackpot.fold_forfeits,
    settle=_settle,
)
