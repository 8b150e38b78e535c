"""The dealer does what the display says, so it must never ask for money twice or wrongly."""

import pytest

from controller.table import actions
from tests.table.playing import (
    DEALER_FAILS,
    FULL_HOUSE,
    JUNK,
    ROYAL,
    TWO_PAIR,
    finish,
    pages,
    said,
    settings_from,
)

CAP = "rules: {max_raise_payout: 5000}\n"


def first_seat(table):
    while table.state == "verifying":
        table.key_next()
    table.press("next")
    return said(table)


@pytest.mark.parametrize(
    ("language", "ante", "shown"),
    [
        ("en", 500, "PAY 5500.00 CAPPED"),
        ("pt", 500, "PAGUE 5500,00 MÁX."),
        ("en", 10, "PAY 2010.00 100:1"),
    ],
)
def test_a_jackpot_line_crowds_out_neither_the_odds_nor_the_cap(open_table, language, ante, shown):
    table = open_table(f"{CAP}table: {{language: {language}}}")
    table.reveal({1: ROYAL}, jackpot=[1], ante=ante)
    assert shown in first_seat(table)


def test_a_prize_beside_a_dealer_who_fails_still_says_to_return_the_raise(table):
    table.reveal({1: FULL_HOUSE}, DEALER_FAILS, jackpot=[1])
    assert "PAY 10.00 RAISE BACK JACKPOT PAY 100.00" in first_seat(table)


def test_the_dealer_alone_cannot_change_the_ante_of_a_finished_round(table):
    table.reveal({1: TWO_PAIR})
    table.finish()
    with table.keyed():
        table.supervise(actions.AmendLastRound())
    table.enter(1, 500)
    table.press("next")
    assert (table.state, len(table.rounds), table.view.seats[0].ante) == ("betting", 1, 50000)


def test_the_seat_on_the_display_at_a_correction_is_flagged_afterwards(table):
    table.reveal({1: JUNK, 2: TWO_PAIR})
    first_seat(table)
    table.menu("VOID A HAND", "SEAT 1", "OTHER", "YES")
    assert "PAID?" in first_seat(table)
    table.press("next")
    table.press("back")
    assert "PAID?" not in table.lcd


def test_a_void_lists_what_is_certain_apart_from_what_is_not(table):
    table.reveal({1: JUNK, 2: TWO_PAIR})
    first_seat(table)
    table.press("next")
    table.menu("CORRECT A CARD", "SEAT 2", "CARD 5", "Q", "DIAMONDS", "OTHER", "YES")
    first_seat(table)
    table.void()
    listed = pages(table)
    assert "SEAT 2: TAKE BACK 50.00" in listed
    assert "SEAT 2, IF SETTLED: TAKE BACK 100.00" in listed
    assert "SEAT 1, IF SETTLED: GIVE BACK 30.00" in listed


def test_chips_that_left_in_the_dark_are_not_given_back_as_folds(table):
    table.deal({1: TWO_PAIR})
    table.fault("power_off")
    table.lift(1, "ante")
    table.heal("power_off")
    table.void()
    assert "SEAT 1, IF SETTLED: GIVE BACK 10.00" in pages(table)


def test_a_jackpot_chip_still_on_its_spot_is_not_returned_as_well(table):
    for seat in (1, 2):
        table.place(seat, "ante")
        table.place(seat, "jackpot")
    table.press("deal")
    table.lift(2, "jackpot")
    table.void()
    assert "JP BETS BACK 2" in pages(table)


def test_a_standing_warning_does_not_hide_what_a_void_must_put_back(table):
    table.reveal({1: JUNK}, folds=[1])
    table.fault("shoe_unplugged")
    table.void()
    assert said(table) == "ROUND 1 VOID SEAT 1: GIVE BACK 10.00 ANTE 10.00? NEXT"
    table.press("next")
    assert said(table) == "ROUND 1 VOID RETURN STAKES LEFT SHOE LOST: NEXT"


