"""How often the report lists fair play as unusual, and how soon it names a cheat.

The rounds are dealt straight to the statistics, without a table. Give a smaller number of months,
as in `python -m benchmarks.unusual 100`, for a quick trial.
"""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

import numpy as np

from benchmarks.figures import Figure, report
from benchmarks.support.dealt_play import HONEST, by_the_book, deal
from controller.journal.index.sums import Sums
from controller.locales import ENGLISH, Translator
from controller.names import DEALER, MAX_SEATS
from controller.office.records.book import NO_CURRENCY
from controller.office.records.unusual_play import Place, UnusualLine, unusual_play

DEALERS: Final = ("Ana", "Bo", "Chen", "Dina", "Eli", "Fay")
MONTHS: Final = 1000
MONTH_ROUNDS: Final = 1000
"""For each dealer."""
CHEAT: Final = Place("T1", DEALERS[0], 1)
TRIALS: Final = 100
LENGTHS: Final = (30, 60, 120, 240, 500, 1000, 2000, 4000, 8000, 16000)

_Cheat = Callable[[np.random.Generator, int], Sums]


def fair_places(random: np.random.Generator, rounds: int) -> dict[Place, Sums]:
    """Six dealers at a full table, with a different kind of honest player at each seat."""
    places = {}
    for dealer in DEALERS:
        dealt = deal(random, rounds, MAX_SEATS)
        places[Place("T1", dealer, DEALER)] = dealt.own_sums(DEALER)
        for seat, style in enumerate(HONEST, 1):
            places[Place("T1", dealer, seat)] = dealt.sums(seat, style(random, dealt, seat))
    return places


def listed(places: dict[Place, Sums]) -> list[UnusualLine]:
    return unusual_play(places, Translator(ENGLISH, NO_CURRENCY))


def stacking(random: np.random.Generator, rounds: int, *, share: float, seats: int) -> Sums:
    dealt = deal(random, rounds, seats).stacked(CHEAT.seat, random.random(rounds) < share)
    return dealt.own_sums(CHEAT.seat)


def peeking(random: np.random.Generator, rounds: int, *, share: float) -> Sums:
    """The seat plays by the book, and raises too when it is told that the dealer will fail."""
    dealt = deal(random, rounds, 1)
    told = dealt.dealer_fails & (random.random(rounds) < share)
    return dealt.sums(CHEAT.seat, by_the_book(random, dealt, CHEAT.seat) | told)


def _false_alarms(random: np.random.Generator, reports: int, rounds: int) -> Figure:
    count = sum(bool(listed(fair_places(random, rounds))) for _ in range(reports))
    measure = f"Fair reports that list anything, with {rounds:,} rounds a dealer"
    return Figure(measure, 100 * count / reports, 1, "%", detail=f"{count} of {reports:,}")


def _rounds_to_show(random: np.random.Generator, measure: str, cheat: _Cheat) -> Figure:
    """The first of `LENGTHS` at which nine trials in ten name the cheat, among fair play."""
    others = fair_places(random, MONTH_ROUNDS)

    def is_named(rounds: int) -> bool:
        lines = listed(others | {CHEAT: cheat(random, rounds)})
        return CHEAT in [(each.table, each.dealer, each.seat) for each in lines]

    for rounds in LENGTHS:
        if (named := sum(is_named(rounds) for _ in range(TRIALS))) >= 0.9 * TRIALS:
            break
    return Figure(measure, rounds, None, "rounds", detail=f"named in {named} of {TRIALS}")


def _figures(months: int) -> Iterator[Figure]:
    random = np.random.default_rng(1)
    yield _false_alarms(random, months, MONTH_ROUNDS)
    yield _false_alarms(random, 3 * months, 30)
    for share in (0.5, 0.25, 0.1):
        for seats in (MAX_SEATS, 3, 1):
            measure = f"The best hand in {share:.0%} of rounds, with {seats} playing"
            yield _rounds_to_show(random, measure, partial(stacking, share=share, seats=seats))
    for share in (1, 0.5, 0.25, 0.1):
        measure = f"Told of a dealer who will not qualify in {share:.0%} of rounds"
        yield _rounds_to_show(random, measure, partial(peeking, share=share))


def main(months: int = MONTHS) -> None:
    report(_figures(months))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
