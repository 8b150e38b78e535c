"""A table whose cards no shoe reads."""

import json

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.table import actions as act
from controller.table.events import AnteEntered
from tests.rounds import timeless_json
from tests.table.playing import (
    BONUS,
    FLUSH,
    JUNK,
    ROYAL,
    TWO_PAIR,
    assert_verifies,
    finish,
    pages,
    rule,
    said,
    send,
)

NO_SHOE = "shoe: {protocol: none}"


@pytest.fixture
def table(open_table):
    return open_table(f"{NO_SHOE}\n{BONUS}")


def key_in(table, seat, cards):
    with table.keyed():
        return send(table, act.KeyInHand(seat, tuple(cards.split())))


def test_deal_reveal_and_next_are_the_whole_round(table):
    table.reveal({1: ROYAL, 2: JUNK}, jackpot=[1, 2], bonus={1: 5, 2: 5}, folds=[2])
    assert (table.meter, said(table).startswith("SETTLE BY HAND")) == ("10000.70", True)
    table.press("next")
    assert (table.state, "shoe" in table.runtime.rack.health()) == ("betting", False)
    raised, folded = timeless_json(table.rounds[-1], table.settings.game.currency)["seats"]
    assert [raised[name] for name in ("outcome", "cards", "hand", "net", "net_antes")] == [
        *("manual", [None] * 5, None, None, None)
    ]
    assert raised["bonus"] == {"bet": "5.00", "hand": None, "net": None}
    assert (folded["outcome"], folded["net"]) == ("fold", "-10.00")
    assert_verifies(table)


def test_a_keyed_hand_always_waits_and_is_paid_by_an_order(table):
    table.reveal({1: FLUSH}, jackpot=[1])
    key_in(table, 1, FLUSH)
    assert said(table) == "SEAT 1 FLUSH Ah Kh Jh 9h 2h PRIZE 50.00 KEY+NEXT TO CONFIRM"
    table.key_next()
    key_in(table, 1, "Ah Kh Jh 9h 3h")
    assert table.state == "verifying"
    table.key_next()
    table.press("next")
    assert said(table) == "SEAT 1 FLUSH Ah Kh Jh 9h 3h SAME? BY HAND JACKPOT PAY 50.00"
    seat = finish(table).seats[0]
    assert (seat.outcome, seat.keyed, seat.jackpot_won) == ("manual", True, 5000)
    assert_verifies(table)


def test_a_hand_is_keyed_only_for_a_live_bet_and_shares_no_card(table):
    table.reveal(dict.fromkeys((1, 2, 3, 4), JUNK), jackpot=[1, 2, 3], folds=[3])
    assert key_in(table, 1, TWO_PAIR).message == "SEAT 1: NO PRIZE"
    assert key_in(table, 2, "Qh Jh Th 9h 8h").message == "Qh IS IN THE HAND OF SEAT 1"
    assert [key_in(table, seat, ROYAL).code for seat in (3, 4)] == ["no_jackpot_bet"] * 2
    with table.keyed():
        table.supervise(act.VoidHand(1, "other"))
    assert key_in(table, 2, "Qh Jh Th 9h 8h").done


def test_a_hand_keyed_in_after_the_round_amends_it(table):
    table.reveal({1: ROYAL}, jackpot=[1])
    table.finish()
    with table.keyed():
        table.supervise(act.AmendLastRound())
    key_in(table, 1, ROYAL)
    table.press("next")
    assert finish(table).seats[0].jackpot_won == 1_000_035
    assert_verifies(table)


def test_an_ante_given_back_on_a_wrong_amount_is_put_right(table):
    table.reveal({1: JUNK}, folds=[1])
    with table.keyed():
        table.supervise(act.EnterDecision(1, "raise"))
    table.press("next")
    assert "PAY 10.00" in said(table)
    table.finish()
    with table.keyed():
        table.supervise(act.AmendLastRound())
        table.supervise(act.CorrectAnte(1, 2500))
    table.press("next")
    table.press("next")
    assert "PAY 15.00" in said(table)


