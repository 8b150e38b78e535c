"""The deck in the virtual shoe: shuffled, or stacked for one round."""

import random
from collections.abc import Collection, Iterable, Sequence
from typing import Final, NamedTuple

from msgspec import structs

from controller.bets.deal_order import BURN, HAND_SIZE, deal_order
from controller.names import DEALER
from controller.poker.cards import DECK
from controller.settings.model import Game
from controller.table.view import View
from hw_sim.people import dealing_order
from hw_sim.people.players import decide
from hw_sim.scenario.model import Round
from hw_sim.virtual_table.moves import StackName

STACKS: Final[dict[StackName, tuple[str, str]]] = {
    "royal": ("Ts Js Qs Ks As", "9h 4d 9c 2h Kd"),
    "straight_flush": ("5h 6h 7h 8h 9h", "Jc 3d Js 8c Qd"),
    "four_of_a_kind": ("8c 8d 8h 8s Kd", "Ac 5d Kh 3s 9c"),
    "tie": ("Qh Qd 9c 6s 3h", "Qs 6d 3c 9h Qc"),
    "dealer_fails": ("7c 7d Jh 4s 2c", "Qd 9s 5c 3h Ah"),
}
"""The lucky player's cards, and the dealer's."""


class Stacked(NamedTuple):
    name: StackName
    seat: int


class ShuffledDeck:
    """A stack waits until a card of it is dealt, so it outlasts a change of dealer."""

    def __init__(self, seed: int | None = None) -> None:
        self.stack: StackName | None = None
        """For the next deal to begin."""
        self._random = random.Random(seed)
        self._planned: Sequence[str | None] = ()
        """A deal's cards in order, whoever draws them."""
        self._in_plan: Stacked | None = None

    def draw(self, view: View, position: int | None, gone: Collection[str | None]) -> str | None:
        """The card for this place in a deal, or for none. None if the shoe is empty."""
        if position == 0:
            self._planned = self._plan(view)
        planned = () if position is None else self._planned[position : position + 1]
        left = [card for card in DECK if card not in gone]
        choices = [card for card in left if card in planned] or left
        return self._random.choice(choices) if choices else None

    def use_stack(self) -> Stacked | None:
        """Call at a deal's first card."""
        stacked, self._in_plan = self._in_plan, None
        if stacked and stacked.name == self.stack:
            self.stack = None
        return stacked

    def restack(self, round_: Round, game: Game) -> Round:
        """A round for the simulated people, with the stack in it if one is waiting."""
        self._in_plan = None
        if name := self.stack:
            lucky = max(round_.seats, key=lambda play: play.jackpot).seat
            hands, _ = self._hands(name, [play.seat for play in round_.seats], lucky)
            plays = tuple(
                structs.replace(
                    play,
                    cards=tuple(hands[play.seat]),
                    play=decide(hands[play.seat], hands[DEALER][game.rules.up_card - 1]),
                    jackpot=play.jackpot or (play.seat == lucky and game.jackpot.enabled),
                )
                for play in round_.seats
            )
            round_, self._in_plan = Round(tuple(hands[DEALER]), plays), Stacked(name, lucky)
        self._planned = dealing_order(round_, game.rules)
        return round_

    def _plan(self, view: View) -> list[str]:
        dealt = [seat for seat in view.seats if seat.playing or seat.void]
        name, self._in_plan = self.stack, None
        if name is None or not dealt:
            return []
        lucky = max(dealt, key=lambda seat: (seat.playing, seat.jackpot)).seat
        seats, self._in_plan = [seat.seat for seat in dealt], Stacked(name, lucky)
        hands, rest = self._hands(name, seats, lucky)
        hands[BURN] = rest
        return [hands[owner].pop(0) for owner in deal_order(seats, view.game.rules)]

    def _hands(
        self, name: StackName, seats: Iterable[int], lucky: int
    ) -> tuple[dict[int, list[str]], list[str]]:
        """Every hand, and the rest of the deck."""
        player, dealer = (cards.split() for cards in STACKS[name])
        rest = [card for card in DECK if card not in player + dealer]
        self._random.shuffle(rest)
        others = {seat: [rest.pop() for _ in range(HAND_SIZE)] for seat in seats if seat != lucky}
        return {**others, lucky: player, DEALER: dealer}, rest
