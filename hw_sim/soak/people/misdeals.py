"""A deal as it leaves the dealer's hands, and as the shoe reports it. The two may differ."""

from typing import Final, NamedTuple

from controller.names import DEALER
from hw_sim.soak.floor import Floor
from hw_sim.soak.referee.truth import BURNT, Truth

MISCOUNTED: Final = 0.02
"""The chance of each kind of miscount in a round."""
_NOBODY: Final = -2
_SPARE_CARDS: Final = 6
"""No mistake takes more than these from the stub."""


class Draw(NamedTuple):
    hand: int
    card: str | None
    """None if the shoe reports a card that was never drawn."""
    reading: str | None
    is_reported: bool = True


class Misdeals:
    """The dealer goes round the table by habit, and looks at the display only at the end."""

    def __init__(self, floor: Floor, truth: Truth, stub: list[str]) -> None:
        self._floor = floor
        self._truth = truth
        self._stub = stub
        cards = ((hand, truth.felt[hand][place]) for hand, place in truth.dealing_order())
        self._draws = [Draw(hand, card, card) for hand, card in cards]

    def plan(self, empty_seats: list[int]) -> list[Draw]:
        """Gives the draws, and lays the felt out as they will leave it."""
        floor = self._floor
        if floor.blunder("misread_card", 0.06):
            self._misread()
        if floor.blunder("unread_card", 0.05):
            for at in floor.dice.sample(range(len(self._draws)), floor.dice.choice((1, 1, 3))):
                self._draws[at] = self._draws[at]._replace(reading=None)
        if empty_seats and floor.blunder("unsensed_ante", MISCOUNTED / 2):
            self._deal_to_unsensed(floor.dice.choice(empty_seats))
        else:
            self._miscount()
        for hand, cards in self._truth.felt.items():
            cards[:] = [draw.card for draw in self._draws if draw.hand == hand and draw.card]
        return self._draws

    def _miscount(self) -> None:
        """One that is made is often followed by another, which may hide it from the count."""
        floor, odds = self._floor, MISCOUNTED
        for name, make in (
            ("miscounted_hand", self._miscount_a_hand),
            ("unreported_card", self._leave_unreported),
            ("invented_reading", self._invent_a_reading),
            ("miscounted_hand", self._miscount_a_hand),
        ):
            if len(self._stub) >= _SPARE_CARDS and floor.blunder(name, odds):
                make()
                odds = 0.08

    def _misread(self) -> None:
        floor, draws = self._floor, self._draws
        at, other = floor.dice.sample([n for n, draw in enumerate(draws) if draw.hand != BURNT], 2)
        if floor.chance(0.2) and draws[other].hand != DEALER:
            at = self._truth.dealing_order().index((DEALER, self._truth.up))
        if floor.chance(0.3):
            draws[at], draws[other] = (
                draws[at]._replace(reading=draws[other].card),
                draws[other]._replace(reading=draws[at].card),
            )
        elif floor.chance(0.5):
            draws[at] = draws[at]._replace(reading=self._stub.pop())
        else:  # the shoe reads the stacked hand, so a false prize is likely
            draws[at] = draws[at]._replace(card=self._stub.pop())

    def _miscount_a_hand(self) -> None:
        dice, draws = self._floor.dice, self._draws
        seat = dice.choice(list(self._truth.seats))
        places = [at for at, draw in enumerate(draws) if draw.hand == seat]
        if len(places) != 5:
            return
        count = dice.choice((4, 4, 4, 6, 6, 6, 0, 3, 7, 10))
        for at in sorted(dice.sample(places, abs(count - 5)), reverse=True):
            draws[at : at + 1] = [draws[at], self._from_stub(seat)] if count > 5 else []

    def _leave_unreported(self) -> None:
        at = self._floor.dice.randrange(len(self._draws))
        self._draws[at] = self._draws[at]._replace(is_reported=False)

    def _invent_a_reading(self) -> None:
        floor = self._floor
        reading = self._stub.pop() if floor.chance(0.2) else None
        self._draws.insert(floor.dice.randint(0, len(self._draws)), Draw(_NOBODY, None, reading))

    def _deal_to_unsensed(self, seat: int) -> None:
        truth, draws = self._truth, self._draws
        truth.has_unsensed_seat = True
        following = min((number for number in truth.seats if number > seat), default=DEALER)
        places = [at for at, draw in enumerate(draws) if draw.hand == following]
        for at in reversed(places if truth.game.rules.deal == "singles" else places[:1] * 5):
            draws.insert(at, self._from_stub(_NOBODY))

    def _from_stub(self, hand: int) -> Draw:
        card = self._stub.pop()
        return Draw(hand, card, card)
