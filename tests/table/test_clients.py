"""The 20x4 panel and the console send commands, and each command gets an answer."""

import pytest

from controller.table import actions
from controller.table.events import Console, Pressed
from controller.table.records import DealerHeld, Supervised
from tests.table.playing import (
    JUNK,
    QUADS,
    ROYAL,
    TWO_PAIR,
    enter_late,
    facts,
    finish,
    said,
    send,
)


def test_a_command_given_on_an_earlier_view_is_answered_and_not_done(table):
    table.reveal({1: TWO_PAIR})
    turn = table.view.turn
    table.press("next")
    table.key("on")
    receipt = send(table, actions.VoidHand(1, "other"), turn=turn)
    assert (receipt.done, receipt.code) == (False, "moved_on")
    assert "NOTHING WAS DONE" in said(table)
    assert table.view.seats[0].playing


def test_next_is_not_taken_for_an_order_that_has_changed_since_it_was_seen(table):
    table.reveal({1: TWO_PAIR})
    table.press("next")
    turn = table.view.turn
    enter_late(table, 1, 20)
    assert not send(table, Pressed("next"), turn=turn).done


def test_a_preview_warns_of_a_card_that_is_in_another_hand_and_changes_nothing(table):
    table.reveal({1: JUNK, 2: TWO_PAIR})
    table.key("on")
    before = table.view
    twin, own, unseen = (actions.CorrectCard(1, 1, card, "other") for card in ("Qh", "Jc", "As"))
    codes = [send(table, each, preview=True).code for each in (twin, own, unseen)]
    assert codes == ["read_elsewhere", "", ""]
    assert not send(table, actions.CloseTable(), preview=True).done
    assert table.view == before


def test_a_preview_gives_no_hidden_card_away(table):
    table.deal({1: TWO_PAIR})
    table.key("on")
    assert send(table, actions.CorrectCard(0, 5, "Qh", "other"), preview=True).code == ""


def test_a_command_that_is_kept_only_in_memory_says_so(table):
    table.place(1, "ante")
    table.fault("disk_full")
    assert send(table, Pressed("deal")).code == "not_saving"
    assert not send(table, Pressed("next")).done


def test_moving_through_the_menu_or_the_last_round_writes_nothing(table, monkeypatch):
    table.reveal({1: TWO_PAIR})
    table.finish()
    table.key("on")
    commits, commit = [], table.disk.commit
    monkeypatch.setattr(table.disk, "commit", lambda db: commits.append(commit(db)))
    for button in ("back", "next", "next"):
        table.press(button)
    assert not commits
    table.press("hold")
    assert len(commits) == 1
    table.choose("ADJUST")
    table.choose("12345.00")
    table.choose("OTHER")
    table.choose("NO")
    assert len(commits) == 1


def test_a_dealer_signs_on_and_changes_the_deck_without_the_key(table):
    table.press("hold")
    table.press("hold")
    assert said(table).startswith("DEALER >CHANGE DEALER CHANGE DECK")
    for choice in ("CHANGE DEALER", "214", "CHANGE DECK", "7", "LEAVE"):
        table.choose(choice)
    table.press("next")
    assert send(table, actions.ChangeDeck("blue")).done
    table.reveal({1: TWO_PAIR})
    assert finish(table).dealer_name == "0214"
    assert [fact.action.name for fact in facts(table, Supervised)] == ["0214", "0007", "blue"]


def test_the_dealer_has_no_menu_in_a_round(table):
    table.deal({1: TWO_PAIR})
    table.press("hold")
    table.press("hold")
    assert (table.view.menu, table.view.refused) == (None, True)


@pytest.mark.parametrize("text", ["exposed card", "EXPOSED CARD", "Carta exposta", "exposed_card"])
def test_a_listed_reason_is_stored_as_its_code(table, text):
    table.deal({1: TWO_PAIR})
    with table.keyed():
        table.supervise(actions.VoidRound(text))
    assert table.rounds[-1].void_reason == "exposed_card"


def test_a_check_begun_on_the_console_does_not_end_in_the_menu(table):
    with table.keyed():
        table.supervise(actions.CheckLamps())
    table.press("deal")
    assert (table.state, table.view.menu) == ("betting", None)


def test_an_amendment_names_its_round_and_is_not_the_dealers_hold(table):
    table.reveal({1: TWO_PAIR})
    table.finish()
    with table.keyed():
        table.supervise(actions.AmendLastRound())
    assert "AMENDING ROUND 1" in said(table)
    table.press("next")
    assert (table.state, facts(table, DealerHeld)) == ("betting", [])


def test_the_menu_says_which_seats_are_out(table):
    table.menu("OUT OF SERVICE", "SEAT 1", "WHOLE SEAT", "OUT OF SERVICE", "SEAT 2", "JACKPOT SPOT")
    table.key("on")
    table.press("hold")
    table.choose("OUT OF SERVICE")
    assert table.view.menu.lines[1:3] == (">SEAT 1 (OUT)", " SEAT 2 (JP OUT)")


def test_a_refusal_goes_when_its_cause_is_mended(table):
    table.place(1, "ante")
    table.fault("shoe_unplugged")
    table.press("deal")
    assert table.view.refused
    table.heal("shoe_unplugged")
    table.wait("1500ms")
    assert (table.alarms, table.view.notice) == ([], None)


def test_after_an_unexpected_exception_nothing_more_is_decided_or_written(table):
    def fail_once(_view, _records):
        if not failures:
            failures.append(True)
            raise ValueError("a watcher failed")

    table.reveal({1: JUNK, 2: TWO_PAIR})
    table.press("next")
    failures, runtime = [], table.runtime
    runtime.watch(fail_once)
    runtime.submit(Pressed("next"))
    with pytest.raises(ValueError, match="watcher"):
        runtime.decide()
    runtime.submit(Console(Pressed("next")))
    with pytest.raises(RuntimeError, match="started again"):
        runtime.decide()
    table.restart()
    assert [seat.result.order.stage for seat in table.view.seats[:2]] == ["first", "done"]


def test_done_never_covers_the_list_of_a_void_from_the_menu(table):
    table.deal({1: TWO_PAIR})
    table.lift(1, "ante")
    table.menu("VOID THE ROUND", "OTHER", "YES")
    assert "SEAT 1: GIVE BACK 10.00" in said(table)


def test_done_is_said_in_the_menu_but_not_over_a_check(table):
    table.key("on")
    table.press("hold")
    for choice in ("CHANGE DECK", "7"):
        table.choose(choice)
    assert table.view.notice == "DONE"
    table.choose("CHECK THE DECK")
    assert "0 OF 52 CARDS" in table.lcd


def test_the_menu_offers_first_the_prize_that_is_on_the_display(table):
    table.reveal({1: QUADS, 2: ROYAL}, jackpot=[1, 2])
    assert "SEAT 2 ROYAL FLUSH" in table.lcd
    table.key("on")
    table.press("hold")
    table.choose("REJECT A PRIZE")
    assert ">SEAT 2" in table.lcd


def test_an_action_from_the_console_leaves_no_other_seat_under_the_cursor(table):
    table.deal({1: JUNK, 2: TWO_PAIR, 3: ROYAL})
    table.key("on")
    table.press("hold")
    table.choose("VOID A HAND")
    table.press("next")
    assert ">SEAT 2" in table.lcd
    table.supervise(actions.VoidHand(1, "other"))
    assert said(table).startswith("SUPERVISOR")
