"""Hand values: the 7,462 different strengths of five cards, numbered from the worst."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import cache
from itertools import accumulate, combinations, count
from typing import Any, Final

from controller.poker.cards import CARDS_BY_NAME, RANK_WEIGHTS, Card
from controller.poker.hands import HANDS, Category, HandName


def _kickers(how_many: int, *taken: int) -> list[int]:
    """The weight of each choice of different ranks, worst first."""
    free = [weight for weight in RANK_WEIGHTS if weight not in taken]
    return sorted(map(sum, combinations(free, how_many)))


def _number_hands() -> tuple[dict[int, int], tuple[int, ...]]:
    """The value of each sum of rank weights, suits aside, and the first value of each category."""
    ranks = RANK_WEIGHTS
    ace_low = (ranks[-1], *ranks)
    straights = [sum(ace_low[low : low + 5]) for low in range(10)]
    unmatched = sorted(set(_kickers(5)) - set(straights))
    two_pairs = [(high, low) for high in ranks for low in ranks if low < high]
    weights: dict[HandName, list[int]] = {
        "high_card": unmatched,
        "pair": [2 * rank + rest for rank in ranks for rest in _kickers(3, rank)],
        "two_pair": [2 * sum(both) + rest for both in two_pairs for rest in _kickers(1, *both)],
        "three_of_a_kind": [3 * rank + rest for rank in ranks for rest in _kickers(2, rank)],
        "straight": straights,
        "flush": unmatched,
        "full_house": [3 * rank + 2 * rest for rank in ranks for rest in _kickers(1, rank)],
        "four_of_a_kind": [4 * rank + rest for rank in ranks for rest in _kickers(1, rank)],
        "straight_flush": straights[:-1],
        "royal_flush": straights[-1:],
    }
    firsts = tuple(accumulate((len(weights[hand]) for hand in HANDS), initial=1))
    values: dict[int, int] = {}
    for hand, first in zip(HANDS, firsts, strict=False):
        if not hand.endswith("flush"):
            values.update(zip(weights[hand], count(first)))
    return values, firsts


_VALUES, _FIRSTS = _number_hands()
_CATEGORIES: Final = tuple(Category)
_FIRST_STRAIGHT: Final = _FIRSTS[Category.STRAIGHT]
_FLUSH_GAIN: Final = _FIRSTS[Category.FLUSH] - _FIRSTS[Category.HIGH_CARD]
_STRAIGHT_FLUSH_GAIN: Final = _FIRSTS[Category.STRAIGHT_FLUSH] - _FIRST_STRAIGHT

BEST_VALUE: Final = _FIRSTS[-1] - 1
LOWEST_QUALIFIER: Final = _VALUES[sum(Card(name).weight for name in ("As", "Ks", "4s", "3s", "2s"))]

_CARD_NAMED: Final[Callable[[Any], Card]] = CARDS_BY_NAME.__getitem__
_NOT_A_HAND: Final = "a hand is five different cards; make one with parse_hand('As Kd Tc 4h 2s')"


def evaluate(hand: Iterable[Card]) -> int:
    """The value of five different cards: greater is better, and equal is a tie."""
    try:
        a, b, c, d, e = hand
        value = _VALUES[a.weight + b.weight + c.weight + d.weight + e.weight]
        suited = a.suit == b.suit == c.suit == d.suit == e.suit
    except (AttributeError, KeyError, TypeError, ValueError):
        raise ValueError(_NOT_A_HAND) from None
    # Spelt out, because building a set would take as long as everything else here.
    if (
        a is b or a is c or a is d or a is e or b is c
        or b is d or b is e or c is d or c is e or d is e
    ):  # fmt: skip
        raise ValueError(_NOT_A_HAND)
    if suited:
        return value + (_FLUSH_GAIN if value < _FIRST_STRAIGHT else _STRAIGHT_FLUSH_GAIN)
    return value


def value_as_read(names: Iterable[str | None]) -> int | None:
    """The value of cards as a record names them. None unless they are five different, all read."""
    try:
        return evaluate(map(_CARD_NAMED, names))
    except ValueError:
        return None


def best_five(cards: Iterable[Card]) -> int:
    """The value of the best hand among five or more different cards."""
    return max(map(evaluate, combinations(cards, 5)))


def category(value: int) -> Category:
    """The category of a value from `evaluate`."""
    if not 1 <= value <= BEST_VALUE:
        raise ValueError(f"{value} is not the value of a hand; get one from evaluate")
    return _CATEGORIES[bisect_right(_FIRSTS, value) - 1]


@cache
def hand_name(value: int) -> HandName:
    """The category of a value, as settings and records name it."""
    return HANDS[category(value)]


def qualifies(value: int) -> bool:
    """Whether a dealer holding this value plays: ace-king high or better."""
    return value >= LOWEST_QUALIFIER
