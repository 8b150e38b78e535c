"""Ranking a hand by counting, as a person would."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

RANKS: Final = "23456789TJQKA"
SUITS: Final = "cdhs"
DECK: Final = tuple(rank + suit for rank in RANKS for suit in SUITS)
HANDS: Final = (
    "high_card", "pair", "two_pair", "three_of_a_kind", "straight", "flush", "full_house",
    "four_of_a_kind", "straight_flush", "royal_flush",
)  # fmt: skip
_SETS: Final[dict[tuple[int, ...], str]] = {
    (2, 1, 1, 1): "pair",
    (2, 2, 1): "two_pair",
    (3, 1, 1): "three_of_a_kind",
    (3, 2): "full_house",
    (4, 1): "four_of_a_kind",
}
_ACE: Final = 14
_KING: Final = 13


class Strength(NamedTuple):
    """The greater is the better hand."""

    level: int
    ranks: tuple[int, ...]

    @property
    def hand(self) -> str:
        return HANDS[self.level]

    @property
    def qualifies(self) -> bool:
        return self.level > 0 or self.ranks[:2] == (_ACE, _KING)


def strength(cards: Iterable[str | None]) -> Strength | None:
    """None unless these are five different cards."""
    known = frozenset(filter(None, cards))
    return _strength(known) if len(known) == 5 else None


@lru_cache(maxsize=32)
def _strength(cards: frozenset[str]) -> Strength:
    faces = [RANKS.index(card[0]) + 2 for card in cards]
    groups = sorted({(faces.count(face), face) for face in faces}, reverse=True)
    shape, ranks = zip(*groups, strict=True)
    if ranks == (_ACE, 5, 4, 3, 2):
        ranks = (5, 4, 3, 2, 1)
    suited = len({card[1] for card in cards}) == 1
    if shape in _SETS:
        hand = _SETS[shape]
    elif ranks[0] - ranks[4] != 4:
        hand = "flush" if suited else "high_card"
    elif suited:
        hand = "royal_flush" if ranks[0] == _ACE else "straight_flush"
    else:
        hand = "straight"
    return Strength(HANDS.index(hand), ranks)
