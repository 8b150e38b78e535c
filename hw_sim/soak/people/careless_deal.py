"""A deal as it leaves the dealer's hands, and as the shoe reports it. The two may differ."""

from typing import Final, NamedTuple

from controller.names import DEALER
from hw_sim.soak.careless_world import CarelessWorld
from hw_sim.soak.people.roles import InRound
from hw_sim.soak.referee.truth import BURNT, Truth

MISCOUNTED: Final = 0.02
"""The chance of each kind of miscount in a round."""
_NOBODY: Final = -2
_SPARE_CARDS: Final = 6
"""No mistake takes more than these from the stub."""


class PlannedDraw(NamedTuple):
    hand: int
    card: str | None
    """None if the shoe reports a card that was never drawn."""
    reading: str | None
    is_reported: bool = True


class CarelessDeal(InRound):
    """The dealer goes round the table by habit, and looks at the display only at the end."""

    def __init__(self, world: CarelessWorld, truth: Truth) -> None:
        super().__init__(world, truth)
        cards = ((hand, truth.felt[hand][place]) for hand, place in truth.dealing_order())
        self._draws = [PlannedDraw(hand, card, card) for hand, card in cards]

    def plan(self, empty_seats: list[int]) -> list[PlannedDraw]:
        """Gives the draws, and lays the felt out as they will leave it."""
        world = self._world
        if world.blunder("misread_card", 0.06):
            self._misread()
        if world.blunder("unread_card", 0.05):
            for at in world.dice.sample(range(len(self._draws)), world.dice.choice((1, 1, 3))):
                self._draws[at] = self._draws[at]._replace(reading=None)
        if empty_seats and world.blunder("unsensed_ante", MISCOUNTED / 2):
            self._deal_to_unsensed(world.dice.choice(empty_seats))
        else:
            self._miscount()
        for hand, cards in self._truth.felt.items():
            cards[:] = [draw.card for draw in self._draws if draw.hand == hand and draw.card]
        return self._draws

    def _miscount(self) -> None:
        """One that is made is often followed by another, which may hide it from the count."""
        world, odds = self._world, MISCOUNTED
        for name, make in (
            ("miscounted_hand", self._miscount_a_hand),
            ("unreported_card", self._leave_unreported),
            ("invented_reading", self._invent_a_reading),
            ("miscounted_hand", self._miscount_a_hand),
        ):
            if len(self._stub) >= _SPARE_CARDS and world.blunder(name, odds):
                make()
                odds = 0.08

    def _misread(self) -> None:
        world, draws = self._world, self._draws
        at, other = world.dice.sample([n for n, draw in enumerate(draws) if draw.hand != BURNT], 2)
        if world.chance(0.2) and draws[other].hand != DEALER:
            at = self._truth.dealing_order().index((DEALER, self._truth.up))
        if world.chance(0.3):
            draws[at], draws[other] = (
                draws[at]._replace(reading=draws[other].card),
                draws[other]._replace(reading=draws[at].card),
            )
        elif world.chance(0.5):
            draws[at] = draws[at]._replace(reading=self._stub.pop())
        else:  # the shoe reads the stacked hand, so a false prize is likely
            draws[at] = draws[at]._replace(card=self._stub.pop())

    def _miscount_a_hand(self) -> None:
        dice, draws = self._world.dice, self._draws
        seat = dice.choice(list(self._truth.seats))
        places = [at for at, draw in enumerate(draws) if draw.hand == seat]
        if len(places) != 5:
            return
        count = dice.choice((4, 4, 4, 6, 6, 6, 0, 3, 7, 10))
        for at in sorted(dice.sample(places, abs(count - 5)), reverse=True):
            draws[at : at + 1] = [draws[at], self._from_stub(seat)] if count > 5 else []

    def _leave_unreported(self) -> None:
        at = self._world.dice.randrange(len(self._draws))
        self._draws[at] = self._draws[at]._replace(is_reported=False)

    def _invent_a_reading(self) -> None:
        world = self._world
        reading = self._stub.pop() if world.chance(0.2) else None
        self._draws.insert(
            world.dice.randint(0, len(self._draws)), PlannedDraw(_NOBODY, None, reading)
        )

    def _deal_to_unsensed(self, seat: int) -> None:
        truth, draws = self._truth, self._draws
        truth.has_unsensed_seat = True
        following = min((number for number in truth.seats if number > seat), default=DEALER)
        places = [at for at, draw in enumerate(draws) if draw.hand == following]
        for at in reversed(places if truth.game.rules.deal == "singles" else places[:1] * 5):
            draws.insert(at, self._from_stub(_NOBODY))

    def _from_stub(self, hand: int) -> PlannedDraw:
        card = self._stub.pop()
        return PlannedDraw(hand, card, card)
