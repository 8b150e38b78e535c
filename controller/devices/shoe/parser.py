"""What the protocols have in common: bytes and the time go in, findings come out."""

import math
from abc import ABC, abstractmethod
from enum import Enum
from typing import Final

from controller.settings.model import ShoeSettings
from controller.table.events import CardDrawn

UNREAD: Final = CardDrawn(None)
PATIENCE_MS: Final = 2000
"""How long bytes have to become a message."""
TRAILER_MS: Final = 250
"""How long after a message its line ending, or its repeats, may still arrive."""
GLITCH_BYTES: Final = 4
"""The most that a spike, or a reader being switched on, is taken to put on the line."""
_GLITCHES: Final = b"\0\r\n" + bytes(range(0x7F, 0x100))
_TRAILERS: Final = bytes(range(ord(" ") + 1))
"""Readers end a message with all sorts of control characters."""


class Signal(Enum):
    """A finding other than a card. The wording is fixed, so that no log can quote the shoe."""

    MISSED = "a card may have been missed"
    UNFINISHED = (
        "the shoe sent bytes that did not become a card; "
        "check shoe.protocol, shoe.suffix and the line settings"
    )
    WARNING = "the shoe reported a warning or an error; see its own display"
    UNKNOWN = "the shoe sent a message that is not a card, and it was passed over"
    NOISE = "there was noise on the shoe's line"
    RENUMBERED = "the shoe numbered a frame unexpectedly"
    ACCEPT = "tell the scanner that its code arrived"
    RESEND = "ask the scanner for its code again"


Finding = CardDrawn | Signal


class Parser(ABC):
    """One connection's parser. It does no I/O, and holds a bounded number of bytes.

    A short pause never ends a message, since adapters hold bytes back as they please. Whatever the
    protocol, bytes that have led to no message within `PATIENCE_MS` are reported and dropped.
    """

    def __init__(self, settings: ShoeSettings) -> None:
        self.settings = settings
        self._stray = 0
        """How many bytes have come since the last message."""
        self._only_glitches = True
        self._stray_due_ms = math.inf
        self._trailer_until_ms = -math.inf
        self._repeat_bytes = 0

    @property
    def due_ms(self) -> float:
        """When `feed` must next be called even if there are no bytes."""
        return self._stray_due_ms

    def feed(self, data: bytes, now_ms: float) -> list[Finding]:
        found: list[Finding] = []
        at = 0
        while at < len(data):
            start, at = at, self._store_run(data, at) + 1
            self._count(data[start:at], now_ms)
            found += self.take(data[at - 1], now_ms)
        # Bytes come first, so that a late poll is not mistaken for a silent shoe.
        if now_ms >= self._stray_due_ms:
            self._stray_due_ms = math.inf
            self.drop_fragment()
            if self._only_glitches and self._stray <= GLITCH_BYTES:
                return [*found, Signal.NOISE]  # still counted: a wrong speed looks like this
            self.accounted_for(-math.inf)
            found.append(Signal.UNFINISHED)
        return found

    def _store_run(self, data: bytes, at: int) -> int:
        """Store at once any bytes that `take` would only store. Gives the index of the next."""
        return at

    @abstractmethod
    def take(self, byte: int, now_ms: float) -> list[Finding]:
        """Take one byte, and call `accounted_for` if it ends a message."""

    @abstractmethod
    def drop_fragment(self) -> None:
        """Forget an unfinished message, so that it cannot spoil the next."""

    def accounted_for(self, now_ms: float, repeat_bytes: int = 0) -> None:
        """All bytes so far are understood or reported. `repeat_bytes` more only say the same."""
        self._stray, self._only_glitches, self._stray_due_ms = 0, True, math.inf
        self._trailer_until_ms, self._repeat_bytes = now_ms + TRAILER_MS, repeat_bytes

    def _count(self, data: bytes, now_ms: float) -> None:
        if now_ms <= self._trailer_until_ms:
            data = data.translate(None, _TRAILERS)
            if repeats := self._repeat_bytes:
                data, self._repeat_bytes = data[repeats:], max(0, repeats - len(data))
        if data:
            self._stray += len(data)
            self._only_glitches = self._only_glitches and not data.strip(_GLITCHES)
            self._stray_due_ms = min(self._stray_due_ms, now_ms + PATIENCE_MS)
