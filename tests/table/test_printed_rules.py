"""A hand that pays the maximum, a share with a limit, a five-card bonus, and payouts in chips."""

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.table import actions as act
from tests.table.playing import (
    FLUSH,
    ROYAL,
    STRAIGHT_FLUSH,
    assert_verifies,
    finish,
    reconfigure,
    rule,
    said,
)

PAYS_MAX = "rules: {paytable: {royal_flush: max}, max_raise_payout: 3000}"
FIVE_CARDS = "bonus: {enabled: yes, uses_up_card: no}"
OTHER_ROYAL = "Ah Kh Qh Jh Th"


@pytest.mark.parametrize(("ante", "order"), [(5, "PAY 3005.00"), (500, "PAY 3500.00")])
def test_the_maximum_is_paid_on_any_ante_and_is_named(open_table, ante, order):
    table = open_table(PAYS_MAX)
    table.reveal({1: ROYAL}, ante=ante)
    table.press("next")
    assert order in said(table)
    assert "MAX" in said(table)
    assert "CAPPED" not in said(table)
    seat = finish(table).seats[0]
    assert (seat.net, seat.raise_odds) == (100 * (ante + 3000), "max")
    assert_verifies(table)
    recalled = CliRunner().invoke(main, ["recall", "1", "--data", str(table.data)]).stdout
    assert "win max" in recalled


def test_a_corrected_ante_changes_only_its_own_part_of_a_maximum(open_table):
    table = open_table(PAYS_MAX)
    table.reveal({1: ROYAL}, ante=5)
    rule(table, act.CorrectAnte(1, 25_00))
    assert finish(table).seats[0].net == 3025_00
    assert_verifies(table)


@pytest.mark.parametrize("cap", ["max_raise_payout", "max_round_payout"])
@pytest.mark.parametrize(("chips", "paid"), [("none", 93_70), ("[2.50, 5]", 92_50), ("[5]", 90_00)])
def test_a_capped_payout_is_one_that_the_chips_make(open_table, cap, chips, paid):
    table = open_table(f"rules: {{{cap}: 93.70, chips: {chips}}}")
    table.reveal({1: FLUSH})
    seat = finish(table).seats[0]
    assert (seat.net, seat.capped) == (10_00 + paid, True)
    assert getattr(table.view.game.rules, cap) == paid  # as the sign and the pit show it
    assert_verifies(table)


@pytest.mark.parametrize(
    ("prize", "meter", "won", "taken"),
    [
        ("10% up to 5000", 20_000_00, 2000_03, 2000_03),
        ("10% up to 5000", 80_000_00, 5000_00, 5000_00),
        ("10% or 3000 for 1 up to 5000", 20_000_00, 3000_00, 2000_03),
    ],
)
def test_a_share_with_a_limit_is_paid_to_the_cent(open_table, prize, meter, won, taken):
    config = f"rules: {{chips: [5]}}\njackpot: {{prizes: {{straight_flush: {prize}}}}}"
    table = open_table(config, meter=meter // 100)
    table.reveal({1: STRAIGHT_FLUSH}, dealer="9c 9d 8s 2s Kd", jackpot=[1])
    played = finish(table)
    assert (played.seats[0].prize, played.meter) == (won, meter + 35 - taken)
    assert_verifies(table)


@pytest.mark.parametrize(
    ("meter", "each", "left"), [(50_000, 15_000_00, 20_000_74), (24_000, 12_000_35, 10_000_00)]
)
def test_winners_of_a_whole_meter_split_it_before_the_limit(open_table, meter, each, left):
    table = open_table("jackpot: {prizes: {royal_flush: 100% up to 15000}}", meter=meter)
    table.reveal({1: ROYAL, 2: OTHER_ROYAL}, jackpot=[1, 2])
    played = finish(table)
    assert ([seat.prize for seat in played.seats], played.meter) == ([each, each], left)
    assert_verifies(table)


def test_a_five_card_bonus_is_not_called_five_plus_one(open_table):
    table = open_table(FIVE_CARDS + "\ncontrols: {supervisor_from: none}")
    table.reveal({1: ROYAL}, bonus={1: 100})
    table.press("next")
    assert "BON PAY 100000.00" in said(table)


def test_a_round_keeps_the_bonus_that_it_was_dealt_under(open_table):
    table = open_table("bonus: {enabled: yes}")
    table.reveal({1: "Jd 8d 6d 4d 3s"}, bonus={1: 5})
    assert finish(table).seats[0].side_results["bonus"].net == 75_00
    reconfigure(table, FIVE_CARDS)
    table.reveal({1: "Jd 8d 6d 4d 3s"}, bonus={1: 5})
    assert finish(table).seats[0].side_results["bonus"].net == -5_00
    assert_verifies(table)
