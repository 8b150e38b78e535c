"""A card too many or too few is noticed, and is ruled on or voided, never paid on."""

import pytest

from controller.table import actions as act
from tests.table.playing import (
    BONUS,
    JUNK,
    PACKETS,
    QUADS,
    ROYAL,
    SURE_MYSTERY,
    TWO_PAIR,
    assert_verifies,
    does,
    exceptions,
    finish,
    levels,
    offered,
    reconfigure,
    refuses,
    rule,
    said,
    seats,
    shows,
    singles,
)

DEALER = "9c 9d 5h 2s Kd"
ONE_SEAT = singles({1: TWO_PAIR}).split()
NOISY = " ".join([*ONE_SEAT[:2], "??", *ONE_SEAT[2:]])
SIX_CARDS = f"{JUNK} Tc {TWO_PAIR} {DEALER}"
FOUR_CARDS = f"Jc 8c 6d 4d {TWO_PAIR} {DEALER}"
FIRST_UP = "rules: {deal: packets, up_card: 1}"
DROP = act.DropUnreadCard(1, 2, "other")
NO_ROW = "THAT DOES NOT APPLY"


def deal_packets(table, cards, config=PACKETS, **bets):
    reconfigure(table, config)
    table.lock_bets([1, 2], **bets)
    table.draw(cards)


def raise_and_reveal(table, *raising):
    for seat in raising:
        table.place(seat, "raise")
    table.press("reveal")


def nets(table):
    played = finish(table)
    assert_verifies(table)
    return {seat.seat: (seat.outcome, seat.net) for seat in played.seats}


def test_an_extra_card_is_burned_only_once_the_up_card_agrees(table):
    table.deal({1: TWO_PAIR})
    table.draw("As")
    assert said(table) == "EXTRA CARD IS THE UP CARD Kd? NO: VOID THE ROUND YES: KEY+NEXT"
    refuses(table, "next", "NEEDS THE SUPERVISOR'S KEY")
    table.key_next()
    shows(table, "deciding", "BURN THE EXTRA CARD")
    assert table.alarms == []
    raise_and_reveal(table, 1)
    assert finish(table).burned == ("As",)


def test_clearing_another_alarm_does_not_answer_the_question(table):
    table.lock_bets([1])
    table.press("reveal")
    table.draw(" ".join([*ONE_SEAT, "Kd"]))
    assert said(table) == "DUPLICATE CARD READ TWICE? IT STAYS TWO IN DECK? VOID KEY+NEXT TO RESUME"
    table.key_next()
    assert table.alarms == ["check_deal"]


def test_six_cards_to_one_seat_void_only_that_hand(table):
    deal_packets(table, SIX_CARDS)
    shows(table, "held", "IS THE UP CARD 2s? NO: RULING OR VOID")
    assert not offered(table, act.DropUnreadCard)
    table.menu("MISCOUNTED HAND", "SEAT 1", "6 CARDS", "MISCOUNTED", "YES")
    shows(table, "deciding", "CHECK THE DEAL IS THE UP CARD Kd? NO: VOID THE ROUND")
    table.press("next")
    raise_and_reveal(table, 2)
    assert nets(table) == {1: ("void", 0), 2: ("win", 5000)}
    assert table.rounds[-1].burned == ("Tc",)
    assert [card for _, card in table.rounds[-1].readings] == SIX_CARDS.split()
    assert exceptions(table) == [("rules_change", None), ("misdeal", 1)]


def test_four_cards_to_one_seat_stall_the_deal_until_they_are_ruled_on(table):
    deal_packets(table, FOUR_CARDS)
    table.wait("4s")
    shows(table, "dealing", "NEXT CARD: DEALER")
    assert not offered(table, act.MiscountedHand)
    table.wait("1s")
    assert said(table) == (
        "14/15: COUNT ALL OUT? DO NOT DRAW HOLD: RULING OR VOID ELSE CARD TO DEALER"
    )
    table.press("hold")
    rule(table, act.MiscountedHand(1, 4, "other"))
    shows(table, "deciding", "IS THE UP CARD Kd?")
    table.press("next")
    raise_and_reveal(table, 2)
    assert nets(table) == {1: ("void", 0), 2: ("win", 5000)}


