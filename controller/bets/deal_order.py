"""Who gets each card."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from controller.names import DEALER
from controller.settings.model import Rules

HAND_SIZE: Final = 5
WRONG_SIZES: Final = (6, 4, 7, 3, 8, 2, 9, 1, 10, 0)
"""What a miscounted packet may have had, likeliest first."""
BURN: Final = -1


def deal_order(seats: Iterable[int], rules: Rules) -> tuple[int, ...]:
    """The owner of each card as it leaves the shoe: a seat, DEALER or BURN."""
    return _order(tuple(seats), rules.deal, rules.burn)


def positions(seats: Iterable[int], rules: Rules) -> dict[int, tuple[int, ...]]:
    """Where in the deal each hand's five cards fall."""
    return _positions(deal_order(seats, rules))


@lru_cache(maxsize=128)
def _order(seats: tuple[int, ...], pattern: str, burn: int) -> tuple[int, ...]:
    hands = (*sorted(seats), DEALER)
    if pattern == "singles":
        return (BURN,) * burn + hands * HAND_SIZE
    return (BURN,) * burn + tuple(hand for hand in hands for _ in range(HAND_SIZE))


@lru_cache(maxsize=128)
def _positions(order: tuple[int, ...]) -> dict[int, tuple[int, ...]]:
    return {
        hand: tuple(index for index, owner in enumerate(order) if owner == hand)
        for hand in sorted(set(order) - {BURN})
    }
