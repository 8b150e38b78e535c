"""From the end of a spot's debounce to its lamp, with the display redrawing and five browsers."""

import dataclasses
import itertools
import random
import shutil
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final

from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure, percentile, report
from benchmarks.support.bare_commit import BareCommit
from benchmarks.support.live import running
from controller.devices.clock import SystemClock
from controller.devices.hardware import I2cBus
from controller.settings.load import load_settings
from hw_sim.board import Board
from hw_sim.serial_line import VirtualLine

CHANGES: Final = 1000
PAGES: Final = ("display", "dealer", "pit", "display", "dealer")
QUIET_BROWSER: Final = ("--disable-background-networking", "--disable-component-update")


class WatchedBus:
    """Notes the moment at which each seat lamp's pin last changed."""

    def __init__(self, bus: I2cBus, board: Board) -> None:
        self.read_i2c_block_data = bus.read_i2c_block_data
        self.write_byte = bus.write_byte
        self.close = bus.close
        self._bus = bus
        self._board = board
        self._expanders = {seat.lamp.expander for seat in board.wiring.seats.values() if seat.lamp}
        self.lit = dict.fromkeys(board.wiring.seats, False)
        self.changed_s = dict.fromkeys(board.wiring.seats, 0.0)

    def write_i2c_block_data(self, address: int, register: int, data: Sequence[int], /) -> None:
        self._bus.write_i2c_block_data(address, register, data)
        if address in self._expanders:
            for seat, lit in self.lit.items():
                if self._board.seat_lamp(seat) != lit:
                    self.changed_s[seat] = time.perf_counter()
                    self.lit[seat] = not lit


@contextmanager
def browsers(url: str) -> Iterator[None]:
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if chromium is None:
        raise SystemExit("This benchmark needs Chromium on the PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER)
        for page in PAGES:
            browser.new_page().goto(f"{url.rstrip('/')}/{page}")
        time.sleep(2)
        yield
        browser.close()


def delays_ms(board: Board, bus: WatchedBus) -> Iterator[float]:
    """Move each seat's jackpot chip in turn, so that the display is always being redrawn."""
    jitter = random.Random(1)
    moved_s: dict[int, float] = {}
    for seat in itertools.cycle(board.wiring.seats):
        if seat in moved_s:
            while bus.changed_s[seat] < moved_s[seat]:
                assert time.perf_counter() < moved_s[seat] + 10, "the lamp never followed"
                time.sleep(0.01)
            yield (bus.changed_s[seat] - moved_s[seat]) * 1000 - board.wiring.spot_debounce_ms
        moved_s[seat] = time.perf_counter()
        board.set_spot(seat, "jackpot", not bus.lit[seat])
        time.sleep(jitter.uniform(0.03, 0.05))


def main() -> None:
    settings = load_settings()
    board = Board(settings.wiring, SystemClock())
    hardware = board.hardware(VirtualLine().open)
    assert hardware.i2c is not None
    bus = WatchedBus(hardware.i2c, board)
    with tempfile.TemporaryDirectory() as folder, closing(BareCommit(Path(folder))) as bare:
        commit_ms = percentile([bare.time_ms() for _ in range(CHANGES)], 50)
        watched = dataclasses.replace(hardware, i2c=bus)
        with running(settings, watched, Path(folder, "data")) as screens, browsers(screens.url):
            delays = list(itertools.islice(delays_ms(board, bus), CHANGES))
    target_ms = 2 * settings.wiring.scan_ms + commit_ms
    detail = f"median {percentile(delays, 50):.2f} ms; a bare commit {commit_ms:.2f} ms"
    p99_ms = percentile(delays, 99)
    report([Figure("debounce elapsed to lamp, p99", p99_ms, target_ms, "ms", detail=detail)])


if __name__ == "__main__":
    main()