@pytest.mark.parametrize("size", [0, 3, 7, 10])
def test_a_packet_of_any_size_is_ruled_on(table, size):
    packet = [rank + suit for rank in "AJ8" for suit in "cdhs"][:size]
    deal_packets(table, " ".join([*packet, TWO_PAIR, DEALER]))
    table.wait("5s")
    rule(table, act.MiscountedHand(1, size, "other"))
    table.press("next")
    raise_and_reveal(table, 2)
    rule(table, act.CheckDeck())
    assert (table.view.deck_check.count, table.view.deck_check.unread) == (size + 10, 0)
    table.press("deal")
    table.press("deal")
    assert nets(table) == {1: ("void", 0), 2: ("win", 5000)}


def test_a_ruling_must_fit_the_cards_that_are_out(table):
    deal_packets(table, f"{JUNK} Tc")
    table.press("reveal")
    table.key("on")
    refuses(table, act.MiscountedHand(3, 6, "other"), "SEAT 3: NOT IN PLAY")
    refuses(table, act.MiscountedHand(1, 5, "other"), "BUT NOT 5")
    refuses(table, act.MiscountedHand(1, 7, "other"), "TOO FEW CARDS")
    does(table, act.MiscountedHand(1, 6, "other"))
    shows(table, "dealing", "NEXT CARD: SEAT 2")


def test_a_round_has_one_ruling_so_the_dealers_hand_cannot_be_looked_through(table):
    deal_packets(table, f"?? 8c 6d 4d 3s {TWO_PAIR} {DEALER}")
    table.key("on")
    refuses(table, act.DropUnreadCard(1, 1, "other"), NO_ROW)
    table.draw("As")
    does(table, act.MiscountedHand(2, 4, "other"))
    refuses(table, act.MiscountedHand(1, 4, "other"), NO_ROW)


def test_a_dropped_reading_is_the_rounds_one_ruling_too(table):
    deal_packets(table, f"{JUNK} ?? {TWO_PAIR} {DEALER}")
    rule(table, act.MiscountedHand(1, 7, "other"))
    table.draw("??")
    assert table.view.count.unread == (0, 5)
    assert not offered(table, act.DropUnreadCard)


def test_a_reading_that_was_no_card_is_dropped(table):
    table.lock_bets([1])
    table.draw(NOISY)
    table.key("on")
    assert not offered(table, act.MiscountedHand)
    refuses(table, act.DropUnreadCard(1, 3, "other"), "NOT THE UNREAD CARD")
    does(table, DROP)
    table.key("off")
    assert table.alarms == ["check_deal"]
    table.press("next")
    raise_and_reveal(table, 1)
    assert nets(table) == {1: ("win", 5000)}


def test_noise_in_the_burn_is_dropped_from_the_menu(table):
    reconfigure(table, "rules: {burn: 1}")
    table.lock_bets([1])
    table.draw(" ".join(["??", "As", *ONE_SEAT]))
    table.menu("DROP UNREAD CARD", "BURN CARD 1", "EQUIPMENT", "YES")
    shows(table, "deciding", "IS THE UP CARD Kd?")


def test_neither_of_two_unread_cards_can_be_dropped(table):
    table.lock_bets([1])
    table.draw(NOISY.replace("7s", "??"))
    assert (table.alarms[0], offered(table, act.DropUnreadCard)) == ("extra_card", False)


def test_a_ruling_that_leaves_the_deal_short_asks_for_the_last_card(table):
    table.lock_bets([1])
    table.press("reveal")
    table.draw(NOISY.removesuffix(" Kd"))
    rule(table, DROP)
    shows(table, "dealing", "NEXT CARD: DEALER")
    table.draw("Kd")
    shows(table, "deciding", "IS THE UP CARD Kd?")


def test_a_deal_that_stood_still_is_checked_before_reveal(table):
    table.lock_bets([1])
    table.draw(" ".join(ONE_SEAT[1:]))
    table.wait("5s")
    table.draw("4c")
    assert said(table) == "CHECK THE DEAL IS THE UP CARD 4c? NO: VOID THE ROUND YES: NEXT NO: HOLD"
    table.place(1, "raise")
    refuses(table, "reveal", "FIRST CHECK THE UP CARD")
    table.power_cut("1s")
    assert table.alarms == ["check_deal"]
    table.press("next")
    table.press("reveal")
    shows(table, "settling")


