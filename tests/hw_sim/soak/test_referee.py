"""The referee against the rules' own examples, since the controller cannot vouch for it."""

from fractions import Fraction
from itertools import pairwise

from msgspec.structs import replace

from controller.settings.load import load_settings
from hw_sim.soak.referee.bank import Bank, levels
from hw_sim.soak.referee.exact_meter import ExactBalances, ExactMeter
from hw_sim.soak.referee.lcd_parser import LcdParser
from hw_sim.soak.referee.poker import strength
from hw_sim.soak.referee.seat import TrueSeat
from hw_sim.soak.referee.truth import Truth

RULES = load_settings().game.jackpot
LADDER = {
    "Ac Qd Jh Ts 9c": "high_card",
    "Ac Kd 4h 3s 2c": "high_card",
    "Qc Kd Ah 2s 3c": "high_card",
    "2c 2d 5h 4s 3c": "pair",
    "2c 2d 6h 4s 3c": "pair",
    "3c 3d 2h 2s Ac": "two_pair",
    "2c 2d 2h 4s 3c": "three_of_a_kind",
    "Ac 2d 3h 4s 5c": "straight",
    "6c 2d 3h 4s 5c": "straight",
    "7c 2c 3c 4c 5c": "flush",
    "2c 2d 2h As Ac": "full_house",
    "3c 3d 3h 2s 2c": "full_house",
    "2c 2d 2h 2s 3c": "four_of_a_kind",
    "Ac 2c 3c 4c 5c": "straight_flush",
    "Ac Kc Qc Jc Tc": "royal_flush",
}


def main(meter, reserve=0, **terms):
    level = replace(levels(RULES)["main"], **terms)
    return ExactMeter(RULES, level, ExactBalances(Fraction(meter), Fraction(reserve), level.seed))


def test_hands_rank_in_order_and_qualify_from_ace_king():
    values = [strength(cards.split()) for cards in LADDER]
    assert [value.hand for value in values] == list(LADDER.values())
    assert all(lower < higher for lower, higher in pairwise(values))
    assert [value.qualifies for value in values] == [False] + [True] * 14


def test_a_straight_flush_takes_its_tenth_before_a_royal_takes_the_rest():
    pot = main(100_000_00 - 70, reserve=500_00)
    pot.post([1, 2], {1: "straight_flush", 2: "royal_flush"})
    assert pot.awards == {1: 10_000_00, 2: 90_000_00}
    assert (pot.balances.meter, pot.balances.reserve) == (10_000_00, 0)
    assert pot.balances.flows["top_up"] == 10_000_00 - 500_04


def test_growth_above_the_cap_goes_to_the_reserve():
    pot = main(10_000_00, cap=10_000_50)
    pot.post([1, 2], {})
    assert (pot.balances.meter, pot.balances.reserve) == (10_000_50, 24)


def test_a_void_undoes_its_round_and_leaves_a_later_adjustment():
    pot = main(50_000_00)
    pot.post([1], {1: "straight_flush"})
    pot.adjust(pot.reading + 1_000_00)
    pot.post([], {})
    assert (pot.balances.meter, pot.balances.reserve) == (51_000_00, 0)


def test_a_drawn_prize_stops_at_the_ceiling_and_a_void_one_funds_the_seed():
    pot = main(499_90, seed=100_00, must_hit_by=500_00, reserve_rate_ppm=0)
    pot.post([1, 2], {1: None}, {1: True, 2: False})
    assert (pot.awards, pot.balances.meter, pot.balances.reserve) == ({1: 500_00}, 100_35, 0)
    pot.post([2], {}, {1: True, 2: False})
    assert (pot.awards, pot.balances.meter, pot.balances.reserve) == ({}, 100_35, 399_90)


def test_only_the_cards_of_another_live_hand_cannot_be_keyed_in():
    game = load_settings("standard").game
    game = replace(game, jackpot=replace(RULES, enabled=False))
    seats = {number: TrueSeat(1000, 1000, jackpot=True, void=number == 2) for number in (1, 2, 3)}
    truth = Truth(game, Bank(game.jackpot, {}), seats, {}, manual=True)
    truth.told = {1: ["2c", None], 2: ["Ah"], 3: ["Ks"]}
    assert truth.cards_barred_to(3) == ["2c"]


def test_the_count_of_a_deck_check_is_not_read_as_a_seat():
    parser = LcdParser(load_settings())
    assert parser.hand_shown(["7 OF 52 CARDS", "MISSING 2c 2d", "", ""]) == 0
    assert parser.hand_shown(["7 9cTc5s3d3h 500?+2", "TAKE 1500.00", "", ""]) == 7
