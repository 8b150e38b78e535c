"""Learning which code stands for which card, from a deck drawn in a known order."""

from collections.abc import Mapping, Sequence

from controller.settings.odd_codes import odd_codes


class DeckMapLearner:
    def __init__(
        self, order: Sequence[str], learned: Mapping[str, str], other_decks: Mapping[str, str]
    ) -> None:
        self._order = order
        self._other_decks = other_decks
        self.learned = dict(learned)
        """This deck's codes so far, and their cards."""
        self.vouched_for: set[str] = set()
        """Codes that are unlike the others, but that the operator says are cards."""

    @property
    def wanted(self) -> str | None:
        """The card to draw next, or None when the deck is done."""
        return next((card for card in self._order if card not in self.learned.values()), None)

    @property
    def last_code(self) -> str | None:
        """The code that may still be in the scanner's view."""
        return next(reversed(self.learned), None)

    @property
    def deck_map(self) -> dict[str, str]:
        return {**self._other_decks, **self.learned}

    def doubted(self, *new: str) -> list[str]:
        """The codes of this deck, with any new ones, that may be a greeting or a failed read."""
        return [code for code in odd_codes([*self.learned, *new]) if code not in self.vouched_for]

    def forget_from(self, code: str) -> None:
        """Forget a code, and the later ones, each of which it may have put on the wrong card."""
        while code in self.learned:
            self.learned.popitem()

    def learn(self, code: str) -> bool:
        """Give the wanted card this code, unless another card has it."""
        card = self.wanted
        if card is None or self.deck_map.get(code, card) != card:
            return False
        self.learned[code] = card
        return True
