"""The deck in the virtual shoe: shuffled, or stacked for one round."""

import random
from collections.abc import Collection, Iterable
from typing import Final

from msgspec import structs

from controller.bets.deal_order import BURN, HAND_SIZE, deal_order
from controller.names import DEALER
from controller.poker.cards import DECK
from controller.table.view import View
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


class Deck:
    def __init__(self) -> None:
        self.stack: StackName | None = None
        """For the next deal to begin."""
        self._random = random.Random()
        self._planned: list[str] = []

    def draw(self, view: View, gone: Collection[str | None]) -> str:
        """The next card, given those that have already left the shoe."""
        if view.phase != "dealing":
            self._planned = []
        elif not gone:
            self._planned = self._plan(view)
        while self._planned:
            if (card := self._planned.pop(0)) not in gone:
                return card
        return self._random.choice([card for card in DECK if card not in gone] or DECK)

    def restack(self, round_: Round, up_card: int) -> Round:
        """A round for the simulated people, with the stack in it if one is waiting."""
        self._planned = []
        name, self.stack = self.stack, None
        if name is None:
            return round_
        lucky = self._random.choice(round_.seats).seat
        hands, _ = self._hands(name, [play.seat for play in round_.seats], lucky)
        plays = tuple(
            structs.replace(
                play,
                cards=tuple(hands[play.seat]),
                play=decide(hands[play.seat], hands[DEALER][up_card - 1]),
                jackpot=play.jackpot or play.seat == lucky,
            )
            for play in round_.seats
        )
        return Round(tuple(hands[DEALER]), plays)

    def _plan(self, view: View) -> list[str]:
        playing = [seat for seat in view.seats if seat.playing]
        name, self.stack = self.stack, None
        if name is None or not playing:
            return []
        lucky = max(playing, key=lambda seat: seat.jackpot).seat
        seats = [seat.seat for seat in playing]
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
