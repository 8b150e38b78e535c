"""What the par sheet expects the house to win on a hand.

Counting every deal takes NumPy and a second, which no report can spare. But the best play is the
same under every paytable that pays ace-king 1 to 1, so its counts are kept here, and a test
compares them with the par sheet's.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Final

from controller.money import MILLION, Cents
from controller.poker.hands import HANDS, HandName
from controller.poker.settlement import RAISE_ANTES, RaiseOdds, win
from controller.settings.model import Rules

_WINS: Final[dict[HandName, int]] = {
    "high_card": 18_505_682_208,
    "pair": 2_324_742_321_600,
    "two_pair": 488_012_139_360,
    "three_of_a_kind": 234_242_908_320,
    "straight": 43_805_516_100,
    "flush": 21_856_990_280,
    "full_house": 16_624_475_280,
    "four_of_a_kind": 2_832_435_800,
    "straight_flush": 156_929_720,
    "royal_flush": 16_759_740,
}
_OTHERS_BY_NET_ANTES: Final = {
    1: 4_532_514_033_720,
    0: 321_623_100,
    -1: 9_523_005_974_460,
    -1 - RAISE_ANTES: 2_726_592_727_512,
}
_DEALS: Final = sum(_WINS.values()) + sum(_OTHERS_BY_NET_ANTES.values())


def expected_microcents(rules: Rules) -> Callable[[Cents], int]:
    """On each ante, from someone who plays alone and makes the best choices."""
    return partial(_expected, tuple(map(rules.paytable.__getitem__, HANDS)), rules.seat_cap)


@lru_cache(maxsize=1024)
def _expected(odds: tuple[RaiseOdds, ...], cap: Cents | None, ante: Cents) -> int:
    paid = sum(
        _WINS[hand] * (win(each, ante, cap).net or 0)
        for hand, each in zip(HANDS, odds, strict=True)
    )
    paid += sum(deals * antes * ante for antes, deals in _OTHERS_BY_NET_ANTES.items())
    return -paid * MILLION // _DEALS
