"""A stacked deck: rare hands, ties and near ties come up all the time."""

from collections.abc import Iterable
from random import Random
from typing import Final

from controller.names import DEALER
from hw_sim.soak.referee.poker import DECK, RANKS, SUITS
from hw_sim.soak.referee.truth import BURNT

_SETS: Final = ((2, 1, 1, 1), (2, 2, 1), (3, 1, 1), (3, 2), (4, 1))
_LADDER: Final = "A" + RANKS
_EDGES: Final = ("AK432", "AKQJ9", "AQJT9", "22345", "QKA23")
"""Either side of qualifying, and a straight that would wrap round."""


def stack_deck(
    dice: Random, seats: Iterable[int], burn: int
) -> tuple[dict[int, list[str]], list[str]]:
    """Every hand, and the stub."""
    deck = list(DECK)
    dice.shuffle(deck)
    hands: dict[int, list[str]] = {}
    for owner in (DEALER, *seats):
        luck = dice.random()
        if owner != DEALER and luck < 0.15:
            hand = _pick(dice, deck, _rival(dice, hands[DEALER]))
        elif luck < 0.35:
            hand = _rare(dice, deck)
        else:
            hand = None
        hands[owner] = hand or deck[:5]
        for card in hands[owner]:
            deck.remove(card)
    hands[BURNT] = deck[:burn]
    return hands, deck[burn:]


def _rare(dice: Random, deck: list[str]) -> list[str] | None:
    low = dice.choice((0, 9, dice.randrange(10)))
    run, suit = _LADDER[low : low + 5], dice.choice(SUITS)
    match dice.randrange(6):
        case 0:
            return _pick(dice, deck, run, suit)
        case 1:
            return _pick(dice, deck, run)
        case 2:
            return _pick(dice, deck, dice.sample(RANKS, 5), suit)
        case 3:
            return _pick(dice, deck, dice.choice(_EDGES))
    sizes = dice.choice(_SETS)
    ranks = dice.sample(RANKS, len(sizes))
    return _pick(dice, deck, "".join(rank * size for rank, size in zip(ranks, sizes, strict=True)))


def _rival(dice: Random, dealer: list[str]) -> list[str]:
    """The dealer's own ranks, or all but the lowest kicker."""
    ranks = [card[0] for card in dealer]
    ranks.sort(key=lambda rank: (ranks.count(rank), RANKS.index(rank)), reverse=True)
    if dice.random() < 0.6:
        ranks[4] = RANKS[(RANKS.index(ranks[4]) + dice.choice((-1, 1))) % len(RANKS)]
    return ranks


def _pick(
    dice: Random, deck: list[str], ranks: Iterable[str], suits: str = SUITS
) -> list[str] | None:
    """Cards of these ranks in any order, or None if the deck no longer has them."""
    hand: list[str] = []
    for rank in ranks:
        left = (card for card in deck if card[0] == rank and card[1] in suits and card not in hand)
        if (card := next(left, None)) is None:
            return None
        hand.append(card)
    dice.shuffle(hand)
    return hand
