"""What a chip's pins are joined to."""

import random


class SimPins:
    """Masks, with pin n at bit n. An input that nothing drives or pulls reads as noise."""

    def __init__(self, count: int) -> None:
        self._all = (1 << count) - 1
        self._noise = random.Random(count)
        self._driven = self._driven_high = 0
        self._chattering = self._flipped = 0
        self.configure(0, 0, 0, 0)

    def configure(self, outputs: int, latches: int, pull_ups: int, pull_downs: int) -> None:
        """The chip's side."""
        self.outputs = outputs
        self.latches = latches
        self.pull_ups = pull_ups
        self.pull_downs = pull_downs
        self._resolve()

    def connect(self, pin: int, level: bool | None) -> None:
        """The wire's side: high, low, or None for an open contact."""
        bit = 1 << pin
        self._driven = self._driven & ~bit | (0 if level is None else bit)
        self._driven_high = self._driven_high & ~bit | (bit if level else 0)
        self._resolve()

    def chatter(self, pin: int, on: bool) -> None:
        """Invert every other reading of an input."""
        self._chattering = self._chattering & ~(1 << pin) | on << pin
        self._resolve()

    def read(self, mask: int) -> int:
        high, unsteady = self.resolved
        if unsteady & mask:
            self._flipped ^= self._chattering & mask
            high ^= self._flipped & self._chattering
            if floating := unsteady & ~self._chattering:
                high |= self._noise.getrandbits(32) & floating
        return high & mask

    def output_level(self, pin: int) -> bool | None:
        """None unless the pin is an output."""
        return bool(self.latches >> pin & 1) if self.outputs >> pin & 1 else None

    def _resolve(self) -> None:
        inputs = self._all & ~self.outputs
        undriven = inputs & ~self._driven
        high = self.latches & self.outputs | self._driven_high & inputs | self.pull_ups & undriven
        # One assignment, so that a reader on another thread never sees half of a change.
        self.resolved = high, undriven & ~(self.pull_ups | self.pull_downs) | self._chattering
