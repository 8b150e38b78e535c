"""The HD44780 of a 20x4 display, with only its upper four data lines wired."""

import re
from typing import Final

from controller.devices.lcd_font import GLYPHS

POWER_ON_MS: Final = 15.0
_BUSY_MS: Final = 0.04
_CLEAR_MS: Final = 1.64
_FIRST_WAKES_MS: Final = (4.1, 0.1)

_COLUMNS: Final = 20
_LINE: Final = 40
"""The memory is two lines of forty. Each runs along one row, and on along the next but one."""
_UNWIRED: Final = 0x0F

_LETTERS: Final = {dots: letter for letter, dots in GLYPHS.items()}
_UNREADABLE: Final = "▒"
_ROM: Final = {code: _UNREADABLE for code in range(256) if not 0x20 <= code < 0x7E} | {
    0x5C: "¥",
    0x7E: "→",
    0x7F: "←",
    0xFF: "█",
}
_PLAIN: Final = re.compile(r"[ -\[\]-}]*")
"""Where the ROM agrees with ASCII."""


class Hd44780:
    def __init__(self, now_ms: float) -> None:
        self.four_bit = False
        self.half: int | None = None
        """The high nibble of a byte whose low nibble has yet to come."""
        self.busy_until_ms = now_ms + POWER_ON_MS
        self.ignored = 0
        """How many nibbles came while the chip was busy, and were lost."""
        self._wakes_ms = list(_FIRST_WAKES_MS)
        self._two_lines = self._on = self._shifts_on_write = self._in_glyphs = False
        self._text = bytearray(b" " * 2 * _LINE)
        self._glyphs = bytearray(b"\x15\x0a" * 32)
        self._cursor = self._shift = 0
        self._direction = 1

    def latch(self, nibble: int, is_data: bool, at_ms: float) -> None:
        if at_ms < self.busy_until_ms:
            self.ignored += 1
            return
        if not self.four_bit:
            value = nibble << 4 | _UNWIRED
        elif self.half is None:
            self.half = nibble
            return
        else:
            value, self.half = self.half << 4 | nibble, None
        if is_data:
            self.store(bytes([value]), at_ms)
        else:
            self.busy_until_ms = at_ms + self._execute(value)

    def store(self, data: bytes, last_at_ms: float) -> None:
        """Write whole bytes at the cursor."""
        self.busy_until_ms = last_at_ms + _BUSY_MS
        memory = self._glyphs if self._in_glyphs else self._text
        end = self._cursor + len(data)
        if self._direction == 1 and end < len(memory):
            memory[self._cursor : end] = data
            self._cursor = end
        else:
            for value in data:
                memory[self._cursor] = value
                self._cursor = (self._cursor + self._direction) % len(memory)
        if self._shifts_on_write and not self._in_glyphs:
            self._shift += self._direction * len(data)

    def lines(self) -> list[str]:
        """What a person reads on the display."""
        if not self._on:
            return [" " * _COLUMNS] * 4
        first, second = self._line(0), self._line(1) if self._two_lines else " " * _LINE
        return [first[:_COLUMNS], second[:_COLUMNS], first[_COLUMNS:], second[_COLUMNS:]]

    def _line(self, line: int) -> str:
        codes = self._text[line * _LINE : (line + 1) * _LINE]
        shift = self._shift % _LINE
        text = (codes[shift:] + codes[:shift]).decode("latin-1")
        if _PLAIN.fullmatch(text):
            return text
        if min(codes) < 0x10:
            return text.translate(_ROM | {code: self._glyph(code % 8) for code in range(0x10)})
        return text.translate(_ROM)

    def _glyph(self, code: int) -> str:
        dots = bytes(row & 0x1F for row in self._glyphs[code * 8 : code * 8 + 8])
        return _LETTERS.get(dots, _UNREADABLE)

    def _execute(self, command: int) -> float:
        """Carry out a command, which its highest bit names, and give the time that it takes."""
        match command.bit_length():
            case 8:
                line, column = divmod(command & 0x7F, 0x40)
                self._in_glyphs, self._cursor = False, (line * _LINE + column) % len(self._text)
            case 7:
                self._in_glyphs, self._cursor = True, command & 0x3F
            case 6:
                self.four_bit, self._two_lines = not command & 0x10, bool(command & 0x08)
                if self._wakes_ms and not self.four_bit:
                    return self._wakes_ms.pop(0)
            case 5:
                self._move(whole_display=bool(command & 0x08), by=1 if command & 0x04 else -1)
            case 4:
                self._on = bool(command & 0x04)
            case 3:
                self._direction = 1 if command & 0x02 else -1
                self._shifts_on_write = bool(command & 0x01)
            case 2 | 1:
                self._in_glyphs, self._cursor, self._shift = False, 0, 0
                if command == 0x01:
                    self._text[:] = b" " * len(self._text)
                    self._direction = 1
                return _CLEAR_MS
        return _BUSY_MS

    def _move(self, *, whole_display: bool, by: int) -> None:
        if whole_display:
            self._shift -= by
        else:
            self._cursor = (self._cursor + by) % len(
                self._glyphs if self._in_glyphs else self._text
            )
