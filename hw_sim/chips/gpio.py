"""The RPi.GPIO module, with its errors."""

from collections.abc import Callable
from threading import Lock
from typing import Final

from hw_sim.chips.pins import SimPins

HEADER_PINS: Final = 28
_NOT_GIVEN: Final = -1


class SimGpio:
    """One process's import of the module. The pins outlive it, and keep their levels."""

    BOARD = 10
    BCM = 11
    OUT = 0
    IN = 1
    PUD_OFF = 20
    PUD_DOWN = 21
    PUD_UP = 22

    def __init__(self, pins: SimPins, lock: Lock, on_change: Callable[[], None]) -> None:
        self._pins = pins
        self._lock = lock
        self._on_change = on_change
        self._mode: int | None = None
        self._directions: dict[int, int] = {}

    def setwarnings(self, wanted: bool, /) -> None:
        """It gives none in any case."""

    def setmode(self, mode: int, /) -> None:
        if self._mode not in (None, mode):
            raise ValueError("A different mode has already been set")
        if mode != self.BCM:
            raise ValueError("Only BCM numbering is simulated")
        self._mode = mode

    def setup(
        self,
        channel: int,
        direction: int,
        /,
        pull_up_down: int = PUD_OFF,
        initial: int = _NOT_GIVEN,
    ) -> None:
        self._check(channel)
        if direction not in (self.IN, self.OUT):
            raise ValueError("The direction is neither IN nor OUT")
        if pull_up_down not in (self.PUD_OFF, self.PUD_DOWN, self.PUD_UP):
            raise ValueError("The pull is none of PUD_OFF, PUD_DOWN and PUD_UP")
        if direction == self.OUT and pull_up_down != self.PUD_OFF:
            raise ValueError("pull_up_down is not valid for an output")
        if direction == self.IN and initial != _NOT_GIVEN:
            raise ValueError("initial is not valid for an input")
        self._directions[channel] = direction
        level = self._pins.latches >> channel & 1 if initial == _NOT_GIVEN else initial
        self._set(channel, direction, pull_up_down, level)

    def input(self, channel: int, /) -> int:
        if channel not in self._directions:
            self._check(channel)
            raise RuntimeError("The channel has not been set up")
        high, unsteady = self._pins.resolved
        return (self._pins.read(1 << channel) if unsteady >> channel & 1 else high) >> channel & 1

    def output(self, channel: int, level: int, /) -> None:
        if self._directions.get(channel) != self.OUT:
            self._check(channel)
            raise RuntimeError("The channel has not been set up as an output")
        self._set(channel, self.OUT, self.PUD_OFF, level)

    def cleanup(self) -> None:
        for channel in self._directions:
            self._set(channel, self.IN, self.PUD_OFF, 0)
        self._directions.clear()
        self._mode = None

    def _check(self, channel: int) -> None:
        if self._mode is None:
            raise RuntimeError("The pin numbering has not been set with setmode")
        if not 0 <= channel < HEADER_PINS:
            raise ValueError("The channel is invalid on a Raspberry Pi")

    def _set(self, channel: int, direction: int, pull: int, level: int) -> None:
        pins, others = self._pins, ~(1 << channel)
        with self._lock:
            pins.configure(
                pins.outputs & others | (direction == self.OUT) << channel,
                pins.latches & others | bool(level) << channel,
                pins.pull_ups & others | (pull == self.PUD_UP) << channel,
                pins.pull_downs & others | (pull == self.PUD_DOWN) << channel,
            )
            self._on_change()
