"""Lamps and the buzzer: which outputs are on at each moment."""

import math
from collections import deque
from itertools import accumulate
from typing import Final

from msgspec import Struct

from controller.devices.lines import GpioLines
from controller.names import Sound
from controller.panel.outputs import Panel, Pattern
from controller.settings.model import GpioLine, Wiring

HALF_PERIOD_MS: Final[dict[Pattern, int]] = {"slow": 500, "fast": 100}
ALONE_MS: Final = 2000

RHYTHMS_MS: Final[dict[Sound, tuple[int, ...]]] = {
    "locked": (60,),
    "refused": (400,),
    "win": (80, 80, 80, 80, 240),
    "jackpot": (80, 60, 80, 60, 80, 60, 500, 200) * 2 + (1000,),
    "alarm": (500, 250, 500, 250, 500),
}
"""How long the buzzer is on, off, on and so forth."""


class _Flasher(Struct):
    """The lamps that share a pattern flash together."""

    half_period_ms: int
    mask: int = 0
    on: bool = False
    flips_ms: float = math.inf

    def take(self, mask: int, now_ms: float) -> None:
        if not mask:
            self.flips_ms = math.inf
        elif mask & ~self.mask:
            self.on, self.flips_ms = True, now_ms + self.half_period_ms
        self.mask = mask

    def lit(self, now_ms: float) -> int:
        if now_ms >= self.flips_ms:
            flips = int((now_ms - self.flips_ms) // self.half_period_ms) + 1
            self.on ^= bool(flips % 2)
            self.flips_ms += flips * self.half_period_ms
        return self.mask if self.on else 0


class Signals:
    def __init__(self, wiring: Wiring, lines: GpioLines) -> None:
        self._lines = lines
        self._seat_bits = {
            seat: lines.bit(wires.lamp) for seat, wires in wiring.seats.items() if wires.lamp
        }
        self._lamp_bits = {name: lines.bit(line) for name, line in wiring.lamps.items()}
        self._buzzer = lines.bit(wiring.buzzer) if wiring.buzzer else 0
        self._patterns: object = None
        self._steady = 0
        self._flashers = {pattern: _Flasher(ms) for pattern, ms in HALF_PERIOD_MS.items()}
        self._buzzer_flips_ms: deque[float] = deque()
        self._alone, self._alone_until_ms = 0, -math.inf
        self.due_ms = math.inf

    def show(self, panel: Panel, now_ms: float) -> None:
        if (patterns := (panel.seat_lamps, panel.lamps)) == self._patterns:
            return
        self._patterns = patterns
        masks: dict[Pattern, int] = {"off": 0, "on": 0, "slow": 0, "fast": 0}
        for seat, pattern in panel.seat_lamps.items():
            masks[pattern] |= self._seat_bits.get(seat, 0)
        for name, pattern in panel.lamps.items():
            masks[pattern] |= self._lamp_bits.get(name, 0)
        self._steady = masks["on"]
        for pattern, flasher in self._flashers.items():
            flasher.take(masks[pattern], now_ms)
        self.due_ms = now_ms

    def play(self, sound: Sound, now_ms: float) -> None:
        if self._buzzer:
            self._buzzer_flips_ms = deque(accumulate(RHYTHMS_MS[sound], initial=now_ms))
            self.due_ms = now_ms

    def light_alone(self, line: GpioLine | None, now_ms: float) -> None:
        """Have one output on and the rest off, for a moment. None ends that at once."""
        self._alone = self._lines.bit(line) if line else 0
        self._alone_until_ms = now_ms + ALONE_MS if line else -math.inf
        self.due_ms = now_ms

    def step(self, now_ms: float) -> None:
        lit, due_ms = self._steady, math.inf
        for flasher in self._flashers.values():
            lit |= flasher.lit(now_ms)
            due_ms = min(due_ms, flasher.flips_ms)
        flips = self._buzzer_flips_ms
        while flips and now_ms >= flips[0]:
            flips.popleft()
        if flips:
            due_ms = min(due_ms, flips[0])
            if len(flips) % 2:  # the last flip turns it off
                lit |= self._buzzer
        if now_ms < self._alone_until_ms:
            lit, due_ms = self._alone, min(due_ms, self._alone_until_ms)
        self.due_ms = due_ms
        self._lines.drive(lit)
