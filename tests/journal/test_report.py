from datetime import date

import msgspec
import pytest

from controller.errors import StudtableError
from controller.journal.days import Calendar
from controller.journal.round_json import exact_money
from controller.journal.store.reader import Reader
from controller.money import Currency
from controller.office.records import table_log as reporting
from controller.office.records.archive import open_journal
from controller.settings.model import TableSettings
from controller.table import actions
from controller.table.records import Posted
from tests.cli.test_records import run
from tests.journal.plain import forge
from tests.journal.shift import (
    QUADS,
    ROYAL,
    TWO_PAIR,
    TYPED,
    copy_of_shift,
    play,
    seat,
    supervise,
    table,
    wall_ms,
)

HOUR_MS = 3_600_000
JULY_1, JULY_2 = date(2026, 7, 1), date(2026, 7, 2)


def report(data, *days, **options):
    with open_journal(data) as archive:
        return archive.figures(*days, **options)


def only_meter(figures):
    [meter] = figures.meters
    return meter


def fields(struct, *leave_out):
    return {k: v for k, v in msgspec.structs.asdict(struct).items() if k not in leave_out}


@pytest.fixture(scope="module")
def shift(tmp_path_factory):
    return report(copy_of_shift(tmp_path_factory.mktemp("shift") / "data"))


def test_the_main_game_counts_unknown_antes_apart(shift):
    assert fields(shift.play, "rounds_per_hour") == {
        "rounds": 4,
        "void_rounds": 1,
        "hands": 6,
        "antes": "45.00",
        "handle": "125.00",  # four raised hands of 30.00, and a fold of 5.00
        "win": "-3475.00",  # 5.00 taken; 50.00, 2010.00, 1010.00 and 410.00 paid
        "expected_win": "2.35",  # 5.224% of the antes
        "hold_percent": "-2780.00",
        "unknown_hands": 1,
        "unknown_handle_antes": 3,
        "unknown_win_antes": -3,
    }


def test_the_meters_leave_out_void_bets_and_rejected_prizes(shift):
    meters = {"wagers": 5, "wagered": "5.00", "hits": 2, "won": "100001.40"}
    assert fields(shift.tables[0].lifetime) == meters
    assert fields(shift.jackpot).items() >= meters.items()
    assert [(hit.round, hit.hand, hit.amount) for hit in shift.log.last_hits] == [
        (2, "royal_flush", "90001.26"),
        (2, "straight_flush", "10000.14"),
    ]


def test_the_jackpot_reconciles(shift):
    assert fields(only_meter(shift), "name", "table", "tables") == {
        "opening_meter": "0.00",
        "opening_reserve": "0.00",
        "opened_with": "100000.00",
        "contributions": "1.85",
        "top_ups": "9999.92",
        "adjustments": "1999.30",
        "other_dates": "0.00",
        "prizes": "100001.40",
        "meter": "11999.65",
        "reserve": "0.02",
        "balanced": True,
    }


def test_a_lost_ledger_entry_does_not_reconcile(tmp_path):
    data = copy_of_shift(tmp_path / "data")
    with Reader(data) as reader:
        lost = next(each.fact for each in reader.each(Posted) if each.round == 1)
    forged = forge(data, lambda fact: [] if fact == lost else fact)
    assert only_meter(report(forged)).balanced is False
    assert "NOT BALANCED" in run(forged, "report").stdout


def test_voids_alarms_and_corrections_keep_their_reasons(shift):
    voids = [each for each in shift.exceptions if each.kind == "void"]
    assert [(each.round, each.seat, each.reason) for each in voids] == [
        (3, None, TYPED),
        (4, 4, "played two hands"),
    ]
    assert shift.log.alarm_counts == {"duplicate_card": 1}
    assert [(line.kind, line.reason) for line in shift.exceptions][1:4] == [
        ("meter_adjustment", "promotion"),
        ("amendment", ""),
        ("override", "cards switched"),
    ]


def test_the_series_is_cumulative_and_always_ends_with_the_last_round(shift, tmp_path, monkeypatch):
    assert [point.win for point in shift.log.series] == [
        "-45.00",
        "-3065.00",
        "-3065.00",
        "-3475.00",
    ]
    monkeypatch.setattr(reporting, "MOST_POINTS", 3)
    assert report(copy_of_shift(tmp_path / "data")).log.series == shift.log.series[1::2]


def test_a_round_stays_in_its_own_gaming_day_when_amended_in_the_next(tmp_path):
    with table(tmp_path / "data", at="2026-07-02T05:50+01:00") as rig:
        play(rig, seat(1, QUADS))
        rig.clock.step_wall(HOUR_MS)
        supervise(rig, actions.AmendLastRound(), actions.VoidRound("wrong deck"))
        play(rig, seat(1, QUADS))
    first, second = report(rig.data, JULY_1, JULY_1), report(rig.data)
    assert (first.play.void_rounds, first.play.win, first.log.last_hits) == (1, "0.00", ())
    assert (second.first_day, second.play.rounds, second.jackpot.house_paid) == (
        JULY_2,
        1,
        "500.00",
    )
    assert only_meter(first).meter == only_meter(second).opening_meter == "10000.35"
    whole = report(rig.data, whole=True)
    assert [(each.day, each.play) for each in whole.days] == [
        (JULY_1, first.play),
        (JULY_2, second.play),
    ]
    assert report(rig.data, JULY_2).play == second.play
    assert report(rig.data, None, JULY_1).play == first.play


