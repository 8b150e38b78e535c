"""Rounds dealt with NumPy straight to the counts that `journal.index.luck` makes of real ones."""

from collections.abc import Callable
from functools import cache
from itertools import combinations_with_replacement
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from controller.journal.index.luck import HAND_CLASSES, call_names, empty_ways, is_empty, lead
from controller.journal.index.sums import Sums
from controller.names import DEALER
from controller.poker import Category, category, evaluate, parse_hand, qualifies
from controller.poker.cards import DECK, RANK_WEIGHTS, RANKS, SUITS
from controller.poker.evaluator import BEST_VALUE

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
WEAK, ACE_KING, MADE = range(3)
UP_CARD: Final = 5


class _Tables(NamedTuple):
    weights: Ints
    """Of each shape, which is five ranks, in order. The next three are by shape."""
    values: Ints
    """As mixed suits, and as a flush."""
    empty: Flags
    empty_ways: Ints
    leads: Ints
    classes: Ints
    """These two are by value."""


@cache
def _tables() -> _Tables:
    def weight(ranks: str) -> int:
        return sum(RANK_WEIGHTS[RANKS.index(rank)] for rank in ranks)

    def values(ranks: str) -> list[int]:
        suits = ("cdhsc", "sssss" if len(set(ranks)) == len(ranks) else "cdhsc")
        return [evaluate(parse_hand(map(str.__add__, ranks, each))) for each in suits]

    def hand_class(value: int) -> int:
        return qualifies(value) + (category(value) > Category.HIGH_CARD)

    every = map("".join, combinations_with_replacement(RANKS, 5))
    shapes = sorted((ranks for ranks in every if len(set(ranks)) > 1), key=weight)
    return _Tables(
        np.array(list(map(weight, shapes))),
        np.array(list(map(values, shapes))),
        np.array(list(map(is_empty, shapes))),
        np.array(list(map(empty_ways, shapes))),
        np.array([0, *map(lead, range(1, BEST_VALUE + 1))]),
        np.array([0, *map(hand_class, range(1, BEST_VALUE + 1))]),
    )


class Rounds:
    """Each array is by round and then by hand, the dealer's first. A card is its place in DECK."""

    def __init__(self, cards: Ints) -> None:
        tables = _tables()
        self.cards = cards
        ranks, suits = np.divmod(cards, len(SUITS))
        self.up_rank = ranks[:, DEALER, UP_CARD - 1]
        self.shapes = np.searchsorted(tables.weights, np.array(RANK_WEIGHTS)[ranks].sum(2))
        self.values = tables.values[self.shapes, (suits == suits[..., :1]).all(2).astype(int)]
        self.classes = tables.classes[self.values]
        self.dealer_fails = self.classes[:, DEALER] == WEAK

    def stacked(self, seat: int, when: Flags) -> "Rounds":
        """With the best hand of those rounds moved to a seat."""
        cards, rows = self.cards.copy(), np.flatnonzero(when)
        best = self.values[rows].argmax(1)
        cards[rows, seat], cards[rows, best] = self.cards[rows, best], self.cards[rows, seat]
        return Rounds(cards)

    def own_sums(self, seat: int) -> Sums:
        leads = _tables().leads[self.values[:, seat]]
        return {"dealt": len(leads), "lead": int(leads.sum())}

    def sums(self, seat: int, raised: Flags) -> Sums:
        tables, sums = _tables(), self.own_sums(seat)
        empty = tables.empty[self.shapes[:, DEALER]]
        ways = tables.empty_ways[self.shapes[:, seat], self.up_rank]
        for index, hand_class in enumerate(HAND_CLASSES):
            for call in (True, False):
                these = (self.classes[:, seat] == index) & (raised == call)
                counts = (these.sum(), empty[these].sum(), ways[these].sum())
                sums.update(zip(call_names(hand_class, raised=call), map(int, counts), strict=True))
        return sums


def deal(random: np.random.Generator, rounds: int, seats: int) -> Rounds:
    """Each round is from one shuffled deck."""
    decks = random.permuted(np.tile(np.arange(len(DECK)), (rounds, 1)), axis=1)
    return Rounds(decks[:, : 5 * (seats + 1)].reshape(rounds, seats + 1, 5))


def by_the_book(_: np.random.Generator, rounds: Rounds, seat: int) -> Flags:
    """An ace-king is raised if it holds the up card's rank."""
    blocks = (rounds.cards[:, seat] // len(SUITS) == rounds.up_rank[:, None]).any(1)
    raised: Flags = rounds.classes[:, seat] + blocks >= MADE
    return raised


def _blind(_: np.random.Generator, rounds: Rounds, __: int) -> Flags:
    return np.ones(len(rounds.cards), bool)


def _erratic(random: np.random.Generator, rounds: Rounds, _: int) -> Flags:
    return random.random(len(rounds.cards)) < 0.5


def _slipping(random: np.random.Generator, rounds: Rounds, seat: int) -> Flags:
    return by_the_book(random, rounds, seat) ^ (random.random(len(rounds.cards)) < 0.02)


def _fearing_the_up_card(_: np.random.Generator, rounds: Rounds, __: int) -> Flags:
    """Its raises really do meet more empty hands than its folds, and honestly."""
    return rounds.up_rank < RANKS.index("K")


def _counting_outs(_: np.random.Generator, rounds: Rounds, seat: int) -> Flags:
    """So do these, by as much as its own cards and the up card allow."""
    ways = _tables().empty_ways[rounds.shapes[:, seat], rounds.up_rank]
    raised: Flags = ways > np.median(_tables().empty_ways)
    return raised


def _chasing(random: np.random.Generator, rounds: Rounds, seat: int) -> Flags:
    """It raises anything after the dealer has failed to qualify."""
    after_failing: Flags = np.append(False, rounds.dealer_fails[:-1])
    return by_the_book(random, rounds, seat) | after_failing


HONEST: Final[tuple[Callable[[np.random.Generator, Rounds, int], Flags], ...]] = (
    *(by_the_book, _blind, _erratic, _slipping),
    *(_fearing_the_up_card, _counting_outs, _chasing),
)
"""A way to play for each seat."""
