"""The Angel Eye baccarat shoe, receive only. Experimental: no free-draw mode is confirmed.

A frame is `05 SEQ TYPE payload 03 B1 B2`, and is sent three times.
"""

from collections import Counter
from functools import reduce
from operator import xor
from typing import Final

from controller.devices.shoe.parser import UNREAD, Finding, Parser, Signal
from controller.settings.model import ShoeSettings
from controller.table.events import CardDrawn

BUFFER_LIMIT: Final = 64
COPIES: Final = 3

_START: Final = 0x05
_END: Final = 0x03
_DRAWS: Final = b"DdE"
_BURN_COUNT: Final = 5
_ERRORS: Final[dict[int, Finding]] = {
    1: UNREAD,  # unreadable
    4: Signal.MISSED,  # pulled back, so only a person can tell whether it left the shoe
    5: Signal.MISSED,
    6: UNREAD,  # a bad card code
    7: Signal.MISSED,  # the draw timed out
}
_CARDS: Final = {
    bytes([0x80 | suit_code << 4 | rank_code]): rank + suit
    for suit_code, suit in enumerate("dcsh", 1)
    for rank_code, rank in enumerate("A23456789TJQK", 1)
}


class AngelEyeParser(Parser):
    def __init__(self, settings: ShoeSettings) -> None:
        super().__init__(settings)
        self._buffer: bytearray | None = None
        """What has followed the last start byte, or None between frames."""
        self._last = b""
        self._copies = 0
        self._counting = False
        """Whether the last frame's number was one more than the number before it."""
        self._damaged: Counter[int] = Counter()
        """Spoilt copies of card frames since the last good frame, by sequence number."""

    def take(self, byte: int, now_ms: float) -> list[Finding]:
        frame = self._buffer
        if byte == _START:
            self._buffer = bytearray()
            return self._spoilt(frame or b"", now_ms)
        if frame is None:
            return []
        frame.append(byte)
        if len(frame) < BUFFER_LIMIT and (len(frame) < 3 or frame[-3] != _END):
            return []
        self._buffer = None
        return self._good(frame, now_ms) if _sound(frame) else self._spoilt(frame, now_ms)

    def drop_fragment(self) -> None:
        self._buffer = None
        self._damaged.clear()
        self._counting = False  # so that the gap it leaves is not reported as well

    def _spoilt(self, frame: bytes | bytearray, now_ms: float) -> list[Finding]:
        """A spoilt copy matters only once no other copy can come."""
        if len(frame) < 2 or frame[1] not in _DRAWS:
            return []
        self._damaged[frame[0]] += 1
        if self._damaged[frame[0]] != COPIES:
            return []
        self._last = bytes(frame[:2])  # so that the gap it leaves is not reported as well
        self.accounted_for(now_ms)
        return [Signal.MISSED]

    def _good(self, frame: bytearray, now_ms: float) -> list[Finding]:
        body = bytes(frame[:-3])
        repeat = body == self._last
        findings = [] if repeat else [*self._check_number(body[0]), *_decode(body[1:2], body[2:])]
        self._last, self._copies = body, self._copies + 1 if repeat else 1
        self._damaged.clear()
        self.accounted_for(now_ms, (COPIES - self._copies) * (1 + len(frame)))
        return findings

    def _check_number(self, number: int) -> list[Finding]:
        """No source gives the numbering, so a gap is a missed card only with other evidence."""
        last = self._last[0] if self._last else number
        if number == last + 1:
            self._counting = True
            return []
        if self._damaged.keys() - {last, number}:
            return [Signal.MISSED]
        was_counting, self._counting = self._counting, False
        if number == last or self._last[1:2] == b"S" or (last == ord("9") and number in b"01Aa"):
            return []
        return [Signal.MISSED if was_counting and number > last else Signal.RENUMBERED]


def _sound(frame: bytearray) -> bool:
    if len(frame) < 5 or frame[-3:] != b"%c%02X" % (_END, reduce(xor, frame[:-2])):
        return False
    # A break on the line inserts a zero, which XOR cannot see: the copy would pass for a new card.
    return 0 not in (frame if frame[1] in _DRAWS else frame[:2])


def _decode(kind: bytes, payload: bytes) -> list[Finding]:
    first = payload[0] & 0x7F if payload else 0
    # The one source does not make plain which half of the byte marks a burn count.
    if kind == b"D" and _BURN_COUNT in (first, first >> 4):
        return [Signal.UNKNOWN]
    if kind in (b"D", b"d"):
        return [CardDrawn(_CARDS.get(payload[1:]))]
    if kind == b"E":
        return [_ERRORS.get(first & 0x3F, Signal.WARNING)]
    if kind == b"R" and payload[-1:] in _CARDS:
        # Published integrations disagree on whether this is a draw, so a person must decide.
        return [Signal.MISSED]
    return [] if kind in b"CSPGLMRe" else [Signal.UNKNOWN]
