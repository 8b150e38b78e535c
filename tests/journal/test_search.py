import random

import pytest

from controller.errors import StudtableError
from controller.journal.store.reader import Reader
from controller.office.records.archive import NotFoundError, RoundArchive, open_journal
from controller.office.records.book import JournalBook
from controller.office.records.search import Search
from controller.settings.load import load_settings
from controller.table import actions
from hw_sim.rig import VirtualRig
from tests.journal.shift import TWO_PAIR, copy_of_shift, deal, play, seat, supervise, table

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """The shift's four rounds, then one across 06:00, one on a clock behind, and one a day on."""
    data = copy_of_shift(tmp_path_factory.mktemp("search") / "data")
    with table(data, at="2026-07-02T05:50+01:00") as rig:
        supervise(rig, actions.ChangeDealer("João"))
        rig.place(5, "ante", 25_00)
        rig.press("deal")
        rig.clock.step_wall(HOUR_MS)
        supervise(rig, actions.VoidRound("other"))
        rig.lift(5, "ante")
        for step_hours in (-240, 264):
            rig.clock.step_wall(step_hours * HOUR_MS)
            play(rig, seat(3, TWO_PAIR, ante=20_00))
    return data


def found(data, **query):
    with open_journal(data) as archive:
        return [each["round"] for each in archive.find(Search.read(query)).rounds]


@pytest.mark.parametrize(
    ("query", "rounds"),
    [
        ({"seat": ""}, [7, 6, 5, 4, 3, 2, 1]),
        ({"seat": "3"}, [7, 6, 1]),
        ({"dealer": " JOA\u0303O"}, [7, 6, 5]),
        ({"dealer": "An"}, [4, 3, 2, 1]),
        ({"dealer": "oao"}, [7, 6, 5]),
        ({"dealer": "\u200eJ. João,"}, [7, 6, 5]),
        ({"dealer": "Ana João"}, []),
        ({"dealer": '"An"'}, []),
        ({"dealer": "\u201cjoao\u201d "}, [7, 6, 5]),
        ({"hand": "straight_flush"}, [2]),
        ({"hand": "flush"}, []),
        ({"hand": "two_pair", "seat": "1"}, [1]),
        ({"hand": "pair"}, [7, 6, 4, 2, 1]),  # the dealer's
        ({"hand": "pair", "seat": "3"}, [1]),
        ({"amount": "5", "at_least": " "}, [1]),
        ({"amount": "0.00"}, [5, 4, 3]),  # a void hand's result
        ({"amount": "40"}, [7, 6]),  # a raise
        ({"amount": "90,001.26"}, [2]),
        ({"amount": "500"}, [4]),  # that prize was rejected by an amendment
        ({"amount": "100", "seat": "1"}, []),
        ({"at_least": "5,000"}, [2]),
        ({"at_least": "5.000", "language": "pt"}, [2]),
        ({"at_least": "410"}, [4, 2]),
        ({"void": "1"}, [5, 4, 3]),
        ({"void": "1", "seat": "1"}, [3]),
        ({"prize": "true"}, [4, 2]),
        ({"from": "2026-07-01", "to": "2026-07-01"}, [4, 3, 2, 1]),
        ({"from": "2026-07-02", "to": "2026-07-02"}, [5]),
        ({"from": "2026-06-22", "to": "2026-06-22"}, [6]),  # as the clock that was behind gave it
        ({"from": "2026-07-02", "to": "2026-07-02", "gaming_days": "1"}, [6, 5]),
        ({"from": "2026-07-02T05:50", "to": "05:50", "gaming_days": "1"}, [5]),
        ({"from": "2026-07-01", "to": "05:50", "gaming_days": "1", "void": "1"}, [5, 4, 3]),
        ({"to": "2026-06-30", "gaming_days": "1"}, []),
        ({"from": "2026-07-02 05:50", "to": "2026-07-02T05:50"}, [5]),
        ({"from": "2026-07-02T05:51"}, [7]),
        ({"from": "2026-07-02T04:50:00Z", "to": "2026-07-02T04:55:00+00:00"}, [5]),
        ({"from": "2026-07-01T23:30", "to": "06:00"}, [5]),
        ({"from": "2026-07-01T23:30", "to": "2026-07-01T06:00"}, [5]),
        ({"from": "19:00", "to": "2026-07-02T05:49"}, [4, 3, 2, 1]),
        ({"from": "23:30", "to": "06:00"}, [5]),
        ({"from": "6:00", "to": "19:00"}, [7, 6]),
        ({"from": "05:50"}, [5]),
        ({"to": "05:49"}, []),
    ],
)
def test_a_search_finds_what_any_revision_of_a_round_showed(data, query, rounds):
    assert found(data, **query) == rounds


