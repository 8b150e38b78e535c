"""With `rules.blind_hands`, a raise that is down before DEAL is taken as made."""

import pytest

from controller.table import actions as act
from controller.table.events import PrinterStatus
from tests.table.playing import JUNK, finish, refuses, rule, shows, singles


@pytest.fixture
def blind(open_table):
    table = open_table("rules: {blind_hands: yes}")
    table.place(1, "ante", 10)
    table.place(1, "raise")
    return table


def deal(table):
    table.press("deal")
    table.draw(singles({1: JUNK}))


def test_the_raise_plays_with_no_further_touch(blind):
    shows(blind, "betting", "BLIND 1 ANTES 1")
    deal(blind)
    assert (blind.alarms, blind.view.seat(1).blind) == ([], True)
    blind.press("reveal")
    played = finish(blind)
    assert played.seats[0].net == -3000
    assert [note.seat for note in played.timeline if note.kind == "blind"] == [1]


@pytest.mark.parametrize("language", ["en", "es", "pt"])
def test_no_warning_hides_the_blind_seats(open_table, language):
    table = open_table(f"rules: {{blind_hands: yes}}\ntable: {{language: {language}}}")
    for seat in range(1, 5):
        table.place(seat, "ante")
        table.place(seat, "raise")
    table.runtime.submit(PrinterStatus("no_paper"))
    table.wait("1s")
    assert "printer" in table.view.warnings
    assert table.lcd.splitlines()[0].strip().endswith("1 2 3 4")


def test_a_raise_left_from_the_last_round_is_named_while_back_can_still_free_it(blind):
    deal(blind)
    blind.press("reveal")
    while blind.state == "settling":
        blind.press("next")
    blind.press("back")  # the last round now covers the betting screen
    blind.press("deal")
    shows(blind, "dealing", "BLIND 1")
    blind.draw("2c")
    shows(blind, "dealing", "1 OF 10 CARDS")


def test_a_raise_with_no_ante_still_refuses_deal(blind):
    blind.place(2, "raise")
    refuses(blind, "deal", "SEAT 2: CLEAR THE RAISE SPOT")


def test_it_cannot_be_taken_back_even_at_once(blind):
    blind.press("deal")
    blind.lift(1, "raise")
    shows(blind, "dealing", "BET REMOVED")
    blind.place(1, "raise")
    assert blind.alarms == []


def test_back_before_the_first_card_lets_the_player_think_again(blind):
    blind.press("deal")
    blind.press("back")
    blind.lift(1, "raise")
    deal(blind)
    blind.lift(1, "ante")
    blind.press("reveal")
    assert finish(blind).seats[0].outcome == "fold"


def test_only_a_supervisor_can_turn_it_into_a_fold(blind):
    deal(blind)
    blind.power_cut("1s")
    blind.lift(1, "raise")
    blind.lift(1, "ante")
    blind.wait("3s")
    blind.press("next")
    blind.wait("11s")
    shows(blind, "deciding", "WAITING 1")
    refuses(blind, "reveal", "SEAT 1 IS BLIND: PUT ITS BETS BACK")
    rule(blind, act.EnterDecision(1, "fold"))
    blind.press("reveal")
    assert finish(blind).seats[0].net == -1000


def test_a_forfeit_loses_the_raise_though_it_has_been_lifted(blind):
    deal(blind)
    blind.lift(1, "raise")
    blind.press("next")
    rule(blind, act.ForfeitHand(1, "other"))
    blind.press("reveal")
    assert finish(blind).seats[0].net == -3000
