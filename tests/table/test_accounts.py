"""An order may have been acted on once it is displayed, and is known to have been at NEXT."""

import json

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.table import actions
from controller.table.events import AnteEntered, PutBack
from controller.table.records import AnteCorrected
from tests.table.playing import (
    FULL_HOUSE,
    JUNK,
    QUADS,
    TWO_PAIR,
    assert_verifies,
    enter_late,
    facts,
    finish,
    pages,
    said,
    send,
)


def order(table, action):
    with table.keyed():
        table.supervise(action)


def go_to(table, seat):
    while table.view.showing != seat:
        assert table.state != "betting"
        table.key_next() if table.state != "settling" else table.press("next")
    return said(table)


INTERRUPTIONS = {
    "back": lambda table: table.press("back"),
    "hold": lambda table: table.press("hold"),
    "menu": lambda table: table.menu(),
    "ruling": lambda table: order(table, actions.VoidHand(1, "other")),
    "power cut": lambda table: table.power_cut("1s"),
    "restart": lambda table: table.restart(),
    "alarm": lambda table: table.draw("Qh"),
}


@pytest.mark.parametrize("interrupt", INTERRUPTIONS.values(), ids=INTERRUPTIONS)
@pytest.mark.parametrize("jackpot", [[], [2]])
def test_an_interrupted_order_returns_whole_and_in_doubt(table, interrupt, jackpot):
    table.reveal({1: TWO_PAIR, 2: FULL_HOUSE}, jackpot=jackpot)
    assert "PAID?" not in go_to(table, 2)
    interrupt(table)
    shown = go_to(table, 2)
    assert "PAID?" in shown
    assert "PAY 150.00" in shown
    assert ("JACKPOT PAY 100.00" in shown) == bool(jackpot)
    table.press("next")
    table.press("back")
    assert "DONE +150.00" in said(table)
    assert "PAID?" not in said(table)


def test_what_leaves_the_order_as_it_is_raises_no_doubt(table):
    table.reveal({1: JUNK, 2: TWO_PAIR})
    before = go_to(table, 2)
    enter_late(table, 1, 25)
    table.press("deal")
    table.lift(2, "raise")
    assert said(table) == before


@pytest.mark.parametrize("by_supervisor", [False, True])
def test_an_ante_corrected_on_the_display_says_what_to_undo(table, by_supervisor):
    table.reveal({1: TWO_PAIR})
    go_to(table, 1)
    order(table, actions.CorrectAnte(1, 5000)) if by_supervisor else enter_late(table, 1, 50)
    assert said(table).endswith("PAID? UNDO PAID 50.00 PAY 250.00 2:1 SAME?")


def test_a_loss_on_the_display_is_not_taken_twice_when_its_ante_is_corrected(table):
    table.reveal({1: JUNK})
    go_to(table, 1)
    enter_late(table, 1, 25)
    assert "PAID?" in said(table)
    assert "TAKE 75.00" in said(table)


def test_the_undo_has_a_line_beside_a_jackpot_too(table):
    table.reveal({1: FULL_HOUSE}, jackpot=[1])
    go_to(table, 1)
    enter_late(table, 1, 20)
    assert said(table) == (
        "1 TcTdTh4c4s 20 UNDO PAID 250.00 OK? PAY 300.00 7:1 PAID? JACKPOT PAY 100.00"
    )


def test_after_two_interruptions_either_order_may_have_been_carried_out(table):
    table.reveal({1: TWO_PAIR})
    go_to(table, 1)
    enter_late(table, 1, 20)
    enter_late(table, 1, 30)
    assert "UNDO ANY CHIPS MOVED PAY 150.00" in said(table)
    table.void()
    listed = pages(table)
    assert "SEAT 1, IF SETTLED: TAKE BACK 50.00" in listed
    assert "SEAT 1, OR INSTEAD: TAKE BACK 100.00" in listed
    assert "SEAT 1, OR INSTEAD: TAKE BACK 150.00" in listed


def test_a_payment_is_remembered_while_the_ante_is_not_known(table):
    table.reveal({1: JUNK, 2: TWO_PAIR})
    go_to(table, 1)
    enter_late(table, 2, None)
    enter_late(table, 2, 100)
    assert "CORRECTION 2:1 PAY 450.00" in go_to(table, 2)


def test_a_seat_paid_on_an_amount_that_is_withdrawn_is_settled_by_the_felt(table):
    table.reveal({1: JUNK, 2: TWO_PAIR})
    go_to(table, 1)
    enter_late(table, 2, None)
    assert "PAY +5 ANTES -50.00" in go_to(table, 2)
    table.press("next")
    order(table, actions.AmendLastRound())
    order(table, actions.CorrectAnte(2, 10000))
    table.press("next")
    assert (table.state, table.rounds[-1].seats[1].net) == ("betting", 50000)


def test_a_void_lists_an_order_that_back_took_off_the_display(table):
    table.reveal({1: TWO_PAIR})
    go_to(table, 1)
    table.press("back")
    table.void()
    assert "SEAT 1, IF SETTLED: TAKE BACK 50.00" in pages(table)


def void_after_paying_two(table):
    table.reveal({1: JUNK, 2: TWO_PAIR, 3: FULL_HOUSE})
    go_to(table, 1)
    table.void()


