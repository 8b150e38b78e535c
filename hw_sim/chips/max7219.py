"""A chain of MAX7219s with seven-segment digits, and a process's spidev handle on it."""

from collections.abc import Sequence
from threading import Lock
from typing import Final

from controller.devices.hardware import Clock

_BYTE_MS: Final = 0.016
"""At 500 kHz."""

_DECODE: Final = 0x09
_SCAN_LIMIT: Final = 0x0B
_RUN: Final = 0x0C
_TEST: Final = 0x0F
_POINT: Final = 0x80
_JUNK: Final = bytes.fromhex("5a c3 17 e8 3c 99 66 a5")

# What a person reads from each set of lit segments. A is the top, B to F follow clockwise, and
# G is the middle.
_SHAPES: Final = {
    "ABCDEF": "0", "BC": "1", "ABDEG": "2", "ABCDG": "3", "BCFG": "4", "ACDFG": "5",
    "ACDEFG": "6", "ABC": "7", "ABCDEFG": "8", "ABCDFG": "9", "G": "-", "ADEFG": "E",
    "BCEFG": "H", "DEF": "L", "ABEFG": "P", "": " ",
    "AEFG": "F", "ACDEF": "G", "EF": "I", "CEG": "N", "CDEG": "O",
}  # fmt: skip
_READINGS: Final = {
    sum(0x40 >> "ABCDEFG".index(segment) for segment in shape): reading
    for shape, reading in _SHAPES.items()
}
_CODE_B: Final = list(_READINGS)[:16]
"""The chip's own font, which is the first sixteen shapes."""


class Max7219Chain:
    """Chip 0 is nearest the Pi, and has the rightmost digits."""

    def __init__(self, chips: int) -> None:
        self._count = chips
        self.power_on()

    def power_on(self) -> None:
        """Shut down, scanning one digit, with whatever the digits' memory woke up holding."""
        self._chips = [[0, *_JUNK, *[0] * 7] for _ in range(self._count)]
        self._shifted = [0] * 2 * self._count

    def transfer(self, data: Sequence[int]) -> None:
        """Shift these bytes in. Each chip then latches the word that it is left holding."""
        self._shifted = shifted = [*self._shifted, *data][len(data) :]
        at = len(shifted)
        for registers in self._chips:
            at -= 2
            registers[shifted[at] & 0x0F] = shifted[at + 1]

    def glitch(self) -> None:
        """Noise: test mode, with other registers spoiled behind it."""
        for registers in self._chips:
            registers[_TEST], registers[_DECODE], registers[_SCAN_LIMIT] = 1, 0xFF, 3
            registers[1] ^= 0x55

    def segments(self) -> list[int]:
        """What is lit in each digit, leftmost first. From bit 7 down: the point, then A to G."""
        return [_lit(chip, digit) for chip in self._chips for digit in range(8)][::-1]

    def text(self, part: int = 0, parts: int = 1) -> str:
        """What the chain reads, or one of its equal parts, counted from the left."""
        width = 8 * self._count // parts
        return "".join(
            _READINGS.get(lit & ~_POINT, "?") + ("." if lit & _POINT else "")
            for lit in self.segments()[part * width : (part + 1) * width]
        ).strip()


def _lit(registers: list[int], digit: int) -> int:
    if registers[_TEST] & 1:
        return 0xFF
    if not registers[_RUN] & 1 or digit > registers[_SCAN_LIMIT] & 7:
        return 0
    value = registers[digit + 1]
    return value & _POINT | _CODE_B[value & 0x0F] if registers[_DECODE] >> digit & 1 else value


class SimSpi:
    def __init__(self, chain: Max7219Chain, clock: Clock, lock: Lock) -> None:
        self._chain = chain
        self._clock = clock
        self._lock = lock
        self._closed = False

    def writebytes(self, data: Sequence[int], /) -> None:
        if self._closed:
            raise OSError(9, "Bad file descriptor")
        self._clock.sleep_ms(len(data) * _BYTE_MS)
        with self._lock:
            self._chain.transfer(data)

    def close(self) -> None:
        self._closed = True
