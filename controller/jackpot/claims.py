"""What a linked table asks of the shared pool, and what the pool answers."""

from msgspec import Struct

from controller.jackpot.meter import Stakes
from controller.money import Cents, Microcents


class Claim(Struct, frozen=True, tag="claim"):
    """The whole truth about one round so far. The pool acts on each revision at most once."""

    key: str
    """The round's random id."""
    round: int
    revision: int
    stakes: Stakes
    pending: tuple[int, ...]
    """The winners on whom a supervisor has yet to rule."""


class Adjustment(Struct, frozen=True, tag="adjustment"):
    """A supervisor's change to the pool's balances."""

    key: str
    meter: Microcents
    reserve: Microcents
    reason: str
    by: str


Request = Claim | Adjustment


class Answer(Struct, frozen=True):
    key: str
    claim: Claim | None
    """The latest revision that the pool holds, or None for an adjustment.

    It is later than the one sent only when the table was restored from a backup.
    """
    awards: dict[int, Cents]
    meter: Microcents
    """The pool's meter once it had acted."""
