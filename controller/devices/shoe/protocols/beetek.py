"""The Bee-Tek shoe in free-draw mode: `[Game]<Card:4S>`.

There is no checksum and no sequence number, so the only sign of a lost card is what is left of its
message. Text that cannot be decoded is searched for such traces before it is dropped as junk.
"""

import re
from typing import Final, Literal

from controller.devices.shoe.parser import UNREAD, Finding, Parser, Signal
from controller.settings.model import ShoeSettings
from controller.table.events import CardDrawn

TWIN_WINDOW_MS: Final = 100
BUFFER_LIMIT: Final = 128

_END: Final = ord(">")
_LINE_ENDS: Final = b"\r\n"
_INSIDE: Final = re.compile(rb"[^>\r\n]+")
_UNCLOSED_CARD: Final = re.compile(rb"<Card:(\w{0,3})\Z")
_CARD: Final = re.compile(rb"Card:(10|[2-9TJQKA])([CDHS])")
_NO_CARD: Final = re.compile(rb"Game|Card:.{0,3}", re.DOTALL)
_NOT_READ: Final = re.compile(rb"Alarm:E3\b[^\[\]]*|[^\[\]]*Card Not Read")
_WARNING: Final = re.compile(rb"Alarm:[\w .,:-]*|W0x[0-9A-Fa-f]+")
_OTHER_WORDS: Final = re.compile(rb"(?!Card|.*(10|[2-9TJQKA])[CDHS]\Z)[A-Za-z][\w .,:=-]{5,}")
"""An unknown message that is too far from `Game` and `Card:4S` to be one of them, damaged."""
_OWN_TAG: Final = re.compile(rb"\[[^\[\]<]*\]\s*\Z")
_TRACE: Final = re.compile(
    rb"\[Game\]|\[Manual|Burn Cards\]|<Card|<Game|Card:|Not Read|[a-z]:(10|[2-9TJQKA])[CDHS]>"
)


class BeetekParser(Parser):
    def __init__(self, settings: ShoeSettings) -> None:
        super().__init__(settings)
        self._buffer = bytearray()
        self._twin: Literal["message", "alarm"] | None = None
        self._twin_until_ms = 0.0

    def _store_run(self, data: bytes, at: int) -> int:
        room = BUFFER_LIMIT - 1 - len(self._buffer)
        if run := _INSIDE.match(data, at, min(at + room, len(data) - 1)):
            self._buffer += run[0]
            return run.end()
        return at

    def take(self, byte: int, now_ms: float) -> list[Finding]:
        if byte == _END:
            text = bytes(self._buffer)
        elif byte in _LINE_ENDS and (unclosed := _UNCLOSED_CARD.search(self._buffer)):
            # Its name is not to be trusted, and if it is the last card no other will follow.
            text = bytes(self._buffer[: unclosed.start(1)])
        else:
            self._buffer.append(byte)
            return self._shed() if len(self._buffer) == BUFFER_LIMIT else []
        self._buffer.clear()
        return self._finish(text, now_ms)

    def drop_fragment(self) -> None:
        self._buffer.clear()

    def _shed(self) -> list[Finding]:
        """Drop the older half of a full buffer. Every message fits in the newer half."""
        half = BUFFER_LIMIT // 2
        trace = _TRACE.search(self._buffer)
        missed = trace is not None and trace.start() < half
        del self._buffer[:half]
        return [Signal.MISSED] if missed else []

    def _finish(self, text: bytes, now_ms: float) -> list[Finding]:
        lead, opened, body = text.rpartition(b"<")
        findings = self._decode(body, now_ms) if opened else None
        if findings is None and not _TRACE.search(text + b">"):
            return []
        self.accounted_for(now_ms)
        if findings is None:
            return [Signal.MISSED]
        if _TRACE.search(_OWN_TAG.sub(b"", lead)):
            return [Signal.MISSED, *findings]
        return findings

    def _decode(self, body: bytes, now_ms: float) -> list[Finding] | None:
        """What the text between `<` and `>` says, or None if it is not a sound message."""
        if card := _CARD.fullmatch(body):
            self._twin = None
            return [CardDrawn((card[1].replace(b"10", b"T") + card[2].lower()).decode())]
        if _NO_CARD.fullmatch(body):
            return self._unread("message", now_ms)
        if _NOT_READ.fullmatch(body):
            return self._unread("alarm", now_ms)
        if _WARNING.fullmatch(body):
            return [Signal.WARNING]
        return [Signal.UNKNOWN] if _OTHER_WORDS.fullmatch(body) else None

    def _unread(self, form: Literal["message", "alarm"], now_ms: float) -> list[Finding]:
        """One unread card may send both forms, in either order. The first reports it."""
        if form == self._twin and now_ms <= self._twin_until_ms:
            self._twin = None
            return []
        self._twin = "alarm" if form == "message" else "message"
        self._twin_until_ms = now_ms + TWIN_WINDOW_MS
        return [UNREAD]
