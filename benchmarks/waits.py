"""How long each command and page keeps a user waiting, on a day's records and on a year's.

A command is a whole process with a terminal for its standard error, so the longest time for which
it shows nothing is measured too. A page is one request to a real `studtable run`.

Give fewer rounds for the year, as in `python -m benchmarks.waits 5000`, for a quick trial.
"""

import os
import pty
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import timedelta
from itertools import pairwise
from pathlib import Path
from typing import Final

from benchmarks.figures import Figure, report
from benchmarks.support.process import (
    PROJECT,
    child_of,
    cpu_s,
    environment,
    live_config,
    live_table,
    peak_mib,
)
from benchmarks.support.repeated_rounds import LAST_DAY, ROUNDS_A_DAY, play, repeat
from hw_sim.serial_line import PtyLine

YEAR: Final = 300_000
PATIENCE_S: Final = 2
"""The longest that a command may show nothing."""

_MONTH: Final = f"{LAST_DAY:%Y-%m}"
COMMANDS: Final = (
    "recall 500",
    "history --last 20",
    "history --hand royal_flush",
    "history --amount 12.34",
    "history --at-least 100000",
    f"history --from {LAST_DAY} --xlsx hands.xlsx",
    "history --csv",
    "report",
    f"report --month {_MONTH}",
    f"report --month {_MONTH} --xlsx month.xlsx",
    "report --all",
    "verify",
    "backup backup.db",
    "restore backup.db --data restored",
)
_DAY: Final = f"from={LAST_DAY}&to={LAST_DAY}"
_QUARTER: Final = f"from={LAST_DAY - timedelta(days=91)}&to={LAST_DAY}"
PAGES: Final = (
    "api/display",
    "api/round?round=500",
    "api/search",
    "api/search?hand=royal_flush",
    "api/search?amount=12.34",
    "api/search?print=1",
    f"api/search?{_DAY}&save=xlsx",
    f"api/figures?{_DAY}",
    f"api/figures?{_DAY}&save=xlsx",
    f"api/figures?{_QUARTER}",
    "api/service/bundle",
)


def _command(line: str, root: Path, folder: Path, size: str) -> tuple[Figure, float]:
    """With its longest silence."""
    variables = environment(root) | {
        "STUDTABLE_DATA": str(folder / "data"),
        "PYTHONPATH": str(PROJECT),
        "TERM": "xterm",
    }
    command = [sys.executable, "-m", "controller", *line.split()]
    screen, terminal = pty.openpty()
    moments, shown = [time.perf_counter()], b""
    with (folder / "output").open("wb") as output:
        process = subprocess.Popen(
            command, cwd=folder, env=variables, stdout=output, stderr=terminal
        )
    os.close(terminal)
    with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as stream:
        while shown := stream.read(65536):  # it fails once the command has gone
            moments.append(time.perf_counter())
    _, status, usage = os.wait4(process.pid, 0)
    moments.append(time.perf_counter())
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"studtable {line} failed: {shown.decode(errors='replace')}")
    silence = max(later - earlier for earlier, later in pairwise(moments))
    detail = (
        f"{usage.ru_utime + usage.ru_stime:.2f} s of CPU, {usage.ru_maxrss / 1024:.0f} MiB, "
        f"silent for {silence:.1f} s"
    )
    return Figure(f"{size}: {line}", moments[-1] - moments[0], None, "s", detail=detail), silence


def _pages(root: Path, folder: Path, size: str) -> Iterator[Figure]:
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with closing(PtyLine(folder)) as shoe:
        config, url = live_config(folder, shoe)
        with live_table(root, config, folder / "data") as (pid, seconds):
            yield Figure(f"{size}: run, until it is ready", seconds, None, "s")
            time.sleep(3)
            fetch(f"{url}/pit").close()
            screens = child_of(pid)
            for route in PAGES:
                began, cpu_began = time.perf_counter(), cpu_s(screens)
                with fetch(f"{url}/{route}") as reply:
                    reply.read()
                taken, cpu = time.perf_counter() - began, cpu_s(screens) - cpu_began
                detail = f"{cpu:.2f} s of CPU, {peak_mib(screens):.0f} MiB so far"
                yield Figure(f"{size}: /{route}", taken, None, "s", detail=detail)


def _figures(root: Path, year: int) -> Iterator[Figure]:
    play(root / "played")
    list(_waits(root, "warming", ROUNDS_A_DAY))  # Python compiles what each one imports
    yield from _waits(root, "day", ROUNDS_A_DAY)
    yield from _waits(root, "year", year)


def _waits(root: Path, size: str, rounds: int) -> Iterator[Figure]:
    (folder := root / size).mkdir()
    repeat(root / "played", folder / "data", rounds, simulated=False)
    silences = {}
    for line in COMMANDS:
        figure, silences[line] = _command(line, root, folder, size)
        yield figure
    worst = max(silences, key=silences.__getitem__)
    yield Figure(f"{size}: the longest silence", silences[worst], PATIENCE_S, "s", detail=worst)
    yield from _pages(root, folder, size)


def main(year: int = YEAR) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        report(_figures(Path(scratch), year))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
