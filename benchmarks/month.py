"""Searches and reports over a million rounds, a busy month of 40 tables, on real PostgreSQL.

One linked table plays a day, which is copied and indexed as any is. SQL then repeats it for every
table and day, in one database for the month and in another for a tenth of it. Each time is the
median wall time from connecting to having the answer, without Python's own start-up.

Give a smaller number of rounds a day, as in `python -m benchmarks.month 50`, for a quick trial.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import timedelta
from pathlib import Path
from typing import Any, Final
from unittest import mock

from msgspec import json, structs

from benchmarks.figures import Figure, report
from benchmarks.support.repeated_day import DEALERS, FIRST_DAY, fill, play_day
from controller.journal.store.chain import Head, Row
from controller.link import server_copies
from controller.link.indexer import index_whole
from controller.locales import ENGLISH
from controller.office.pool.admin import add_reader, add_table, init_pool
from controller.office.records.archive import PAGE, RoundArchive
from controller.office.records.search import Search
from controller.office.records.server_archive import open_floor
from controller.settings.load import load_settings
from controller.settings.model import LinkSettings, Settings
from hw_sim.postgres import MISSING, Server, find_programs, scratch_server

TABLES: Final = 40
DAYS: Final = 30
ROUNDS_A_DAY: Final = 834
REPEATS: Final = 7

_SECOND_DAY: Final = FIRST_DAY + timedelta(days=1)
# Each with whether it finds a whole page. One that finds nothing has to rule out every round.
SEARCHES: Final = {
    "the latest": (Search(), True),
    "an hour and a seat": (Search(f"{_SECOND_DAY}T21:00", f"{_SECOND_DAY}T22:00", seat=3), True),
    "a time on any day": (Search("21:00", "21:30"), True),
    "a table and dealer": (Search(table="T7", dealer=DEALERS[1]), True),
    "part of a name": (Search(dealer="che"), True),
    "a rare hand": (Search(hand="four_of_a_kind"), True),
    "voids": (Search(void=True), True),
    "prizes": (Search(prize=True), True),
    "an amount": (Search(amount="410"), True),
    "a hand never dealt": (Search(hand="royal_flush"), False),
    "an amount never paid": (Search(amount="12.34"), False),
    "more than was ever paid": (Search(at_least="100000"), False),
    "a dealer and an amount that never met": (Search(dealer=DEALERS[1], amount="500"), False),
}


def _settings(url: str, table: str = "T1") -> Settings:
    standard = load_settings()
    own = structs.replace(standard.table, id=table, timezone="UTC")
    return structs.replace(standard, table=own, link=LinkSettings(url, None))


def _reader(server: Server, owner: Settings, password: Path) -> Settings:
    """The floor's own role, since row security could change a query's plan."""
    add_reader(owner, "pit", password)
    url = server.url(str(owner.link.url).rpartition("/")[2], "pit")
    return structs.replace(owner, link=LinkSettings(url, str(password)))


def _seconds(job: Callable[[RoundArchive], None], *floors: Settings) -> list[float]:
    samples: list[list[float]] = [[] for _ in floors]
    for _ in range(REPEATS):  # by turns, so that a busy machine slows both alike
        for settings, times in zip(floors, samples, strict=True):
            began = time.perf_counter()
            with open_floor(settings) as archive:
                job(archive)
            times.append(time.perf_counter() - began)
    return [statistics.median(times) for times in samples]


def _ratio(measure: str, month_s: float, tenth_s: float) -> Figure:
    detail = f"median {month_s:.3f} and {tenth_s:.3f} s"
    return Figure(
        f"{measure}, against a tenth of the data", month_s / tenth_s, 2, "times", detail=detail
    )


def _searches(month: Settings, tenth: Settings) -> Iterator[Figure]:
    for name, (search, finds) in SEARCHES.items():

        def job(archive: RoundArchive, search: Search = search, finds: bool = finds) -> None:
            archive.gaps(search.table, ENGLISH)  # which the page asks with every search
            assert len(archive.find(search).rounds) == PAGE * finds, search

        month_s, tenth_s = _seconds(job, month, tenth)
        yield Figure(f"Search for {name}", month_s, 0.5, "s")
        yield _ratio(f"Search for {name}", month_s, tenth_s)


def _reports(month: Settings, tenth: Settings, rounds: int) -> Iterator[Figure]:
    def of_days(days: int) -> Callable[[RoundArchive], None]:
        def job(archive: RoundArchive) -> None:
            figures = archive.figures(FIRST_DAY, last) if days > 1 else archive.figures()
            assert figures.play.rounds == TABLES * days * rounds
            json.encode(figures)

        return job

    last = FIRST_DAY + timedelta(days=DAYS - 1)
    detail = f"{TABLES * DAYS * rounds:,} rounds"
    (month_s,) = _seconds(of_days(DAYS), month)
    yield Figure("The month's report", month_s, 2, "s", detail=detail)
    yield _ratio("A day's report", *_seconds(of_days(1), month, tenth))


def _indexing(month: Settings, password: Path, role_url: str) -> Figure:
    """One more table plays on the full server, under a table's role."""
    times_ms = []

    def timed(*arguments: Any) -> None:
        began = time.perf_counter()
        index_whole(*arguments)
        times_ms.append(1000 * (time.perf_counter() - began))

    add_table(month, "newcomer", password)
    link = LinkSettings(role_url, str(password), share_jackpot=False)
    with mock.patch.object(server_copies, "index_whole", timed):
        play_day(
            structs.replace(_settings(role_url, "new"), link=link), password.with_name("new"), 40
        )
    return Figure("Indexing a round after its copy", statistics.median(times_ms), 20, "ms")


def _hash_and_pass(row: Row, before: Head) -> bool:
    """The repeated days' hashes do not hold, but the cost of checking them is to be counted."""
    row.hash_after(before.hash)
    return True


def main(rounds: int = ROUNDS_A_DAY) -> None:
    programs = find_programs()
    if programs is None:
        raise SystemExit(MISSING)
    filling = {"fsync": "off", "wal_level": "minimal", "max_wal_senders": "0"}
    with scratch_server(programs, **filling) as server, tempfile.TemporaryDirectory() as scratch:
        month = _settings(url := server.new_database())
        init_pool(month, simulated=True)
        play_day(month, Path(scratch) / "played", rounds)
        name = url.rpartition("/")[2]
        tenth = _settings(tenth_url := server.new_database(f"TEMPLATE {name}"))
        fill(url, month, TABLES, DAYS)
        fill(tenth_url, tenth, TABLES, DAYS // 10)
        password = Path(scratch) / "password"
        readers = [_reader(server, each, password) for each in (month, tenth)]
        with mock.patch.object(Row, "follows", _hash_and_pass):
            figures = [*_searches(*readers), *_reports(readers[0], readers[1], rounds)]
            report([*figures, _indexing(month, password, server.url(name, "newcomer"))])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
