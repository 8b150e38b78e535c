"""A scanner's lines of text: an optional prefix and AIM identifier, a code, then CR, LF or both."""

import re
from typing import Final

BUFFER_LIMIT: Final = 512
NO_READ: Final = "NR"
ACK: Final = b"\x06"
NAK: Final = b"\x15"

_NOT_TEXT: Final = "".join(chr(byte) for byte in range(256) if not 0x20 < byte < 0x7F)
_AIM_IDENTIFIER: Final = re.compile(r"\A\][A-Za-z][0-9A-Za-z]")


class Lines:
    """Cuts bytes into lines, and finds the code in a line."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix.encode().decode("latin-1").strip("\r\n")
        self._buffer = ""

    def feed(self, data: bytes) -> list[str]:
        """The lines that these bytes complete, leaving out any with no text in them."""
        lines = []
        for character in data.decode("latin-1"):
            if character in "\r\n":
                if self._buffer.strip(_NOT_TEXT):
                    lines.append(self._buffer)
                self._buffer = ""
            elif self._buffer or character not in _NOT_TEXT or character in self._prefix:
                self._buffer = self._buffer[1 - BUFFER_LIMIT :] + character
        return lines

    def split(self, line: str) -> tuple[str, str]:
        """Whatever came before the prefix, and the code."""
        before, code = "", line
        if self._prefix and self._prefix in line:
            before, _, code = line.partition(self._prefix)
        return before, _AIM_IDENTIFIER.sub("", code.strip(_NOT_TEXT)).strip(_NOT_TEXT)

    def is_damaged(self, line: str) -> bool:
        """Whether a line has lost its beginning, or is longer than any scanner sends."""
        return self._prefix not in line or len(line) == BUFFER_LIMIT


def garbled(code: str) -> bool:
    """Whether a code was damaged on the wire, as opposed to being merely unknown."""
    return not (code.isascii() and code.isprintable())
