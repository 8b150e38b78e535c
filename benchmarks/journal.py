"""The journal's size, and its speed with 100,000 rounds stored against 1,000.

Full tables, all betting the jackpot, play real rounds on the simulator. Their records are then
written over and over, renumbered and dated at 40 rounds an hour, so that both journals end with
the same gaming day. The times are CPU times of the calls alone, without Python's own start-up.
"""

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Final

from msgspec import json, structs

from benchmarks.figures import Figure, report
from benchmarks.support.replay import full_table, renumbered
from benchmarks.support.restoring import restore_figures
from controller.journal.days import Calendar
from controller.journal.store.folder import JOURNAL
from controller.journal.store.reader import Reader
from controller.journal.store.writer import Journal
from controller.office.records.archive import open_journal
from controller.office.records.round_recall import build_recall
from controller.office.records.search import Search
from controller.settings.load import load_settings
from controller.table.records import Record, RoundPlayed, RulesAdopted
from hw_sim.people import People
from hw_sim.rig import VirtualRig

FEW: Final = 1_000
MANY: Final = 100_000
PLAYED: Final = 100
ROUND_MS: Final = 90_000
LIMITS_LAST: Final = 250
"""Rounds. Each change of the table's limits is a new set of rules."""
BEAT_MS: Final = 4_000
"""Paces the simulated people, so that the times on record have as many digits as live ones."""
LAST_DAY: Final = date(2030, 1, 15)
REPEATS: Final = 40


def _play(folder: Path) -> None:
    shuffler = random.Random(1)
    with VirtualRig(load_settings(), folder, seed=1, sync=False) as rig:
        people = People(rig, lambda _, beats: rig.wait(int(beats * BEAT_MS)), singly=True)
        for _ in range(PLAYED):
            people.play(full_table(shuffler))


def _repeat(played: Reader, folder: Path, rounds: int) -> None:
    """Write a journal that ends as `LAST_DAY` does."""
    start_ms = Calendar(played.table).end_ms(LAST_DAY) - (rounds + 1) * ROUND_MS
    state = json.encode(played.state)
    stored = [played.decode(row) for row in played.rows()]
    facts = [[each.fact for each in stored if each.round == n] for n in range(1, PLAYED + 1)]
    with closing(Journal.open(folder, simulated=True, sync=False)) as journal:
        opening = [Record(start_ms, None, each.fact) for each in stored if each.round is None]
        journal.commit(opening, state, publish=True)
        rules = 1
        for number in range(1, rounds + 1):
            at_ms, records = start_ms + number * ROUND_MS, []
            if number % LIMITS_LAST == 0:
                rules += 1
                records.append(Record(at_ms, None, RulesAdopted(rules, played.game(1))))
            for fact in facts[(number - 1) % PLAYED]:
                under = structs.replace(fact, rules=rules) if type(fact) is RoundPlayed else fact
                records.append(renumbered(under, number, at_ms))
            journal.commit(records, state, publish=True)


def _start(folder: Path, _rounds: int) -> None:
    with closing(Journal.open(folder, simulated=True, sync=False)) as journal:
        journal.commit([], json.encode(journal.state), publish=True)


def _recall(folder: Path, rounds: int) -> None:
    with Reader(folder) as reader:
        build_recall(reader, rounds - FEW // 2)


def _report_day(folder: Path, _rounds: int) -> None:
    with open_journal(folder) as archive:
        assert archive.figures().play.rounds == 24 * 3_600_000 // ROUND_MS


def _search(folder: Path, _rounds: int) -> None:
    with open_journal(folder) as archive:
        assert archive.find(Search(until=f"{LAST_DAY}T21:00", seat=3)).next


def _ratio(measure: str, job: Callable[[Path, int], None], root: Path) -> Figure:
    samples: dict[int, list[float]] = {FEW: [], MANY: []}
    for _ in range(REPEATS):  # by turns, so that a busy machine slows both alike
        for rounds, times in samples.items():
            began = time.process_time()
            job(root / str(rounds), rounds)
            times.append(1000 * (time.process_time() - began))
    few, many = (statistics.median(times) for times in samples.values())
    name = f"{measure}, {MANY:,} rounds stored against {FEW:,}"
    return Figure(name, many / few, 1.2, "times", detail=f"median {many:.2f} and {few:.2f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        _play(root / "played")
        with Reader(root / "played") as played:
            for rounds in (FEW, MANY):
                _repeat(played, root / str(rounds), rounds)
        size = (root / str(MANY) / JOURNAL).stat().st_size
        report(
            [
                Figure("Journal, a seven-seat round on disk", size / MANY / 1024, 4, "KiB"),
                _ratio("Opening the journal", _start, root),
                _ratio("Recall", _recall, root),
                _ratio("A search up to a time", _search, root),
                _ratio("A day's report", _report_day, root),
                *restore_figures(root / str(MANY), root),
            ]
        )


if __name__ == "__main__":
    main()
