"""All that the people carry from one round to the next."""

from collections.abc import Collection
from copy import deepcopy
from dataclasses import dataclass, field
from random import Random
from typing import Final

from msgspec.structs import replace

from controller.money import Cents
from controller.names import Bet, Place
from controller.settings.model import Game
from controller.table.state import TableState
from hw_sim.soak.referee.truth import most_in_chips

_STAKES: Final = (1, 1, 2, 2, 3, 5, 7, 20, 100)
"""In table minimums."""

Amounts = dict[Bet, dict[int, int]]
Limits = tuple[Cents, Cents]


def _no_amounts() -> Amounts:
    return {"ante": {}, "bonus": {}}


@dataclass
class FeltLayout:
    house: Game
    """The config's rules, as the table last adopted them."""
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
    swept: set[int] = field(default_factory=set)
    """The seats whose jackpot bets are carried, which keeps a new config waiting."""

    def copy(self) -> "FeltLayout":
        return deepcopy(self, {id(self.house): self.house})

    def take_over(self, state: TableState, *, without_shoe: bool) -> None:
        """Go on from what stands at a table that these people did not leave so."""
        rules, standing = state.game.rules, state.standing
        self.house, self.next_limits = state.game, state.ante_limits
        self.limits = (rules.ante_min, rules.ante_max) if state.ante_limits else None
        self.amounts = {"ante": {**standing.antes}, "bonus": {**standing.amounts.get("bonus", {})}}
        self.out_of_service, self.without_shoe = {*state.out_of_service}, without_shoe

    @property
    def game(self) -> Game:
        """The house's, under the limits in force."""
        if self.limits is None:
            return self.house
        low, high = self.limits
        return replace(self.house, rules=replace(self.house.rules, ante_min=low, ante_max=high))

    def let_stand(self, bet: Bet, seat: int, amount: int | None) -> None:
        self.amounts[bet].pop(seat, None)
        if amount and self.allows(bet, amount):
            self.amounts[bet][seat] = amount

    def let_lapse(self, places: Collection[Place]) -> None:
        for bet, amounts in self.amounts.items():
            for seat in [seat for seat in amounts if (seat, bet) in places]:
                del amounts[seat]

    def allows(self, bet: Bet, amount: int) -> bool:
        if not is_in_chips(self.house, amount):
            return False
        if bet == "bonus":
            return self.house.bonus is not None
        if fixed := self.house.rules.fixed_ante:
            return amount == fixed
        return self.limits is None or self.limits[0] <= amount <= self.limits[1]

    def adopt(self, house: Game) -> None:
        """Take up the config and any new limits, and drop the amounts that they exclude."""
        limits = None if house.rules.fixed_ante else self.next_limits or self.limits
        if self.swept or (house is self.house and not self.next_limits):
            return
        if limits and not all(is_in_chips(house, limit) for limit in limits):
            limits = None
        self.house, self.limits, self.next_limits = house, limits, None
        for bet, amounts in self.amounts.items():
            for seat, amount in [*amounts.items()]:
                self.let_stand(bet, seat, amount)


def pick_stake(dice: Random, game: Game, bet: Bet = "ante", *, is_odd: bool = False) -> int:
    rules, bonus = game.rules, game.bonus if bet == "bonus" else None
    low, high = (bonus.min, bonus.max) if bonus else (rules.ante_min, rules.ante_max)
    odd = low // 2 if is_odd or dice.random() < 0.25 else 0
    stake = most_in_chips(min(high, low * dice.choice(_STAKES) + odd), rules.chips)
    return (not bonus and rules.fixed_ante) or stake


def is_in_chips(game: Game, amount: int) -> bool:
    return most_in_chips(amount, game.rules.chips) == amount


def needs_antes(game: Game) -> bool:
    """Under either cap, DEAL waits until every ante is known."""
    rules = game.rules
    return bool(rules.max_round_payout or rules.max_raise_payout) and rules.fixed_ante is None