def test_an_entered_fold_asks_for_an_ante_that_is_still_on_the_felt(table):
    table.deal({1: JUNK})
    table.menu("DECISION", "SEAT 1", "FOLD", "YES")
    table.press("reveal")
    assert "SEAT 1 FOLDED TAKE 10.00" in first_seat(table)


def test_a_stuck_jackpot_spot_blocks_reveal_until_it_is_out_of_service(table):
    table.deal({1: FULL_HOUSE}, jackpot=[1])
    table.place(1, "jackpot")
    table.menu("DECISION", "SEAT 1", "RAISE", "YES")
    table.press("reveal")
    assert "SWEEP JACKPOT CHIP" in table.lcd
    table.menu("OUT OF SERVICE", "SEAT 1", "WHOLE SEAT")
    assert table.view.seats[0].out_of_service == ()
    table.menu("OUT OF SERVICE", "SEAT 1", "JACKPOT SPOT")
    table.press("reveal")
    assert finish(table).seats[0].jackpot_won == 10000


def test_a_dealt_seat_is_not_folded_by_a_restart_with_fewer_seats(table, tmp_path):
    table.deal({7: TWO_PAIR})
    table.place(7, "raise")
    table.restart(settings_from("table: {seats: 6}", tmp_path))
    table.press("reveal")
    assert (table.state, table.alarms) == ("deciding", ["sensor_fault"])
    table.menu("DECISION", "SEAT 7", "RAISE", "YES")
    table.press("reveal")
    assert finish(table).seats[0].outcome == "win"


def test_reveal_locks_the_decisions_even_after_the_disk_has_filled(table):
    table.deal({1: TWO_PAIR})
    table.fault("disk_full")
    table.place(1, "raise")
    table.press("reveal")
    assert (table.state, table.view.dealer) == ("held", None)
    table.lift(1, "raise")
    table.lift(1, "ante")
    table.heal("disk_full")
    table.key_next()
    assert finish(table).seats[0].outcome == "win"


def test_supplying_a_card_that_was_burned_is_flagged(table):
    table.deal({1: "?? Ks Qs Js Ts"})
    table.draw("As")
    table.key_next()
    table.place(1, "raise")
    table.press("reveal")
    with table.keyed():
        table.press("hold")
        for choice in ("SUPPLY", "SEAT 1", "A", "SPADES"):
            table.choose(choice)
    assert "As SEEN!" in table.lcd


def test_a_jackpot_bet_that_may_have_gone_back_is_not_returned_twice(table):
    table.deal({1: JUNK}, jackpot=[1])
    table.menu("VOID A HAND", "SEAT 1", "OTHER", "YES")
    table.press("reveal")
    assert "RETURN JACKPOT BET" in first_seat(table)
    table.void()
    listed = pages(table)
    assert "SEAT 1, IF SETTLED: TAKE BACK JP 1.00" in listed
    assert "JP BETS BACK 1" in listed


def test_a_settled_seat_never_reads_as_an_order(open_table):
    table = open_table("rules: {max_raise_payout: 10000}")
    table.reveal({1: JUNK, 2: ROYAL}, ante=500)
    first_seat(table)
    table.press("next")
    table.press("back")
    assert "DONE +10500.00" in table.lcd


@pytest.mark.parametrize(
    ("dealer", "shown"), [("9c 9d 5h 2s Kd", "PAY 125.00 2:1"), (DEALER_FAILS, "RAISE BACK")]
)
def test_a_line_to_undo_crowds_out_none_of_the_terms(table, dealer, shown):
    table.reveal({1: TWO_PAIR}, dealer)
    if not table.view.antes_to_pay:
        table.press("next")
    with table.keyed():
        table.enter(1, 25)
    if not table.view.showing:
        table.press("next")
    assert ("UNDO PAID" in said(table), shown in said(table)) == (True, True), said(table)
