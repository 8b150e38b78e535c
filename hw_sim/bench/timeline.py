"""What the table showed after each step, kept to explain a failure."""

from collections import deque
from typing import Final

from hw_sim.rig import Rig

KEPT: Final = 12
"""Enough to show how a failure came about, and few enough to read."""


class Timeline:
    """It holds only the scenario's own words and what the dealer saw, and never a PIN."""

    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self._began_ms = rig.clock.now_ms()
        self._entries: deque[str] = deque(maxlen=KEPT)
        self._count = 0

    def add(self, line: int, act: str) -> None:
        rig = self._rig
        alarms = f", alarms: {', '.join(rig.alarms)}" if rig.alarms else ""
        when = f"at {(rig.clock.now_ms() - self._began_ms) / 1000:.2f} s"
        notes = (
            f"line {line}, {when}" if line else when,
            act,
            f"state: {rig.state}{alarms}",
            f"meter: {rig.meter}",
        )
        rows = zip(rig.lcd_without_pin(), notes, strict=True)
        self._entries.append("".join(f"  |{shown}|  {note}\n" for shown, note in rows))
        self._count += 1

    def __str__(self) -> str:
        left_out = self._count - len(self._entries)
        heading = f"The last {KEPT} of {self._count} steps" if left_out else "Step by step"
        return "\n".join([f"{heading}, with the display after each:\n", *self._entries])
