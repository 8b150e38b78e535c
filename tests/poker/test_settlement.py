import pytest
from msgspec.structs import replace

from controller.poker import evaluate, parse_hand
from controller.poker.settlement import Settlement, fold, settle
from tests.poker.paytables import STANDARD

NINES = "9c 9d 5h 2s Kd"
ROYAL = "Ah Kh Qh Jh Th"


def play(player, dealer, ante=1000, cap=None):
    return settle(evaluate(parse_hand(player)), evaluate(parse_hand(dealer)), STANDARD, ante, cap)


@pytest.mark.parametrize(
    ("player", "dealer", "expected"),
    [
        ("Qh Qd 7c 7s 3d", NINES, Settlement("win", 5000, 5, raise_odds=2)),
        ("9h 9s 5d 3s Kc", NINES, Settlement("win", 3000, 3, raise_odds=1)),
        (ROYAL, NINES, Settlement("win", 201_000, 201, raise_odds=100)),
        ("9h 9s 5d 2c Kc", NINES, Settlement("push", 0, 0)),
        ("9h 9s 4d 3c Kc", NINES, Settlement("lose", -3000, -3)),
        (ROYAL, "As Qd Jc Ts 9s", Settlement("no_qualify", 1000, 1)),
        ("7h 5d 4c 3s 2s", "As Qd Jc Ts 9s", Settlement("no_qualify", 1000, 1)),
        ("Ah Qc Jd Tc 9h", "As Qd Jc Ts 9s", Settlement("no_qualify", 1000, 1)),
    ],
)
def test_each_outcome_pays_the_same_in_money_and_in_antes(player, dealer, expected):
    assert play(player, dealer) == expected
    assert play(player, dealer, ante=None) == replace(expected, net=None)


def test_a_fold_loses_the_ante():
    assert fold(1000) == Settlement("fold", -1000, -1)
    assert fold(None) == Settlement("fold", None, -1)


def test_the_cap_cuts_the_raise_and_leaves_the_ante():
    assert play(ROYAL, NINES, cap=199_999) == Settlement("win", 200_999, 201, 100, capped=True)


def test_a_payout_equal_to_the_cap_is_not_capped():
    assert play(ROYAL, NINES, cap=200_000) == Settlement("win", 201_000, 201, 100, capped=False)


def test_the_cap_invents_no_amount_when_the_ante_is_unknown():
    assert play(ROYAL, NINES, ante=None, cap=1) == Settlement("win", None, 201, 100)
