"""What each input's wire is doing, before any debounce, for the technician's page."""

import math
from typing import Literal

from msgspec import Struct

from controller.devices.lines import GpioLines
from controller.devices.selftest import wires
from controller.settings.model import Wiring
from controller.settings.pins import pin_text


class WireReading(Struct, frozen=True):
    name: str
    pin: str
    level: Literal["high", "low", "unread", "hidden"]
    active: bool
    changes: int
    flickers: int
    """The changes that came too soon after another to pass the debounce."""


class _Wire(Struct):
    input: wires.Input
    debounce_ms: int
    changed_ms: float = -math.inf
    changes: int = 0
    flickers: int = 0


class WireWatch:
    """One thread calls `note`, and any may read."""

    def __init__(self, wiring: Wiring, lines: GpioLines) -> None:
        watched = [_Wire(each, wiring.spot_debounce_ms) for each in wires.spots(wiring)]
        watched += [_Wire(each, wiring.button_debounce_ms) for each in wires.controls(wiring)]
        self._wires = {lines.bit(wire.input.line): wire for wire in watched}
        self._lines = lines
        self._mask = self._unseen = sum(self._wires)
        self._buttons = sum(map(lines.bit, wiring.buttons.values()))
        self._sample = self._hidden = 0

    def hide_buttons(self, is_hidden: bool) -> None:
        """A PIN is dialled on them, so meanwhile they are neither shown nor counted."""
        self._hidden = self._buttons if is_hidden else 0

    def note(self, sample: int, now_ms: float) -> None:
        moved = (sample ^ self._sample | self._unseen) & self._mask & ~self._lines.unread
        if not moved:
            return
        counted = moved & ~self._unseen & ~self._hidden
        self._sample, self._unseen = self._sample & ~moved | sample & moved, self._unseen & ~moved
        while counted:
            bit = counted & -counted
            counted ^= bit
            wire = self._wires[bit]
            wire.changes += 1
            if now_ms - wire.changed_ms < wire.debounce_ms:
                wire.flickers += 1
            wire.changed_ms = now_ms

    def readings(self) -> list[WireReading]:
        return [self._reading(bit, wire) for bit, wire in self._wires.items()]

    def _reading(self, bit: int, wire: _Wire) -> WireReading:
        name, line, counts = wire.input.name, wire.input.line, (wire.changes, wire.flickers)
        if bit & self._hidden:
            return WireReading(name, pin_text(line), "hidden", False, *counts)
        if bit & (self._lines.lost | self._unseen):
            return WireReading(name, pin_text(line), "unread", False, *counts)
        active = bool(self._sample & bit)
        is_high = active != line.active_low
        return WireReading(name, pin_text(line), "high" if is_high else "low", active, *counts)
