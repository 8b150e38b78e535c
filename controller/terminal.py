"""Writing to a terminal, where text that people typed must stay text."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from controller.money import Cents, Currency
from controller.plain import plain as plain
from controller.poker.hands import HandName

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text


def console() -> "Console":
    """A console on standard output that reads no markup or emoji codes in what it prints."""
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False)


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


def grouped(cents: Cents, currency: Currency, *, signed: bool = False) -> str:
    """An amount for people: `+1,010.00`."""
    whole, point, part = currency.text(Cents(abs(cents))).partition(".")
    sign = "-" if cents < 0 else "+" if signed and cents else ""
    return f"{sign}{int(whole):,}{point}{part}"
