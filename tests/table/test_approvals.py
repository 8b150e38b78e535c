"""Which payments wait, and who may confirm them."""

import json
import random

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.names import BUTTONS
from controller.settings.node import DocumentError
from controller.supervisor_pins import TRIES, hash_pin
from controller.table import actions as act
from controller.table.events import AnteEntered, Pressed
from controller.table.records import (
    AnteCorrected,
    Posted,
    PrizeApproved,
    PrizeConfirmed,
    SlipIssued,
    Supervised,
)
from tests.table.playing import (
    BONUS,
    FLUSH,
    FULL_HOUSE,
    JUNK,
    PACKETS,
    QUADS,
    ROYAL,
    TWO_PAIR,
    assert_verifies,
    does,
    enter_late,
    exceptions,
    facts,
    levels,
    offered,
    reconfigure,
    refuses,
    rule,
    said,
    send,
    settings_from,
    shows,
)

PINS = {"Ana": "907153862", "Rui": "482073159"}
SUPERVISORS = "web: {supervisors: " + json.dumps({k: hash_pin(v) for k, v in PINS.items()}) + "}"
TWO_APPROVERS = f"{SUPERVISORS}\ncontrols: {{second_approver_from: 200}}"
NEXT = Pressed("next")


def dial(table, name, pin):
    """As a supervisor would, reading each digit off the display."""

    def chosen():
        return table.lcd.splitlines()[1].strip()

    while "WHICH" in table.lcd:
        table.press("deal" if chosen() == f">{name.upper()}" else "next")
    for digit in pin:
        while chosen()[-1] != digit:
            table.press("next")
        table.press("deal")
    table.press("reveal")


def slips(table):
    return [(each.pay.source, each.pay.amount) for each in facts(table, SlipIssued)]


def printed(table):
    result = CliRunner().invoke(main, ["recall", "1", "--slip", "--data", str(table.data)])
    return " ".join(result.output.split())


def test_a_large_raise_waits_and_gets_a_slip(table):
    table.reveal({1: ROYAL}, ante=500)
    assert said(table) == "SEAT 1 ROYAL FLUSH As Ks Qs Js Ts WINS 100500.00 KEY+NEXT TO CONFIRM"
    refuses(table, "next", "NEEDS THE SUPERVISOR'S KEY")
    table.key("on")
    assert said(table) == (
        "1: As Ks Qs Js Ts D: 9c 9d 5h 2s Kd WINS 100500.00 SAME? YES: NEXT NO: HOLD"
    )
    assert (table.view.slip_round, offered(table, act.ApproveAlone)) == (None, False)
    table.press("next")
    table.finish()
    assert slips(table) == [("table-bets", 10050000)]
    paper = printed(table)
    assert "PAYOUT SLIP" in paper
    assert "Winnings 100500.00 USD Confirmed by supervisor's key" in paper
    assert_verifies(table)


@pytest.mark.parametrize(
    ("config", "hand", "bets", "waits", "issued"),
    [
        ("", FULL_HOUSE, {"ante": 330}, False, []),
        ("", FULL_HOUSE, {"ante": 330, "jackpot": [1]}, True, [10000, 495000]),
        ("", FULL_HOUSE, {"ante": None}, True, [0]),
        ("", TWO_PAIR, {"ante": None}, False, []),
        ("", ROYAL, {"ante": 10, "jackpot": [1]}, True, [1000035]),
        ("", ROYAL, {"ante": 25, "jackpot": [1]}, True, [1000035, 502500]),
        (BONUS, ROYAL, {"bonus": {1: 100}, "folds": [1]}, True, [10000000]),
        ("controls: {supervisor_from: 150}", FULL_HOUSE, {}, True, [15000]),
        ("controls: {supervisor_from: none}", ROYAL, {"ante": 500}, False, []),
        (
            levels("minor: {seed: 90, meter_rate: 1%, prizes: {full_house: 100%}}"),
            *(FULL_HOUSE, {"jackpot": [1]}, True, [9001]),
        ),
    ],
)
def test_a_seat_waits_once_for_all_that_it_wins(open_table, config, hand, bets, waits, issued):
    table = open_table(config)
    table.reveal({1: hand}, **bets)
    assert (table.state == "verifying") == waits
    if waits:
        table.key_next()
    shows(table, "settling", "DEALER PAIR")
    table.finish()
    assert [amount for _, amount in slips(table)] == issued
    assert_verifies(table)


def test_a_slip_on_an_unknown_stake_gives_its_multiple(table):
    table.reveal({1: FULL_HOUSE}, ante=None)
    shows(table, "verifying", "WINS 15 ANTES")
    table.key_next()
    assert "Winnings 15 x ante" in printed(table)
    enter_late(table, 1, 10)
    table.finish()
    assert "has no" in printed(table)
    assert_verifies(table)