def test_a_days_rounds_are_those_of_its_report(data):
    with open_journal(data) as archive:
        days = archive.figures(whole=True).days
    for each in days:
        dates = dict.fromkeys(("from", "to"), str(each.day))
        assert len(found(data, **dates, gaming_days="1")) == each.play.rounds


def test_pages_follow_one_another_and_each_round_can_be_recalled(data):
    with open_journal(data) as archive:
        pages = [archive.find(Search(), limit=1)]
        while pages[-1].next:
            pages.append(archive.find(Search(), pages[-1].next, limit=1))
        rounds = [each for page in pages for each in page.rounds]
        assert rounds == list(archive.find(Search()).rounds)
        for each in rounds:
            recalled = archive.recall(each["round"], each["table"], each["journal"])
            assert (recalled.started, recalled.dealer_name) == (each["at"], each["dealer_name"])
        for wrong in ((8,), (10**30,), (1, "T8"), (1, "T7", "other")):
            with pytest.raises(NotFoundError):
                archive.recall(*wrong)
        with pytest.raises(StudtableError, match="no page"):
            archive.find(Search(), "9" * 30 + "_1_")


def test_a_search_by_time_reads_no_round_outside_it(data, monkeypatch):
    read, original = [], Reader.select_round
    monkeypatch.setattr(
        Reader, "select_round", lambda *all_: read.append(all_[1]) or original(*all_)
    )
    dates = dict.fromkeys(("from", "to"), "2026-07-02")
    assert found(data, **dates, gaming_days="1", seat="7") == []
    assert read == [6, 5]
    assert found(data, **{"from": "2026-07-03"}, seat="7") == []
    assert read == [6, 5, 7]


@pytest.mark.parametrize(
    ("before_ms", "during_ms", "dealt"),
    [
        (-240 * HOUR_MS, 264 * HOUR_MS, "2026-06-21T20:00"),
        (0, -240 * HOUR_MS, "2026-07-01T20:00"),
        (HOUR_MS, -30_000, "2026-07-01T21:00"),
    ],
)
def test_a_round_is_found_though_the_clock_moves_during_it(tmp_path, before_ms, during_ms, dealt):
    with table(tmp_path / "data") as rig:
        play(rig, seat(3, TWO_PAIR))
        rig.clock.step_wall(before_ms)
        deal(rig, "Qh")
        rig.clock.step_wall(during_ms)
        supervise(rig, actions.VoidRound("other"))
    assert found(tmp_path / "data", **{"from": dealt, "to": dealt}, void="1") == [2]


@pytest.mark.parametrize(
    ("query", "says"),
    [
        ({"from": "yesterday"}, "is not a time"),
        ({"to": "2026-02-30"}, "is not a time"),
        ({"to": "24:10"}, "is not a time"),
        ({"to": "0001-01-01T00:00"}, "out of range"),
        ({"from": "2026-07-02", "to": "2026-07-01"}, "backwards"),
        ({"seat": "8"}, "no seat 8"),
        ({"seat": "three"}, "seat"),
        ({"hand": "poker"}, "hand"),
        ({"amount": "5.0001"}, "finer than USD"),
        ({"table": "T8"}, "The tables are: 'T7'"),
    ],
)
def test_a_bad_search_names_its_fault(data, query, says):
    with pytest.raises(StudtableError, match=says):
        found(data, **query)


def test_an_amount_that_one_tables_currency_cannot_hold_is_sought_at_the_others(data, tmp_path):
    VirtualRig(load_settings("portugal"), tmp_path / "euros", sync=False).close()
    with Reader(data) as dollars, Reader(tmp_path / "euros") as euros:
        archive = RoundArchive([JournalBook(euros), JournalBook(dollars)])
        assert [each["round"] for each in archive.find(Search(amount="$25")).rounds] == [5]
        with pytest.raises(StudtableError, match="marked £"):
            archive.find(Search(amount="£25"))


@pytest.mark.parametrize("seed", range(3))
def test_each_round_is_found_by_its_minute_whatever_the_clock_does(tmp_path, seed):
    """The clock is put back and on, within rounds too, and is accepted where it then stands."""
    chance = random.Random(seed)
    with table(tmp_path / "data") as rig:

        def step(*minutes):
            back = [] if "clock_behind" in rig.view.warnings else [-25, -90, -14_400]
            rig.clock.step_wall(chance.choice([*minutes, *back]) * MINUTE_MS)

        for _ in range(16):
            step(0, 0, 7, 7, 14_400)
            deal(rig, "Qh")
            step(2, 2, 20, 20)
            supervise(rig, actions.VoidRound("other"))
            if "clock_behind" in rig.view.warnings and chance.random() < 0.5:
                supervise(rig, actions.AcceptClock())
    with open_journal(tmp_path / "data") as archive:
        for each in archive.find(Search()).rounds:
            for shown in (each["at"][:10], each["at"][:16], each["at"][11:16]):
                assert each in archive.find(Search(shown, shown)).rounds, (each["round"], shown)
