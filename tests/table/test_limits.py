"""The cap on a round's payouts, and the limits that a supervisor sets."""

from controller.table import actions as act
from tests.table.playing import (
    FULL_HOUSE,
    JUNK,
    QUADS,
    TWO_PAIR,
    assert_verifies,
    finish,
    said,
    settings_from,
)

CAPS = "rules: {max_raise_payout: 300, max_round_payout: 400}"
HANDS = {1: TWO_PAIR, 2: FULL_HOUSE, 3: QUADS}


def nets(played):
    return [(seat.net, seat.capped) for seat in played.seats]


def test_raise_winnings_share_the_cap_after_each_seats_own(open_table):
    table = open_table(CAPS)
    table.reveal(HANDS)  # 40, 140 and 300 of 400 come to 480
    assert nets(finish(table)) == [(10_00 + 33_33, True), (10_00 + 116_66, True), (260_00, True)]
    table.reveal({1: TWO_PAIR, 2: JUNK})
    assert nets(finish(table)) == [(50_00, False), (-30_00, False)]
    assert_verifies(table)


def test_a_correction_reworks_every_seat(open_table):
    table = open_table(CAPS)
    table.reveal(HANDS)
    table.finish()
    with table.keyed():
        table.supervise(act.AmendLastRound())
        table.supervise(act.CorrectAnte(3, 500))
    orders = []
    for _ in range(4):
        table.press("next")
        orders.append(table.lcd.splitlines()[-1].split()[:2])
    assert orders[1:] == [["TAKE", "55.00"], ["PAY", "23.34"], ["PAY", "6.67"]]
    assert finish(table).seats[2].late.net == 260_00
    assert_verifies(table)


def test_the_buttons_enter_an_ante_with_no_key(open_table):
    table = open_table(CAPS)
    table.place(2, "ante")
    table.press("hold")
    table.press("hold")
    for choice in ("ENTER AN ANTE", "SEAT 2", "25", "LEAVE THE MENU"):
        table.choose(choice)
    table.press("next")
    table.press("deal")
    assert (table.state, table.view.seat(2).ante) == ("dealing", 2500)


def test_limits_begin_with_the_next_round_and_outlive_a_restart(table, tmp_path):
    table.enter(2, 20)
    table.reveal({1: TWO_PAIR, 2: JUNK}, ante=None)
    table.enter(1, 10)
    table.menu("SET THE LIMITS", "15", "100", "YES")
    assert table.view.game.rules.ante_min == 500
    table.finish()
    table.power_cut("500ms")
    rules = table.view.game.rules
    assert (rules.ante_min, rules.ante_max) == (1500, 10000)
    assert [table.view.seat(seat).ante for seat in (1, 2)] == [None, 2000]
    table.restart(settings_from("rules: {ante_max: 50}", tmp_path))
    rules = table.view.game.rules
    assert (rules.ante_min, rules.ante_max) == (500, 5000)
    table.restart(settings_from("rules: {ante_max: 500}", tmp_path))
    rules = table.view.game.rules
    assert (rules.ante_min, rules.ante_max) == (500, 50000)
    assert_verifies(table)


def test_crossed_limits_are_refused(table):
    with table.keyed():
        table.supervise(act.SetLimits(5000, 2000))
        assert "THE MINIMUM IS ABOVE THE MAXIMUM" in said(table)
