"""The jackpot slips of a whole floor: what was bet, ruled and paid, kept apart from the product."""

from collections import deque
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Final, Literal

SEED: Final = 100
BET: Final = 1000
METER_PERCENT: Final = 60
RESERVE_PERCENT: Final = 5
"""The seed is small beside the bets, so that reseeding cannot hide a jackpot paid twice."""
FIXED: Final = {"four_of_a_kind": 500_00, "flush": 50_00}
SHARES: Final = ("royal_flush", "straight_flush")

Invariant = Literal["twice", "rewound", "loss", "halt", "ledger", "copy", "progress"]


class BreachError(Exception):
    def __init__(self, invariant: Invariant, message: str) -> None:
        super().__init__(message)
        self.invariant = invariant


@dataclass
class Slip:
    """One round. Amounts are cents, by seat."""

    table: str
    number: int
    bets: int
    winners: dict[int, str]
    revealed: bool = False
    void: bool = False
    posted_at: int | None = None
    """When the pool answered its REVEAL, if it did so at once."""
    ruled: dict[int, int] = field(default_factory=dict)
    """What a supervisor confirmed, or 0 for a rejection."""
    paid: dict[int, int] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{self.table} round {self.number}"

    @property
    def stands(self) -> bool:
        return self.revealed and not self.void

    @property
    def shares(self) -> list[int]:
        return [seat for seat, hand in self.winners.items() if hand in SHARES]


@dataclass
class Rewind:
    """The time from a restore of the server to its repair."""

    at: int
    know_better: set[str]
    """The tables that had been answered since the dump."""
    told: set[str] = field(default_factory=set)
    """The tables that have recorded the halt."""


class Referee:
    def __init__(self) -> None:
        self.now = 0
        """Counts the steps taken on the floor."""
        self.diary: deque[str] = deque(maxlen=300)
        """The last displays and troubles, since real threads never play a seed the same twice."""
        self.slips: list[Slip] = []
        self.rewind: Rewind | None = None
        self.unnoticed: dict[tuple[str, int], int] = {}
        """Shares confirmed after a restore, by tables that had no way to know of it."""

    def note(self, who: str, what: str) -> None:
        self.diary.append(f"{self.now} {who}: {' '.join(what.split())}")

    def server_restored(self, dumped_at: int) -> Rewind:
        knowing = {slip.table for slip in self.slips if (slip.posted_at or 0) > dumped_at}
        self.rewind = Rewind(self.now, knowing)
        return self.rewind

    def confirm(self, slip: Slip, seat: int, amount: int) -> None:
        slip.ruled[seat] = amount
        rewind = self.rewind
        if rewind is None or seat not in slip.shares:
            return
        priced_since = (slip.posted_at or 0) > rewind.at
        if slip.table in rewind.told or (priced_since and slip.table in rewind.know_better):
            raise BreachError("rewound", f"{slip} offers {amount} from a pool known to be rewound")
        if priced_since or slip.posted_at is None:
            self.unnoticed[str(slip), seat] = amount

    def pay(self, slip: Slip, seat: int, amount: int, *, in_doubt: bool) -> None:
        """At `PAID?` the dealer looks at the slip first. Any other order is carried out."""
        if seat in slip.paid and not (in_doubt and slip.paid[seat] == amount):
            raise BreachError(
                "twice", f"{slip} orders {amount} for seat {seat}, which has had {slip.paid[seat]}"
            )
        if amount != (due := self.due(slip, seat)):
            raise BreachError("ledger", f"{slip} orders {amount} for seat {seat}, not {due}")
        slip.paid[seat] = amount

    def due(self, slip: Slip, seat: int) -> int | None:
        """None while a share has had no ruling."""
        if seat not in slip.winners or not slip.stands:
            return 0
        return slip.ruled.get(seat, FIXED.get(slip.winners[seat]))

    def check_all_paid(self) -> None:
        for slip in self.slips:
            for seat, hand in slip.winners.items():
                if (paid := slip.paid.get(seat, 0)) != (due := self.due(slip, seat)):
                    raise BreachError("ledger", f"{slip} paid {paid} for a {hand}, not {due}")

    def check_table(self, table: str, bets: int, contributions: int, prizes: int) -> None:
        """Hold the pool's account of a table against its slips."""
        slips = [slip for slip in self.slips if slip.table == table and slip.stands]
        staked = sum(slip.bets for slip in slips)
        paid = sum(slip.paid.get(seat, 0) for slip in slips for seat in slip.shares)
        found, true = (bets, contributions, prizes), (staked, int(_contribution(staked)), paid)
        if found != true:
            raise BreachError(
                "twice" if prizes < paid else "ledger",
                f"the pool has {found} for the bets, contributions and prizes of {table}, "
                f"and the slips have {true}",
            )

    def check_pool(self, held: int, top_ups: int, deficits: int) -> None:
        """`held` is the meter and reserve. Money paid out twice can only have been the house's."""
        standing = [slip for slip in self.slips if slip.stands]
        paid = sum(slip.paid.get(seat, 0) for slip in standing for seat in slip.shares)
        left = SEED + _contribution(sum(slip.bets for slip in standing)) + top_ups - paid
        if abs(left - held) > 2:  # each of the three figures is rounded down
            raise BreachError("ledger", f"the pool holds {held}, and the slips leave {left}")
        # Another table may win a round's contribution before it is voided, or is put back.
        revealed = [slip for slip in self.slips if slip.revealed]
        fair = SEED * sum(len(slip.shares) for slip in revealed) + _contribution(
            sum(slip.bets for slip in revealed if slip.void or slip.posted_at is None)
        )
        if top_ups > fair + sum(self.unnoticed.values()):
            raise BreachError("twice", f"the house put in {top_ups}, where {fair} would do")
        if top_ups > fair + deficits:
            raise BreachError("loss", f"the house put in {top_ups}, and was told of {deficits}")


def _contribution(bets: int) -> Fraction:
    return Fraction(bets * BET * (METER_PERCENT + RESERVE_PERCENT), 100)
