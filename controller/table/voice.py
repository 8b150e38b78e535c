"""Phrases and amounts in the table's language, cut to the display's width."""

import textwrap
from collections.abc import Iterable
from functools import lru_cache

from controller.money import Currency
from controller.names import DEALER
from controller.panel.outputs import LCD_COLUMNS
from controller.table import words
from controller.table.words import Phrase


class RefusedError(Exception):
    """A press or command that the table will not act on. Raised before anything changes."""

    def __init__(self, phrase: Phrase, **values: object) -> None:
        super().__init__(phrase.en)
        self.phrase = phrase
        self.values = values


class Voice:
    def __init__(self, language: str, currency: Currency) -> None:
        self._language = Phrase._fields.index(language)
        self._point = "," if language == "pt" else "."
        self._currency = currency

    def __call__(self, phrase: Phrase, **values: object) -> str:
        text = phrase[self._language]
        return text.format_map(values) if values else text

    def money(self, cents: int) -> str:
        return self._currency.text(cents).replace(".", self._point)

    def owner(self, seat: int) -> str:
        return self(words.DEALER) if seat == DEALER else self(words.SEAT, seat=seat)

    def seats(self, label: Phrase, seats: Iterable[int]) -> str:
        digits = [str(seat) for seat in seats] or ["-"]
        return fit(f"{self(label)} {' '.join(digits)}", f"{self(label)} {''.join(digits)}")


def fit(*candidates: str) -> str:
    """The first candidate that fits a line, or else the last."""
    for candidate in candidates:
        if len(candidate) <= LCD_COLUMNS:
            break
    return candidate


@lru_cache(maxsize=256)
def wrap(text: str) -> tuple[str, ...]:
    """Break a text into lines, after its colon if that makes two that fit."""
    if len(text) <= LCD_COLUMNS:
        return (text,)
    head, colon, tail = text.partition(": ")
    if colon and len(head) < LCD_COLUMNS and len(tail) <= LCD_COLUMNS:
        return (f"{head}:", tail)
    return tuple(textwrap.wrap(text, LCD_COLUMNS))


def cards_text(cards: Iterable[str | None]) -> str:
    return " ".join(card or "??" for card in cards)
