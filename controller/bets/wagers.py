"""What a bet is settled from, and what a side bet must declare."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct

from controller.bets.results import Award, Cards, LateAnte, Result, SideResult
from controller.jackpot.meter import Draws, hits
from controller.money import Cents
from controller.names import Bet, Decision, SideBetName
from controller.poker.hands import HandName
from controller.settings.model import Game


class Ruling(Struct, frozen=True):
    """A supervisor's word on a prize. It lapses if the hand, or a confirmed amount, changes."""

    hand: HandName | None
    """None for a must-hit-by prize."""
    confirmed: Cents | None
    """None for a rejection."""


class Wager(Struct, omit_defaults=True):
    """One seat's part in a round: its stakes, its decision, and the rulings on it."""

    ante: Cents | None
    side_bets: tuple[SideBetName, ...] = ()
    decision: Decision | None = None
    """Set at REVEAL, or earlier by a supervisor."""
    void: bool = False
    rulings: dict[str, Ruling] = {}
    """By the source of the prize."""
    amounts: dict[SideBetName, Cents] = {}
    """The known stakes of the side bets that the dealer enters."""
    late: dict[Bet, LateAnte] = {}
    keyed: Cards = ()
    """With no shoe, the cards of a jackpot hand as a supervisor gave them."""
    forfeited: bool = False
    assumed: tuple[Bet, ...] = ()
    """The bets whose amounts were entered for other chips than these."""

    def stake(self, bet: Bet) -> Cents | None:
        return self.ante if bet == "ante" else self.amounts.get(bet)


class Prices(NamedTuple):
    """What the meters pay in this round."""

    by_meter: Mapping[str, Mapping[int, Cents | None]]
    """Each winner's prize. Until a pool answers, it is absent, or None for a known hit."""
    deferred: bool = False
    """The pool was out of reach, so shares of a meter wait until after the round."""

    def with_hits(self, draws: Mapping[str, Draws]) -> "Prices":
        """A hit is final, so it stays a prize while it has no price."""
        known = {
            level: {**dict.fromkeys(hits(each)), **self.by_meter.get(level, {})}
            for level, each in draws.items()
        }
        return self._replace(by_meter={**self.by_meter, **known})


Winnings = Iterable[tuple[int, Award | SideResult]]


class SideBet(NamedTuple):
    name: SideBetName
    swept: bool
    """Its chips go into the tray at DEAL, so a void has to hand them back."""
    limits: Callable[[Game], tuple[Cents, Cents]]
    """Its least and greatest stake. A swept bet has only one, and any other is entered."""
    outlives_fold: Callable[[Game], bool]
    settle: Callable[[Game, Result, Mapping[int, Wager], Prices], Winnings]
    """What it comes to at each seat, given the main game's result."""