def test_the_question_stands_while_nothing_can_be_saved(table):
    table.lock_bets([1])
    table.press("reveal")
    table.draw(" ".join(ONE_SEAT))
    table.fault("disk_full")
    table.place(1, "raise")
    refuses(table, "reveal", "FIRST CHECK THE UP CARD")


def test_reveal_before_the_last_card_has_the_cards_counted(table):
    table.lock_bets([1])
    table.draw("Qh")
    table.press("reveal")
    assert said(table) == "1 OF 10 CARDS: COUNT ALL OUT? DO NOT DRAW THE DEAL IS NOT COMPLETE"


def test_waiting_for_the_first_card_or_in_a_hold_is_no_stall(table):
    reconfigure(table, "rules: {burn: 1}")
    table.lock_bets([1])
    table.wait("9s")
    table.draw("As")
    table.wait("9s")
    table.draw(ONE_SEAT[0])
    table.press("hold")
    table.wait("9s")
    table.press("next")
    table.wait("4s")
    table.draw(" ".join(ONE_SEAT[1:]))
    assert (table.state, table.alarms, table.view.count) == ("deciding", [], None)


def test_an_up_card_that_proves_nothing_leaves_the_question_to_reveal(table):
    deal_packets(table, SIX_CARDS, FIRST_UP, jackpot=[2])
    shows(table, "held", "EXTRA CARD LEAVE CARDS AS DEALT")
    table.key_next()
    assert table.alarms == []
    raise_and_reveal(table, 1, 2)
    shows(table, "verifying", "DEALER'S FIVE CARDS? 3d 9c 9d 5h 2s SAME? NO: RULING OR VOID")
    assert (table.view.dealer, table.meter) == (None, "10000.00")
    table.press("hold")
    with table.keyed():
        refuses(table, act.MiscountedHand(1, 7, "other"), "TOO FEW CARDS")
        does(table, act.MiscountedHand(1, 6, "other"))
    shows(table, "verifying", f"{DEALER} SAME?")
    table.press("next")
    assert nets(table) == {1: ("void", 0), 2: ("win", 5000)}


def test_no_card_is_supplied_to_hands_that_may_be_shifted(table):
    reconfigure(table, "rules: {up_card: 1}")
    table.lock_bets([1])
    table.draw(NOISY)
    table.key_next()
    raise_and_reveal(table, 1)
    shows(table, "verifying", "DEALER'S FIVE CARDS?")
    rule(table, DROP)
    table.press("next")
    assert nets(table) == {1: ("win", 5000)}


@pytest.mark.parametrize("first_says_yes", [False, True])
def test_a_corrected_up_card_proves_nothing_and_a_ruling_takes_the_correction_back(
    table, first_says_yes
):
    deal_packets(table, FOUR_CARDS)
    table.wait("5s")
    table.draw("As")
    if first_says_yes:
        table.press("next")
    rule(table, act.CorrectCard(0, 5, "Kd", "other"))
    assert table.alarms == []
    raise_and_reveal(table, 1, 2)
    assert table.alarms[0] == "check_deal"
    rule(table, act.MiscountedHand(1, 4, "other"))
    shows(table, "verifying", f"{DEALER} SAME?")
    table.press("next")
    assert nets(table) == {1: ("void", 0), 2: ("win", 5000)}
    assert table.rounds[-1].burned == ("As",)


def test_a_no_to_the_dealers_hand_can_still_be_ruled_on(table):
    deal_packets(table, f"{FOUR_CARDS} As")
    raise_and_reveal(table, 1, 2)
    shows(table, "settling", "9d 5h 2s Kd As SAME?")
    assert not offered(table, act.MiscountedHand)
    table.press("hold")
    shows(table, "held", "MISDEAL? RULE, VOID")
    rule(table, act.MiscountedHand(1, 4, "other"))
    table.press("next")
    table.press("next")
    table.press("hold")
    assert table.view.count is None
    table.press("next")
    assert nets(table) == {1: ("void", 0), 2: ("win", 5000)}


