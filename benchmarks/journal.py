"""The journal's size, and its speed with 100,000 rounds stored against 1,000.

Both journals end with the same gaming day. The times are CPU times of the calls alone, without
Python's own start-up.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Final

from msgspec import json

from benchmarks.figures import Figure, report
from benchmarks.support.repeated_rounds import LAST_DAY, ROUNDS_A_DAY, play, repeat
from benchmarks.support.restoring import restore_figures
from controller.journal.store.folder import JOURNAL
from controller.journal.store.reader import Reader
from controller.journal.store.writer import Journal
from controller.office.records.archive import open_journal
from controller.office.records.round_recall import build_recall
from controller.office.records.search import Search

FEW: Final = 1_000
MANY: Final = 100_000
REPEATS: Final = 40


def _start(folder: Path, _rounds: int) -> None:
    with closing(Journal.open(folder, simulated=True, sync=False)) as journal:
        journal.commit([], json.encode(journal.state), publish=True)


def _recall(folder: Path, rounds: int) -> None:
    with Reader(folder) as reader:
        build_recall(reader, rounds - FEW // 2)


def _report_day(folder: Path, _rounds: int) -> None:
    with open_journal(folder) as archive:
        assert archive.figures().play.rounds == ROUNDS_A_DAY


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
        play(root / "played")
        for rounds in (FEW, MANY):
            repeat(root / "played", root / str(rounds), rounds)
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
