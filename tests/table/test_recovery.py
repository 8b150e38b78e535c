import re

import pytest

from controller.errors import StudtableError
from controller.table.records import RulesAdopted, Started
from hw_sim.people import People
from hw_sim.scenario import model as step
from tests.rounds import timeless_json
from tests.table.playing import (
    ROYAL,
    TWO_PAIR,
    assert_verifies,
    facts,
    finish,
    settings_from,
)

SEVEN_HANDS = {
    1: "2c 2d 3c 4d 8s",
    2: "Qh Qc 7c 7s 3d",
    3: "3h 4h 5h 6h 7h",
    4: "Jc 8c 6d 4s 3s",
    5: "Tc Td Th Ac Ad",
    6: ROYAL,
    7: "Kc Qd Jd 8d 6c",
}
ROYAL_ROUND = step.Round(
    ("9c", "9d", "5c", "2s", "Kd"),
    tuple(
        step.SeatPlay(seat, tuple(cards.split()), "fold" if seat == 7 else "raise", 1000, seat != 4)
        for seat, cards in SEVEN_HANDS.items()
    ),
)


def outcome(table):
    currency = table.settings.game.currency
    return [timeless_json(played, currency) for played in table.rounds], table.meter


def what_shows(table):
    """Without the marks that a restart adds: an amount is then assumed, and an order in doubt."""
    text = re.sub(r"[?\s]", "", table.lcd)
    if table.state == "settling" and table.view.showing:
        text = re.findall(r"(?:PAY|TAKE) [0-9.]+|[2-9TJQKA][cdhs]", table.lcd)
    return table.state, text, table.meter, table.runtime.panel.seat_lamps


def test_a_power_cut_after_any_step_changes_no_payout(open_table):
    uncut = open_table(meter="99997.90")
    People(uncut.rig, singly=True).play(ROYAL_ROUND)
    script = list(uncut.steps)
    assert len(script) > 90
    assert uncut.rounds[0].seats[5].jackpot_won == 9000000

    for cut_after in range(len(script)):
        table = open_table(meter="99997.90")
        for index, each in enumerate(script):
            table.do(each)
            if index == cut_after:
                before = what_shows(table)
                table.power_cut("2s")
                if before[0] == "dealing":
                    assert table.alarms == ["power_lost"]
                    table.key_next()
                if before[0] == "settling" and table.view.showing:
                    # The order may have been acted on, which only its tag says.
                    assert "PAID?" in table.lcd
                assert what_shows(table) == before, each
        assert outcome(table) == outcome(uncut), cut_after
        assert_verifies(table)
        table.close()


@pytest.mark.parametrize("landed", [False, True])
def test_a_cut_inside_the_commit_of_reveal_pays_once(table, landed):
    table.deal({1: ROYAL}, jackpot=[1])
    table.place(1, "raise")
    table.disk.cut_power(landed=landed)
    table.press("reveal")
    table.wait("2s")
    assert table.state == ("verifying" if landed else "deciding")
    if not landed:
        table.press("reveal")
    assert (finish(table).seats[0].jackpot_won, table.meter) == (1000035, "10000.00")
    assert_verifies(table)


def test_a_bet_that_changed_in_the_dark_holds_the_table(table):
    table.deal({1: TWO_PAIR})
    table.place(1, "raise")
    table.fault("power_off")
    table.lift(1, "raise")
    table.heal("power_off")
    assert (table.state, table.alarms) == ("held", ["power_lost"])
    table.key_next()
    assert (table.state, table.alarms) == ("deciding", [])


def test_the_dealers_hold_survives_a_restart(table):
    table.deal({1: TWO_PAIR})
    table.press("hold")
    table.power_cut("1s")
    assert (table.state, table.alarms) == ("held", [])
    table.press("next")
    assert table.state == "deciding"


def test_a_cut_while_the_deal_is_held_still_needs_the_key(table):
    table.lock_bets([1])
    table.press("hold")
    table.power_cut("1s")
    assert table.alarms == ["power_lost"]
    table.key_next()
    assert table.state == "dealing"


def test_a_round_finishes_under_the_rules_it_began_with(table, tmp_path):
    table.deal({1: TWO_PAIR}, jackpot=[1])
    changed = "rules: {paytable: {two_pair: 3}}\njackpot: {seed: 20000}"
    table.restart(settings_from(changed, tmp_path))
    table.place(1, "raise")
    table.press("reveal")
    assert finish(table).seats[0].net == 5000
    table.reveal({1: TWO_PAIR}, jackpot=[1])
    assert finish(table).seats[0].net == 7000
    assert table.meter == "10000.70"
    assert [adopted.number for adopted in facts(table, RulesAdopted)] == [1, 2]
    assert_verifies(table)


def test_every_start_is_recorded_with_what_was_running(table, tmp_path):
    table.restart(settings_from("table: {id: T9}", tmp_path))
    first, second = facts(table, Started)
    assert first.software_digest == second.software_digest
    assert first.settings_digest != second.settings_digest


def test_a_change_of_currency_is_refused(table, tmp_path):
    with pytest.raises(StudtableError, match="kept in USD, but the config says EUR"):
        table.restart(settings_from("table: {currency: EUR}", tmp_path))


@pytest.mark.parametrize("hours", [-6, 6])
def test_a_step_of_the_wall_clock_fires_no_timer(table, hours):
    table.deal({1: TWO_PAIR})
    table.place(1, "raise")
    table.do(step.ClockStep(hours * 3_600_000))
    table.lift(1, "raise")
    assert table.alarms == []
