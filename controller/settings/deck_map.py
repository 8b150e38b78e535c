"""Deck maps: which card each barcode or RFID tag stands for, as `code: card` lines."""

import json
from collections.abc import Mapping
from pathlib import Path

from controller.poker.cards import DECK, card_name
from controller.settings.document import read_document
from controller.settings.protocols import FAILED_READ
from controller.settings.words import quoted


def load_deck_map(path: Path) -> dict[str, str]:
    """Each code's card. Every card needs a code, and may have several, for several decks."""
    document = read_document(Path(path))
    deck_map = {}
    for code, node in document.entries().items():
        if not code or code != code.strip() or not (code.isascii() and code.isprintable()):
            raise node.error("is not a code that a reader sends; use printable ASCII, unpadded")
        if code == FAILED_READ:
            raise node.error("is what a reader sends for a failed read; teach this card again")
        deck_map[code] = node.read(parse_card)
    if missing := [card for card in DECK if card not in deck_map.values()]:
        named = " ".join(missing) if len(missing) <= 10 else f"{len(missing)} of the 52 cards"
        raise document.error(
            f"has no code for {named}; add `code: card` lines, or run `studtable learn-deck`"
        )
    return deck_map


def dump_deck_map(deck_map: Mapping[str, str]) -> str:
    # Codes are quoted so that no other YAML reader turns one into a number.
    lines = [f"{json.dumps(code)}: {card}\n" for code, card in deck_map.items()]
    return "# A studtable deck map: each code that the reader sends, and its card.\n" + "".join(
        lines
    )


def parse_card(text: str) -> str:
    try:
        return card_name(text)
    except ValueError:
        raise ValueError(
            f"{quoted(text)} is not a card; write a rank (2-10, T, J, Q, K, A) "
            "and then a suit (c, d, h, s), like Qh"
        ) from None
