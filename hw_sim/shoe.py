"""A simulated shoe for each protocol. It shares no code with the parsers that it exercises."""

import re
from itertools import cycle
from typing import Final, Protocol

from controller.errors import StudtableError
from controller.settings.model import ShoeSettings

MARGIN_MS: Final = 50
"""Room for a late scan, so that two draws are never taken for one."""


class Line(Protocol):
    """The shoe's end of a serial line."""

    def write(self, data: bytes, /) -> None: ...
    def read(self) -> bytes: ...


class _Beetek:
    gap_ms = 100 + MARGIN_MS

    def __init__(self) -> None:
        # Nobody has published what one unread card sends, so every possibility takes its turn.
        empty = b"[Manual Burn Cards]<Game>\r\n"
        alarm = b"[GameAlarm]<Alarm:E3 Card Not Read>\r\n"
        self._unread = cycle((empty + alarm, empty, alarm + empty, alarm))

    def message(self, card: str | None) -> bytes:
        if card is None:
            return next(self._unread)
        return f"[Manual Burn Cards]<Card:{card.upper()}>\r\n".encode()


class _AngelEye:
    gap_ms = MARGIN_MS

    def __init__(self) -> None:
        self._number = 1

    def message(self, card: str | None) -> bytes:
        if card is None:
            return self._frame(b"E\xc1") + self._frame(b"e\xc1")
        rank = "A23456789TJQK".index(card[0]) + 1
        suit = {"d": 0x90, "c": 0xA0, "s": 0xB0, "h": 0xC0}[card[1]]
        return self._frame(b"D\x81" + bytes([suit + rank]))

    def follow(self, data: bytes) -> None:
        """Carry on numbering from frames that were written by hand."""
        for number, kind in re.findall(rb"\x05([1-9])([A-Za-z])", data):
            self._number = int(number) if kind == b"S" else int(number) % 9 + 1

    def _frame(self, body: bytes) -> bytes:
        checked = str(self._number).encode() + body + b"\x03"
        self._number = self._number % 9 + 1
        check = 0
        for byte in checked:
            check ^= byte
        return (b"\x05" + checked + f"{check:02X}".encode()) * 3


class _Scanner:
    def __init__(self, settings: ShoeSettings) -> None:
        self.gap_ms = settings.repeat_window_ms + MARGIN_MS
        self._prefix = settings.prefix
        self._codes = settings.deck_map and {card: code for code, card in settings.deck_map.items()}

    def message(self, card: str | None) -> bytes:
        if card is None:
            return b"NR\r\n"
        if self._codes and card not in self._codes:
            raise StudtableError("the deck map lacks a card: teach it again with learn-deck")
        code = self._codes[card] if self._codes else card.upper()
        return f"{self._prefix}{code}\r\n".encode()


class SimShoe:
    def __init__(self, settings: ShoeSettings, line: Line) -> None:
        self._line = line
        self._handshake = settings.protocol == "barcode" and settings.handshake
        self._last = b""
        self._model: _Beetek | _AngelEye | _Scanner
        if settings.protocol == "barcode":
            self._model = _Scanner(settings)
        else:
            self._model = _Beetek() if settings.protocol == "beetek" else _AngelEye()

    @property
    def gap_ms(self) -> int:
        """The pause needed between two draws."""
        return self._model.gap_ms

    def draw(self, card: str | None) -> None:
        """Draw a card such as `Th`, or with None one that the shoe cannot read."""
        if self._handshake:
            self._line.read()  # answers to earlier cards no longer matter
        self._last = self._model.message(card)
        self._line.write(self._last)

    def send(self, data: bytes) -> None:
        """Put raw bytes on the line."""
        if isinstance(self._model, _AngelEye):
            self._model.follow(data)
        self._line.write(data)

    def listen(self) -> None:
        """Send the last card again if the controller has asked for it."""
        if self._handshake and b"\x15" in self._line.read():
            self._line.write(self._last)
