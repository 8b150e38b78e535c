"""A scanner's lines of text: an optional prefix and AIM identifier, a code, then an ending."""

import re
from typing import Final

from controller.settings.model import ShoeSettings

BUFFER_LIMIT: Final = 512
ACK: Final = b"\x06"
NAK: Final = b"\x15"
SUBSTITUTE: Final = "\x1a"
"""ASCII's stand-in for a character that was damaged. It is never trimmed from a code."""

_AIM_IDENTIFIER: Final = re.compile(r"\A\][A-Za-z][0-9A-Za-z]")


class TextLines:
    """Cuts bytes into lines, and finds the code in a line."""

    def __init__(self, settings: ShoeSettings) -> None:
        self._settings = settings
        self._prefix = settings.prefix
        self._pattern = re.compile(settings.pattern)
        self._endings = tuple(filter(None, (settings.suffix, "\r", "\n")))
        kept = SUBSTITUTE + settings.no_read.replace(" ", "")
        self._padding = "".join(
            chr(byte) for byte in range(256) if not 0x20 < byte < 0x7F and chr(byte) not in kept
        )
        self.fragment = ""
        """The line so far."""

    def take(self, byte: int) -> str | None:
        """The line that this byte ends, if it has any text in it."""
        # The kernel turns a byte with the wrong parity into a zero.
        character = SUBSTITUTE if byte == 0 and self._settings.parity != "none" else chr(byte)
        if not self.fragment and character in self._padding and character not in self._prefix:
            return None
        self.fragment = text = self.fragment[1 - BUFFER_LIMIT :] + character
        if not text.endswith(self._endings) or self._prefix.startswith(text):
            return None
        self.fragment = ""
        line = text.removesuffix(next(filter(text.endswith, self._endings)))
        return line if line.strip(self._padding) else None

    def split(self, line: str) -> tuple[str, str]:
        """Whatever came before the prefix, and the code."""
        before, code = "", line
        if self._prefix and self._prefix in line:
            before, _, code = line.partition(self._prefix)
        return before, _AIM_IDENTIFIER.sub("", code.strip(self._padding)).strip(self._padding)

    def matches(self, line: str) -> list[str]:
        """The codes that `shoe.pattern` finds."""
        return [found["code"] for found in self._pattern.finditer(line) if found["code"]]

    def is_garbled(self, line: str) -> bool:
        """Damage outside a match counts too, since it may have hidden or cut short another."""
        code = self.split(line)[1]
        if code == self._settings.no_read:
            return False
        if self._settings.pattern:
            return not line.isascii() or SUBSTITUTE in line or "\0" in line
        return not (code.isascii() and code.isprintable())

    def is_ignored(self, line: str) -> bool:
        """A damaged line is never ignored: its lost ending may have joined a card to it."""
        texts = (line.lstrip(self._padding), self.split(line)[1])
        return SUBSTITUTE not in line and any(t.startswith(self._settings.ignore) for t in texts)

    def is_damaged(self, line: str) -> bool:
        """Whether a line has lost its beginning, or is longer than any scanner sends."""
        return self._prefix not in line or len(line) >= BUFFER_LIMIT - len(self._endings[0])
