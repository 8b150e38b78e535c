"""What a round adds to the counts that tell luck from unusual play.

Each count has a mean under a fair deck that is known exactly, however anyone plays.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, groupby
from math import comb, prod
from typing import Final

from controller.bets.results import Cards
from controller.names import DEALER
from controller.poker.cards import RANKS, SUITS
from controller.poker.evaluator import BEST_VALUE, hand_name, qualifies, value_as_read
from controller.poker.frequencies import ALL_HANDS, HAND_COUNTS
from controller.table.records import RoundPlayed

HIDDEN_WAYS: Final = comb(46, 4)
"""The ways to deal the dealer's four hidden cards, to someone who sees five and the up card."""
HAND_CLASSES: Final = ("weak", "ace_king", "made")
"""Players raise these at very different rates, so each is compared only with itself."""


def luck_sums(played: RoundPlayed, up_card: int) -> Iterator[tuple[int, dict[str, int]]]:
    """For each hand that the shoe read whole, the dealer's too. `up_card` counts from 1.

    People enter a card only where it matters, which is mostly in a good hand, so such hands are
    left out. A void hand was dealt like any other, and leaving it out would let voids pick.
    """
    entered = {note.seat for note in played.timeline if note.kind == "corrected"}
    entered.update(seat.seat for seat in played.seats if seat.keyed)
    dealer = None if DEALER in entered else value_as_read(played.dealer.cards)
    if dealer:
        yield DEALER, {"dealt": 1, "lead": lead(dealer)}
        ranks = _ranks(played.dealer.cards)
        up_rank, was_empty = ranks[up_card - 1], int(is_empty(ranks))
    for seat in played.seats:
        if seat.seat not in entered and (value := value_as_read(seat.cards)):
            sums = {"dealt": 1, "lead": lead(value)}
            if dealer and seat.outcome not in ("void", "forfeit"):
                made = "ace_king" if seat.hand == "high_card" else "made"
                held = made if qualifies(value) else "weak"
                calls, empty, ways = call_names(held, raised=seat.raised)
                sums[calls], sums[empty] = 1, was_empty
                sums[ways] = empty_ways(_ranks(seat.cards), up_rank)
            yield seat.seat, sums


@cache
def call_names(hand_class: str, *, raised: bool) -> tuple[str, str, str]:
    """Of the sums of such calls, of those that met an empty hand, and of their `empty_ways`."""
    calls = f"{hand_class}_{'raises' if raised else 'folds'}"
    return calls, f"{calls}_empty", f"{calls}_ways"


def lead(value: int) -> int:
    """How many more of all the hands a value beats than it loses to."""
    return _leads()[value - 1]


@cache
def _leads() -> list[int]:
    """Within a category, every value has as many hands."""
    leads: list[int] = []
    worse = 0
    for name, values in groupby(range(1, BEST_VALUE + 1), hand_name):
        count = len(list(values))
        equal = HAND_COUNTS[name] // count
        leads += (2 * (worse + n * equal) + equal - ALL_HANDS for n in range(count))
        worse += HAND_COUNTS[name]
    return leads


def _ranks(cards: Cards) -> str:
    return "".join(filter(None, cards))[::2]


def is_empty(ranks: str) -> bool:
    """It has no pair and no ace-king, so only a rare straight or flush could qualify it."""
    return len(set(ranks)) == len(ranks) and not ("A" in ranks and "K" in ranks)


def empty_ways(ranks: str, up_rank: str) -> int:
    """How many of the `HIDDEN_WAYS` leave the dealer's hand empty, given a seat's five ranks."""
    low = ranks.replace("A", "").replace("K", "")
    high_left = 0 if up_rank in "AK" else 2 * len(SUITS) - (len(ranks) - len(low))
    low = low.replace(up_rank, "")
    low_ranks = len(RANKS) - len({"A", "K", up_rank})
    return _unpaired_ways(tuple(map(low.count, set(low))), low_ranks, high_left)


@cache
def _unpaired_ways(held: tuple[int, ...], low_ranks: int, high_left: int) -> int:
    """Four cards of different ranks. Aces and kings count as one rank, so never come together."""
    left = [len(SUITS) - each for each in held] + [len(SUITS)] * (low_ranks - len(held))
    return sum(map(prod, combinations([*left, high_left], 4)))
