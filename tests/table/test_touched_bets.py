"""A stake that leaves its spot for long enough to be swapped is questioned and reported."""

import pytest

from controller.table.actions import EnterDecision
from tests.table.playing import (
    BONUS,
    QUADS,
    TWO_PAIR,
    exceptions,
    finish,
    pages,
    reconfigure,
    refuses,
    rule,
    said,
    shows,
)


def take_away(table, seat, spot, time):
    table.lift(seat, spot)
    table.wait(time)
    table.place(seat, spot)


def raise_on_quads(table, **bets):
    table.deal({1: QUADS}, **bets)
    table.place(1, "raise")
    table.wait("2s")


def test_an_ante_lifted_under_a_raise_is_an_alarm_after_two_seconds(table):
    raise_on_quads(table)
    table.lift(1, "ante")
    table.wait("1500ms")
    assert table.alarms == []
    table.wait("600ms")
    shows(table, "deciding", "BET REMOVED SEAT 1")
    table.press("next")
    table.wait("20s")
    assert table.alarms == []


@pytest.mark.parametrize(
    ("spot", "asked"),
    [("ante", "ANTE 10.00?"), ("raise", "RAISE 20.00?"), ("bonus", "BONUS 5.00?")],
)
def test_a_stake_that_comes_back_is_asked_about_until_next(table, spot, asked):
    reconfigure(table, BONUS)
    raise_on_quads(table, bonus={1: 5})
    take_away(table, 1, spot, "2s")
    take_away(table, 1, spot, "500ms")
    assert said(table) == f"BET REMOVED SEAT 1 CHECK THE STAKE {asked} YES: NEXT NO: HOLD"
    refuses(table, "reveal", "SEAT 1: CHECK THE STAKE FIRST")
    table.press("next")
    table.press("reveal")
    table.finish()
    assert exceptions(table) == [("rules_change", None), ("touched_bet", 1)]


def test_each_stake_that_came_back_takes_its_own_next(table):
    table.lock_bets([1, 2])
    table.draw("As")
    table.lift(2, "ante")
    take_away(table, 1, "ante", "2s")
    table.place(2, "ante")
    table.press("next")
    shows(table, "dealing", "BET REMOVED SEAT 2 CHECK THE STAKE")


@pytest.mark.parametrize("spot", ["ante", "raise"])
def test_restacking_is_no_alarm(table, spot):
    raise_on_quads(table)
    take_away(table, 1, spot, "1500ms")
    table.press("reveal")
    assert (table.state, table.alarms) == ("settling", [])


def test_chips_may_come_and_go_before_the_first_card_and_a_raise_until_it_has_stood(table):
    table.lock_bets([1])
    take_away(table, 1, "ante", "5s")
    table.draw("Qh 9c Qc 9d 7c 5h 7s 2s 3d Kd")
    table.place(1, "raise")
    take_away(table, 1, "raise", "5s")
    assert table.alarms == []


def test_a_fold_that_is_thought_better_of_in_time_is_only_a_touched_bet(table):
    table.deal({1: TWO_PAIR})
    take_away(table, 1, "ante", "9s")
    assert table.alarms == ["bet_removed"]


def reverse_a_fold(table):
    table.deal({1: TWO_PAIR})
    take_away(table, 1, "ante", "10s")
    table.place(1, "raise")


def test_a_fold_is_final_after_ten_seconds_and_its_ante_is_taken_once(table):
    reverse_a_fold(table)
    shows(table, "deciding", "LATE BET SEAT 1 FOLDED: RETURN CHIPS")
    table.press("reveal")
    table.press("next")
    assert (table.state, table.rounds[-1].seats[0].net) == ("betting", -1000)
    assert exceptions(table) == [("touched_bet", 1), ("touched_bet", 1)]


def test_only_a_supervisor_revives_a_final_fold(table):
    reverse_a_fold(table)
    rule(table, EnterDecision(1, "raise"))
    assert table.alarms == []
    table.press("reveal")
    assert finish(table).seats[0].net == 5000


def test_a_revived_hand_that_is_voided_gets_its_ante_back_once(table):
    reverse_a_fold(table)
    rule(table, EnterDecision(1, "raise"))
    table.void()
    assert "GIVE BACK" not in pages(table)


def test_a_restart_does_not_give_a_fold_more_time(table):
    table.deal({1: TWO_PAIR})
    table.lift(1, "ante")
    table.power_cut("20s")
    table.place(1, "ante")
    assert table.alarms == ["late_bet"]
