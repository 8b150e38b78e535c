"""Comparing the cards that went through the shoe with a whole deck."""

from collections import Counter

from controller.poker.cards import DECK
from controller.table.records import DeckChecked
from controller.table.state import Round


def seen_in(round_: Round | None) -> list[str | None]:
    return [] if round_ is None else [*round_.cards, *round_.burned, *round_.stub]


def check(cards: list[str | None]) -> DeckChecked:
    counts = Counter(cards)
    return DeckChecked(
        count=len(cards),
        unread=counts[None],
        missing=tuple(card for card in DECK if not counts[card]),
        doubled=tuple(card for card in DECK if counts[card] > 1),
    )


def summary(found: DeckChecked) -> str:
    """The result as one line of a round's timeline."""
    parts = [f"{found.count} cards"]
    if found.unread:
        parts.append(f"{found.unread} unread")
    if found.missing:
        parts.append(f"missing {' '.join(found.missing)}")
    if found.doubled:
        parts.append(f"doubled {' '.join(found.doubled)}")
    return ", ".join(parts if len(parts) > 1 else [*parts, "complete"])
