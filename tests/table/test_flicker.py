"""A spot that flickers slowly enough to pass the debounce."""

import pytest

from controller.journal.store.high_water import read_witness
from controller.table.events import SpotsRead
from controller.table.flicker import MAX_SAVED_CHANGES, REST_MS
from controller.table.records import AlarmRaised
from tests.table.playing import TWO_PAIR, facts, finish, said

PHASES = {
    "betting": lambda table: None,
    "dealing": lambda table: table.lock_bets([1]),
    "deciding": lambda table: table.deal({1: TWO_PAIR}),
    "settling": lambda table: table.reveal({1: TWO_PAIR}),
}


def flicker(table, seat, spot, times, every_ms=200):
    """Gives the records and the commits that it cost."""
    before, covered = read_witness(table.data), (seat, spot) in table.covered
    for number in range(times):
        table.board.set_spot(seat, spot, covered == bool(number % 2))
        table.runtime.rack.step()
        table.wait(f"{every_ms}ms")
    after = read_witness(table.data)
    return after.records - before.records, after.commits - before.commits


@pytest.mark.parametrize("phase", PHASES)
def test_an_empty_seats_spot_is_one_alarm_and_then_costs_nothing(table, phase):
    PHASES[phase](table)
    records, commits = flicker(table, 5, "ante", 220)
    alarm = "late_bet" if phase in ("dealing", "deciding") else "sensor_fault"
    assert (table.alarms, records <= 2, commits <= MAX_SAVED_CHANGES + 1) == ([alarm], True, True)
    assert flicker(table, 5, "ante", 100) == (0, 0)
    table.wait(f"{REST_MS}ms")
    assert table.alarms == []
    if table.view.round:
        table.void()
    assert [(raised.alarm, raised.seat) for raised in facts(table, AlarmRaised)] == [(alarm, 5)]


@pytest.mark.parametrize("spot", ["ante", "raise", "jackpot"])
@pytest.mark.parametrize("phase", ["dealing", "deciding"])
def test_a_dealt_seats_spot_becomes_a_sensor_fault(table, phase, spot):
    PHASES[phase](table)
    records, commits = flicker(table, 1, spot, 30)
    assert ("sensor_fault" in table.alarms, records <= 3) == (True, True)
    assert commits <= MAX_SAVED_CHANGES + 1
    assert flicker(table, 1, spot, 30) == (0, 0)


def test_no_decision_is_read_from_it_until_it_has_rested(table):
    table.deal({1: TWO_PAIR})
    flicker(table, 1, "raise", 30)
    table.place(1, "raise")
    table.press("reveal")
    assert (table.state, "SEAT 1" in said(table)) == ("deciding", True)
    table.wait(f"{REST_MS}ms")
    table.press("reveal")
    assert finish(table).seats[0].outcome == "win"


def test_a_slow_flicker_has_to_rest_for_ever_longer(table):
    table.lock_bets([1])
    flicker(table, 5, "ante", 50, every_ms=REST_MS + 1000)
    assert flicker(table, 5, "ante", 10, every_ms=REST_MS + 1000) == (0, 0)


def test_a_spot_that_keeps_going_stale_is_bounded_too(table):
    for number in range(200):
        table.runtime.submit(SpotsRead(frozenset(), frozenset([(5, "ante")] * (number % 2))))
        table.runtime.decide()
    assert len(facts(table, AlarmRaised)) <= MAX_SAVED_CHANGES // 2 + 1