def test_the_players_see_the_up_card_only_when_the_deal_has_come_to_rest(table):
    table.deal({1: TWO_PAIR})
    assert (table.view.up_card, "UP CARD Kd" in said(table)) == (None, True)
    table.wait("2s")
    assert table.view.up_card == "Kd"
    table.draw("As")
    table.wait("9s")
    assert table.view.up_card is None
    table.key_next()
    assert table.view.up_card == "Kd"


def test_the_up_card_is_not_shown_while_a_last_card_could_be_drawn_unseen(table):
    def shown_after(interrupt):
        table.deal({1: TWO_PAIR})
        interrupt()
        table.wait("3s")
        shown = table.view.up_card
        table.void()
        return shown

    assert shown_after(lambda: table.press("hold")) is None
    assert shown_after(lambda: table.power_cut("1s")) is None
    assert shown_after(lambda: (table.wait("2s"), table.power_cut("1s"))) == "Kd"
    assert shown_after(lambda: table.fault("shoe_unplugged")) is None


def test_a_card_drawn_in_settling_is_early_unless_the_stub_is_counted(table):
    table.reveal({1: TWO_PAIR})
    table.draw("As")
    table.press("next")
    table.press("next")
    shows(table, "betting", "EARLY CARD")
    table.reveal({1: TWO_PAIR})
    table.draw("As")
    rule(table, act.CheckDeck())
    table.press("deal")
    table.press("deal")
    table.press("next")
    table.press("next")
    assert (table.state, table.alarms) == ("betting", [])


def test_a_forfeited_hand_loses_every_bet_that_it_has_made(table):
    reconfigure(table, f"{BONUS}\n{levels(SURE_MYSTERY)}")
    table.lock_bets([1, 2], jackpot=[1, 2], bonus={1: 5})
    assert not offered(table, act.ForfeitHand)
    table.draw(singles({1: ROYAL, 2: QUADS}))
    table.place(1, "raise")
    with table.keyed():
        refuses(table, act.ForfeitHand(3, "other"), "SEAT 3: NOT IN PLAY")
        does(table, act.ForfeitHand(1, "sharing cards"))
        does(table, act.ForfeitHand(2, "sharing cards"))
    table.place(2, "raise")
    assert table.alarms == ["late_bet"]
    table.press("reveal")
    table.press("next")
    assert said(table) == "SEAT 2 FORFEITS TAKE 10.00 RETURN ANY RAISE PRESS NEXT"
    table.press("next")
    assert said(table) == "SEAT 1 FORFEITS TAKE 30.00 BONUS TAKE 5.00 PRESS NEXT"
    assert table.view.seat(1).result.cards == ()
    assert nets(table) == {1: ("forfeit", -3000), 2: ("forfeit", -1000)}
    assert [seat.awards for seat in table.rounds[-1].seats] == [(), ()]


def test_a_hand_forfeited_after_it_was_paid_gives_its_winnings_back(table):
    table.reveal({1: TWO_PAIR})
    table.finish()
    rule(table, act.AmendLastRound())
    rule(table, act.ForfeitHand(1, "other"))
    table.press("next")
    table.press("next")
    assert "TAKE 80.00" in said(table)
    assert seats(finish(table))[1].net == -3000


def test_a_fold_that_is_overruled_and_then_forfeited_asks_about_its_stake(table):
    table.reveal({1: TWO_PAIR, 2: QUADS}, folds=[1])
    rule(table, act.EnterDecision(1, "raise"))
    rule(table, act.ForfeitHand(1, "other"))
    while table.view.showing != 1:
        table.press("next")
    assert said(table) == "1: FORFEITS ANTE 10 SAME? CORRECTION TAKE 20.00"


def test_a_forfeited_ante_is_ordered_taken_though_its_sensor_has_failed(table):
    table.deal({1: TWO_PAIR})
    rule(table, act.ForfeitHand(1, "other"))
    table.fault("i2c_down")
    table.wait("1s")
    table.press("reveal")
    assert table.view.seat(1).result.order.due.on("ante").amount == -1000
