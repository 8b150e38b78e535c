"""Fit text to the HD44780: ASCII from its ROM, and accents from its eight definable characters."""

import unicodedata
from functools import lru_cache
from typing import Final

from controller.panel.outputs import LCD_COLUMNS

GLYPHS: Final = {
    "Ã": bytes([0b01101, 0b10010, 0b01110, 0b10001, 0b11111, 0b10001, 0b10001, 0]),
    "Ç": bytes([0b01110, 0b10001, 0b10000, 0b10000, 0b10001, 0b01110, 0b00100, 0b01100]),
    "Õ": bytes([0b01101, 0b10010, 0b01110, 0b10001, 0b10001, 0b10001, 0b01110, 0]),
    "Á": bytes([0b00010, 0b00100, 0b01110, 0b10001, 0b11111, 0b10001, 0b10001, 0]),
    "É": bytes([0b00010, 0b00100, 0b11111, 0b10000, 0b11110, 0b10000, 0b11111, 0]),
    "Í": bytes([0b00010, 0b00100, 0b01110, 0b00100, 0b00100, 0b00100, 0b01110, 0]),
    "Ó": bytes([0b00010, 0b00100, 0b01110, 0b10001, 0b10001, 0b10001, 0b01110, 0]),
    "Ú": bytes([0b00010, 0b00100, 0b10001, 0b10001, 0b10001, 0b10001, 0b01110, 0]),
    "Ê": bytes([0b00100, 0b01010, 0b11111, 0b10000, 0b11110, 0b10000, 0b11111, 0]),
}
"""Rows of five dots, from the top."""

# The ROM has a yen sign and an arrow where ASCII has the first two.
_LOOKALIKES: Final = {
    "\\": "/", "~": "-", "€": "E", "£": "L", "×": "x", "–": "-", "−": "-", "’": "'",
    "♣": "C", "♦": "D", "♥": "H", "♠": "S",
}  # fmt: skip


def definable_letters(lines: tuple[str, ...]) -> str:
    """The letters to give codes 0 to 7. Two share the last, and Ê wins when both are needed."""
    return "ÃÇÕÁÉÍÓ" + ("Ê" if "Ê" in "".join(lines) else "Ú")


@lru_cache(maxsize=256)
def encode(line: str, letters: str) -> bytes:
    """One row's character codes."""
    line = unicodedata.normalize("NFC", line)[:LCD_COLUMNS].ljust(LCD_COLUMNS)
    if line.isascii() and line.isprintable() and "\\" not in line and "~" not in line:
        return line.encode()
    return bytes(letters.index(each) if each in letters else _fold(each) for each in line)


def _fold(character: str) -> int:
    base = unicodedata.normalize("NFKD", character)[0]
    base = _LOOKALIKES.get(base, base)
    return ord(base if " " <= base <= "}" else "?")
