"""The table on a virtual clock and one thread: instant, and the same every time."""

import math
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

from controller.settings.model import Settings
from hw_sim.clock import VirtualClock
from hw_sim.disk import PowerCutError
from hw_sim.rig.cabinet import RESTART_MS
from hw_sim.rig.verbs import Rig
from hw_sim.serial_line import VirtualLine

SETTLE_LIMIT_MS: Final = 3000
"""A chattering spot never settles, so a step waits no longer than this."""
CHATTER_MS: Final = 25
"""A chattering spot changes at every scan, and is scanned this often if nothing else is due."""


class VirtualRig(Rig):
    """`wall_ms` is the time at which it is switched on. The other options are a `Cabinet`'s."""

    clock: VirtualClock
    waits_for_copies = True
    """Whether each step waits for them, since no real time passes in which they could be made."""

    def __init__(
        self, settings: Settings, data: Path, *, wall_ms: int | None = None, **options: Any
    ) -> None:
        clock = VirtualClock(time.time_ns() // 10**6 if wall_ms is None else wall_ms)
        super().__init__(settings, data, clock, VirtualLine(), **options)

    def _settle(self, *, displays: bool = True) -> None:
        limit_ms = self.clock.now_ms() + SETTLE_LIMIT_MS
        while True:
            self._scan()
            if self._at_rest(displays) or self.clock.now_ms() >= limit_ms:
                return
            self.clock.advance_to(min(self._next_scan_ms(), limit_ms))

    def _at_rest(self, displays: bool) -> bool:
        if not self.running:
            return self._restart_ms is None or self._disk_at_fault
        service = self._service
        runtime, rack = service.runtime, service.runtime.rack
        if not (rack.quiet if displays else rack.settled) or runtime.busy or self.line.pending:
            return False
        service.wait_for_link()
        service.wait_for_printer()
        if self.waits_for_copies:
            service.wait_for_copies()
        return not runtime.busy

    def _pass(self, duration_ms: float, each_scan: Callable[[], None] | None = None) -> None:
        end_ms = self.clock.now_ms() + duration_ms
        while (scan_ms := self._next_scan_ms()) < end_ms:
            self.clock.advance_to(scan_ms)
            self._scan()
            if each_scan:
                each_scan()
        self.clock.advance_to(end_ms)

    def _blip(self, duration_ms: float) -> None:
        end_ms = self.clock.now_ms() + duration_ms
        self._scan()  # the worst case: a scan falls inside the pulse
        self.clock.advance_to(end_ms)

    def _scan(self) -> None:
        self._scanned_ms = self.clock.now_ms()
        if not self.running:
            self._start_if_due()
        if self.running:
            self._service.runtime.rack.step()
            self._let_decide()

    def _let_decide(self) -> None:
        try:
            self._service.runtime.decide()
        except PowerCutError:
            self._cut(RESTART_MS)

    def _next_scan_ms(self) -> float:
        """When the next scan falls that would do anything. Idle ones are jumped over."""
        if not self.running:
            return math.inf if self._restart_ms is None else self._restart_ms
        runtime = self._service.runtime
        soonest_ms = self._scanned_ms + self.settings.wiring.scan_ms
        due_ms = runtime.rack.due_ms()
        if due_ms <= soonest_ms or runtime.busy or self.line.pending:
            return soonest_ms
        if self._chattering:
            due_ms = min(due_ms, self._scanned_ms + CHATTER_MS)
        return max(soonest_ms, min(due_ms, runtime.due_ms()))

    def _step_wall(self, by_ms: int) -> None:
        self.clock.step_wall(by_ms)

    def _begin_loop(self) -> None:
        self._scanned_ms = self.clock.now_ms()

    def _end_loop(self) -> None:
        pass  # there is no thread to stop
