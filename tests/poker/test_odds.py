from fractions import Fraction

import numpy as np
import pytest

from controller.office.par.main_game import par_sheet
from controller.office.par.situations import HOLE_CARDS, situations
from controller.poker import hand_name
from tests.poker.paytables import FRANCE, STANDARD


def counts(sheet):
    return {result.hand or result.outcome: result.deals for result in sheet.results}


def test_the_standard_game_has_the_published_counts():
    """As casinoadvisor.com gives them, in "Caribbean Stud Poker probability"."""
    sheet = par_sheet(STANDARD)
    found = counts(sheet)
    assert found.pop("pair") + found.pop("high_card") == 2_343_248_003_808
    assert found == {
        "royal_flush": 16_759_740,
        "straight_flush": 156_929_720,
        "four_of_a_kind": 2_832_435_800,
        "full_house": 16_624_475_280,
        "flush": 21_856_990_280,
        "straight": 43_805_516_100,
        "three_of_a_kind": 234_242_908_320,
        "two_pair": 488_012_139_360,
        "no_qualify": 4_532_514_033_720,
        "push": 321_623_100,
        "fold": 9_523_005_974_460,
        "lose": 2_726_592_727_512,
    }
    assert sheet.deals == 19_933_230_517_200


@pytest.mark.parametrize(("paytable", "edge"), [(STANDARD, "5.224306%"), (FRANCE, "3.626472%")])
def test_the_house_edge_is_the_published_one(paytable, edge):
    assert f"{float(par_sheet(paytable).house_edge):.6%}" == edge


def test_the_variance_is_the_spread_of_the_results():
    sheet = par_sheet(STANDARD)
    nets = [float(result.net_antes) for result in sheet.results]
    spread = np.cov(nets, aweights=[result.deals for result in sheet.results], ddof=0)
    assert float(sheet.variance) == pytest.approx(spread, rel=1e-12)


def test_the_strategy_follows_the_paytable():
    generous = par_sheet(STANDARD | {"high_card": 3})
    assert generous.raise_rate > par_sheet(STANDARD).raise_rate
    assert generous.deals == 19_933_230_517_200


def test_a_cap_at_whole_odds_plays_like_a_shorter_paytable():
    capped = par_sheet(STANDARD, ante=50_000, max_raise_payout=500_000)
    shorter = par_sheet({hand: min(odds, 5) for hand, odds in STANDARD.items()})
    assert (capped.house_edge, capped.variance) == (shorter.house_edge, shorter.variance)
    assert [result.hand for result in capped.results if result.capped] == [
        "royal_flush",
        "straight_flush",
        "four_of_a_kind",
        "full_house",
    ]


@pytest.mark.parametrize(("ante", "cap"), [(700, 1000), (700, 9999), (10**11 - 1, 10**11 - 3)])
def test_under_any_cap_each_situation_takes_the_better_choice(ante, cap):
    pays = [1 + min(2 * STANDARD[hand_name(value)], cap / ante) for value in range(1, 7463)]
    total = 0
    for each in situations():
        raising = each.no_qualify + each.wins * np.array(pays)[each.value - 1] - 3 * each.losses
        total += (each.ways * np.maximum(raising, -HOLE_CARDS)).sum()
    sheet = par_sheet(STANDARD, ante, cap)
    assert float(sheet.house_edge) == pytest.approx(-total / sheet.deals, rel=1e-12)
    assert sheet.results[0].net_antes == 1 + Fraction(cap, ante)


def test_the_cap_is_left_out_without_an_ante():
    assert par_sheet(STANDARD, None, 1000) == par_sheet(STANDARD)
