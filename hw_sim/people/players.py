"""Players who come and go, bet within the limits, and play their cards sensibly."""

import random
from typing import Final

from controller.names import Decision
from controller.poker import Category, category, evaluate, parse_hand, qualifies
from controller.poker.cards import DECK, RANKS
from controller.settings.model import Settings
from hw_sim.scenario.model import Round, SeatPlay

STAKES: Final = (1, 1, 2, 2, 2, 3, 4, 5, 10)
"""Antes in table minimums, as often as each is chosen."""
SITS_DOWN: Final = 0.25
LEAVES: Final = 0.1
BETS_THE_JACKPOT: Final = 0.7
BETS_THE_BONUS: Final = 0.5
PLAYS_BLIND: Final = 0.1


def decide(cards: list[str], up_card: str) -> Decision:
    """Raise a pair or better, fold under ace-king, and judge ace-king against the up card."""
    value = evaluate(parse_hand(cards))
    if category(value) > Category.HIGH_CARD:
        return "raise"
    if not qualifies(value):
        return "fold"
    ranks = sorted((card[0] for card in cards), key=RANKS.index, reverse=True)
    shown = up_card[0]
    if shown in "AK":
        worth_it = "Q" in ranks or "J" in ranks
    else:
        # Holding the rank of the up card makes it less likely that the dealer has paired it.
        worth_it = shown in ranks or ("Q" in ranks and RANKS.index(shown) < RANKS.index(ranks[3]))
    return "raise" if worth_it else "fold"


class Players:
    """An endless supply of fairly shuffled rounds. The same seed gives the same ones."""

    def __init__(self, settings: Settings, seed: int | None = None) -> None:
        self._game, self._rules = settings.game, settings.game.rules
        self._seats = sorted(settings.wiring.seats)
        self._random = random.Random(seed)
        self._seated: dict[int, tuple[int, bool, int | None]] = {}
        """Each player's ante, whether they bet the jackpot, and any bonus bet."""
        for seat in self._random.sample(self._seats, (len(self._seats) + 1) // 2):
            self._sit(seat)

    def next_round(self, seats: list[int] | None = None) -> Round:
        """Deal a round to those at the table, or to those of them in the given seats."""
        seats = seats or self._seats
        for seat in self._seats:
            if seat not in self._seated and self._random.random() < SITS_DOWN:
                self._sit(seat)
            elif self._random.random() < LEAVES:
                self._seated.pop(seat, None)
        if not self._seated.keys() & seats:
            self._sit(self._random.choice(seats))

        deck = self._random.sample(DECK, len(DECK))
        dealer = [deck.pop() for _ in range(5)]
        plays = []
        for seat in sorted(self._seated.keys() & seats):
            ante, jackpot, bonus = self._seated[seat]
            cards = [deck.pop() for _ in range(5)]
            blind = self._rules.blind_hands and self._random.random() < PLAYS_BLIND
            play = "raise" if blind else decide(cards, dealer[self._rules.up_card - 1])
            plays.append(SeatPlay(seat, tuple(cards), play, ante, jackpot, (), bonus, blind))
        return Round(tuple(dealer), tuple(plays))

    def _sit(self, seat: int) -> None:
        rules = self._rules
        ante = rules.fixed_ante or min(rules.ante_min * self._random.choice(STAKES), rules.ante_max)
        jackpot = self._random.random() < BETS_THE_JACKPOT and self._game.jackpot.enabled
        bonus, limits = None, self._game.bonus
        if limits and self._random.random() < BETS_THE_BONUS:
            bonus = min(limits.min * self._random.choice(STAKES), limits.max)
        self._seated[seat] = ante, jackpot, bonus
