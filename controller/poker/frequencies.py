"""How many five-card hands fall in each category."""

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
