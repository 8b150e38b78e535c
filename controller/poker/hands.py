"""The ten categories of hand, and the ways a seat's round can end."""

from enum import IntEnum
from typing import Final, Literal, get_args

HandName = Literal[
    "high_card",
    "pair",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
    "royal_flush",
]
HANDS: Final[tuple[HandName, ...]] = get_args(HandName)
"""Worst first, so that a `Category` indexes it."""

Outcome = Literal["fold", "no_qualify", "win", "lose", "push", "void", "manual", "forfeit"]
"""`manual` is a raised hand that the dealer settles unaided, since no shoe read it. `forfeit` is a
dead hand, which loses whatever it has staked."""


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9
