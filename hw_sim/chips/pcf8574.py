"""The PCF8574 backpack, whose eight pins work the display."""

from typing import Final

from hw_sim.chips.hd44780 import Hd44780
from hw_sim.chips.i2c import BYTE_MS

_RS: Final = 0x01
_RW: Final = 0x02
_E: Final = 0x04
_CONTROL: Final = _RS | _RW | _E

_CONTROL_OF_BYTE: Final = bytes(each & _CONTROL for each in range(256))
_DATA_STROBE: Final = bytes([_RS | _E, _RS])
_HEX_OF_NIBBLE: Final = bytes(b"0123456789abcdef"[each >> 4] for each in range(256))


class Backpack:
    def __init__(self, now_ms: float) -> None:
        self.answers = True
        self.power_on(now_ms)

    def power_on(self, now_ms: float) -> None:
        self.display = Hd44780(now_ms)
        self._port = 0xFF
        self._strobe_valid = False

    def lose_nibble(self) -> None:
        """Leave the display half a byte out of step, as a missed or stray strobe does."""
        if self.display.four_bit:
            self.display.half = 0x0C if self.display.half is None else None

    def read(self, register: int, length: int) -> list[int]:
        self._port = register
        return [register] * length

    def write(self, data: bytes, start_ms: float) -> None:
        display, at = self.display, 0
        marked = data.translate(_CONTROL_OF_BYTE).replace(_DATA_STROBE, b"DD")
        while at < len(data):
            if (
                self._port & _CONTROL == _RS
                and marked[at : at + 4] == b"DDDD"
                and display.four_bit
                and display.busy_until_ms <= start_ms + (at + 2) * BYTE_MS
            ):
                start, at = at, len(data) - len(marked[at:].lstrip(b"D"))
                self._store_run(data[start:at], start_ms + at * BYTE_MS)
            else:
                at += 1
                self._set_port(data[at - 1], start_ms + at * BYTE_MS)

    def _set_port(self, port: int, at_ms: float) -> None:
        before, self._port = self._port, port
        if port & _E and not before & _E:
            # RS and RW must be steady before E rises, and a read strobe writes nothing.
            self._strobe_valid = not (port ^ before) & (_RS | _RW) and not port & _RW
        elif before & _E and not port & _E and self._strobe_valid:
            self.display.latch(before >> 4, bool(before & _RS), at_ms)

    def _store_run(self, strobes: bytes, end_ms: float) -> None:
        """The same as `_set_port` for each byte: the bus is too slow to find the chip busy."""
        display = self.display
        digits = strobes[::2].translate(_HEX_OF_NIBBLE).decode()
        if display.half is not None:
            digits = f"{display.half:x}{digits}"
        display.half = None
        if len(digits) % 2:
            digits, display.half = digits[:-1], int(digits[-1], 16)
            end_ms -= 2 * BYTE_MS
        display.store(bytes.fromhex(digits), end_ms)
        self._port = strobes[-1]
