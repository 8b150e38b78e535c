"""What a bet is settled from, and what a side bet must declare."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct

from controller.bets.results import Award, LateAnte, Result
from controller.money import Cents
from controller.names import Decision, SideBetName
from controller.poker.hands import HandName
from controller.settings.model import Game


class Ruling(Struct, frozen=True):
    """A supervisor's word on a prize. It lapses if the hand, or a confirmed amount, changes."""

    hand: HandName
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
    late: LateAnte | None = None


class Prices(NamedTuple):
    """What the meters pay in this round."""

    by_meter: Mapping[str, Mapping[int, Cents]]
    """Each winner's prize. A shared meter is absent until the pool has answered."""
    deferred: bool = False
    """The pool was out of reach, so shares of a meter wait until after the round."""
    reopened: bool = False
    """The round has finished once, so any new share of a meter needs a supervisor."""


class SideBet(NamedTuple):
    name: SideBetName
    swept: bool
    """Its chips go into the tray at DEAL, so a void has to hand them back."""
    stake: Callable[[Game], Cents]
    awards: Callable[[Game, Result, Mapping[int, Wager], Prices], Iterable[tuple[int, Award]]]
    """Each seat's awards, given the main game's result."""
