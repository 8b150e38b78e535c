"""An amount is good for the chips that it was entered for, and lapses when they may be others."""

import pytest

from controller.table.actions import ChangeDealer
from tests.table.playing import BONUS, FLUSH, JUNK, TWO_PAIR, does, finish, reconfigure, said, shows


def antes(table):
    return {
        seat.seat: (seat.ante, "ante" in seat.assumed) for seat in table.view.seats if seat.ante
    }


def play_and_leave(table):
    table.reveal({1: JUNK}, ante=500, folds=[1])
    table.finish()


def test_an_amount_is_assumed_for_new_chips_until_it_is_entered_again(table):
    table.place(1, "ante", 25)
    table.place(2, "ante", 10)
    table.lift(1, "ante")
    table.place(1, "ante")
    shows(table, "betting", "ANTES 1? 2")
    table.enter(1, 25)
    assert antes(table) == {1: (2500, False), 2: (1000, False)}


def test_chips_that_are_changed_before_the_first_card_are_assumed(table):
    table.lock_bets([1], ante=500)
    table.lift(1, "ante")
    table.place(1, "ante")
    assert antes(table) == {1: (50000, True)}


def test_an_order_marks_an_assumed_stake(table):
    play_and_leave(table)
    table.reveal({1: TWO_PAIR}, ante=None)
    table.press("next")
    assert said(table).startswith("SEAT 1 ANTE 500.00? Qh Qc 7c 7s 3d SAME?")
    table.enter(1, 500)
    assert said(table).startswith("SEAT 1 ANTE 500.00 Qh Qc 7c 7s 3d SAME?")


def test_an_amount_lapses_when_its_spot_has_been_empty_for_two_minutes(table):
    play_and_leave(table)
    table.wait("115s")
    assert antes(table) == {1: (50000, True)}
    table.wait("5s")
    assert antes(table) == {}


def test_the_two_minutes_begin_when_the_round_ends(table):
    table.reveal({1: JUNK}, folds=[1])
    table.clock_step("10m")
    table.finish()
    table.wait("100s")
    assert antes(table) == {1: (1000, True)}


def test_chips_that_lie_still_keep_their_amount(table):
    table.place(1, "ante", 25)
    table.wait("5m")
    does(table, ChangeDealer("Ana"))
    assert antes(table) == {1: (2500, False)}
    table.power_cut("1s")
    assert antes(table) == {1: (2500, True)}


@pytest.mark.parametrize("covered", [False, True])
def test_time_with_the_power_off_counts(table, covered):
    table.place(1, "ante", 500)
    if not covered:
        table.lift(1, "ante")
    table.power_cut("2m")
    assert antes(table) == {}


@pytest.mark.parametrize("step", ["3h", "-3h"])
def test_a_clock_that_steps_keeps_no_old_amount_alive(table, step):
    play_and_leave(table)
    table.clock_step(step)
    table.place(1, "ante")
    assert antes(table) == {}


def test_a_new_dealer_keeps_only_the_amounts_of_chips_that_have_not_moved(table):
    reconfigure(table, BONUS)
    for seat in (1, 2):
        table.place(seat, "ante", 25)
        table.place(seat, "bonus", 5)
    table.lift(1, "ante")
    table.lift(2, "bonus")
    does(table, ChangeDealer("Ana"))
    assert [(seat.ante, seat.amounts) for seat in table.view.seats[:2]] == [
        (None, {"bonus": 500}),
        (2500, {}),
    ]


def test_a_fixed_ante_never_lapses_and_is_never_assumed(table):
    reconfigure(table, "rules: {fixed_ante: 10}")
    table.place(1, "ante", 10)
    table.lift(1, "ante")
    assert antes(table)[1] == (1000, False)
    table.clock_step("1h")
    table.reveal({1: TWO_PAIR}, ante=None)
    assert finish(table).seats[0].net == 5000


def test_the_dealers_menu_always_enters_an_ante(table):
    table.place(3, "ante")
    table.press("hold")
    table.press("hold")
    for choice in ("ENTER AN ANTE", "SEAT 3", "35"):
        table.choose(choice)
    assert antes(table) == {3: (3500, False)}


def test_confirming_an_assumed_amount_does_not_turn_an_order_back_to_its_first_page(open_table):
    table = open_table(f"{BONUS}\ncontrols: {{supervisor_from: none}}")
    table.place(1, "ante", "112.50")
    table.lift(1, "ante")
    table.reveal({1: FLUSH}, ante=None, jackpot=[1], bonus={1: "12.50"})
    table.press("next")
    table.press("next")
    orders = said(table)
    table.enter(1, "112.50")
    assert (table.view.order_page, said(table)) == (1, orders)
