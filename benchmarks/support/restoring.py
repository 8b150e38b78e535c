"""Copy a journal to a mirror and a server, and time `studtable restore` from each."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.support.replay import Replay
from controller.copying import Copying
from controller.journal.store.reader import Reader
from controller.link.admin import init_pool
from controller.settings.load import load_settings
from hw_sim.postgres import MISSING, find_programs, scratch_server


def restore_figures(data: Path, root: Path) -> Iterator[Figure]:
    if (programs := find_programs()) is None:
        raise SystemExit(MISSING)
    (root / "disk").mkdir()
    yield from _restore(data, root / "mirror.yaml", "records: {mirror: disk}")
    with scratch_server(programs) as server:
        yield from _restore(data, root / "server.yaml", f"link: {{url: '{server.new_database()}'}}")


def _restore(data: Path, config: Path, section: str) -> Iterator[Figure]:
    config.write_text(f"extends: standard\n{section}\n")
    settings, restored = load_settings(str(config)), config.with_suffix("")
    if settings.link.url:
        init_pool(settings, simulated=True)
    began = time.monotonic()
    with closing(Replay(data, sync=False)) as table:
        Copying(table, settings, data, simulated=True).finish(limit_s=3600)
    detail = f"after {time.monotonic() - began:.0f} s to make the copy"

    command = ["-m", "controller", "restore", "--config", str(config), "--data", str(restored)]
    began = time.monotonic()
    with subprocess.Popen([sys.executable, *command], stdout=subprocess.DEVNULL) as process:
        _, _, usage = os.wait4(process.pid, 0)
    seconds = time.monotonic() - began
    with Reader(data) as original, Reader(restored) as copy:
        assert copy.head == original.head
        name = f"Restoring {copy.last_round():,} rounds from the {config.stem}"
    yield Figure(name, seconds, 60, "s", detail=detail)
    yield Figure(f"{name}, peak memory", usage.ru_maxrss / 1024, 200, "MiB")
