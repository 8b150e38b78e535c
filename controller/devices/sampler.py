"""The thread that steps the rack in real time, so that a slow commit cannot swallow a press."""

import threading
from contextlib import suppress

from controller.devices.hardware import Clock
from controller.devices.rack import Rack


class Sampler(threading.Thread):
    def __init__(self, rack: Rack, period_ms: int, clock: Clock) -> None:
        super().__init__(name="sampler", daemon=True)
        self._rack = rack
        self._period_ms = period_ms
        self._clock = clock
        # A bare lock wakes a sleeper at a fraction of an Event's cost, which shows in idle CPU.
        self._asleep = threading.Lock()
        self._finishing = False
        self._error: Exception | None = None

    def run(self) -> None:
        try:
            while not self._finishing:
                next_scan_ms = self._clock.now_ms() + self._period_ms
                self._rack.step()
                wait_ms = min(next_scan_ms, self._rack.due_ms()) - self._clock.now_ms()
                self._asleep.acquire(timeout=max(0.0, wait_ms) / 1000)
        except Exception as error:
            self._error = error

    def wake(self) -> None:
        """Step now, because there is something new to show."""
        if self._asleep.locked():
            with suppress(RuntimeError):  # another thread woke it first
                self._asleep.release()

    def check(self) -> None:
        """Raise whatever stopped the thread."""
        if self._error is not None:
            raise self._error

    def finish(self) -> None:
        self._finishing = True
        self.wake()
        self.join()
