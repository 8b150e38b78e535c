"""The peak memory of a live table's two processes, and the controller's CPU when idle."""

import dataclasses
import tempfile
import time
import urllib.request
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Final

from benchmarks.figures import Figure, report
from benchmarks.support.live import running
from benchmarks.support.process import child_of, live_config, live_table, peak_mib
from controller.devices.clock import SystemClock
from controller.settings.load import load_settings
from hw_sim.board import Board
from hw_sim.serial_line import PtyLine

IDLE_S: Final = 15
ROUTES: Final = ("display", "dealer", "pit", "api/state", "healthz", "metrics")
RECORDS: Final = ("api/search", "api/figures", "api/figures?save=xlsx")
STREAMS: Final = 5


class InstantBus(SystemClock):
    """A board on this clock spends nothing on modelling the time that its buses take."""

    def sleep_ms(self, duration_ms: float) -> None:
        pass


def memory(folder: Path, shoe: PtyLine) -> list[Figure]:
    config, url = live_config(folder, shoe)
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    for _ in range(2):  # compiling to bytecode, the first time, takes memory of its own
        with live_table(folder, config, folder / "live") as (pid, _), ExitStack() as streams:
            time.sleep(3)
            for _ in range(STREAMS):
                streams.enter_context(fetch(f"{url}/api/events"))
            for route in (*ROUTES * 20, *RECORDS):
                with fetch(f"{url}/{route}") as reply:
                    reply.read()
            controller, screens = peak_mib(pid), peak_mib(child_of(pid))
    return [
        Figure("memory, controller", controller, 28, "MiB"),
        Figure("memory, screens", screens, 60, "MiB"),
    ]


def idle_cpu(folder: Path, shoe: PtyLine) -> Figure:
    settings = load_settings()
    hardware = Board(settings.wiring, InstantBus()).hardware(shoe.open)
    with running(settings, dataclasses.replace(hardware, clock=SystemClock()), folder / "idle"):
        time.sleep(3)
        before_s = time.process_time()
        time.sleep(IDLE_S)
        share = (time.process_time() - before_s) / IDLE_S
    return Figure("idle CPU, controller", 100 * share, 3, "% of a core")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, closing(PtyLine(Path(name))) as shoe:
        figures = [*memory(Path(name), shoe), idle_cpu(Path(name), shoe)]
    report(figures)


if __name__ == "__main__":
    main()
