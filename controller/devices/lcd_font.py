"""Fit text to the HD44780: ASCII from its ROM, and accents from its eight definable characters."""

import unicodedata
from functools import lru_cache
from typing import Final

from controller.locales.lines import LCD_COLUMNS

_DEFINABLE: Final = 8

# Rows of five dots, from the top. A capital gives up two of its seven rows to its accent.
_ACCENTS: Final = {
    "\N{COMBINING GRAVE ACCENT}": (0b01000, 0b00100),
    "\N{COMBINING ACUTE ACCENT}": (0b00010, 0b00100),
    "\N{COMBINING CIRCUMFLEX ACCENT}": (0b00100, 0b01010),
    "\N{COMBINING TILDE}": (0b01101, 0b10010),
    "\N{COMBINING DIAERESIS}": (0b01010, 0b00000),
}
_SHORT_CAPITALS: Final = {
    "A": (0b01110, 0b10001, 0b11111, 0b10001, 0b10001),
    "E": (0b11111, 0b10000, 0b11110, 0b10000, 0b11111),
    "I": (0b01110, 0b00100, 0b00100, 0b00100, 0b01110),
    "N": (0b10001, 0b11001, 0b10101, 0b10011, 0b10001),
    "O": (0b01110, 0b10001, 0b10001, 0b10001, 0b01110),
    "U": (0b10001, 0b10001, 0b10001, 0b10001, 0b01110),
}
GLYPHS: Final = {
    letter: bytes([*above, *below, 0])
    for capital, below in _SHORT_CAPITALS.items()
    for accent, above in _ACCENTS.items()
    if len(letter := unicodedata.normalize("NFC", capital + accent)) == 1
} | {
    "Ç": bytes([0b01110, 0b10001, 0b10000, 0b10000, 0b10001, 0b01110, 0b00100, 0b01100]),
    "¿": bytes([0b00100, 0b00000, 0b00100, 0b01000, 0b10000, 0b10001, 0b01110, 0]),
    "¡": bytes([0b00100, 0b00000, 0b00100, 0b00100, 0b00100, 0b00100, 0b00100, 0]),
}

# The ROM has a yen sign and an arrow where ASCII has the first two.
_LOOKALIKES: Final = {
    "\\": "/", "~": "-", "€": "E", "£": "L", "×": "x", "–": "-", "−": "-", "’": "'",
    "¿": " ", "¡": " ",
    "♣": "C", "♦": "D", "♥": "H", "♠": "S",
}  # fmt: skip


def definable_letters(lines: tuple[str, ...], before: str) -> str:
    """The letters to give codes 0 to 7. Each keeps the code it had, so that little is rewritten.

    When the codes run out, a new letter takes the last that the screen can spare, if there is one.
    """
    text = "".join(lines)
    if text.isascii():
        return before
    needed = [each for each in unicodedata.normalize("NFC", text) if each in GLYPHS]
    letters = before
    for letter in needed:
        if letter in letters:
            continue
        if len(letters) < _DEFINABLE:
            letters += letter
        elif spare := [each for each in letters if each not in needed]:
            letters = letters.replace(spare[-1], letter)
    return letters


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
