"""What the par sheet expects the house to win on a hand.

Counting every deal takes NumPy and a second, which no report can spare. But how often a hand ends
each way does not depend on what it pays, so those counts are kept here, and a test compares them
with the par sheet's.
"""

from typing import Final

from controller.money import MILLION, Cents
from controller.poker.hands import HandName
from controller.poker.settlement import RAISE_ANTES, win
from controller.settings.model import Rules

_Deals = tuple[dict[HandName, int], dict[int, int]]
"""Those that the player wins with each hand, and the others by their result in antes."""

_MADE_WINS: Final[dict[HandName, int]] = {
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
_BEST_PLAY: Final[_Deals] = (
    {"high_card": 18_505_682_208, **_MADE_WINS},
    {
        1: 4_532_514_033_720,
        0: 321_623_100,
        -1: 9_523_005_974_460,
        -1 - RAISE_ANTES: 2_726_592_727_512,
    },
)
"""The choices that are best wherever ace-king is paid 1 to 1."""
_BLIND: Final[_Deals] = (
    {"high_card": 31_598_808_360, **_MADE_WINS},
    {1: 8_707_097_945_700, 0: 364_995_900, -1 - RAISE_ANTES: 8_061_878_291_040},
)


def expected_microcents(rules: Rules, ante: Cents, *, blind: bool) -> int:
    """From someone who plays alone, and makes the best choices unless the raise was blind."""
    wins, others = _BLIND if blind else _BEST_PLAY
    cap = rules.seat_cap
    paid = sum(n * (win(rules.paytable[hand], ante, cap).net or 0) for hand, n in wins.items())
    paid += sum(n * antes * ante for antes, n in others.items())
    return -paid * MILLION // (sum(wins.values()) + sum(others.values()))
