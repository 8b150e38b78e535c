"""All that the people carry from one round to the next."""

from dataclasses import dataclass, field
from random import Random
from typing import Final

from msgspec.structs import replace

from controller.money import Cents
from controller.names import Bet, Place
from controller.settings.model import Game

_STAKES: Final = (1, 1, 2, 2, 3, 5, 7, 20, 100)
"""In table minimums."""

Amounts = dict[Bet, dict[int, int]]
Limits = tuple[Cents, Cents]


def _no_amounts() -> Amounts:
    return {"ante": {}, "bonus": {}}


@dataclass
class Layout:
    stakes: Amounts = field(default_factory=_no_amounts)
    """The ante, and any bonus, of each player who is sitting at the table."""
    amounts: Amounts = field(default_factory=_no_amounts)
    """Those that stand on the console."""
    out_of_service: set[Place] = field(default_factory=set)
    covered: set[Place] = field(default_factory=set)
    limits: Limits | None = None
    """The ante's, if a supervisor has set them."""
    next_limits: Limits | None = None
    """Any that wait for the round to end."""
    without_shoe: bool = False

    def copy(self) -> "Layout":
        stakes, amounts = (
            {bet: {**each} for bet, each in by_bet.items()}
            for by_bet in (self.stakes, self.amounts)
        )
        spots = {*self.out_of_service}, {*self.covered}
        return Layout(stakes, amounts, *spots, self.limits, self.next_limits, self.without_shoe)

    def game(self, house: Game) -> Game:
        """The config's, under the limits in force."""
        if self.limits is None:
            return house
        low, high = self.limits
        return replace(house, rules=replace(house.rules, ante_min=low, ante_max=high))

    def let_stand(self, bet: Bet, seat: int, amount: int | None) -> None:
        self.amounts[bet].pop(seat, None)
        if amount and (bet != "ante" or self.allows(amount)):
            self.amounts[bet][seat] = amount

    def allows(self, ante: int) -> bool:
        return self.limits is None or self.limits[0] <= ante <= self.limits[1]

    def adopt_limits(self) -> None:
        if self.next_limits:
            self.limits, self.next_limits = self.next_limits, None
            for seat, ante in [*self.amounts["ante"].items()]:
                self.let_stand("ante", seat, ante)


def pick_stake(dice: Random, game: Game, bet: Bet = "ante") -> int:
    rules, bonus = game.rules, game.bonus if bet == "bonus" else None
    low, high = (bonus.min, bonus.max) if bonus else (rules.ante_min, rules.ante_max)
    odd = dice.choice((0, 0, 0, low // 2))
    return (not bonus and rules.fixed_ante) or min(high, low * dice.choice(_STAKES) + odd)


def needs_antes(game: Game) -> bool:
    """Under a cap on the round, DEAL waits until every ante is known."""
    return game.rules.max_round_payout is not None and game.rules.fixed_ante is None
