"""`report` and `verify`, beside a loop that only reads, hashes and decodes the same records.

Full tables play a day on the simulator, with several antes and dealers and a few amendments. Each
time is the least CPU time of the call alone, without Python's own start-up.
"""

import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from typing import Final

from msgspec import json

from benchmarks.figures import Figure, report
from benchmarks.support.repeated_day import play_day
from controller.journal.audit.verify import verify_folder
from controller.journal.store import chain, schema
from controller.journal.store.folder import JOURNAL
from controller.office.records.archive import open_journal
from controller.settings.load import load_settings
from controller.table.records import Fact

ROUNDS: Final = 2000
REPEATS: Final = 15
_FACT: Final[json.Decoder[Fact]] = json.Decoder(Fact)


def _read(folder: Path) -> None:
    previous = chain.origin(simulated=True).hash
    with closing(sqlite3.connect(folder / JOURNAL)) as db:
        for seq, at_ms, round_, kind, body, digest in db.execute(schema.SELECT_ROWS):
            previous = sha256(previous + json.encode((seq, at_ms, round_, kind)) + body).digest()
            assert previous == digest
            _FACT.decode(body)


def _report(folder: Path) -> None:
    with open_journal(folder) as archive:
        assert archive.figures(whole=True).play.rounds == ROUNDS


def _verify(folder: Path) -> None:
    assert verify_folder(folder).rounds == ROUNDS


def main() -> None:
    samples: dict[Callable[[Path], None], list[float]] = {_read: [], _report: [], _verify: []}
    with tempfile.TemporaryDirectory() as scratch:
        play_day(load_settings(), folder := Path(scratch) / "data", ROUNDS)
        for _ in range(REPEATS):  # by turns, so that a busy machine slows all alike
            for job, times in samples.items():
                began = time.process_time()
                job(folder)
                times.append(1e6 * (time.process_time() - began) / ROUNDS)
    bare, reporting, verifying = map(min, samples.values())

    def against_bare(name: str, taken: float, target: float) -> Figure:
        detail = f"{taken:.0f} µs a round against {bare:.0f}"
        return Figure(
            f"{name}, against a bare reading", taken / bare, target, "times", detail=detail
        )

    report([against_bare("Report", reporting, 2.5), against_bare("Verify", verifying, 3.5)])


if __name__ == "__main__":
    main()
