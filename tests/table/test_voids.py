"""A void always works, and its list is never skipped."""

import pytest

from controller.bets import arithmetic
from controller.table import actions as act
from controller.table.events import AnteEntered, CopyDeparted, PutBack
from tests.table.playing import (
    BONUS,
    JUNK,
    TWO_PAIR,
    assert_verifies,
    does,
    exceptions,
    finish,
    offered,
    pages,
    reconfigure,
    refuses,
    said,
    shows,
)


def fold_and_void(table, hands):
    table.deal(hands)
    for seat in hands:
        table.lift(seat, "ante")
    table.void()


def test_deal_waits_for_the_list(table):
    fold_and_void(table, {1: JUNK})
    table.place(1, "ante", 10)
    refuses(table, "deal", "FIRST FINISH THE LIST")
    with table.keyed():
        refuses(table, act.CloseTable(), "FIRST FINISH THE LIST")
    pages(table)
    table.press("deal")
    shows(table, "dealing")


def test_the_list_follows_an_ante_that_the_key_corrects(table):
    fold_and_void(table, {1: JUNK})
    assert said(table) == "ROUND 1 VOID SEAT 1: GIVE BACK 10.00 ANTE 10.00? NEXT"
    refuses(table, AnteEntered(1, 2500), "NEEDS THE SUPERVISOR'S KEY")
    with table.keyed():
        refuses(table, AnteEntered(1, 1), "ANTE FROM")
        does(table, AnteEntered(1, 2500))
    assert said(table) == "ROUND 1 VOID PAID? SEAT 1: GIVE BACK 25.00 ANTE 25.00? NEXT"
    assert [(each.revision, each.seats[0].ante) for each in table.rounds] == [(0, 1000), (1, 2500)]
    assert exceptions(table) == [("void", None), ("late_amount", 1)]
    assert_verifies(table)
    pages(table)
    does(table, AnteEntered(1, 5000))
    assert (len(table.rounds), offered(table, act.CorrectAnte)) == (2, False)


def test_a_line_that_was_done_stands_and_only_the_difference_is_listed(table):
    fold_and_void(table, {1: JUNK, 2: TWO_PAIR})
    does(table, PutBack(1))
    with table.keyed():
        refuses(table, act.CorrectAnte(3, 2500), "SEAT 3: NOT IN PLAY")
    table.menu("CORRECT AN ANTE", "SEAT 2", "25", "YES")
    listed = pages(table)
    assert listed.count("GIVE BACK") == 2
    assert "SEAT 2: GIVE BACK 15.00 ANTE 25.00?" in listed
    assert "SEAT 1: GIVE BACK 10.00" in listed


def test_the_list_is_corrected_under_its_own_rules_and_asks_while_the_key_is_on(table):
    table.deal({7: JUNK}, ante=200)
    table.lift(7, "ante")
    table.void()
    reconfigure(table, "table: {seats: 5}\nrules: {ante_max: 50}")
    table.menu("CORRECT AN ANTE", "SEAT 7", "300", "YES")
    table.key("on")
    assert said(table).endswith("GIVE BACK 300.00 ANTE 300.00? NEXT")


def test_an_ante_that_went_in_a_hold_is_listed_though_chips_came_back(table):
    table.deal({1: JUNK})
    table.press("hold")
    table.lift(1, "ante")
    table.wait("10s")
    table.place(1, "ante")
    table.void()
    assert "SEAT 1, IF SETTLED: GIVE BACK 10.00" in pages(table)


def test_an_amount_that_the_list_does_not_rest_on_is_for_the_next_round(table):
    table.deal({1: JUNK})
    table.void()
    does(table, AnteEntered(1, 2500))
    assert (table.view.seat(1).ante, table.view.last.seats[1].ante) == (2500, 1000)
    assert not offered(table, act.CorrectBonus)


def test_a_bonus_that_was_taken_is_corrected_on_the_list(table):
    reconfigure(table, f"{BONUS}\nrules: {{fixed_ante: 10}}")
    table.reveal({1: TWO_PAIR}, bonus={1: 5})
    table.press("next")
    table.void()
    assert not offered(table, act.CorrectAnte)
    with table.keyed():
        refuses(table, act.CorrectBonus(1, 1), "BONUS FROM")
        does(table, act.CorrectBonus(1, 2500))
    assert "IF SETTLED: GIVE BACK 5+1 25.00" in pages(table)
    assert not offered(table, act.CorrectBonus)
    assert_verifies(table)


def break_settlement(*_arguments):
    raise ZeroDivisionError


@pytest.mark.parametrize("broken", ["bonus", "main_game"])
def test_a_round_that_cannot_be_settled_is_voided_after_a_restart(table, monkeypatch, broken):
    reconfigure(table, BONUS)
    table.deal({1: TWO_PAIR}, jackpot=[1], bonus={1: 5})
    table.place(1, "raise")
    if broken == "bonus":
        bet = arithmetic.SIDE_BETS["bonus"]._replace(settle=break_settlement)
        monkeypatch.setitem(arithmetic.SIDE_BETS, "bonus", bet)
    else:
        version = arithmetic.VERSIONS[1]._replace(main_game=break_settlement)
        monkeypatch.setitem(arithmetic.VERSIONS, 1, version)
    with pytest.raises(ZeroDivisionError):
        table.press("reveal")
    table.power_cut("1s")
    table.void()
    table.power_cut("1s")
    assert "JP BETS BACK 1 RETURN STAKES LEFT" in pages(table)
    assert (table.state, table.rounds[-1].status, table.meter) == ("betting", "void", "10000.00")
    assert_verifies(table)


def test_a_bet_that_the_rules_in_force_do_not_have_is_never_locked(table):
    table.lock_bets([1], jackpot=[1])
    table.press("back")
    reconfigure(table, BONUS)
    table.place(1, "bonus")
    table.press("deal")
    shows(table, "dealing", "LATE BET SEAT 1 RETURN THE CHIP")
    table.draw("Qh 9c Qc 9d 7c 5h 7s 2s 3d Kd")
    table.place(1, "raise")
    table.press("reveal")
    assert finish(table).seats[0].side_bets == ("jackpot",)


def test_a_remark_never_covers_a_line_of_an_order(table):
    table.reveal({1: TWO_PAIR})
    table.press("next")
    table.runtime.submit(CopyDeparted("mirror", "mark", 99, 9, 0, departs=False))
    table.key_next()
    assert (table.view.notice, "PAY 50.00" in said(table)) == (None, True)
