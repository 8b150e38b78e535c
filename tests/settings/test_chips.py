"""`rules.chips`: which amounts they make, and the limits that they must be able to make."""

import random

import pytest
from msgspec import json

from controller.money import MAX_AMOUNT
from controller.settings.chips import round_down
from controller.settings.load import load_settings
from tests.settings.files import load, refusal


@pytest.mark.parametrize(
    ("chips", "amount", "made"),
    [
        ((250, 500), 1200, 1000),
        ((250, 500), 249, 0),
        ((2500, 1000), 3000, 3000),
        ((2500, 1000), 1500, 1000),
        ((2500, 1000), 4999, 4500),
        ((100, 250, 500), 380_370, 380_350),
        ((100, 250, 500), 150, 100),
        ((2500, 1000), MAX_AMOUNT, MAX_AMOUNT - 499),
    ],
)
def test_an_amount_is_rounded_down_to_one_that_the_chips_make(chips, amount, made):
    assert round_down(amount, chips) == made


def test_rounding_agrees_with_stacking_chips_one_by_one():
    dice = random.Random(1)
    for _ in range(150):
        chips, made = tuple(dice.sample(range(1, 40), dice.randint(1, 4))), [0]
        for amount in range(1, 300):
            fits = any(chip <= amount and made[amount - chip] == amount - chip for chip in chips)
            made.append(amount if fits else made[-1])
        assert [round_down(amount, chips) for amount in range(300)] == made, chips


def test_chips_are_kept_smallest_first(tmp_path):
    rules = load(tmp_path, "rules: {chips: [25, 5, 2.50], blind_hands: yes}").game.rules
    assert (rules.chips, rules.blind_hands) == ((250, 500, 2500), True)
    assert rules.chips_can_make(750)
    assert not rules.chips_can_make(600)


def test_with_no_chips_named_any_amount_stands_and_nothing_more_is_stored():
    rules = load_settings().game.rules
    assert rules.chips_can_make(501)
    assert not {"chips", "blind_hands"} & json.decode(json.encode(rules)).keys()


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("chips: [10, 25]", "ante_min 5.00 cannot be made from the chips"),
        ("chips: [5], ante_max: 502", "ante_max 502.00 cannot be made"),
        ("chips: [10, 25], ante_min: 10, fixed_ante: 15", "fixed_ante 15.00 cannot be made"),
        ("chips: [500, 999.99], ante_min: 500", "not the round values that chips have"),
    ],
)
def test_limits_that_the_chips_cannot_make_are_refused(tmp_path, rules, cause):
    assert cause in refusal(tmp_path, f"rules: {{{rules}}}")
