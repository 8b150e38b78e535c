"""The side bets that stay on the felt and are paid at odds on a poker hand.

Each module here declares one, as `BET`. Its config section, spot, orders, records, columns and par
sheet all follow from that, so adding a module adds the bet.
"""

import pkgutil
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Final, NamedTuple

from controller.poker.cards import Card
from controller.poker.hands import HandName


class BetWords(NamedTuple):
    """What a catalogue's phrases call the bet, in one language."""

    name: str
    """In lower case. The Spanish and Portuguese phrases expect a masculine noun."""
    title: str
    mark: str
    """Three characters at most, for where there is no room for its name."""


class Switch(NamedTuple):
    """A key of the bet's own config section, which takes yes or no."""

    default: bool
    flip: "Callable[[FeltBet], FeltBet]"
    """Gives the bet as it is played where the key is not at its default."""


class FeltBet(NamedTuple):
    wiring_key: str
    """The key under `wiring` that gives its spot at each seat."""
    judge: Callable[[Sequence[Card], Card], HandName]
    """The hand that it is paid on, given a seat's five cards and the dealer's up card."""
    judged_on: str
    """The same in words, for the par sheet."""
    counts: Mapping[HandName, int]
    """In how many of the possible sets of cards it has each hand."""
    uses_up_card: bool
    words: Mapping[str, BetWords]
    """By language. One that is left out uses the English."""
    switches: Mapping[str, Switch] = {}

    def words_in(self, language: str) -> BetWords:
        return self.words.get(language) or self.words["en"]


FELT_BETS: Final[dict[str, FeltBet]] = {
    module.name: import_module(f"{__name__}.{module.name}").BET
    for module in pkgutil.iter_modules(__path__)
}
"""By the name of its module, which is also that of its config section and its spot."""
