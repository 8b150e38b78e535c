"""The dealer's display: a 20x4 HD44780 behind a PCF8574, written a slice at a time.

The display shares its bus with the sensors, so no step holds the bus for long or sleeps.
"""

import logging
import math
import re
from collections import deque
from functools import lru_cache
from typing import Final

from controller.devices.hardware import Clock, I2cBus
from controller.devices.lcd_font import GLYPHS, definable_letters, encode
from controller.locales.lines import LCD_COLUMNS, LCD_ROWS

_log = logging.getLogger(__name__)

WAKE_EVERY_MS: Final = 2500
_BYTE_MS: Final = 0.23
"""At 40 kHz, to which an idle Pi 4 slows its 100 kHz bus without notice."""
_FEWEST_BYTES: Final = 8
_MOST_BYTES: Final = 32
SHORTEST_STEP_MS: Final = (1 + _FEWEST_BYTES) * _BYTE_MS
_RETRY_MS: Final = 100
_DEAD_AFTER_FAILURES: Final = 3

# The PCF8574's pins. The top four carry a nibble, which is latched as E falls.
_RS: Final = 0x01
_E: Final = 0x04
_BACKLIGHT: Final = 0x08

_SET_GLYPH_ADDRESS: Final = 0x40
_SET_ADDRESS: Final = 0x80
_ROW_STARTS: Final = (0x00, 0x40, 0x14, 0x54)
_DEFINABLE: Final = re.compile(rb"[\x00-\x07]")
_BLANK: Final = b" " * LCD_COLUMNS


def _nibbles(*nibbles: int, rs: int = 0) -> bytes:
    return bytes(each << 4 | _BACKLIGHT | rs | strobe for each in nibbles for strobe in (_E, 0))


def _commands(*commands: int) -> bytes:
    return _nibbles(*(nibble for each in commands for nibble in divmod(each, 16)))


# RS must be steady before E rises, so each change of it takes a byte of its own.
_COMMANDS_FOLLOW: Final = bytes([_BACKLIGHT])
_DATA_FOLLOWS: Final = bytes([_BACKLIGHT | _RS])
_DATA: Final = [_nibbles(*divmod(code, 16), rs=_RS) for code in range(256)]

# Port bytes, each with the pause that must follow. Three 3s reach 8-bit mode from any state, half
# a byte included. The pause of 100 us after the second is met by the bus's own pace.
_FIRST_THREE: Final = _COMMANDS_FOLLOW + _nibbles(3)
_FOUR_BITS: Final = _nibbles(3) + _COMMANDS_FOLLOW * 2 + _nibbles(3, 2) + _commands(0x28)
_POWER_ON: Final = (_COMMANDS_FOLLOW, 50.0)
_COLD_START: Final = (
    _POWER_ON,
    (_FIRST_THREE, 4.5),
    (_FOUR_BITS + _commands(0x08, 0x01), 2.0),
    (_commands(0x06, 0x0C), 0.0),
)
# The same without turning off or clearing, so nothing blinks. Home undoes any stray shift.
_WAKE: Final = ((_FIRST_THREE, 4.5), (_FOUR_BITS + _commands(0x06, 0x0C, 0x02), 2.0))


