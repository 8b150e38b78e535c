"""What a linked table asks of the shared pool, and what the pool answers."""

from msgspec import Struct

from controller.jackpot.ledger import Balances
from controller.jackpot.meter import Stakes
from controller.money import Cents, Microcents
from controller.names import MAIN


class Claim(Struct, frozen=True, tag="claim"):
    """The whole truth about one round so far. The pool acts on each revision at most once."""

    key: str
    """The round's random id."""
    round: int
    revision: int
    stakes: Stakes
    pending: tuple[int, ...]
    """The winners on whom a supervisor has yet to rule."""


class Adjustment(Struct, frozen=True, tag="adjustment", omit_defaults=True):
    """A supervisor's change to the pool's balances."""

    key: str
    meter: Microcents
    reserve: Microcents
    reason: str
    by: str
    level: str = MAIN


Request = Claim | Adjustment


class PoolMark(Struct, frozen=True, array_like=True):
    """A place in the pool's chain of postings. A server that lacks it has lost history."""

    timeline: int = 0
    """Each repair of the pool begins a higher one."""
    posting: int = 0
    hash: str = ""


class Answer(Struct, frozen=True, omit_defaults=True):
    """The table records it, and from that record a lost posting can be put back."""

    key: str
    claim: Claim | None
    """The latest revision that the pool holds, or None for an adjustment.

    It is later than the one sent only when the table was restored from a backup.
    """
    awards: dict[int, Cents]
    meter: Microcents
    """The pool's meter once it had acted."""
    posting: int = 0
    at_ms: int = 0
    """The posting's number, and its time by the server's clock. Journal format 1 has neither."""
    opening: Balances | None = None
    """What a share of the meter was priced from, if it awards one."""
