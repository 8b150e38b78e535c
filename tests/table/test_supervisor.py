import pytest

from controller.poker.cards import DECK
from controller.table import actions
from controller.table.events import Console, Pressed
from controller.table.records import DeckChecked, MeterRead, Posted, Supervised
from tests.table.playing import (
    FULL_HOUSE,
    JUNK,
    ROYAL,
    STRAIGHT_FLUSH,
    TWO_PAIR,
    assert_verifies,
    facts,
    finish,
    pages,
    said,
    seats,
)


def order(table, action):
    with table.keyed():
        table.supervise(action)


def test_one_press_of_void_does_nothing_and_nor_do_two_far_apart(table):
    table.deal({1: TWO_PAIR})
    table.press("void")
    table.press("void")
    with table.keyed():
        table.press("void")
        assert "VOID AGAIN" in table.lcd
        table.wait("10s")
        table.press("void")
    assert table.state == "deciding"


def test_a_void_puts_the_meter_back_and_lists_what_changed_hands(table):
    hands = {1: TWO_PAIR, 2: JUNK, 3: FULL_HOUSE}
    table.reveal(hands, jackpot=[2, 3], folds=[2])
    table.press("next")
    table.press("next")
    table.void()
    assert (table.state, table.meter) == ("betting", "10000.00")
    listed = pages(table)
    for line in (
        "SEAT 3: TAKE BACK 150.00",
        "SEAT 3: TAKE BACK JP 100.00",
        "SEAT 2: GIVE BACK 10.00",
        "SEAT 1, IF SETTLED: TAKE BACK 50.00",
        "JP BETS BACK 2 3",
    ):
        assert line in listed
    played = table.rounds[-1]
    assert {(seat.outcome, seat.net, seat.jackpot_won) for seat in played.seats} == {("void", 0, 0)}
    assert_verifies(table)


def test_a_void_before_reveal_lists_an_ante_already_taken(table):
    table.deal({1: TWO_PAIR, 2: JUNK})
    table.lift(2, "ante")
    table.void()
    listed = pages(table)
    assert "SEAT 2: GIVE BACK 10.00" in listed
    assert "SEAT 1" not in listed


def test_a_void_hand_gets_its_stakes_back_and_the_rest_play_on(table):
    table.deal({1: TWO_PAIR, 2: FULL_HOUSE}, jackpot=[1, 2])
    table.menu("VOID A HAND", "SEAT 2", "EXPOSED", "YES")
    assert (table.state, table.seat_lamp(2)) == ("deciding", "off")
    table.place(1, "raise")
    table.press("reveal")
    table.press("next")
    assert "SEAT 2 VOID RETURN ANTE, RAISE RETURN JACKPOT BET" in said(table)
    assert [seat.outcome for seat in finish(table).seats] == ["win", "void"]
    assert table.meter == "10000.35"
    assert facts(table, Supervised) == [Supervised(actions.VoidHand(2, "exposed_card"))]


def test_saying_no_changes_nothing(table):
    table.deal({1: TWO_PAIR})
    table.menu("VOID THE ROUND", "OTHER", "NO")
    assert table.state == "deciding"


def test_a_rejected_prize_reworks_the_others_which_must_be_confirmed_again(open_table):
    table = open_table(meter="99999.30")
    table.reveal({3: STRAIGHT_FLUSH, 6: ROYAL}, "9c 9d 5c 2s Kd", jackpot=[3, 6])
    table.key_next()
    table.menu("REJECT", "SEAT 3", "MISMATCHED", "YES")
    assert (table.state, table.meter) == ("verifying", "100000.00")
    assert [seat.jackpot_won for seat in finish(table).seats] == [0, 10000000]
    assert [posted.cause for posted in facts(table, Posted)] == ["opening", "round", "rework"]
    assert_verifies(table)


def test_a_corrected_card_settles_again_and_only_the_difference_moves(table):
    table.reveal({1: JUNK, 2: TWO_PAIR})
    table.press("next")
    table.press("next")
    table.menu("CORRECT A CARD", "SEAT 2", "CARD 5", "Q", "DIAMONDS", "MISMATCHED", "YES")
    table.press("next")
    assert "CORRECTION 7:1 PAY 100.00" in said(table)
    assert seats(finish(table))[2].hand == "full_house"
    assert_verifies(table)


def test_a_card_moved_to_another_hand_must_be_replaced_where_it_was(table):
    table.reveal({1: JUNK, 2: TWO_PAIR})
    order(table, actions.CorrectCard(1, 1, "Qh", "swapped"))
    assert (table.state, table.view.unread) == ("held", ((2, 1),))
    order(table, actions.CorrectCard(2, 1, "Jc", "swapped"))
    assert [seat.cards[0] for seat in finish(table).seats] == ["Qh", "Jc"]


def test_a_fold_corrected_to_a_raise_gives_back_the_ante_too(table):
    table.reveal({1: TWO_PAIR}, folds=[1])
    table.menu("DECISION", "SEAT 1", "RAISE", "YES")
    table.press("next")
    assert "CORRECTION 2:1 PAY 60.00" in said(table)


