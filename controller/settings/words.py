"""Words as people write them, and as an error message may safely repeat them."""

import re
from collections.abc import Collection
from typing import Final

_LONGEST_ECHO: Final = 40
_MAY_BE_SECRET: Final = r"(?is)://|@|(password|pwd|pin|token)\s*[=:]."


def fold(text: str) -> str:
    """`Royal Flush` and `royal-flush` are both `royal_flush`."""
    return "_".join(text.lower().split()).replace("-", "_")


def means_none(text: str) -> bool:
    return fold(text) in ("", "none", "null", "~")


def visible(text: str) -> str:
    """Spell out whatever a terminal would act on."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def echo(text: str) -> str:
    """A user's text for an error message: short, and withheld if it could hold a password."""
    if not text.isidentifier() and re.search(_MAY_BE_SECRET, text):
        return "(not shown)"
    return text if len(text) <= _LONGEST_ECHO else f"{text[:_LONGEST_ECHO]}..."


def quoted(text: str) -> str:
    return f"'{visible(echo(text))}'"


def closest(word: str, known: Collection[str]) -> str | None:
    import difflib  # only a refusal needs it

    word = word[:_LONGEST_ECHO].removeprefix("one_")  # or `one_pair` would be told `two_pair`
    return next(iter(difflib.get_close_matches(word, known, n=1)), None)


def suggest(word: str, known: Collection[str]) -> str:
    """The likely fix for a word that is not one of those known."""
    if likely := closest(word, known):
        return f"did you mean '{likely}'?"
    return f"use one of: {', '.join(known)}"
