"""How many sets of five cards, and of six, fall in each category."""

from fractions import Fraction
from math import comb
from typing import Final

from controller.poker.hands import HandName

ALL_HANDS: Final = comb(52, 5)

_STRAIGHTS: Final = 10
_UNMATCHED: Final = comb(13, 5) - _STRAIGHTS
_MIXED_SUITS: Final = 4**5 - 4

HAND_COUNTS: Final[dict[HandName, int]] = {
    "high_card": _UNMATCHED * _MIXED_SUITS,
    "pair": 13 * comb(4, 2) * comb(12, 3) * 4**3,
    "two_pair": comb(13, 2) * comb(4, 2) ** 2 * 11 * 4,
    "three_of_a_kind": 13 * comb(4, 3) * comb(12, 2) * 4**2,
    "straight": _STRAIGHTS * _MIXED_SUITS,
    "flush": _UNMATCHED * 4,
    "full_house": 13 * comb(4, 3) * 12 * comb(4, 2),
    "four_of_a_kind": 13 * 12 * 4,
    "straight_flush": (_STRAIGHTS - 1) * 4,
    "royal_flush": 4,
}

# Six cards with a straight or a flush in them have six ranks, or five with one paired. A run's
# sixth rank is not the one above it, which would make another run.
_RUNS_IN_SIX: Final = (_STRAIGHTS - 1) * 7 + 8
_FLUSH_OF_SIX: Final = 4 + 6 * 4 * 3
_FLUSH_OF_PAIRED: Final = 5 * 4 * 3
_PLAIN_OF_SIX: Final = 4**6 - _FLUSH_OF_SIX
_PLAIN_OF_PAIRED: Final = 5 * comb(4, 2) * 4**4 - _FLUSH_OF_PAIRED
_ROYALS: Final = 4 * 47
_STRAIGHT_FLUSHES: Final = (_STRAIGHTS - 1) * 4 * 46
_FLUSHES: Final = comb(13, 6) * _FLUSH_OF_SIX + comb(13, 5) * _FLUSH_OF_PAIRED

SIX_CARD_COUNTS: Final[dict[HandName, int]] = {
    "high_card": (comb(13, 6) - _RUNS_IN_SIX) * _PLAIN_OF_SIX,
    "pair": _UNMATCHED * _PLAIN_OF_PAIRED,
    "two_pair": comb(13, 3) * comb(4, 2) ** 3 + comb(13, 2) * comb(4, 2) ** 2 * comb(11, 2) * 4**2,
    "three_of_a_kind": 13 * comb(4, 3) * comb(12, 3) * 4**3,
    "straight": _RUNS_IN_SIX * _PLAIN_OF_SIX + _STRAIGHTS * _PLAIN_OF_PAIRED,
    "flush": _FLUSHES - _STRAIGHT_FLUSHES - _ROYALS,
    "full_house": comb(13, 2) * comb(4, 3) ** 2 + HAND_COUNTS["full_house"] * 11 * 4,
    "four_of_a_kind": 13 * comb(48, 2),
    "straight_flush": _STRAIGHT_FLUSHES,
    "royal_flush": _ROYALS,
}
"""By the best five of the six."""


def chance(hand: HandName) -> Fraction:
    """Of being dealt five cards of this category."""
    return Fraction(HAND_COUNTS[hand], ALL_HANDS)
