"""The 52 cards, read as people write them and written as `Th`."""

import reprlib
from collections.abc import Callable, Iterable
from typing import Final

RANKS: Final = "23456789TJQKA"
SUITS: Final = "cdhs"
DECK: Final[tuple[str, ...]] = tuple(rank + suit for rank in RANKS for suit in SUITS)

RANK_WEIGHTS: Final[tuple[int, ...]] = tuple(5**rank for rank in range(len(RANKS)))
"""A hand holds at most four of a rank, so the sum of its weights says how many of each."""

# Phones add a variation selector to a suit symbol, to choose between text and emoji.
_SUIT_LETTERS: Final = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


class Card:
    """One card. Each exists once, so cards are compared by identity."""

    __slots__ = ("name", "suit", "weight")

    name: str
    suit: int
    weight: int

    def __new__(cls, text: str) -> "Card":
        return CARDS_BY_NAME[card_name(text)]

    def __reduce__(self) -> tuple[Callable[[str], "Card"], tuple[str]]:
        return Card, (self.name,)

    def __repr__(self) -> str:
        return self.name


def _make_card(name: str) -> Card:
    card = object.__new__(Card)
    card.name = name
    card.suit = SUITS.index(name[1])
    card.weight = RANK_WEIGHTS[RANKS.index(name[0])]
    return card


CARDS_BY_NAME: Final = {name: _make_card(name) for name in DECK}


def card_name(text: str) -> str:
    """The written form of one card: `10H`, `th` and `T♥` are all `Th`."""
    if isinstance(text, str):
        if text in CARDS_BY_NAME:
            return text
        word = text.strip().translate(_SUIT_LETTERS).replace("10", "T")
        name = word[:1].upper() + word[1:].lower()
        if name in CARDS_BY_NAME:
            return name
    raise ValueError(
        f"{reprlib.repr(text)} is not a card; "
        "write a rank (2-9, T or 10, J, Q, K, A) and then a suit (c, d, h, s), such as Th"
    )


def parse_hand(cards: str | Iterable[str | Card]) -> tuple[Card, ...]:
    """Read five different cards, from their names or from text with spaces or commas between."""
    names = cards.replace(",", " ").split() if isinstance(cards, str) else cards
    if not isinstance(names, Iterable):
        raise ValueError(f"{reprlib.repr(cards)} is not a hand; write one as 'As Kd Tc 4h 2s'")
    hand = tuple([CARDS_BY_NAME[card_name(str(name))] for name in names])
    if len(hand) != 5:
        raise ValueError(f"a hand has five cards, not {len(hand)}; write one as 'As Kd Tc 4h 2s'")
    if len(set(hand)) != 5:
        raise ValueError(f"{max(hand, key=hand.count)} is in the hand twice; a deck has only one")
    return hand


def card_list(cards: Iterable[str | None]) -> str:
    """An unread card is `??`."""
    return " ".join(card or "??" for card in cards)
