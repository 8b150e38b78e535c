"""Fitting phrases to the dealer's display."""

import textwrap
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from controller.locales import Translator
from controller.names import DEALER

LCD_COLUMNS: Final = 20
LCD_ROWS: Final = 4


def owner(say: Translator, seat: int) -> str:
    return say("lcd.dealer") if seat == DEALER else say("lcd.seat", seat=seat)


def seat_list(label: str, seats: Iterable[int | str]) -> str:
    digits = [str(seat) for seat in seats] or ["-"]
    return fit(f"{label} {' '.join(digits)}", f"{label} {''.join(digits)}")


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