def test_an_approval_covers_less_but_not_more(table):
    table.reveal({1: QUADS}, ante=200)
    table.key_next()
    enter_late(table, 1, 150)
    shows(table, "settling")
    enter_late(table, 1, 250)
    shows(table, "verifying", "WINS 10250.00")
    table.finish()
    assert [amount for _, amount in slips(table)] == [820000, 615000, 1025000]
    assert_verifies(table)


def test_a_slip_says_that_a_card_of_its_hand_was_corrected(table):
    table.reveal({1: ROYAL.replace("Ts", "2c"), 2: FLUSH}, jackpot=[1, 2])
    rule(table, act.CorrectCard(1, 5, "Ts", "other"))
    table.finish()
    assert {each.pay.seat: each.cards_entered for each in facts(table, SlipIssued)} == {
        1: True,
        2: False,
    }
    assert printed(table).count("CARDS CORRECTED OR KEYED IN") == 2  # at its head and its foot


def test_a_seats_total_takes_two_supervisors_of_different_names(table):
    reconfigure(table, TWO_APPROVERS)
    table.reveal({1: FULL_HOUSE}, jackpot=[1])
    shows(table, "verifying", "WINS 250.00 KEY+NEXT: PIN 1 OF 2")
    assert send(table, NEXT, by="Ana").code == "needs_key"
    with table.keyed():
        assert send(table, NEXT).code == "needs_name"
        does(table, NEXT, by="Ana")
        shows(table, "verifying", "APPROVED. NOW A SECOND SUPERVISOR")
        does(table, AnteEntered(1, 2000), by="Ana")
        does(table, AnteEntered(1, 1000), by="Ana")
        assert table.view.payment.approvals == 0
        does(table, NEXT, by="Ana")
        assert send(table, NEXT).code == "needs_name"
        assert send(table, NEXT, by="ANA").code == "same_approver"
        assert table.view.slip_round is None
        does(table, NEXT, by="Rui")
    assert (table.state, table.view.slip_round) == ("settling", 1)
    assert printed(table).count("Approved by Ana Confirmed by Rui") == 2


def test_a_small_prize_shows_the_large_total_that_confirming_it_approves(table):
    table.reveal({1: QUADS}, jackpot=[1], ante=500)
    shows(table, "verifying", "PRIZE 500.00")
    table.key("on")
    shows(table, "verifying", "1: 6c 6d 6h 6s 2c D: 9c 9d 5h 2s Kd WINS 21000.00")


def test_a_first_approval_of_a_prize_lapses_when_the_seats_total_rises(table):
    reconfigure(table, TWO_APPROVERS)
    table.reveal({1: QUADS}, jackpot=[1])
    table.key("on")
    does(table, NEXT, by="Ana")
    does(table, AnteEntered(1, 50000), by="Rui")
    assert table.view.payment.approvals == 0
    table.press("hold")
    for choice in ("APPROVE ALONE", "NO 2ND"):
        table.choose(choice)
    shows(table, "held", "1: WINS 21000.00")


def test_one_named_supervisor_overrides_with_a_reason(table):
    reconfigure(table, TWO_APPROVERS)
    table.reveal({1: QUADS}, jackpot=[1])
    with table.keyed():
        assert send(table, act.ApproveAlone("no_second_supervisor")).code == "needs_name"
        does(table, act.ApproveAlone("no_second_supervisor"), by="Ana")
    shows(table, "settling")
    table.finish()
    [confirmed] = facts(table, PrizeConfirmed)
    assert (confirmed.by, confirmed.alone, confirmed.reason) == (
        "Ana",
        True,
        "no_second_supervisor",
    )
    assert (exceptions(table), "ONE APPROVER" in printed(table)) == ([("override", 1)], True)


def test_a_config_that_asks_for_two_approvers_must_name_them(tmp_path):
    with pytest.raises(DocumentError, match="second_approver_from: needs two supervisors"):
        settings_from("controls: {second_approver_from: 5000}", tmp_path)


def test_both_approvers_dial_their_pins_on_the_buttons(open_table):
    table = open_table(TWO_APPROVERS)
    table.reveal({1: QUADS}, jackpot=[1])
    table.key("on")
    table.press("next")
    dial(table, "Rui", "1234")
    shows(table, "verifying", "WRONG PIN")
    dial(table, "Rui", PINS["Rui"])
    table.press("next")
    shows(table, "verifying", "WHICH SUPERVISOR?")
    dial(table, "Ana", PINS["Ana"])
    shows(table, "settling")
    table.finish()
    [confirmed] = facts(table, PrizeConfirmed)
    assert (confirmed.first_by, confirmed.by) == ("Rui", "Ana")