class Lcd:
    def __init__(self, bus: I2cBus, address: int, clock: Clock) -> None:
        self._bus = bus
        self._address = address
        self._clock = clock
        self._lines: tuple[str, ...] = ()
        self._letters = ""
        self._wanted = [_BLANK] * LCD_ROWS
        self._script: deque[tuple[bytes, float]] = deque()
        self._failures = 0
        self._resume_ms = -math.inf
        self._start_cold(clock.now_ms())
        self.due_ms = -math.inf
        self.written = False
        """It shows what it should, or else it does not work."""

    @property
    def working(self) -> bool:
        return self._failures < _DEAD_AFTER_FAILURES

    def show(self, lines: tuple[str, ...]) -> None:
        if lines != self._lines:
            self._lines = lines
            letters = definable_letters(lines, self._letters)
            if not letters.startswith(self._letters):  # a code on screen may mean another letter
                self._doubted_rows = list(range(LCD_ROWS))
            self._letters = letters
            self._wanted = [encode(line, self._letters) for line in lines]
            self._plan()

    def step(self, now_ms: float, end_ms: float = math.inf) -> None:
        """Write one block, cut to end by `end_ms`. Call it no sooner than `due_ms`."""
        if now_ms >= self._wake_ms and not self._outbox:
            self._start_wake(now_ms)
        fitting = (end_ms - now_ms) / _BYTE_MS - 1  # the address takes a byte
        size = _MOST_BYTES if fitting >= _MOST_BYTES else max(_FEWEST_BYTES, int(fitting))
        block, pause_ms = self._next_block(size)
        try:
            if len(block) > 1:  # the PCF8574 has no registers: the first byte is data too
                self._bus.write_i2c_block_data(self._address, block[0], list(block[1:]))
            elif block:
                self._bus.write_byte(self._address, block[0])
        except OSError as error:
            self._recover(error, now_ms)
        else:
            self._failures = 0
            if pause_ms:
                self._resume_ms = self._clock.now_ms() + pause_ms
        self._plan()

    def flush(self, deadline_ms: float) -> None:
        """Finish writing, for a caller that is not scanning the sensors."""
        while not self.written and (now_ms := self._clock.now_ms()) < deadline_ms:
            self._clock.sleep_ms(max(0, self.due_ms - now_ms))
            self.step(self._clock.now_ms())

    def _plan(self) -> None:
        if self._outbox or self._script or self._shown != self._wanted or self._doubted_rows:
            self.due_ms, self.written = self._resume_ms, not self.working
        else:
            self.due_ms, self.written = self._wake_ms, True

    def _start_cold(self, now_ms: float) -> None:
        self._start_wake(now_ms)
        self._script = deque(_COLD_START)
        self._shown = [_BLANK] * LCD_ROWS
        self._doubted_rows.clear()

    def _start_wake(self, now_ms: float) -> None:
        """The display cannot tell us that it lost a nibble, so assume now and then that it has."""
        self._wake_ms = now_ms + WAKE_EVERY_MS
        self._script = deque(_WAKE)
        self._outbox = b""
        self._defined: dict[int, str] = {}
        self._doubted_rows = list(range(LCD_ROWS))

    def _recover(self, error: OSError, now_ms: float) -> None:
        self._failures += 1
        if self._failures == _DEAD_AFTER_FAILURES:
            _log.warning("The display at %#04x does not answer: %s", self._address, error)
        if self.working:
            self._start_wake(now_ms)
            self._script.appendleft(_POWER_ON)  # the cause may have been a dip in its supply
        else:
            self._start_cold(now_ms)
            self._resume_ms = now_ms + _RETRY_MS

    def _next_block(self, size: int) -> tuple[bytes, float]:
        """At most `size` bytes, and the pause that must follow them."""
        if self._script:
            block, pause_ms = self._script.popleft()
            if len(block) <= size:
                return block, pause_ms
            self._script.appendleft((block[size:], pause_ms))
            return block[:size], 0.0
        while len(self._outbox) < size and (more := self._next_row()):
            self._outbox += more
        block, self._outbox = self._outbox[:size], self._outbox[size:]
        return block, 0.0

    def _next_row(self) -> bytes:
        """Changed characters come first, and then rows that are due a refresh."""
        for row, wanted in enumerate(self._wanted):
            if (shown := self._shown[row]) != wanted:
                self._shown[row] = wanted
                return self._glyphs_for(wanted) + _changes(row, shown, wanted)
        if not self._doubted_rows:
            return b""
        row = self._doubted_rows.pop(0)
        codes = self._wanted[row]
        return self._glyphs_for(codes) + _write_at(_SET_ADDRESS | _ROW_STARTS[row], codes)

    def _glyphs_for(self, codes: bytes) -> bytes:
        definitions = b""
        if _DEFINABLE.search(codes):
            for code, letter in enumerate(self._letters):
                if code in codes and self._defined.get(code) != letter:
                    self._defined[code] = letter
                    definitions += _write_at(_SET_GLYPH_ADDRESS | code * 8, GLYPHS[letter])
        return definitions


@lru_cache(maxsize=256)
def _changes(row: int, old: bytes, new: bytes) -> bytes:
    """Write from the first character that differs to the last."""
    differences = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(LCD_COLUMNS)
    start = LCD_COLUMNS - len(differences.lstrip(b"\0"))
    end = len(differences.rstrip(b"\0"))
    return _write_at(_SET_ADDRESS | _ROW_STARTS[row] + start, new[start:end])


def _write_at(address_command: int, data: bytes) -> bytes:
    return _addressing(address_command) + b"".join([_DATA[each] for each in data])


@lru_cache(maxsize=256)
def _addressing(command: int) -> bytes:
    return _COMMANDS_FOLLOW + _commands(command) + _DATA_FOLLOWS
