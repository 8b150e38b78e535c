"""How soon a commit is in a copy, and what a mirror that hangs or ends in zeros costs."""

import dataclasses
import itertools
import os
import random
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Final
from unittest import mock

from msgspec import structs

from benchmarks.figures import Figure, percentile, report
from benchmarks.lamp import WatchedBus, delays_ms
from benchmarks.reveal import SEATS, time_reveal_ms
from benchmarks.support.live import running
from benchmarks.support.replay import Replay
from benchmarks.support.restoring import zeros_figures
from controller.copying import places
from controller.devices.clock import SystemClock
from controller.journal.copies.checkpoint import Checkpoint
from controller.journal.copies.copier import Copier
from controller.journal.copies.place import Copies, Copy, Place
from controller.journal.store.chain import Row
from controller.journal.store.reader import Reader
from controller.office.pool.admin import init_pool
from controller.settings.load import load_settings
from controller.settings.model import LinkSettings, RecordsSettings, Settings
from hw_sim.board import Board
from hw_sim.postgres import MISSING, find_programs, scratch_server
from hw_sim.rig import VirtualRig
from hw_sim.serial_line import VirtualLine

TABLES: Final = 4
ROUNDS: Final = 4
SAMPLES: Final = 200

Version = tuple[int, bytes]
"""The number of records and the state, which together tell one commit from the next."""


def with_mirror(folder: Path) -> Settings:
    (folder / "mirror").mkdir(parents=True)
    return structs.replace(load_settings(), records=RecordsSettings(str(folder / "mirror")))


class TimedPlace:
    """Notes how long each of a table's commits took to be synced in a place."""

    def __init__(self, place: Place, table: Replay, data: Path) -> None:
        self.name = place.name
        self.lags_ms: list[float] = []
        self._place = place
        self._table = table
        self._committed: list[tuple[float, Version]] = []
        with Reader(data) as reader:
            self._seq = reader.head.seq
        table.watch(lambda _, records: self._note(len(records)))

    def _note(self, records: int) -> None:
        self._seq += records
        self._committed.append((time.monotonic(), (self._seq, self._table.last.state)))

    @contextmanager
    def open(self, simulated: bool | None) -> Iterator[Copies]:
        with self._place.open(simulated) as copies:
            append = copies.append

            def timed(copy: Copy, rows: Sequence[Row], checkpoint: Checkpoint | None) -> None:
                append(copy, rows, checkpoint)
                if checkpoint:
                    self._copied((checkpoint.head.seq, checkpoint.state))

            with mock.patch.object(copies, "append", timed):
                yield copies

    def _copied(self, version: Version) -> None:
        waiting = self._committed[len(self.lags_ms) :]
        done = max((n for n, (_, each) in enumerate(waiting, 1) if each == version), default=0)
        self.lags_ms += [1000 * (time.monotonic() - at) for at, _ in waiting[:done]]


def copy_lag(root: Path, url: str) -> Iterator[Figure]:
    settings = structs.replace(with_mirror(root), link=LinkSettings(url, None))
    init_pool(settings, simulated=True)
    timed = []
    with ExitStack() as copiers, ExitStack() as tables:
        for number in range(TABLES):
            data = root / f"T{number}"
            table = tables.enter_context(closing(Replay(data, sync=True)))
            named = structs.replace(settings, table=structs.replace(settings.table, id=data.name))
            for place in places(named, data):
                timed.append(TimedPlace(place, table, data))
                copier = Copier(table, data, timed[-1], simulated=True, starts_afresh=False)
                copiers.enter_context(closing(copier))
                copiers.callback(copier.drain, 60)
                copier.wait_idle()
            for _ in range(ROUNDS):
                table.play_round()
    for name in ("mirror", "server"):
        lags = [lag for place in timed if place.name == name for lag in place.lags_ms]
        detail = f"median {percentile(lags, 50):.1f} ms over {len(lags)} commits"
        yield Figure(f"Commit to the {name}, p99", percentile(lags, 99), 1000, "ms", detail=detail)


def with_stalled_mirror(folder: Path) -> Settings:
    """The copier's next write opens a pipe that nobody reads, and waits in the kernel for ever."""
    settings = with_mirror(folder)
    VirtualRig(settings, folder / "data").close()
    (state,) = folder.rglob("last-state.json")
    os.mkfifo(state.with_name(f".{state.name}.new"))
    return settings


def _slowdown(measure: str, plain: Sequence[float], stalled: Sequence[float], ms: float) -> Figure:
    without, with_ = statistics.median(plain), statistics.median(stalled)
    detail = (
        f"median {with_:.2f} against {without:.2f} ms; "
        f"p99 {percentile(stalled, 99):.2f} against {percentile(plain, 99):.2f} ms"
    )
    return Figure(f"{measure}, added by a stalled mirror", with_ - without, ms, "ms", detail=detail)


def reveal_slowdown(root: Path) -> Figure:
    with (
        VirtualRig(load_settings(), root / "plain") as plain,
        VirtualRig(with_stalled_mirror(root), root / "data") as stalled,
    ):
        assert stalled.view.copies == {"mirror": False}
        samples: dict[VirtualRig, list[float]] = {plain: [], stalled: []}
        for table, seat in itertools.product(samples, SEATS):
            table.enter(seat, 1000)
        for number, table in itertools.product(range(SAMPLES // 2), samples):
            samples[table].append(time_reveal_ms(table, random.Random(number)))
    tolerance_ms = statistics.median(samples[plain]) / 5
    return _slowdown("REVEAL to committed", samples[plain], samples[stalled], tolerance_ms)


def lamp_delays_ms(settings: Settings, data: Path) -> list[float]:
    board = Board(settings.wiring, SystemClock())
    hardware = board.hardware(VirtualLine().open)
    assert hardware.i2c is not None
    bus = WatchedBus(hardware.i2c, board)
    with running(settings, dataclasses.replace(hardware, i2c=bus), data):
        time.sleep(2)  # for the screens to start
        return list(itertools.islice(delays_ms(board, bus), SAMPLES))


def measure() -> Iterator[Figure]:
    if (programs := find_programs()) is None:
        raise SystemExit(MISSING)
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        yield from zeros_figures(root / "zeros")
        with scratch_server(programs) as server:
            yield from copy_lag(root / "lag", server.new_database())
        yield reveal_slowdown(root / "reveal")
        plain = lamp_delays_ms(load_settings(), root / "plain")
        stalled = lamp_delays_ms(with_stalled_mirror(root / "lamp"), root / "lamp/data")
        # Where in a scan a chip lands is chance, and moves the median by about a millisecond.
        yield _slowdown(
            "Debounce elapsed to lamp", plain, stalled, load_settings().wiring.scan_ms / 5
        )


if __name__ == "__main__":
    report(measure())
