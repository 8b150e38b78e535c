"""When the dealer does not qualify, one screen lists the antes and one NEXT confirms them."""

import re

import pytest

from controller.jackpot.claims import Answer, MeterAnswer
from controller.money import MILLION
from controller.table import actions as act
from controller.table.events import AnteEntered, PoolAnswered, PoolSeen, Pressed
from tests.no_server import reach_no_server
from tests.table.playing import (
    BONUS,
    DEALER_FAILS,
    FULL_HOUSE,
    JUNK,
    QUADS,
    ROYAL,
    TWO_PAIR,
    assert_verifies,
    does,
    enter_late,
    finish,
    levels,
    menu,
    pages,
    rule,
    said,
    send,
    shows,
)
from tests.table.test_approvals import SUPERVISORS
from tests.table.test_linked import LINKED, come_up, hear, lose_the_link_before_reveal

THREE = {1: JUNK, 2: TWO_PAIR, 4: FULL_HOUSE}
SEVEN = {
    1: "2c 3c 4c 5c 7d",
    2: "6c 7c 8c 9c Jd",
    3: "Tc Jc Qc Kc 2d",
    4: "2h 3h 4h 6h 9d",
    5: "7h 8h 9h Th Kd",
    6: "3s 4s 5s 6s Td",
    7: "7s 8s 9s Ts 3d",
}


@pytest.fixture
def listed(table):
    table.reveal(THREE, DEALER_FAILS)
    return table


def rows(table):
    return [row.strip() for row in table.lcd.splitlines()]


def paid(played):
    return [note.seat for note in played.timeline if note.kind == "paid"]


def reveal_assumed(table, hands, ante):
    for seat in hands:
        table.enter(seat, ante)
        table.place(seat, "ante")
        table.lift(seat, "ante")
    table.reveal(hands, DEALER_FAILS, ante=None)


def test_one_next_settles_every_raised_seat(table):
    table.reveal(THREE, DEALER_FAILS, folds=[2])
    assert rows(table) == [
        *("DOES NOT QUALIFY", "Ad Qd 8d 5h 2s SAME?"),
        *("PAY 4=10.00 1=10.00", "5 CARDS EACH? NEXT"),
    ]
    table.press("next")
    assert (table.state, paid(table.rounds[-1])) == ("betting", [4, 1])
    table.press("back")
    assert "PAY" not in pages(table)
    assert_verifies(table)


@pytest.mark.parametrize("language", ["en", "es", "pt"])
def test_seven_assumed_antes_at_the_maximum_fit_one_page_even_in_doubt(open_table, language):
    table = open_table(f"table: {{language: {language}}}")
    reveal_assumed(table, SEVEN, 500)
    table.power_cut("1s")
    assert said(table).endswith(" ".join(f"{seat}=500?" for seat in reversed(SEVEN)))
    assert re.fullmatch(r"AdQd8d5h2s \w+ OK\?", rows(table)[0])
    table.press("next")
    assert table.state == "betting"


def test_longer_amounts_take_pages_and_only_the_last_next_confirms(table):
    reveal_assumed(table, SEVEN, "112.50")
    assert rows(table)[1:] == ["PAY 7=112.50?", "6=112.50? 5=112.50?", "NEXT: MORE"]
    table.press("next")
    does(table, AnteEntered(4, 11250))
    assert rows(table)[1:] == ["PAY 4=112.50", "3=112.50? 2=112.50?", "1=112.50?"]
    table.press("hold")
    table.press("next")
    shows(table, "settling", "PAID? PAY 7=112.50?")
    table.tap("next")
    assert paid(table.rounds[-1]) == [7, 6, 5, 4, 3, 2, 1]


def test_an_unknown_ante_is_paid_as_it_lies(table):
    table.reveal({3: JUNK}, DEALER_FAILS, ante=None)
    shows(table, "settling", "PAY 3=1x")


def test_a_seat_with_anything_else_due_is_settled_only_on_its_own_screen(open_table):
    table = open_table(BONUS)
    hands = {**THREE, 5: "2c 3c 4h 5c 7d", 6: "8h 9h Js Kh 2h"}
    table.reveal(hands, DEALER_FAILS, jackpot=[1, 4], bonus={2: 5})
    rule(table, act.VoidHand(5, "other"))
    rule(table, act.ForfeitHand(6, "other"))
    screens = []
    while table.state == "settling":
        screens.append((table.view.showing, table.view.antes_to_pay))
        table.tap("next")
    assert screens == [(0, (1,)), (6, ()), (5, ()), (4, ()), (2, ())]
    assert paid(table.rounds[-1]) == [1, 6, 5, 4, 2]


def test_the_list_comes_after_the_question_on_the_count_and_after_approval(open_table):
    table = open_table("rules: {up_card: first}")
    table.deal({1: TWO_PAIR, 2: QUADS}, DEALER_FAILS, jackpot=[2])
    table.draw("Kh")
    table.key_next()
    for seat in (1, 2):
        table.place(seat, "raise")
    table.press("reveal")
    assert (table.view.count.asks, table.view.antes_to_pay) == ("five", ())
    table.press("next")
    assert (table.view.payment.seat, table.view.antes_to_pay) == (2, ())
    table.key_next()
    assert table.view.antes_to_pay == (1,)


def hold(table):
    table.press("hold")
    assert "PAY" not in said(table)
    table.press("next")


def alarm(table):
    table.draw("Ad")
    table.key_next()


