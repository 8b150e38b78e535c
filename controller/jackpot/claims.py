"""What a linked table asks of the shared pool, and what the pool answers."""

from msgspec import Struct

from controller.jackpot.ledger import Balances
from controller.jackpot.meter import Draws, Stakes
from controller.money import Cents, Microcents
from controller.names import MAIN


class Claim(Struct, frozen=True, tag="claim", omit_defaults=True):
    """The whole truth about one round so far. The pool acts on each revision at most once."""

    key: str
    """The round's random id."""
    round: int
    revision: int
    stakes: Stakes
    pending: tuple[int, ...]
    """The winning hands on which a supervisor has yet to rule. A hand wins on one meter only."""
    confirmed: dict[str, tuple[int, ...]] = {}
    """By must-hit-by level, the prizes that stand. The claim comes before the draw, so it cannot
    list those that are pending.
    """

    def is_pending(self, meter: str, seat: int, *, drawn: bool) -> bool:
        return seat not in self.confirmed.get(meter, ()) if drawn else seat in self.pending


class Adjustment(Struct, frozen=True, tag="adjustment", omit_defaults=True):
    """A supervisor's change to the pool's balances, or the players' money that a table brings."""

    key: str
    meter: Microcents
    reserve: Microcents
    reason: str
    by: str
    level: str = MAIN
    contributions: Microcents | None = None
    """With money that a table brings: all that bets had by then put on the meter it came from."""


Request = Claim | Adjustment


class PoolMark(Struct, frozen=True, array_like=True):
    """A place in the pool's chain of postings. A server that lacks it has lost history."""

    timeline: int = 0
    """Each repair of the pool begins a higher one."""
    posting: int = 0
    hash: str = ""


class MeterAnswer(Struct, frozen=True, omit_defaults=True):
    """What a round came to on one meter."""

    awards: dict[int, Cents]
    meter: Microcents
    opening: Balances | None = None
    """What a share or a hit was priced from, if there is one."""
    draws: Draws = {}


class Answer(Struct, frozen=True, omit_defaults=True):
    """The table records it, and from that record a lost posting can be put back."""

    key: str
    claim: Claim | None
    """The latest revision that the pool holds, or None for an adjustment.

    It is later than the one sent only when the table was restored from a backup.
    """
    awards: dict[int, Cents]
    meter: Microcents
    """The main meter once it had acted."""
    posting: int = 0
    at_ms: int = 0
    """The posting's number, and its time by the server's clock. Journal format 1 has neither."""
    opening: Balances | None = None
    levels: dict[str, MeterAnswer] = {}
    """The main meter's part stays in the fields above, where journal format 1 has it."""
    adjustment: Adjustment | None = None
    """The one that the pool holds. It differs from the one sent only after a table's restore."""

    @property
    def meters(self) -> dict[str, MeterAnswer]:
        return {MAIN: MeterAnswer(self.awards, self.meter, self.opening), **self.levels}

    @property
    def prices(self) -> dict[str, dict[int, Cents]]:
        return {name: each.awards for name, each in self.meters.items()}

    @property
    def draws(self) -> dict[str, Draws]:
        return {name: each.draws for name, each in self.levels.items() if each.draws}
