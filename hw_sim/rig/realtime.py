"""The table in real time: the controller's own threads, with the shoe across a real pty."""

import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

from controller.devices.clock import SystemClock
from controller.settings.model import Settings
from hw_sim.checks import CheckError
from hw_sim.disk import PowerCutError
from hw_sim.rig.cabinet import RESTART_MS
from hw_sim.rig.verbs import Rig
from hw_sim.rig.virtual import SETTLE_LIMIT_MS
from hw_sim.serial_line import PtyLine, VirtualLine

POLL_S: Final = 0.004
HUNG_S: Final = 60
"""A controller that makes no progress for this long has hung, however loaded the machine is."""


class _SteppedClock(SystemClock):
    """The system's clock, whose wall time can step without disturbing the machine's."""

    offset_ms = 0

    def wall_ms(self) -> int:
        return super().wall_ms() + self.offset_ms


class RealtimeRig(Rig):
    """Its verbs may be called from any thread. They wait for the controller, not for the clock."""

    clock: _SteppedClock

    def __init__(
        self, settings: Settings, data: Path, *, line: VirtualLine | None = None, **options: Any
    ) -> None:
        self._pty_folder = tempfile.TemporaryDirectory(prefix="studtable-pty-")
        self._death: BaseException | None = None
        self._loop: threading.Thread | None = None
        self._halt = threading.Event()
        cable = line or PtyLine(Path(self._pty_folder.name))
        super().__init__(settings, data, _SteppedClock(), cable, **options)

    def close(self) -> None:
        with self._pty_folder:
            super().close()

    def _settle(self, *, displays: bool = True) -> None:
        # Counted in scans, so that a stalled machine is not mistaken for inputs that never settle.
        calm = 0
        for _ in range(SETTLE_LIMIT_MS // self.settings.wiring.scan_ms):
            self._await_scan()
            calm = calm + 1 if self._at_rest(displays) else 0
            # The first scan may have begun before the step, and the second may only queue events.
            if calm == 3:
                return

    def _at_rest(self, displays: bool) -> bool:
        if not self.running:
            return self._restart_ms is None or self._disk_at_fault
        self._await(lambda: not self.runtime.busy)
        self._service.wait_for_link()
        if self.line.pending or self.runtime.busy:
            return False
        return self.runtime.rack.quiet if displays else self.runtime.rack.settled

    def _pass(self, duration_ms: float, each_scan: Callable[[], None] | None = None) -> None:
        end_ms = self.clock.now_ms() + duration_ms
        while self.clock.now_ms() < end_ms:
            self._await_scan()
            if each_scan:
                each_scan()
        if each_scan:  # the last scan may have begun long ago, on a machine that stalled
            self._await_scan()
            each_scan()

    def _await_scan(self) -> None:
        if self.running:
            scans = self.runtime.rack.scans
            self._await(lambda: self.runtime.rack.scans != scans)
        else:
            self.clock.sleep_ms(self.settings.wiring.scan_ms)
            self._start_if_due()

    def _await(self, condition: Callable[[], bool]) -> None:
        """Wait for the controller to bring something about, or to die."""
        deadline = time.monotonic() + HUNG_S
        while self.running and not condition():
            if death := self._death:
                self._cut(RESTART_MS)
                if not isinstance(death, PowerCutError):
                    raise death
            elif time.monotonic() > deadline:
                raise CheckError(f"the controller has made no progress for {HUNG_S} s")
            time.sleep(POLL_S)

    def _blip(self, duration_ms: float) -> None:
        self.clock.sleep_ms(duration_ms)

    def _let_decide(self) -> None:
        self._await(lambda: not self.runtime.busy)

    def _step_wall(self, by_ms: int) -> None:
        self.clock.offset_ms += by_ms

    def _begin_loop(self) -> None:
        self._death = None
        self._halt = threading.Event()
        self._loop = threading.Thread(target=self._run, name="controller", daemon=True)
        self._loop.start()

    def _run(self) -> None:
        try:
            self.runtime.run(self._halt)
        except BaseException as error:
            self._death = error  # raised again by the next verb

    def _end_loop(self) -> None:
        self._halt.set()
        if self._loop:
            self._loop.join(HUNG_S)