def power_cut(table):
    table.power_cut("1s")


@pytest.mark.parametrize("interrupt", [hold, alarm, power_cut, menu])
def test_an_interrupted_list_comes_back_marked(listed, interrupt):
    interrupt(listed)
    shows(listed, "settling", "PAID? PAY 4=10")
    assert paid(finish(listed)) == [4, 2, 1]


def test_a_second_press_of_reveal_beeps_but_leaves_the_list_in_sight(listed):
    before = listed.lcd
    listed.press("reveal")
    assert (listed.view.sound, listed.lcd) == ("refused", before)


def test_back_from_a_later_seat_orders_no_ante_again(table):
    table.reveal(THREE, DEALER_FAILS, jackpot=[4])
    table.press("next")
    table.press("back")
    assert "PAY" not in said(table)
    table.press("next")
    shows(table, "settling", "PAID?")
    assert paid(finish(table)) == [2, 1, 4]


def test_a_corrected_ante_leaves_the_list_and_says_what_to_undo(listed):
    turn = listed.view.turn
    enter_late(listed, 2, 25)
    shows(listed, "settling", "PAID? PAY 4=10 1=10")
    assert send(listed, Pressed("next"), turn=turn).code == "moved_on"
    listed.press("next")
    shows(listed, "settling", "UNDO PAID 10.00 OK? PAY 25.00 RAISE BACK")
    assert paid(finish(listed)) == [4, 1, 2]


def test_if_the_dealer_qualifies_after_all_each_seat_undoes_its_ante_first(listed):
    rule(listed, act.CorrectCard(0, 2, "Kd", "misread"))
    assert listed.view.antes_to_pay == ()
    for _ in THREE:
        listed.tap("next")
        shows(listed, "settling", "UNDO PAID 10.00")


def test_it_asks_about_a_prize_that_a_misread_card_would_hide(table):
    table.reveal({**THREE, 4: "Kc Td Th 4c 4s"}, DEALER_FAILS, jackpot=[4])
    shows(table, "settling", "PAY 4=10 2=10 1=10 5 EACH, NO JACKPOT?")
    rule(table, act.CorrectCard(4, 1, "Tc", "misread"))
    assert table.view.antes_to_pay == (2, 1)
    assert finish(table).seats[2].jackpot_won == 10000


def test_a_void_asks_about_every_listed_seat(listed):
    listed.void()
    text = pages(listed)
    assert all(f"SEAT {seat}, IF SETTLED: TAKE BACK 10.00" in text for seat in THREE)


def test_a_correction_after_the_list_moves_only_the_difference(table):
    table.reveal(THREE, DEALER_FAILS, jackpot=[4])
    table.press("next")
    enter_late(table, 1, 25)
    table.tap("next")
    shows(table, "settling", "CORRECTION PAY 15.00")


def test_the_list_waits_for_the_pools_draw_and_cannot_be_confirmed_unseen(open_table, monkeypatch):
    reach_no_server(monkeypatch)
    table = open_table(f"{LINKED}\n{levels('mystery: {seed: 1, meter_rate: 1%, must_hit_by: 9}')}")
    hear(table, PoolSeen({"main": 1_000_000 * MILLION, "mystery": 100 * MILLION}))
    table.reveal({1: JUNK}, DEALER_FAILS, jackpot=[1])
    waiting, claim = table.view, table.runtime.outbox[-1]
    assert (waiting.antes_to_pay, waiting.prompt) == ((), "WAIT FOR THE POOL")
    missed = {"mystery": MeterAnswer({}, 101 * MILLION, draws={1: False})}
    hear(table, PoolAnswered(Answer(claim.key, claim, {}, 1_000_035 * MILLION, levels=missed)))
    assert table.view.antes_to_pay == (1,)
    assert send(table, Pressed("next"), turn=waiting.turn).code == "moved_on"


def test_a_corrected_card_does_not_bring_a_paid_page_up_again_as_new(table):
    reveal_assumed(table, SEVEN, "112.50")
    table.press("next")
    second = table.lcd
    rule(table, act.CorrectCard(1, 5, "6d", "misread"))
    assert table.lcd == second


def test_an_ante_that_moves_from_its_own_screen_to_the_list_is_marked(open_table, monkeypatch):
    reach_no_server(monkeypatch)
    table = open_table(LINKED)
    come_up(table)
    lose_the_link_before_reveal(table, ROYAL, dealer=DEALER_FAILS)
    table.press("next")
    assert ("PAY 10.00" in table.lcd, "PAY LATER" in table.lcd) == (True, True), table.lcd
    rule(table, act.CorrectCard(1, 5, "3c", "misread"))
    assert "PAID? PAY 1=10.00" in table.lcd


def test_next_after_a_stray_void_brings_the_list_back_and_confirms_nothing(listed):
    before = listed.lcd
    with listed.keyed():
        listed.press("void")
        assert "PAY" not in said(listed)
        listed.press("next")
    assert listed.lcd == before
    assert paid(finish(listed)) == [4, 2, 1]


def test_the_pin_pad_says_why_it_refuses_though_a_list_lies_under_it(open_table):
    table = open_table(SUPERVISORS)
    table.reveal(THREE, DEALER_FAILS)
    table.key(True)
    for button in ("void", "void", "deal", "deal", "deal", "deal", "deal", "reveal"):
        table.press(button)
    assert table.view.refused
    assert table.view.notice in said(table)
