"""A barcode scanner, or any reader that sends a card's code or an RFID tag's id as a line."""

import math
from typing import Final

from controller.devices.shoe.lines import TextLines
from controller.devices.shoe.parser import UNREAD, Finding, Parser, Signal
from controller.settings.model import ShoeSettings
from controller.settings.protocols import CARD_NAMES
from controller.table.events import CardDrawn

RESEND_WAIT_MS: Final = 200
RESENDS: Final = 2
CODES_REMEMBERED: Final = 64


class BarcodeParser(Parser):
    def __init__(self, settings: ShoeSettings) -> None:
        super().__init__(settings)
        self._lines = TextLines(settings)
        self._seen_ms: dict[str, float] = {}
        """When each recent card or unknown code was last in view, oldest first."""
        self._unknown_ms = -math.inf
        self._resends = 0
        self._resend_due_ms = math.inf

    @property
    def due_ms(self) -> float:
        return min(super().due_ms, self._resend_due_ms)

    def feed(self, data: bytes, now_ms: float) -> list[Finding]:
        found: list[Finding] = []
        if now_ms >= self._resend_due_ms:
            self._resend_due_ms, self._resends = math.inf, 0
            found.append(UNREAD)
        for finding in super().feed(data, now_ms):
            if Signal.RESEND in found[-1:]:
                # This line left the scanner before the request did, so it is not the answer.
                found[-1] = Signal.MISSED
            found.append(finding)
        return found

    def take(self, byte: int, now_ms: float) -> list[Finding]:
        line = self._lines.take(byte)
        if line is None:
            return []
        self.accounted_for(now_ms, len(self.settings.suffix) if byte in b"\r\n" else 0)
        if self._lines.is_ignored(line):
            return [Signal.ACCEPT] if self.settings.handshake else []
        return (self._answer if self.settings.handshake else self._decode)(line, now_ms)

    def drop_fragment(self) -> None:
        self._lines.fragment = ""

    def _answer(self, line: str, now_ms: float) -> list[Finding]:
        if self._lines.is_garbled(line) and self._resends < RESENDS:
            self._resend_due_ms, self._resends = now_ms + RESEND_WAIT_MS, self._resends + 1
            return [Signal.RESEND]
        self._resend_due_ms, self._resends = math.inf, 0
        return [*self._decode(line, now_ms), Signal.ACCEPT]

    def _decode(self, line: str, now_ms: float) -> list[Finding]:
        before, code = self._lines.split(line)
        if self.settings.pattern and code != self.settings.no_read:
            return self._decode_matches(line, now_ms)
        if card := self._card(code):
            findings: list[Finding] = [] if self._repeats(card, now_ms) else [CardDrawn(card)]
            return [Signal.MISSED, *findings] if self._holds_code(before) else findings
        if code == self.settings.no_read:
            return [Signal.MISSED, UNREAD] if self._holds_code(before) else [UNREAD]
        if len(code) < 2 or self._lines.is_damaged(line) or self._joined(line):
            return [Signal.MISSED]
        if self._repeats(f"?{code}", now_ms):
            return []
        # Two strange codes in quick succession may be the halves of one.
        halves = now_ms - self._unknown_ms < self.settings.repeat_window_ms
        self._unknown_ms = now_ms
        return [Signal.MISSED if halves else UNREAD]

    def _decode_matches(self, line: str, now_ms: float) -> list[Finding]:
        """A line with no match is an unread card, as any unknown text is."""
        if self._lines.is_damaged(line) or self._lines.is_garbled(line):
            return [Signal.MISSED]
        findings: list[Finding] = []
        codes = self._lines.matches(line)
        for code in codes or [line]:
            card = self._card(code) if codes else None
            if code == self.settings.no_read or not self._repeats(card or f"?{code}", now_ms):
                findings.append(CardDrawn(card))
        return findings

    def _card(self, code: str) -> str | None:
        deck_map = self.settings.deck_map
        return CARD_NAMES.get(code.upper()) if deck_map is None else deck_map.get(code)

    def _is_code(self, text: str) -> bool:
        code = self._lines.split(text)[1]
        return code == self.settings.no_read or self._card(code) is not None

    def _holds_code(self, junk: str) -> bool:
        """Whether text is a code that lost its end, or whose line ending became something else."""
        start = self._lines.split(junk)[1]
        if not start:
            return False
        codes = (self.settings.no_read, *(self.settings.deck_map or CARD_NAMES))
        return self._is_code(junk[:-1]) or any(code.startswith(start) for code in codes)

    def _joined(self, line: str) -> bool:
        return any(
            self._is_code(line[cut:]) and self._holds_code(line[:cut])
            for cut in range(1, len(line))
        )

    def _repeats(self, key: str, now_ms: float) -> bool:
        """Each sighting renews the window, so a card may stay in view for any length of time."""
        last_ms = self._seen_ms.pop(key, -math.inf)
        self._seen_ms[key] = now_ms
        if len(self._seen_ms) > CODES_REMEMBERED:
            del self._seen_ms[next(iter(self._seen_ms))]
        return now_ms - last_ms < self.settings.repeat_window_ms
