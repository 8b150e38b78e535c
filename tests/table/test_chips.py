"""Amounts are built from the house's chips, in the console's tray or from the buttons."""

import pytest

from controller.table import actions as act
from controller.table.events import AnteEntered, TrayUsed
from tests.table.playing import BONUS, TWO_PAIR, does, reconfigure, refuses, said, shows

CHIPS = "rules: {chips: [2.50, 5, 10, 25, 100]}"
NO_CHIPS = "THE CHIPS CANNOT MAKE 11.00"


def antes(table):
    return {seat.seat: seat.ante for seat in table.view.seats if seat.ante is not None}


def test_the_tray_gives_several_seats_one_amount_and_spoils_no_turn(table):
    turn = table.view.turn
    table.tray([1, 3, 7], 35)
    assert (antes(table), table.view.turn) == ({1: 3500, 3: 3500, 7: 3500}, turn)
    refuses(table, TrayUsed((1, 8), 1000), "SEAT 8: NOT IN PLAY")
    refuses(table, TrayUsed((1,), 1000, "bonus"), "THAT DOES NOT APPLY")
    table.tray([3], None)
    assert antes(table) == {1: 3500, 7: 3500}


def test_an_amount_left_outside_the_limits_refuses_deal(table):
    table.place(2, "ante")
    for amount in (1, 600):
        table.tray([2, 3], amount)
        shows(table, "betting", "STAKE OUTSIDE LIMITS")
        assert table.view.seat(2).outside_limits == ("ante",)
        refuses(table, "deal", "SEAT 2: BET 5.00 TO 500.00")
    table.tray([2], 6)
    table.press("deal")  # seat 3 has no chip down
    shows(table, "dealing", "SEATS 2")


def test_such_an_amount_still_refuses_deal_after_a_power_cut(open_table):
    table = open_table(BONUS)
    table.place(1, "ante", 10)
    table.place(1, "bonus")
    table.tray([1], 9000, "bonus")
    table.power_cut("1s")
    refuses(table, "deal", "SEAT 1: BET")
    table.lift(1, "bonus")
    table.press("deal")
    assert table.view.seat(1).amounts == {}


def test_the_tray_never_changes_a_locked_bet_or_a_voids_list(table):
    table.lock_bets([1])
    refuses(table, TrayUsed((1,), 3500), "THE BETS ARE LOCKED")
    table.void()
    refuses(table, TrayUsed((1,), 3500), "FIRST FINISH THE LIST")
    assert antes(table) == {1: 1000}


def test_the_tray_cannot_change_a_fixed_ante(open_table):
    refuses(open_table("rules: {fixed_ante: 10}"), TrayUsed((1,), 2500), "ANTE FROM 10.00 TO 10.00")


def test_a_stake_that_the_chips_cannot_make_is_refused_everywhere(open_table):
    table = open_table(f"{CHIPS}\nbonus: {{enabled: yes, min: 5}}")
    does(table, AnteEntered(1, 1250))
    for command in (AnteEntered(1, 1100), TrayUsed((1,), 1100), AnteEntered(1, 1100, bet="bonus")):
        refuses(table, command, NO_CHIPS)
    with table.keyed():
        refuses(table, act.SetLimits(1100, 5000), NO_CHIPS)
    table.deal({1: TWO_PAIR})
    with table.keyed():
        refuses(table, act.CorrectAnte(1, 1100), NO_CHIPS)


def test_new_chips_end_the_amounts_and_limits_that_they_cannot_make(table):
    with table.keyed():
        does(table, act.SetLimits(600, 5000))
    table.enter(1, 11)
    table.enter(2, 10)
    reconfigure(table, CHIPS)
    assert (antes(table), table.view.game.rules.ante_min) == ({2: 1000}, 500)


@pytest.mark.parametrize(
    ("config", "chips"),
    [
        ("", (100, 500, 1000, 2500, 5000, 10000, 50000)),
        ("rules: {ante_min: 2.50, ante_max: 50}", (100, 250, 500, 1000, 2500, 5000)),
        (
            "rules: {ante_min: 200, ante_max: 5000}",
            (1000, 5000, 10000, 20000, 25000, 50000, 100000, 500000),
        ),
        (CHIPS, (250, 500, 1000, 2500, 10000)),
    ],
)
def test_a_house_that_names_no_chips_has_the_usual_ones(open_table, config, chips):
    assert open_table(config).view.chips == chips


def ask_ante(table, seat):
    while table.view.menu is None:
        table.press("hold")
    table.choose("ENTER AN ANTE")
    table.choose(f"SEAT {seat}")


def press(table, buttons):
    for button in buttons.split():
        table.press(button)


def test_the_buttons_step_through_the_chips_and_add_them_up(table):
    ask_ante(table, 3)
    assert said(table) == "NEW AMOUNT? >5.00 REVEAL: ADD A CHIP NEXT/BACK DEAL=OK"
    press(table, "next next reveal")
    assert said(table).startswith("25.00 + ? >25.00")
    press(table, "next next next deal")
    ask_ante(table, 4)
    press(table, "next deal")
    assert antes(table) == {3: 3500, 4: 1000}


def test_the_amount_that_stands_comes_first_so_deal_confirms_it(table):
    table.place(3, "ante", 35)
    table.lift(3, "ante")
    table.place(3, "ante")
    ask_ante(table, 3)
    table.press("deal")
    assert (antes(table), table.view.seat(3).assumed) == ({3: 3500}, ())


def test_no_chip_takes_the_amount_past_the_maximum_and_any_other_can_be_dialled(table):
    ask_ante(table, 1)
    press(table, "back back back reveal next")
    assert said(table).startswith("500.00 + ? >OTHER AMOUNT")
    refuses(table, "reveal", "REVEAL DOES NOTHING")
    table.press("deal")
    table.wait("4s")
    table.choose("7.77")
    assert antes(table) == {1: 777}


def test_the_buttons_alone_mend_a_bonus_that_the_tray_left_outside_the_limits(open_table):
    table = open_table(f"{BONUS}\nrules: {{fixed_ante: 10}}")
    table.place(2, "ante")
    table.place(2, "bonus")
    table.tray([2], 9000, "bonus")
    press(table, "hold hold")
    table.choose("ENTER A BONUS")
    table.choose("SEAT 2")
    assert said(table).startswith("NEW AMOUNT? >9000.00")
    press(table, "back back back back deal hold next deal")
    assert (table.state, table.view.seat(2).amounts) == ("dealing", {"bonus": 1000})
