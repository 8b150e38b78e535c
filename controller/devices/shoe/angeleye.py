"""The Angel Eye baccarat shoe, receive only. Experimental: no free-draw mode is confirmed.

A frame is `05 SEQ TYPE payload 03 B1 B2`, and is sent three times.
"""

from collections import Counter
from functools import reduce
from operator import xor
from typing import Final

from controller.devices.shoe.parser import UNREAD, Finding, Parser, Signal
from controller.table.events import CardDrawn

BUFFER_LIMIT: Final = 64
COPIES: Final = 3

_START: Final = 0x05
_END: Final = 0x03
_SEQUENCE: Final = b"123456789"
_DRAWS: Final = b"DdE"
_UNREADABLE: Final = 1
_CARDS: Final = {
    bytes([0x80 | suit_code << 4 | rank_code]): rank + suit
    for suit_code, suit in enumerate("dcsh", 1)
    for rank_code, rank in enumerate("A23456789TJQK", 1)
}


class AngelEyeParser(Parser):
    def __init__(self) -> None:
        self._buffer: bytearray | None = None
        """What has followed the last start byte, or None between frames."""
        self._last = b""
        self._damaged: Counter[int] = Counter()
        """Spoilt copies of card frames since the last good frame, by sequence number."""

    def feed(self, data: bytes, now_ms: float) -> list[Finding]:
        found: list[Finding] = []
        for byte in data:
            frame = self._buffer
            if byte == _START:
                found += self._spoilt(frame or b"")
                self._buffer = bytearray()
            elif frame is not None:
                frame.append(byte)
                if len(frame) == BUFFER_LIMIT or (len(frame) >= 3 and frame[-3] == _END):
                    self._buffer = None
                    found += self._good(bytes(frame[:-3])) if _sound(frame) else self._spoilt(frame)
        return found

    def _spoilt(self, frame: bytes | bytearray) -> list[Finding]:
        """A spoilt copy matters only once no other copy can come."""
        if len(frame) < 2 or frame[0] not in _SEQUENCE or frame[1] not in _DRAWS:
            return []
        self._damaged[frame[0]] += 1
        if self._damaged[frame[0]] != COPIES:
            return []
        self._last = bytes(frame[:2])  # so that the gap it leaves is not reported as well
        return [Signal.MISSED]

    def _good(self, body: bytes) -> list[Finding]:
        missed = not self._follows(body[0])
        repeat = body == self._last
        self._last = body
        self._damaged.clear()
        if repeat:
            return []
        findings = _decode(body[1:2], body[2:])
        return [Signal.MISSED, *findings] if missed else findings

    def _follows(self, number: int) -> bool:
        """Whether a frame with this sequence number can be the very next one."""
        if not self._last:
            return self._damaged.keys() <= {number}
        last = self._last[0]
        if number == last:
            return True
        if self._last[1:2] == b"S":
            return False
        return number == (_SEQUENCE[0] if last == _SEQUENCE[-1] else last + 1)


def _sound(frame: bytearray) -> bool:
    if len(frame) < 5 or frame[-3:] != b"%c%02X" % (_END, reduce(xor, frame[:-2])):
        return False
    # A break on the line inserts a zero, which XOR cannot see: the copy would pass for a new card.
    return 0 not in (frame if frame[1] in _DRAWS else frame[:2])


def _decode(kind: bytes, payload: bytes) -> list[Finding]:
    if kind in (b"D", b"d"):
        return [CardDrawn(_CARDS.get(payload[1:]))]
    if kind == b"E":
        return [UNREAD if payload and payload[0] & 0x3F == _UNREADABLE else Signal.WARNING]
    if kind == b"R" and payload[-1:] in _CARDS:
        # Published integrations disagree on whether this is a draw, so a person must decide.
        return [Signal.MISSED]
    return []
