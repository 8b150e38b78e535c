"""Writing to a terminal, where text that people typed must stay text."""

import unicodedata
from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from controller.poker.hands import HandName

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

# Controls, format marks (bidi overrides among them), surrogates and line separators.
_UNSAFE_CATEGORIES: Final = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})


def console() -> "Console":
    """A console on standard output that reads no markup or emoji codes in what it prints."""
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False)


def plain(text: str) -> str:
    r"""Make visible whatever could move the cursor or reorder a line: ESC becomes `\x1b`."""
    return "".join(
        ascii(char)[1:-1] if unicodedata.category(char) in _UNSAFE_CATEGORIES else char
        for char in text
    )


def cards_text(cards: Iterable[str | None]) -> "Text":
    """Cards by name, with the red suits in red and `??` for one that was not read."""
    from rich.text import Text

    return Text(" ").join(
        Text(plain(card), "bold red" if card.endswith(("d", "h")) else "bold")
        if card
        else Text("??", "dim")
        for card in cards
    )


def hand_title(hand: HandName) -> str:
    """A hand's name for people: `Four of a kind`."""
    return hand.replace("_", " ").capitalize()