@pytest.mark.parametrize("name", ["hold", "power cut", "menu"])
def test_an_interrupted_void_list_returns_in_doubt_from_the_first_line_not_done(table, name):
    void_after_paying_two(table)
    assert "SEAT 3: TAKE BACK 150.00" in said(table)
    table.press("next")
    INTERRUPTIONS[name](table)
    if table.state == "held":
        table.press("next")
    assert said(table).startswith("ROUND 1 VOID PAID? SEAT 2: TAKE BACK 50.00")


def test_a_void_list_that_is_done_never_reads_as_an_order(table):
    void_after_paying_two(table)
    pages(table)
    table.press("back")
    listed = pages(table)
    assert "SEAT 3: DONE -150.00" in listed
    assert not any(verb in listed for verb in ("TAKE ", "GIVE ", "RETURN "))


def test_the_console_confirms_a_void_list_at_once(table):
    void_after_paying_two(table)
    lines = len(table.view.last.put_back.lines)
    assert not send(table, PutBack(lines + 1)).done
    assert send(table, PutBack(lines)).done
    assert "PLACE BETS" in said(table)


def withdraw_a_paid_ante(table, hand, ante):
    table.reveal({1: JUNK, 2: hand}, ante=ante)
    go_to(table, 1)
    enter_late(table, 2, None)
    table.key_next()
    go_to(table, 2)


def test_an_order_in_money_and_antes_takes_two_lines_before_it_is_cut_short(table):
    withdraw_a_paid_ante(table, "Ts Js Qs Ks As", 500)
    assert "TAKE 100500.00" in said(table)
    assert "PAY +201 ANTES" in said(table)
    table.void()
    listed = pages(table)
    assert "SEAT 2, IF SETTLED: GIVE BACK 100500.00" in listed
    assert "SEAT 2, IF SETTLED: TAKE BACK 201 ANTES" in listed


def amend_ante(table, amount):
    order(table, actions.AmendLastRound())
    order(table, actions.CorrectAnte(1, amount))
    table.press("next")
    table.finish()


def test_an_amended_ante_stands_for_the_next_round(table):
    table.reveal({1: TWO_PAIR}, ante=25)
    table.finish()
    amend_ante(table, 1000)
    table.reveal({1: TWO_PAIR}, ante=None)
    assert finish(table).seats[0].ante == 1000


def test_an_amendment_leaves_an_ante_that_was_entered_since(table):
    table.reveal({1: TWO_PAIR}, ante=25)
    table.finish()
    table.enter(1, 50)
    amend_ante(table, 1000)
    assert table.view.seats[0].ante == 5000


def test_a_correction_meant_for_a_round_that_has_ended_is_refused(table):
    table.reveal({1: TWO_PAIR})
    table.finish()
    receipt = send(table, AnteEntered(1, 10000, round=1))
    assert (receipt.done, receipt.message) == (False, "THAT ROUND IS OVER")
    assert table.view.seats[0].ante == 1000


def test_a_late_ante_needs_the_key(table):
    table.lock_bets([1])
    assert send(table, AnteEntered(1, 2000)).done
    table.draw("Qh")
    assert send(table, AnteEntered(1, 2000)).done
    assert send(table, AnteEntered(2, 2000)).done
    assert send(table, AnteEntered(1, 50000)).code == "needs_key"
    table.key("on")
    assert send(table, AnteEntered(1, 50000), may_use_key=False).code == "needs_pin"
    assert send(table, AnteEntered(1, 50000), by="night shift").done
    table.key("off")
    table.void()
    assert facts(table, AnteCorrected) == [
        AnteCorrected(1, 1000, 2000),
        AnteCorrected(1, 2000, 50000, late=True, by="night shift"),
    ]


@pytest.mark.parametrize("before_reveal", [False, True])
def test_a_late_ante_is_flagged_with_what_it_did_to_the_payout(table, before_reveal):
    def run(*command):
        return CliRunner().invoke(main, [*command, "--data", str(table.data)]).output

    table.deal({1: QUADS})
    table.place(1, "raise")
    if not before_reveal:
        table.press("reveal")
    enter_late(table, 1, 500)
    if before_reveal:
        table.press("reveal")
    table.finish()
    assert "seat 1 late ante 10.00 to 500.00, net 410.00 to 20500.00" in run("history")
    (seat,) = json.loads(run("history", "--json"))["seats"]
    assert seat["late_ante"] == {"was": "10.00", "net_was": "410.00"}
    (line,) = json.loads(run("report", "--json"))["exceptions"]
    assert "from 10.00 to 500.00 after the first card" in line["text"]
    assert_verifies(table)


def test_an_ante_is_late_once_a_card_is_drawn_even_in_a_hold(open_table):
    table = open_table("controls: {late_amounts: key}")
    table.lock_bets([1])
    table.press("hold")
    table.draw("As")
    assert send(table, AnteEntered(1, 50000)).code == "needs_key"
    with table.keyed():
        table.enter(1, 500)
    table.void()
    assert facts(table, AnteCorrected) == [AnteCorrected(1, 1000, 50000, late=True)]


def test_a_house_can_let_the_dealer_change_a_late_ante(open_table):
    table = open_table("controls: {late_amounts: dealer}")
    table.deal({1: TWO_PAIR})
    assert send(table, AnteEntered(1, 50000)).done
    assert table.view.seat(1).ante == 50000
