"""From process start to a resumed seven-seat round, beside importing the four base libraries."""

import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Final

import msgspec

from benchmarks.figures import Figure, report
from benchmarks.support.process import environment, live_config, live_table
from controller.journal.store.writer import Journal
from controller.names import MAX_SEATS
from controller.poker.cards import DECK
from controller.settings.load import load_settings
from hw_sim.rig import VirtualRig
from hw_sim.scenario.model import Place
from hw_sim.serial_line import PtyLine

RUNS: Final = 21
BASELINE: Final = "import transitions, yaml, serial, sqlite3"
LIBRARIES: Final = f"{BASELINE}, click, msgspec, hashlib, socket, importlib.metadata"
"""With the others that a table needs. No start can be quicker than this."""


def leave_a_round_open(folder: Path, data: Path) -> None:
    """Deal on the simulator, and copy what it wrote into a live table's journal."""
    seats = range(1, MAX_SEATS + 1)
    with (
        VirtualRig(load_settings(), folder / "simulated") as table,
        closing(Journal.open(data, simulated=False)) as live,
    ):
        table.move(Place(seat, "ante", 1000) for seat in seats)
        table.press("deal")
        table.draw(DECK[: 5 * (MAX_SEATS + 1)])
        table.move(Place(seat, "raise") for seat in seats)
        table.press("reveal")
        table.close()
        with closing(Journal.open(table.data, simulated=True)) as simulated:
            live.commit([], msgspec.json.encode(simulated.state), publish=False)


def python_s(code: str, folder: Path) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", code], env=environment(folder), check=True)
    return time.perf_counter() - started


def main() -> None:
    starts, baselines, libraries = [], [], []
    with tempfile.TemporaryDirectory() as name, closing(PtyLine(Path(name))) as shoe:
        folder = Path(name)
        (config, _), data = live_config(folder, shoe), folder / "data"
        leave_a_round_open(folder, data)
        for _ in range(1 + RUNS):
            baselines.append(python_s(BASELINE, folder))
            libraries.append(python_s(LIBRARIES, folder))
            with live_table(folder, config, data) as (_, seconds):
                starts.append(seconds)
        with closing(Journal.open(data, simulated=False)) as journal:
            assert journal.state is not None
            assert journal.state.phase == "settling"
    # The first run of each fills the bytecode cache.
    start, baseline, least = (statistics.median(s[1:]) for s in (starts, baselines, libraries))
    detail = f"{start * 1000:.0f} ms against {baseline * 1000:.0f} ms"
    report(
        [
            Figure("start to a resumed round", start / baseline, 2, "times", detail=detail),
            Figure("importing only the libraries that it uses", least / baseline, None, "times"),
        ]
    )


if __name__ == "__main__":
    main()
