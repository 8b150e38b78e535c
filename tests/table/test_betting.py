from itertools import combinations

import pytest

from controller.poker.cards import DECK
from controller.table.records import AnteCorrected, BetsReturned
from hw_sim.scenario.model import Lift, Place
from tests.table.playing import (
    JUNK,
    TWO_PAIR,
    enter_late,
    facts,
    finish,
    said,
    seats,
    singles,
)


def test_a_seat_lamp_follows_its_jackpot_spot_until_deal(table):
    table.place(3, "ante")
    table.place(3, "jackpot")
    assert table.seat_lamp(3) == "on"
    table.lift(3, "jackpot")
    assert table.seat_lamp(3) == "off"
    assert table.lamp("bets_open") == "on"


def test_a_swept_jackpot_chip_leaves_its_lamp_lit(table):
    table.lock_bets([2], jackpot=[2])
    assert (table.state, table.alarms) == ("dealing", [])
    assert table.seat_lamp(2) == "on"
    assert table.lamp("bets_open") == "off"
    assert "NEXT CARD: SEAT 2" in table.lcd


@pytest.mark.parametrize(
    ("chips", "why"),
    [
        ([], "NO ANTE ON ANY SEAT"),
        ([(1, "ante"), (4, "jackpot")], "SEAT 4: JACKPOT NEEDS ANTE"),
        ([(1, "ante"), (6, "raise")], "SEAT 6: CLEAR THE RAISE SPOT"),
    ],
)
def test_deal_is_refused_and_says_why(table, chips, why):
    for chip in chips:
        table.place(*chip)
    table.press("deal")
    assert table.state == "betting"
    assert why in said(table)
    assert table.view.sound == "refused"


def test_a_refusal_gives_way_to_the_prompt(table):
    table.press("reveal")
    assert "REVEAL DOES NOTHING" in table.lcd
    table.wait("4100ms")
    assert "WAIT FOR ANTES" in table.lcd


def test_a_key_left_on_is_flagged_and_blocks_deal(table):
    table.place(1, "ante")
    table.key("on")
    assert "KEY ON" in table.lcd
    table.press("deal")
    assert table.state == "betting"


def test_back_reopens_betting_and_keeps_a_swept_bet(table):
    table.lock_bets([2], jackpot=[2])
    table.press("back")
    table.power_cut("1s")
    assert (table.state, table.seat_lamp(2)) == ("betting", "on")
    table.reveal({1: JUNK, 2: TWO_PAIR})
    played = finish(table)
    assert played.number == 1
    assert [seat.jackpot_bet for seat in played.seats] == [False, True]


def test_a_swept_bet_whose_player_leaves_goes_back_by_the_key(table):
    table.lock_bets([1, 2], jackpot=[1, 2])
    table.press("back")
    table.lift(2, "ante")
    table.press("deal")
    assert "SEAT 2: NO ANTE" in said(table)
    table.void()
    assert (table.seat_lamp(1), table.seat_lamp(2)) == ("on", "off")
    assert facts(table, BetsReturned) == [BetsReturned((2,))]


def test_back_is_refused_once_a_card_is_out(table):
    table.lock_bets([1])
    table.draw("2c")
    table.press("back")
    assert table.state == "dealing"


@pytest.mark.parametrize("pattern", ["singles", "packets"])
def test_every_set_of_seats_gets_the_right_cards(open_table, pattern):
    table = open_table(f"rules: {{deal: {pattern}}}\nwiring: {{lcd: none}}")
    layouts = [each for size in range(1, 8) for each in combinations(range(1, 8), size)]
    for layout in layouts:
        hands = len(layout) + 1
        cards = DECK[: 5 * hands]
        table.move(Place(seat, "ante") for seat in layout)
        table.press("deal")
        table.draw(cards)
        table.move(Lift(seat, "ante") for seat in layout)
        table.press("reveal")
        played = finish(table)
        expected = [
            cards[hand::hands] if pattern == "singles" else cards[5 * hand : 5 * hand + 5]
            for hand in range(hands)
        ]
        assert tuple(seat.seat for seat in played.seats) == layout
        assert [*(seat.cards for seat in played.seats), played.dealer.cards] == expected
    assert len(table.rounds) == 127


def test_burn_cards_belong_to_no_one_and_the_up_card_is_a_setting(open_table):
    table = open_table("rules: {burn: 2, up_card: 1}")
    table.lock_bets([1])
    assert "BURN A CARD" in table.lcd
    table.draw("2c 2d " + singles({1: TWO_PAIR}))
    assert "UP CARD 9c" in table.lcd
    table.place(1, "raise")
    table.press("reveal")
    played = finish(table)
    assert (played.burned, played.seats[0].hand) == (("2c", "2d"), "two_pair")


def test_an_ante_stands_until_its_seat_sits_out(table):
    table.reveal({1: TWO_PAIR, 2: JUNK}, ante=25)
    table.finish()
    table.reveal({1: TWO_PAIR}, ante=None)
    assert finish(table).seats[0].ante == 2500
    table.reveal({1: TWO_PAIR, 2: JUNK}, ante=None)
    assert [seat.ante for seat in finish(table).seats] == [2500, None]


def test_an_ante_outside_the_limits_is_refused(table):
    table.rig.place(1, "ante", 499)
    assert "ANTE FROM 5.00 TO 500.00" in said(table)
    assert table.view.seats[0].ante is None


def test_a_one_stake_table_needs_no_entry(open_table):
    table = open_table("rules: {fixed_ante: 20}")
    table.reveal({1: TWO_PAIR}, ante=None)
    assert finish(table).seats[0].net == 10000


def test_an_ante_corrected_after_payment_shows_only_the_difference(table):
    table.reveal({1: JUNK, 2: TWO_PAIR})
    table.press("next")
    assert "PAY 50.00" in table.lcd
    table.press("next")
    enter_late(table, 2, 15)
    table.press("next")
    assert "SEAT 2 ANTE 15.00" in table.lcd
    assert "CORRECTION 2:1 PAY 25.00" in said(table)
    assert seats(finish(table))[2].net == 7500
    assert facts(table, AnteCorrected) == [
        AnteCorrected(2, 1000, 1500, late=True, net_was=5000, net_now=7500)
    ]


def test_an_ante_entered_after_a_payment_in_antes_pays_nothing_more(table):
    table.reveal({1: JUNK, 2: TWO_PAIR}, ante=None)
    table.press("next")
    table.press("next")
    enter_late(table, 2, 15)
    table.press("next")
    assert table.state == "betting"
    assert seats(table.rounds[-1])[2].net == 7500