def test_a_dialled_name_lasts_a_minute_while_the_key_is_turned(open_table):
    table = open_table(SUPERVISORS)

    def adjust(amount):
        for choice in ("ADJUST", amount, "OTHER", "YES"):
            table.choose(choice)
        return table.view.menu.asks_pin

    table.key("on")
    table.press("hold")
    assert adjust("20000")
    dial(table, "Ana", PINS["Ana"])
    assert not adjust("30000")
    table.key("off")
    table.key("on")
    assert adjust("40000")
    dial(table, "Rui", PINS["Rui"])
    table.wait("1m")
    assert adjust("50000")
    assert [each.by for each in facts(table, Supervised)] == ["Ana", "Ana", "Rui"]


def test_each_digit_starts_at_random(open_table):
    table = open_table(SUPERVISORS)
    table.reveal({1: QUADS}, jackpot=[1])
    table.key("on")
    table.press("next")
    starts = []
    for _ in range(12):
        table.press("deal")
        starts.append(table.lcd.splitlines()[1].strip()[-1])
    assert len(set(starts)) > 3


def test_the_buttons_have_the_consoles_limit_on_tries_across_a_restart(open_table):
    table = open_table(SUPERVISORS)
    table.reveal({1: QUADS}, jackpot=[1])
    table.key("on")
    table.press("next")
    dial(table, "Ana", "123")
    shows(table, "verifying", "FOUR DIGITS OR MORE")
    for _ in range(TRIES):
        dial(table, "Ana", "1234")
    table.power_cut("1s")
    table.press("next")
    dial(table, "Ana", PINS["Ana"])
    shows(table, "verifying", "TOO MANY WRONG PINS: WAIT 5 MIN")
    table.wait("5m")
    dial(table, "Ana", PINS["Ana"])
    shows(table, "settling")


def test_a_pin_is_not_taken_for_a_payment_that_has_changed(open_table):
    table = open_table(SUPERVISORS)
    table.reveal({1: QUADS}, jackpot=[1])
    table.key("on")
    table.press("next")
    does(table, AnteEntered(1, 50000), by="Rui")
    assert table.view.menu is None


def test_the_key_alone_clears_alarms_and_voids_only_before_reveal(open_table):
    table = open_table(SUPERVISORS)
    table.deal({1: TWO_PAIR})
    table.draw("As")
    table.key("on")
    table.press("next")
    assert table.alarms == []
    table.press("void")
    table.press("void")
    shows(table, "betting", "ROUND 1 VOID")
    table.key("off")
    table.press("next")
    table.reveal({1: TWO_PAIR})
    table.key("on")
    table.press("void")
    table.press("void")
    shows(table, "settling", "WHICH SUPERVISOR?")
    dial(table, "Ana", PINS["Ana"])
    shows(table, "betting", "ROUND 2 VOID")


def watch_records(table):
    """Those of a round in progress too, which no reader of the journal is shown."""
    made = []
    table.runtime.watch(lambda _view, records: made.extend(each.fact for each in records))
    return made


def start_anywhere(table, seed):
    """Where a payment waits, the count is in question, a hand is unread, or nothing is in play."""
    if seed % 4 == 0:
        table.reveal({1: ROYAL, 2: QUADS}, jackpot=[1], ante=500)
    elif seed % 4 == 1:
        table.deal({1: JUNK.replace("Jc", "??"), 2: TWO_PAIR})
        table.draw("As")
    else:
        table.reveal({1: JUNK, 2: FLUSH}, jackpot=[2])
    if seed % 4 == 2:
        table.finish()


@pytest.mark.parametrize("approvers", [SUPERVISORS, TWO_APPROVERS], ids=["one", "two"])
def test_no_presses_without_a_right_pin_pay_rule_or_move_a_meter(open_table, approvers):
    asked_for = set()
    for seed in range(12):
        rng, table = random.Random(seed), open_table(f"{approvers}\n{PACKETS}", seed=seed)
        start_anywhere(table, seed)
        made = watch_records(table)
        table.key("on")
        if seed % 4 == 2:
            table.press("hold")
            for choice in ("ADJUST THE METER", "250000", "OTHER", "YES"):
                table.choose(choice)
        void_is_late = table.view.revealed or seed % 4 == 2
        for _ in range(250):
            is_dialling = table.view.menu and table.view.menu.asks_pin
            asked_for |= {table.view.phase} if is_dialling else set()
            odds = {"deal": 8, "next": 8, "hold": 3 if is_dialling else 1, "void": 0.5}
            table.press(*rng.choices(BUTTONS, [odds.get(button, 1) for button in BUTTONS]))
        ruled = [
            each.action for each in made if type(each) is Supervised and each.action.correction
        ]
        assert [each for each in ruled if void_is_late or type(each) is not act.VoidRound] == []
        assert {PrizeApproved, PrizeConfirmed, AnteCorrected}.isdisjoint(map(type, made))
        assert {each.cause for each in made if type(each) is Posted} <= {"round", "rework"}
        assert made
        table.close()
    assert asked_for >= {"betting", "deciding", "verifying"}
