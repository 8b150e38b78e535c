import pytest

from controller.poker.cards import DECK
from controller.table.records import DeckChecked
from tests.table.playing import (
    DEALER_FAILS,
    FULL_HOUSE,
    JUNK,
    QUADS,
    ROYAL,
    TWO_PAIR,
    assert_verifies,
    finish,
    said,
    singles,
)


@pytest.mark.parametrize(
    ("chips", "why"),
    [
        ([], "SEAT 4: RAISE OR TAKE ANTE"),
        ([("place", "raise"), ("lift", "ante")], "SEAT 4: RAISE WITHOUT ANTE"),
        ([("place", "raise"), ("place", "jackpot")], "SEAT 4: SWEEP JACKPOT CHIP"),
    ],
)
def test_reveal_is_refused_until_the_layout_is_plain(table, chips, why):
    table.deal({4: TWO_PAIR}, jackpot=[4])
    for verb, spot in chips:
        getattr(table, verb)(4, spot)
    table.press("reveal")
    assert table.state == "deciding"
    assert why in said(table)


def test_reveal_is_refused_before_the_last_card(table):
    table.lock_bets([1])
    table.press("reveal")
    assert "THE DEAL IS NOT COMPLETE" in said(table)


def test_the_display_walks_the_raised_seats_from_the_highest(table):
    table.reveal({1: JUNK, 3: FULL_HOUSE, 5: TWO_PAIR}, jackpot=[3], folds=[5])
    assert said(table) == "DEALER PAIR 9c 9d 5h 2s Kd SAME? QUALIFIES ALL 5? NEXT NO:HOLD"
    assert table.lamp("dealer_qualifies") == "on"
    table.press("next")
    assert said(table) == (
        "SEAT 3 ANTE 10.00 Tc Td Th 4c 4s SAME? PAY 150.00 7:1 JACKPOT PAY 100.00"
    )
    table.press("next")
    assert "SEAT 1" in table.lcd
    assert "TAKE 30.00" in table.lcd
    table.press("next")
    assert table.state == "betting"


def test_stepping_back_to_a_paid_seat_does_not_ask_for_it_again(table):
    table.reveal({1: JUNK, 2: TWO_PAIR})
    for button in ("next", "next", "back"):
        table.press(button)
    assert "DONE +50.00" in table.lcd
    assert "PAY" not in table.lcd


def test_with_no_amount_known_a_payout_is_shown_in_antes(table):
    table.reveal({1: FULL_HOUSE}, ante=None)
    table.key_next()
    table.press("next")
    assert "ANTE 1:1 RAISE 7:1" in table.lcd
    assert "PAY +15 ANTES" in table.lcd
    seat = finish(table).seats[0]
    assert (seat.ante, seat.net, seat.net_antes) == (None, None, 15)


def test_a_capped_payout_is_shown_as_capped(open_table):
    table = open_table("rules: {max_raise_payout: 5000}")
    table.reveal({1: FULL_HOUSE}, ante=500)
    table.key_next()
    table.press("next")
    assert "PAY 5500.00 CAPPED" in table.lcd


def test_a_large_prize_waits_for_the_key_before_any_seat_is_paid(open_table):
    table = open_table(meter=50000)
    table.reveal({2: QUADS, 6: ROYAL}, jackpot=[2, 6])
    assert (table.state, table.meter) == ("verifying", "50000.70")
    assert table.seat_lamp(6) == table.lamp("jackpot") == "flash"
    table.press("next")
    assert "NEEDS THE SUPERVISOR'S KEY" in said(table)
    table.key_next()
    assert (table.state, table.meter) == ("verifying", "500.00")
    table.key_next()
    assert (table.state, table.meter) == ("settling", "10000.00")


def test_a_bet_a_win_and_a_jackpot_look_and_sound_different(table):
    table.reveal({1: JUNK, 2: FULL_HOUSE, 3: TWO_PAIR}, jackpot=[1, 2, 3], folds=[3])
    panel = table.runtime.panel
    assert [panel.seat_lamps[seat] for seat in (1, 2, 3)] == ["on", "slow", "off"]
    assert panel.sound == "win"
    table.finish()
    table.reveal({1: ROYAL}, jackpot=[1])
    assert (table.runtime.panel.seat_lamps[1], table.runtime.panel.sound) == ("fast", "jackpot")


def test_envy_goes_to_the_other_jackpot_bettors_who_raised(open_table):
    table = open_table("jackpot: {envy: {royal_flush: 1000}}")
    hands = {1: ROYAL, 2: JUNK, 3: TWO_PAIR, 4: FULL_HOUSE}
    table.reveal(hands, jackpot=[1, 2, 3], folds=[3])
    assert [seat.jackpot_won for seat in finish(table).seats] == [1000105, 100000, 0, 0]
    assert_verifies(table)


def test_ordinary_play_raises_no_alarm(table):
    hands = {1: TWO_PAIR, 2: JUNK}
    table.lock_bets(hands, jackpot=[1])
    table.place(1, "raise")  # early
    cards = singles(hands)
    table.draw(cards)
    table.lift(1, "ante")  # restacked
    table.place(1, "ante")
    table.place(2, "raise")  # a change of mind, inside two seconds
    table.lift(2, "raise")
    table.lift(2, "ante")
    table.press("reveal")
    table.place(5, "ante")
    table.lift(1, "raise")
    table.draw(card for card in DECK if card not in cards.split())
    played = finish(table)
    assert "alarm" not in {note.kind for note in played.timeline}
    checks = [note.deck for note in played.timeline if note.kind == "deck_check"]
    assert checks == [DeckChecked(52, 0, (), ())]


def test_back_shows_the_last_round_but_no_folded_card(table):
    table.reveal({1: TWO_PAIR, 2: JUNK}, folds=[2])
    table.finish()
    table.press("back")
    pages = []
    while table.view.review is not None:
        pages.append(said(table))
        table.press("next")
    assert ["ROUND 1" in pages[0], "FOLDED" in pages[1], TWO_PAIR in pages[2]] == [True] * 3
    assert not any(card in "".join(pages) for card in JUNK.split())


def test_the_portugal_profile_speaks_portuguese(open_table):
    table = open_table("table: {language: pt, currency: EUR}")
    assert "FAÇAM APOSTAS" in table.lcd
    table.reveal({1: TWO_PAIR}, DEALER_FAILS)
    assert "NÃO QUALIFICA" in table.lcd
    assert "PAGUE 1=10,00" in table.lcd
