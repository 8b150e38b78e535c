"""A wrong clock is shown and recorded, and loses no round from the reports."""

from datetime import date

import pytest

from controller.table import actions
from controller.table.records import ClockChanged
from tests.journal.plain import forge
from tests.journal.shift import ROYAL, TWO_PAIR, key, play, seat, supervise, table
from tests.journal.test_report import only_meter, report
from tests.table.playing import facts, said

DAY_MS = 86_400_000
JULY_1, JULY_2, JULY_3 = (date(2026, 7, day) for day in (1, 2, 3))


def rounds(data, day):
    return [point.round for point in report(data, day, day).log.series]


def shift(data, at, cards=TWO_PAIR):
    with table(data, at=f"{at}+01:00") as rig:
        play(rig, seat(1, cards))
        return rig.view.warnings, said(rig)


def statuses(rig):
    return [change.status for change in facts(rig, ClockChanged)]


@pytest.mark.parametrize("wrong", ["1970-01-01T02:00", "2025-03-01T12:00", "2026-06-30T20:00"])
def test_a_royal_paid_on_a_clock_that_is_behind_counts_on_the_day_before_it(tmp_path, wrong):
    data = tmp_path / "data"
    shift(data, "2026-07-01T20:00")
    warnings, display = shift(data, wrong, ROYAL)
    assert (warnings, "PLACE BETS BAD CLOCK" in display) == (("clock_behind",), True)
    assert report(data).first_day == JULY_1
    assert shift(data, "2026-07-03T20:00")[0] == ()

    days = [date.fromisoformat(wrong[:10]), JULY_1, JULY_2, JULY_3]
    assert [rounds(data, day) for day in days] == [[], [1, 2], [], [3]]
    first, idle, last = (report(data, day, day) for day in days[1:])
    assert first.jackpot.won == report(data, JULY_1, JULY_3).jackpot.won == "10000.70"
    assert (only_meter(first).other_dates, only_meter(first).balanced) == ("0.00", True)
    closing = only_meter(first).meter
    assert closing == only_meter(idle).meter == only_meter(last).opening_meter
    assert [line.text[:28] for line in first.log.events if line.kind == "clock"] == [
        "Warning: the clock is behind"
    ]


def test_a_royal_that_the_first_release_dated_1970_is_found_too(tmp_path):
    data = tmp_path / "data"
    for at in ("2026-07-01T20:00", "1970-01-01T02:00", "2026-07-02T20:00"):
        shift(data, at)
    data = forge(data, lambda fact: [] if isinstance(fact, ClockChanged) else fact)
    assert [rounds(data, day) for day in (JULY_1, JULY_2)] == [[1, 2], [3]]


def test_an_idle_table_notices_a_step_back_and_the_clock_catching_up(tmp_path):
    with table(tmp_path / "data") as rig:
        rig.clock.step_wall(-30_000)
        rig.wait(1000)
        assert statuses(rig) == []
        rig.clock.step_wall(-DAY_MS)
        rig.wait(1000)
        assert (rig.view.warnings, rig.alarms) == (("clock_behind",), [])
        rig.power_cut(50)
        rig.clock.step_wall(2 * DAY_MS)
        rig.wait(1000)
        assert (rig.view.warnings, statuses(rig)) == ((), ["behind", "caught_up"])


def test_a_clock_that_leaps_years_ahead_and_is_put_right_needs_no_one(tmp_path):
    data = tmp_path / "data"
    for at in ("2026-07-01T20:00", "2099-01-01T12:00", "2026-07-02T20:00"):
        warnings, _ = shift(data, at)
    assert (warnings, rounds(data, JULY_2)) == ((), [3])


def test_a_supervisor_can_accept_a_clock_but_not_one_that_was_never_set(tmp_path):
    data = tmp_path / "data"
    shift(data, "2026-07-03T20:00")
    shift(data, "1970-01-01T02:00")
    with table(data, at="1970-01-01T03:00+01:00") as rig, key(rig):
        rig.supervise(actions.AcceptClock())
        assert "NOT BEEN SET" in said(rig)
    with table(data, at="2026-07-01T20:00+01:00") as rig:
        play(rig, seat(1, TWO_PAIR))
        assert rounds(data, JULY_3) == [1, 2, 3]
        supervise(rig, actions.AcceptClock())
        assert (rig.view.warnings, statuses(rig)) == ((), ["behind", "accepted"])
    assert (rounds(data, JULY_1), rounds(data, JULY_3)) == ([3], [1, 2])
