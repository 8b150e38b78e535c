import pytest

from controller.table.records import AlarmCleared, AlarmRaised
from tests.table.playing import (
    FULL_HOUSE,
    JUNK,
    TWO_PAIR,
    assert_verifies,
    facts,
    finish,
    singles,
)

CARDS = singles({1: TWO_PAIR}).split()


def test_a_chip_placed_after_deal_does_not_play(table):
    table.lock_bets([1])
    table.place(1, "jackpot")
    assert table.seat_lamp(1) == "off"
    assert "LATE BET SEAT 1" in table.lcd
    table.draw(CARDS)
    table.place(1, "raise")
    table.press("reveal")
    assert not finish(table).seats[0].jackpot_bet
    assert facts(table, AlarmRaised) == [AlarmRaised("late_bet", 1)]
    assert facts(table, AlarmCleared) == [AlarmCleared("late_bet", 1)]


def test_a_duplicate_is_dropped_and_cards_drawn_in_the_hold_keep_their_order(table):
    table.lock_bets([1])
    table.draw([*CARDS[:4], CARDS[0], *CARDS[4:]])
    assert (table.state, table.alarms) == ("held", ["duplicate_card"])
    assert CARDS[0] not in table.lcd
    table.press("next")
    assert table.state == "held"
    table.key_next()
    table.place(1, "raise")
    table.press("reveal")
    assert " ".join(finish(table).seats[0].cards) == TWO_PAIR


def test_an_extra_card_is_burned(table):
    table.deal({1: TWO_PAIR})
    table.draw("4c")
    assert (table.state, table.alarms) == ("held", ["extra_card"])
    table.key_next()
    table.place(1, "raise")
    table.press("reveal")
    assert finish(table).burned == ("4c",)


def test_a_dealt_card_found_in_the_stub_holds_the_table(table):
    table.reveal({1: TWO_PAIR})
    table.draw("4c Qh")
    assert (table.state, table.alarms) == ("held", ["duplicate_card"])


def test_an_early_card_blocks_deal_until_the_deck_is_reshuffled(table):
    table.place(1, "ante")
    table.draw("4c")
    table.press("deal")
    assert (table.state, table.alarms) == ("betting", ["early_card"])
    table.press("next")
    table.press("deal")
    assert (table.state, table.alarms) == ("dealing", [])


def test_an_unread_card_holds_at_reveal_until_it_is_supplied(table):
    table.deal({1: "Qh Qc ?? 7s 3d"})
    assert (table.state, table.alarms) == ("deciding", ["unread_card"])
    table.place(1, "raise")
    table.press("reveal")
    table.key_next()
    assert table.state == "held"
    table.lift(1, "raise")  # the decisions were locked at REVEAL
    table.menu("SUPPLY", "SEAT 1 CARD 3", "7", "CLUBS", "YES")
    assert (table.state, table.alarms) == ("settling", [])
    assert finish(table).seats[0].net == 5000


def test_an_unread_card_in_a_folded_hand_stays_unknown(table):
    table.reveal({1: "Qh Qc ?? 7s 3d"}, folds=[1])
    seat = finish(table).seats[0]
    assert (seat.cards[2], seat.hand, seat.outcome) == (None, None, "fold")


def test_an_ante_lifted_in_the_deal_warns_until_it_returns(table):
    table.lock_bets([1])
    table.lift(1, "ante")
    assert "BET REMOVED SEAT 1" in table.lcd
    table.place(1, "ante")
    assert table.alarms == []


def test_a_raise_lifted_after_two_seconds_warns_until_next(table):
    table.deal({1: TWO_PAIR})
    table.place(1, "raise")
    table.wait("2s")
    table.lift(1, "raise")
    assert (table.state, table.alarms) == ("deciding", ["bet_removed"])
    table.press("next")
    assert table.alarms == []


def test_a_shoe_lost_in_the_deal_needs_both_its_return_and_the_key(table):
    table.lock_bets([1])
    table.draw(CARDS[:2])
    table.fault("shoe_unplugged")
    table.draw(CARDS[2:3])
    table.key_next()
    assert (table.state, table.alarms) == ("held", ["shoe_lost"])
    table.heal("shoe_unplugged")
    table.wait("1s")
    table.draw(CARDS[3:])
    assert "9 OF 10 CARDS" in table.lcd
    table.menu("MISSED CARD", "YES")
    table.key_next()
    table.place(1, "raise")
    table.press("reveal")
    table.menu("SUPPLY", "SEAT 1 CARD 2", "Q", "CLUBS", "YES")
    assert " ".join(finish(table).seats[0].cards) == TWO_PAIR


def test_a_shoe_lost_between_rounds_blocks_deal_and_recovers_unaided(table):
    table.place(1, "ante")
    table.fault("shoe_unplugged")
    table.press("deal")
    assert (table.state, table.alarms) == ("betting", ["shoe_lost"])
    table.heal("shoe_unplugged")
    table.wait("1s")
    assert table.alarms == []


def test_voiding_clears_the_rounds_alarms_but_not_a_standing_fault(table):
    table.lock_bets([1])
    table.draw("2c 2c")
    table.fault("shoe_unplugged")
    table.void()
    assert (table.state, table.alarms) == ("betting", ["shoe_lost"])


def test_reveal_waits_for_good_readings_or_the_supervisors_decisions(table):
    table.deal({1: TWO_PAIR, 2: JUNK})
    table.place(2, "raise")
    table.fault("spot_chatter")
    table.press("reveal")
    assert (table.state, table.alarms) == ("deciding", ["sensor_fault"])
    table.menu("DECISION", "SEAT 1", "RAISE", "YES")
    assert table.alarms == []
    table.press("reveal")
    table.heal("spot_chatter")
    assert [seat.outcome for seat in finish(table).seats] == ["win", "lose"]


@pytest.mark.parametrize("fault", ["disk_full", "disk_read_only"])
def test_no_result_shows_until_it_is_on_disk_and_nothing_is_lost(table, fault):
    table.deal({1: FULL_HOUSE}, jackpot=[1])
    table.place(1, "raise")
    table.fault(fault)
    table.press("reveal")
    assert (table.state, table.alarms) == ("held", ["storage_fault"])
    assert (table.view.dealer, table.meter, table.seat_lamp(1)) == (None, "10000.00", "on")
    assert "STORAGE FAULT" in table.lcd
    table.lift(1, "raise")
    table.lift(1, "ante")
    table.key_next()
    table.void()
    assert table.state == "held"
    table.heal(fault)
    table.key_next()
    seat = finish(table).seats[0]
    assert (seat.net, seat.jackpot_won, table.meter) == (15000, 10000, "10000.35")
    assert_verifies(table)


def test_cards_drawn_while_the_disk_is_full_are_dealt_once_it_is_mended(table):
    table.lock_bets([1])
    table.fault("disk_full")
    table.draw(CARDS)
    table.heal("disk_full")
    table.key_next()
    assert (table.state, table.view.dealer_only.up_card) == ("deciding", "Kd")
