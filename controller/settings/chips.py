"""Which amounts a house's chips can make."""

from functools import lru_cache
from math import gcd
from typing import Final

from controller.money import Cents

MAX_REMAINDERS: Final = 10_000
"""The work of `round_down` grows with `remainders`, which is 1 or 2 for the usual chips."""


def round_down(amount: Cents, chips: tuple[Cents, ...]) -> Cents:
    """The most that any number of these chips make without passing `amount`."""
    smallest = min(chips)
    return Cents(
        max(amount - (amount - least) % smallest for least in _least_sums(chips) if least <= amount)
    )


def remainders(chips: tuple[Cents, ...]) -> int:
    """How many different remainders their sums can leave, when divided by the smallest chip."""
    return min(chips) // gcd(*chips)


@lru_cache(maxsize=16)
def _least_sums(chips: tuple[Cents, ...]) -> tuple[int, ...]:
    """The least sum that leaves each remainder. Any other is one of these and smallest chips."""
    smallest, least = min(chips), {0: 0}
    for chip in chips:
        for total in sorted(least.values()):
            while (total := total + chip) < least.get(total % smallest, total + 1):
                least[total % smallest] = total
    return tuple(least.values())
