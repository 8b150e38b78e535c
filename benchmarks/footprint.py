"""The peak memory of a live table's two processes, and the controller's CPU when idle."""

import dataclasses
import tempfile
import time
import urllib.request
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Final

from benchmarks.figures import Figure, report
from benchmarks.support.live import running
from benchmarks.support.process import free_port, live_table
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


def peak_mib(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024


def child_of(pid: int) -> int:
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(stat.read_text().rpartition(")")[2].split()[1]) == pid:
                return int(stat.parent.name)
    raise SystemExit("The screens did not start.")


def memory(folder: Path, shoe: PtyLine) -> list[Figure]:
    port = free_port()
    config = folder / "config.yaml"
    ports = f"shoe: {{port: {shoe.path}}}\nweb: {{port: {port}}}\n"
    config.write_text(ports + "records: {allow_no_copy: yes}\n")
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    for _ in range(2):  # compiling to bytecode, the first time, takes memory of its own
        with live_table(folder, config, folder / "live") as (pid, _), ExitStack() as streams:
            time.sleep(3)
            for _ in range(STREAMS):
                streams.enter_context(fetch(f"http://127.0.0.1:{port}/api/events"))
            for route in (*ROUTES * 20, *RECORDS):
                with fetch(f"http://127.0.0.1:{port}/{route}") as reply:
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
