"""The jackpot meter: a chain of MAX7219s, eight seven-segment digits to each."""

import logging
import math
from typing import Final

from controller.devices.hardware import SpiDevice
from controller.panel.outputs import Panel
from controller.settings.model import MeterWiring

_log = logging.getLogger(__name__)

DIGITS_PER_CHIP: Final = 8
OFFLINE: Final = "OFFLINE"
TOO_LARGE: Final = "-HIGH-"
_REFRESH_MS: Final = 1000

_DECODE: Final = 0x09
_INTENSITY: Final = 0x0A
_SCAN_LIMIT: Final = 0x0B
_RUN: Final = 0x0C
_TEST: Final = 0x0F

# From bit 7 down: the point, then segments A to G. No letter has the shape of a digit.
_POINT: Final = 0x80
_SEGMENTS: Final = {
    "0": 0x7E, "1": 0x30, "2": 0x6D, "3": 0x79, "4": 0x33,
    "5": 0x5B, "6": 0x5F, "7": 0x70, "8": 0x7F, "9": 0x7B,
    "E": 0x4F, "F": 0x47, "G": 0x5E, "H": 0x37, "I": 0x06,
    "L": 0x0E, "N": 0x15, "O": 0x1D, "-": 0x01,
}  # fmt: skip


class MeterDisplay:
    """The chip nearest the Pi has the rightmost digits."""

    def __init__(self, spi: SpiDevice, wiring: MeterWiring) -> None:
        self._spi = spi
        self._wiring = wiring
        self._texts: tuple[str | None, ...] = ("",)
        self._wanted = self._shown = [0] * DIGITS_PER_CHIP * wiring.chips
        self._refresh_ms = -math.inf
        self.due_ms = -math.inf
        self.working = True

    @property
    def written(self) -> bool:
        return self._shown == self._wanted or not self.working

    def show_panel(self, panel: Panel) -> None:
        amounts = {name: panel.meters.get(name) for name in self._wiring.shows}
        if panel.prize:
            source, prize = panel.prize
            amounts[source if source in amounts else self._wiring.shows[0]] = prize
        self.show(*amounts.values())

    def show(self, *amounts: str | None) -> None:
        """Share the chain equally among these, from the left."""
        if amounts == self._texts:
            return
        width = len(self._wanted) // len(amounts)
        self._texts, self._wanted = amounts, []
        for amount in reversed(amounts):
            digits = _digits(OFFLINE if amount is None else amount)
            if len(digits) > width:  # an amount cut short would read as a smaller one
                digits = _digits(TOO_LARGE)
            self._wanted += digits + [0] * (width - len(digits))
        self.due_ms = -math.inf

    def step(self, now_ms: float) -> None:
        """Write what changed. Noise can corrupt the chip unnoticed, so write all once a second."""
        refresh = now_ms >= self._refresh_ms or not self.working
        if refresh:
            self._refresh_ms = now_ms + _REFRESH_MS
        self.due_ms = self._refresh_ms
        try:
            self._write(refresh)
        except OSError as error:
            if self.working:
                _log.warning("The meter cannot be written: %s", error)
            self.working = False
        else:
            self._shown, self.working = self._wanted, True

    def _write(self, everything: bool) -> None:
        chips, write = self._wiring.chips, self._spi.writebytes
        for digit in range(DIGITS_PER_CHIP):
            column = self._wanted[digit::DIGITS_PER_CHIP]
            if everything or column != self._shown[digit::DIGITS_PER_CHIP]:
                words = [digit + 1] * 2 * chips
                words[1::2] = column[::-1]  # the first word travels furthest
                write(words)
        if everything:
            write([_DECODE, 0] * chips)
            write([_INTENSITY, self._wiring.intensity] * chips)
            write([_SCAN_LIMIT, DIGITS_PER_CHIP - 1] * chips)
            write([_TEST, 0] * chips)
            write([_RUN, 1] * chips)


def fits(amount: str, wiring: MeterWiring) -> bool:
    return len(_digits(amount)) <= DIGITS_PER_CHIP * wiring.chips // len(wiring.shows)


def _digits(text: str) -> list[int]:
    """Each digit's segments, rightmost first."""
    digits: list[int] = []
    for character in text:
        if character == ".":
            digits[-1] |= _POINT
        else:
            digits.append(_SEGMENTS[character])
    return digits[::-1]