def test_an_amount_is_late_from_deal(open_table):
    table = open_table(NO_SHOE + "\ncontrols: {late_amounts: key}")
    table.lock_bets([1])
    assert send(table, AnteEntered(1, 2000)).code == "needs_key"


def test_a_void_tells_the_dealer_to_undo_what_was_settled_unaided(table):
    table.reveal({1: JUNK, 2: JUNK}, jackpot=[1])
    with table.keyed():
        table.supervise(act.VoidHand(2, "other"))
    table.press("next")
    assert said(table) == "SEAT 2 VOID UNDO PAYOUTS BY HAND RETURN ANTE, RAISE PRESS NEXT"
    table.void()
    assert "UNDO PAYOUTS BY HAND RETURN STAKES LEFT" in pages(table)
    assert table.meter == "10000.00"
    assert_verifies(table)


@pytest.mark.parametrize("again", ["power cut", "key in", "amend"])
def test_the_order_to_settle_by_hand_comes_back_in_doubt(table, again):
    table.reveal({1: FLUSH}, jackpot=[1])
    assert "PAID?" not in said(table)
    if again == "power cut":
        table.power_cut("1s")
    elif again == "key in":
        key_in(table, 1, FLUSH)
        table.key_next()
    else:
        table.press("next")
        rule(table, act.AmendLastRound())
        key_in(table, 1, JUNK)
        table.press("next")
    table.wait("4s")
    assert said(table).startswith("SETTLE BY HAND PAID? ONLY UNSETTLED SEATS")


def test_a_raise_that_is_corrected_to_a_fold_first_undoes_what_was_paid(table):
    table.reveal({1: JUNK})
    rule(table, act.EnterDecision(1, "fold"))
    table.press("next")
    assert said(table).startswith("SEAT 1 FOLDED UNDO ANTE AND RAISE TAKE 10.00")


def test_a_folded_seat_with_a_bonus_is_not_shown_as_settled(open_table):
    table = open_table(f"shoe: {{protocol: none}}\n{BONUS}")
    table.reveal({1: JUNK, 2: JUNK}, bonus={1: 5}, folds=[1, 2])
    assert [table.view.seat(seat).result.order.stage for seat in (1, 2)] == ["first", "done"]


def test_the_folds_of_a_round_with_no_shoe_make_no_hold(table):
    table.reveal({1: JUNK, 2: JUNK}, folds=[2])
    table.finish()
    report = CliRunner().invoke(main, ["report", "--json", "--data", str(table.data)])
    play = json.loads(report.output)["play"]
    assert (play["hands"], play["handle"], play["hold_percent"]) == (2, "0.00", None)


def test_four_orders_at_one_seat_take_two_pages_and_are_confirmed_together(open_table):
    table = open_table(f"shoe: {{protocol: none}}\n{BONUS}")
    table.reveal({1: JUNK, 2: JUNK}, jackpot=[1], bonus={1: 5}, folds=[1])
    rule(table, act.VoidHand(1, "other"))
    shown = []
    for _ in range(3):
        table.press("next")
        shown.append(said(table))
    assert shown == [
        "SEAT 1 VOID 10+5 SAME? FIX YES: NEXT NO: HOLD",
        "SEAT 1 VOID UNDO PAYOUTS BY HAND PAY 10.00 CORRECTION NEXT: MORE",
        "SEAT 1 VOID RETURN JACKPOT BET RETURN BONUS BET PRESS NEXT",
    ]
    table.press("next")
    assert table.state == "betting"


def test_a_ruling_under_a_round_cap_says_to_share_the_cap_again(open_table):
    table = open_table("shoe: {protocol: none}\nrules: {max_round_payout: 500}")
    table.lock_bets([1, 2])
    table.place(1, "raise")
    table.place(2, "raise")
    table.press("reveal")
    assert "CAP" not in table.lcd
    table.menu("VOID A HAND", "SEAT 1", "OTHER", "YES")
    assert "RESHARE CAP, NEXT" in table.lcd
