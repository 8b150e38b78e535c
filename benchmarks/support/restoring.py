"""Copy a journal to a mirror and a server, and time `studtable restore` from each."""

import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.support.replay import Replay, full_table
from controller.copying import Copying
from controller.journal.store.reader import Reader
from controller.office.pool.admin import init_pool
from controller.settings.load import load_settings
from controller.settings.model import Settings
from hw_sim.people import People
from hw_sim.postgres import MISSING, find_programs, scratch_server
from hw_sim.rig import VirtualRig


def restore_figures(data: Path, root: Path) -> list[Figure]:
    if (programs := find_programs()) is None:
        raise SystemExit(MISSING)
    (root / "disk").mkdir()
    mirror = _restore(data, root / "mirror.yaml", "records: {mirror: disk}")
    # A server that has just been restored itself has no statistics to plan its queries by.
    with scratch_server(programs, autovacuum="off") as postgres:
        server = _restore(data, root / "server.yaml", f"link: {{url: '{postgres.new_database()}'}}")
    ratio = server[0].value / mirror[0].value
    return [
        *mirror,
        *server,
        Figure("Restoring from the server against the mirror", ratio, 2, "times"),
    ]


def _restore(data: Path, config: Path, section: str) -> tuple[Figure, Figure]:
    config.write_text(f"extends: standard\n{section}\n")
    settings, restored = load_settings(str(config)), config.with_suffix("")
    if settings.link.url:
        init_pool(settings, simulated=True)
    with closing(Replay(data, sync=False)) as table:
        made_s, again_s = (_time_copying(table, settings, data) for _ in range(2))
    detail = f"after {made_s:.0f} s to make the copy, and {again_s:.0f} s to check it at a start"

    seconds, peak_mib = _time_restore(config, restored)
    with Reader(data) as original, Reader(restored) as copy:
        assert copy.head == original.head
        name = f"Restoring {copy.last_round():,} rounds from the {config.stem}"
    memory = Figure(f"{name}, peak memory", peak_mib, 200, "MiB")
    return Figure(name, seconds, 60, "s", detail=detail), memory


def _time_copying(table: Replay, settings: Settings, data: Path) -> float:
    began = time.monotonic()
    Copying(table, settings, data, simulated=True).finish(limit_s=3600)
    return time.monotonic() - began


def zeros_figures(root: Path) -> Iterator[Figure]:
    """A file system can leave a run of zeros at a file's end, where the power was cut."""
    (root / "disk").mkdir(parents=True)
    config, data = root / "config.yaml", root / "data"
    config.write_text("records: {mirror: disk}\n")
    with VirtualRig(load_settings(str(config)), data, sync=False) as rig:
        for seed in range(10):
            People(rig).play(full_table(random.Random(seed)))
    (records,) = root.rglob("records.jsonl")
    sound_bytes, runs = records.stat().st_size, []
    for megabytes in (40, 400):
        os.truncate(records, sound_bytes + megabytes * 1_000_000)
        runs.append(_time_restore(config, root / str(megabytes)))
        with Reader(data) as original, Reader(root / str(megabytes)) as copy:
            assert copy.head == original.head
    (short_s, _), (long_s, peak_mib) = runs
    name, detail = "Restoring past 400 MB of zeros", f"{long_s:.2f} s against {short_s:.2f} s"
    yield Figure(f"{name}, against 40 MB", long_s / short_s, 15, "times", detail=detail)
    yield Figure(f"{name}, peak memory", peak_mib, 200, "MiB")


def _time_restore(config: Path, data: Path) -> tuple[float, float]:
    """Its seconds, and its peak memory in MiB."""
    command = ["-m", "controller", "restore", "--config", str(config), "--data", str(data)]
    began = time.monotonic()
    with subprocess.Popen([sys.executable, *command], stdout=subprocess.DEVNULL) as process:
        _, _, usage = os.wait4(process.pid, 0)
    return time.monotonic() - began, usage.ru_maxrss / 1024
