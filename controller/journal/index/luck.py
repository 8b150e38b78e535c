"""What a round adds to the counts that tell luck from unusual play.

Each count has a mean under a fair deck that is known exactly, however anyone plays.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import combinations, groupby
from math import comb, prod
from typing import Final

from msgspec import Struct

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


class _Hand(Struct, frozen=True, gc=False):
    """What all the hands of one value have in common."""

    lead: int
    is_empty: bool
    ways: tuple[int, ...]
    """Its `empty_ways` against each of `RANKS`."""
    names: tuple[tuple[str, str, str], ...]
    """The `call_names` of folding it, and of raising it."""


_HANDS: Final[dict[int, _Hand]] = {}


def count_luck(
    played: RoundPlayed, up_card: int, hands: Mapping[int, defaultdict[str, int]]
) -> None:
    """Add each hand that the shoe read whole to its seat's sums. `up_card` counts from 1.

    People enter a card only where it matters, which is mostly in a good hand, so such hands are
    left out. A void hand was dealt like any other, and leaving it out would let voids pick.
    """
    entered = [note.seat for note in played.timeline if note.kind == "corrected"]
    dealer = None if DEALER in entered else _deal(played.dealer.cards, hands[DEALER])
    up_rank = RANKS.index(_ranks(played.dealer.cards)[up_card - 1]) if dealer else 0
    for seat in played.seats:
        if seat.keyed or seat.seat in entered:
            continue
        hand = _deal(seat.cards, sums := hands[seat.seat])
        if hand and dealer and seat.outcome not in ("void", "forfeit"):
            calls, empty, ways = hand.names[seat.outcome != "fold"]
            sums[calls] += 1
            sums[empty] += dealer.is_empty
            sums[ways] += hand.ways[up_rank]


def _deal(cards: Cards, sums: defaultdict[str, int]) -> _Hand | None:
    if (value := value_as_read(cards)) is None:
        return None
    if (hand := _HANDS.get(value)) is None:
        made = "ace_king" if hand_name(value) == "high_card" else "made"
        ranks, held = _ranks(cards), made if qualifies(value) else "weak"
        hand = _HANDS[value] = _Hand(lead(value), is_empty(ranks), empty_ways(ranks), _calls(held))
    sums["dealt"] += 1
    sums["lead"] += hand.lead
    return hand


@cache
def _calls(hand_class: str) -> tuple[tuple[str, str, str], ...]:
    return call_names(hand_class, raised=False), call_names(hand_class, raised=True)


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


def empty_ways(ranks: str) -> tuple[int, ...]:
    """By the up card's rank, how many of the `HIDDEN_WAYS` leave the dealer's hand empty.

    `ranks` are those of a seat's five cards.
    """
    *low, kings, aces = map(ranks.count, RANKS)
    by_held, under_high = _unpaired_ways(tuple(sorted(low)), kings + aces)
    return *map(by_held.__getitem__, low), under_high, under_high


@cache
def _unpaired_ways(low: tuple[int, ...], high: int) -> tuple[dict[int, int], int]:
    """Under a low up card, by how many of its rank the seat holds; and under an ace or a king.

    Aces and kings count as one rank, so never come together.
    """

    def of_four_ranks(left: list[int]) -> int:
        return sum(map(prod, combinations(left, 4)))

    left, high_left = [len(SUITS) - held for held in low], 2 * len(SUITS) - high
    others = {held: left[:at] + left[at + 1 :] for at, held in enumerate(low)}
    by_held = {held: of_four_ranks([*rest, high_left]) for held, rest in others.items()}
    return by_held, of_four_ranks(left)