def test_a_day_with_no_play_carries_the_balances_and_hits_forward(tmp_path):
    data = copy_of_shift(tmp_path / "data")
    after, before = report(data, JULY_2, JULY_2), report(data, None, date(2026, 6, 30))
    assert (after.play.rounds, after.play.hold_percent, len(after.log.last_hits)) == (0, None, 2)
    assert only_meter(after).opening_meter == only_meter(after).meter == "11999.65"
    assert (before.meters, before.log.last_hits, before.tables[0].lifetime.wagers) == ((), (), 0)


def test_a_clock_that_steps_away_and_back_counts_each_round_once(tmp_path):
    with table(tmp_path / "data") as rig:
        for step_hours in (0, -24, 24):
            rig.clock.step_wall(step_hours * HOUR_MS)
            play(rig, seat(1, TWO_PAIR))
    today = report(rig.data)
    assert [point.round for point in today.log.series] == [1, 2, 3]
    assert report(rig.data, None, date(2026, 6, 30)).play.rounds == 0


def test_postings_that_a_clock_dated_far_ahead_are_shown_apart(tmp_path):
    with table(tmp_path / "data") as rig:
        for step_hours in (0, 2400, -2400):
            rig.clock.step_wall(step_hours * HOUR_MS)
            play(rig, seat(1, TWO_PAIR))
    today = report(rig.data)
    assert [point.round for point in today.log.series] == [1, 3]
    assert (only_meter(today).other_dates, only_meter(today).balanced) == ("0.37", True)


def test_a_change_of_rules_is_reported_key_by_key(tmp_path):
    table(tmp_path / "data").close()
    rules = "rules: {paytable: {flush: 6}, max_raise_payout: 5000}"
    jackpot = "jackpot: {meter_rate: 5%, prizes: {flush: 1%}, envy: {royal_flush: 25}}"
    table(tmp_path / "data", f"{rules}\n{jackpot}").close()
    first, second = (
        line.text for line in report(tmp_path / "data").log.events if line.kind == "rules"
    )
    assert first == "Rules 1 adopted"
    assert set(second.removeprefix("Rules 2 adopted: ").split("; ")) == {
        "rules.paytable.flush from 5 to 6",
        "rules.max_raise_payout from none to 5000.00",
        "jackpot.meter_rate from 35% to 5%",
        "jackpot.prizes.flush from 50.00 to 1%",
        "jackpot.envy.royal_flush from none to 25.00",
    }


def test_rounds_per_hour_leaves_out_an_empty_table(tmp_path):
    with table(tmp_path / "data") as rig:
        for wait_ms in (0, 360_000, 5 * HOUR_MS):
            rig.clock.step_wall(wait_ms)
            play(rig, seat(1, TWO_PAIR))
    assert 28 < report(rig.data).play.rounds_per_hour < 30  # three rounds in just over six minutes


def test_overflow_envy_and_the_limit_on_hits(tmp_path, monkeypatch):
    monkeypatch.setattr(reporting, "LAST_HITS", 1)
    with table(tmp_path / "data", "jackpot: {cap: 10000.50, envy: {royal_flush: 25}}") as rig:
        play(rig, seat(1, ROYAL), seat(2, TWO_PAIR))
        play(rig, seat(1, QUADS))
    day = report(rig.data)
    assert (day.jackpot.overflow, day.jackpot.envy) == ("0.20", "25.00")
    assert (day.jackpot.house_paid, day.jackpot.won) == ("525.00", "10525.50")
    assert [hit.round for hit in day.log.last_hits] == [2]


def test_a_period_that_runs_backwards_or_off_the_calendar_is_refused(tmp_path):
    with pytest.raises(StudtableError, match="backwards"):
        report(tmp_path, JULY_2, JULY_1)
    for day in (date.min, date.max):
        with pytest.raises(StudtableError, match="out of range"):
            report(tmp_path, day, day)


def test_gaming_days_follow_the_casinos_clock_through_summer_time():
    lisbon = Calendar(TableSettings("T", "en", "Europe/Lisbon", 6 * 60))
    for day, hours in ((date(2026, 3, 28), 23), (date(2026, 10, 24), 25), (JULY_1, 24)):
        assert lisbon.end_ms(day) - lisbon.start_ms(day) == hours * HOUR_MS
    turnover = wall_ms("2026-07-02T06:00+01:00")
    assert (lisbon.day_of(turnover - 1), lisbon.day_of(turnover)) == (JULY_1, JULY_2)
    assert lisbon.text(turnover) == "2026-07-02T06:00:00+01:00"


@pytest.mark.parametrize(
    ("microcents", "decimals", "text"),
    [(35_000_000, 2, "0.35"), (-500_000, 2, "-0.005"), (1_250_000, 0, "1.25"), (0, 0, "0")],
)
def test_ledger_amounts_keep_their_fractions(microcents, decimals, text):
    assert exact_money(microcents, Currency("XXX", decimals)) == text