def test_the_last_round_can_be_amended_after_the_meter_was_adjusted(table):
    table.reveal({1: JUNK, 2: TWO_PAIR}, jackpot=[1, 2])
    table.finish()
    order(table, actions.AdjustMeter(2000000, "transfer"))
    table.menu("AMEND", "YES", "VOID A HAND", "SEAT 2", "OTHER", "YES")
    table.press("next")
    assert "TAKE 50.00" in table.lcd
    amended = finish(table)
    assert (amended.number, amended.revision, table.meter) == (1, 1, "19999.65")
    assert (amended.totals.wagers, amended.totals.wagered) == (1, 100)
    assert_verifies(table)


def test_an_amendment_that_changes_nothing_adds_no_revision(table):
    table.reveal({1: TWO_PAIR})
    table.finish()
    order(table, actions.AmendLastRound())
    assert table.state == "held"
    table.press("next")
    assert (table.state, len(table.rounds)) == ("betting", 1)


def test_the_meter_is_adjusted_digit_by_digit_and_asks_again(table):
    with table.keyed():
        table.press("hold")
        table.choose("ADJUST")
        assert ">010000.00" in table.lcd
        for button in ("deal", "next", *["deal"] * 7):
            table.press(button)
        table.choose("TRANSFER")
        assert "10000.00 > 20000.00" in table.lcd
        assert table.meter == "10000.00"
        table.choose("YES")
        table.choose("LEAVE")
    assert (table.state, table.meter) == ("betting", "20000.00")


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (actions.AdjustMeter(999999, "typo"), "METER FROM 10000.00"),
        (actions.AdjustMeter(2000000, " "), "GIVE A SHORT REASON"),
        (actions.ChangeDealer("x" * 201), "GIVE A SHORT REASON"),
        (actions.SetService(8, False, False), "SEAT 8"),
        (actions.VoidHand(1, "no round"), "DOES NOT APPLY"),
    ],
)
def test_a_bad_order_is_refused_and_not_recorded(table, action, why):
    table.key("on")
    table.supervise(action)
    assert why in said(table)
    assert (table.state, table.meter, facts(table, Supervised)) == ("betting", "10000.00", [])


def test_the_console_needs_the_key_and_a_pin_where_one_is_asked(table):
    close = actions.CloseTable()
    table.supervise(close)
    assert "SUPERVISOR'S KEY" in said(table)
    table.key("on")
    table.runtime.submit(Console(close, may_use_key=False))
    table.wait("100ms")
    assert "SUPERVISOR'S PIN" in said(table)
    table.runtime.submit(Console(close, by="night shift"))
    table.wait("100ms")
    assert table.state == "closed"
    assert facts(table, Supervised) == [Supervised(close, "night shift")]


def test_a_double_tap_on_the_console_acts_once(table):
    table.reveal({1: JUNK, 2: TWO_PAIR})
    for _ in range(2):
        table.runtime.submit(Console(Pressed("next"), table.view.turn))
    table.wait("100ms")
    assert table.view.showing == 2


def test_the_menu_does_nothing_once_the_key_is_off(table):
    with table.keyed():
        table.press("hold")
    table.press("deal")
    assert "SUPERVISOR'S KEY" in said(table)
    table.press("hold")
    assert table.state == "betting"


def test_a_deck_check_names_missing_and_doubled_cards(table):
    with table.keyed():
        table.press("hold")
        table.choose("CHECK THE DECK")
        table.draw([*(card for card in DECK if card != "Qh"), "2c"])
        table.press("deal")
        assert "MISSING Qh DOUBLED 2c" in said(table)
    assert table.alarms == []
    assert facts(table, DeckChecked) == [DeckChecked(52, 0, ("Qh",), ("2c",))]


def test_a_seat_out_of_service_is_ignored(table):
    table.menu("OUT OF SERVICE", "SEAT 1", "WHOLE SEAT")
    table.fault("spot_chatter")
    table.place(1, "ante")
    table.reveal({2: TWO_PAIR})
    assert (table.state, table.alarms) == ("settling", [])


def test_the_lamp_test_lights_everything_and_shows_the_sensors(table):
    with table.keyed():
        table.press("hold")
        table.choose("TEST LAMPS")
    table.place(5, "raise")
    assert set(table.look()["seat_lamps"].values()) == {"on"}
    assert table.meter == "888888.88"
    assert "RAISES 5" in table.lcd


def test_closing_and_opening_read_the_meter(table):
    table.menu("CLOSE", "YES")
    table.place(1, "ante")
    table.press("deal")
    assert table.state == "closed"
    table.menu("OPEN", "YES")
    assert table.state == "betting"
    readings = [(reading.occasion, reading.meter) for reading in facts(table, MeterRead)]
    assert readings == [("close", 1000000), ("open", 1000000)]


def test_clearing_an_alarm_does_not_end_an_amendment(table):
    table.reveal({1: TWO_PAIR})
    table.finish()
    order(table, actions.AmendLastRound())
    table.fault("error_after_commit")
    table.power_cut("1s")
    table.key_next()
    assert (table.state, table.alarms, table.view.amending) == ("held", [], True)
