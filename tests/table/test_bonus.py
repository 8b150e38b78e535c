"""The 5+1 bonus, from its spot to its order."""

import pytest

from controller.journal.round_json import seat_json
from controller.table import actions as act
from controller.table.events import AnteEntered
from controller.table.forms import question
from tests.table.playing import (
    BONUS,
    FLUSH,
    FULL_HOUSE,
    JUNK,
    TWO_PAIR,
    assert_verifies,
    finish,
    pages,
    reconfigure,
    said,
    send,
)

FOUR_DIAMONDS = "Jd 8d 6d 4d 3s"
"""A flush with the dealer's king of diamonds, and nothing without it."""


@pytest.fixture
def table(open_table):
    return open_table(BONUS)


def bonus(table, played, at=0):
    return seat_json(played.seats[at], table.settings.game.currency)["bonus"]


def test_it_wins_with_the_up_card_and_is_no_part_of_the_net(table):
    table.reveal({1: FOUR_DIAMONDS}, bonus={1: 5})
    table.press("next")
    assert said(table).endswith("TAKE 30.00 BONUS PAY 75.00 15:1")
    played = finish(table)
    assert bonus(table, played) == {"bet": "5.00", "hand": "flush", "net": "75.00"}
    assert (played.seats[0].net, played.seats[0].awards) == (-3000, ())
    assert_verifies(table)


def test_each_folded_hand_gets_an_order_and_only_a_winners_cards_are_public(table):
    table.reveal({1: FOUR_DIAMONDS, 2: TWO_PAIR}, bonus={1: 5, 2: 5}, folds=[1, 2])
    assert table.view.seat(2).result.side_results["bonus"].hand is None
    table.press("next")
    assert said(table) == "2: FOLDED BONUS 5.00 Qh Qc 7c 7s 3d SAME? BONUS TAKE 5.00"
    assert table.view.seat(2).result.cards == ()
    table.press("next")
    assert said(table) == "1: FOLDED BONUS 5.00 Jd 8d 6d 4d 3s SAME? BONUS PAY 75.00 15:1"
    assert bonus(table, finish(table), 1) == {"bet": "5.00", "hand": "two_pair", "net": "-5.00"}


def test_three_orders_at_one_seat_all_show_beside_its_cards(table):
    table.reveal({1: FLUSH}, jackpot=[1], bonus={1: 5})
    table.press("next")
    assert said(table) == (
        "1 AhKhJh9h2h 10+5 PAY 110.00 5:1 SAME? JACKPOT PAY 50.00 BONUS PAY 75.00 15:1"
    )


def test_with_no_amount_it_is_paid_in_its_own_stakes(table):
    table.place(1, "bonus")
    table.reveal({1: FOUR_DIAMONDS})
    table.press("next")
    assert said(table).endswith("BONUS PAY 15x")
    assert bonus(table, finish(table)) == {"bet": None, "hand": "flush", "net": None}
    assert_verifies(table)


def test_it_needs_an_ante_and_stays_on_the_felt(table):
    table.place(2, "bonus")
    table.lock_bets([1])
    assert "SEAT 2: BONUS NEEDS ANTE" in said(table)
    table.lift(2, "bonus")
    table.deal({1: JUNK, 2: TWO_PAIR}, bonus={1: 5})
    table.lift(1, "bonus")
    table.place(2, "bonus")
    assert table.alarms == ["bet_removed", "late_bet"]
    table.place(1, "bonus")
    table.lift(2, "bonus")
    table.lift(1, "ante")
    table.place(2, "raise")
    assert (table.alarms, "KEEP HANDS 1" in said(table)) == ([], True)


def test_its_amount_stands_until_the_seat_plays_without_it(table):
    table.reveal({1: JUNK}, bonus={1: 5})
    table.finish()
    assert table.view.seat(1).amounts == {"bonus": 500}
    table.reveal({1: JUNK})
    table.finish()
    assert table.view.seat(1).amounts == {}


def test_a_late_amount_needs_the_key_and_is_recorded_with_its_effect(open_table):
    table = open_table(BONUS + "\ncontrols: {late_amounts: key}")
    table.reveal({1: FOUR_DIAMONDS}, bonus={1: 5})
    table.press("next")
    assert send(table, AnteEntered(1, 2000, bet="bonus")).code == "needs_key"
    with table.keyed():
        table.enter(1, 20, "bonus")
    assert said(table) == (
        "1 Jd8d6d4d3s 10+20 UNDO PAID 45.00 OK? TAKE 30.00 PAID? 5+1 PAY 300.00 15:1"
    )
    assert bonus(table, finish(table))["late"] == {"was": "5.00", "net_was": "75.00"}
    assert_verifies(table)


def test_a_corrected_up_card_takes_back_a_paid_bonus_and_its_stake(table):
    table.reveal({1: FOUR_DIAMONDS}, bonus={1: 5}, folds=[1])
    table.finish()
    with table.keyed():
        table.supervise(act.AmendLastRound())
        table.supervise(act.CorrectCard(0, 5, "Kc", "other"))
    table.press("next")
    table.press("next")
    assert said(table) == "1: FOLDED BONUS 5.00 Jd 8d 6d 4d 3s SAME? CORRECTION BONUS TAKE 80.00"
    table.finish()
    assert_verifies(table)


def test_a_void_undoes_what_was_settled_and_returns_what_was_not(table):
    table.reveal({1: JUNK, 2: TWO_PAIR}, bonus={1: 5, 2: 5}, folds=[1, 2])
    table.press("next")
    table.press("next")
    table.void()
    listed = pages(table)
    assert "SEAT 2: GIVE BACK 5+1 5.00" in listed
    assert "SEAT 1, IF SETTLED: GIVE BACK 5+1 5.00" in listed
    assert listed.count("SEAT 1, IF SETTLED: GIVE BACK 5+1") == 1
    assert listed.endswith("BONUS 5.00? NEXT ROUND 1 VOID RETURN STAKES LEFT PRESS NEXT")
    assert_verifies(table)


def test_a_void_hands_amount_can_be_corrected_so_that_its_stake_goes_back_whole(table):
    table.reveal({1: JUNK}, bonus={1: 5}, folds=[1])
    table.finish()
    with table.keyed():
        table.supervise(act.AmendLastRound())
        table.supervise(act.VoidHand(1, "other"))
        assert [
            each.fields for each in question("staked_seat", table.view, {"bet": "bonus"}).options
        ] == [{"seat": 1}]
        table.supervise(act.CorrectBonus(1, 2000))
    table.press("next")
    table.press("next")
    assert "BONUS PAY 20.00" in said(table)


def test_a_table_without_it_refuses_its_amount(open_table):
    assert send(open_table(), AnteEntered(1, 500, bet="bonus")).code == "not_applicable"


def test_a_round_keeps_its_own_name_for_the_bonus_when_the_config_changes(table):
    table.reveal({1: FULL_HOUSE}, bonus={1: 100})
    reconfigure(table, "bonus: {enabled: yes, uses_up_card: no}")
    table.press("next")
    assert "5+1 PAY" in said(table)
