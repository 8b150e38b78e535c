"""The jackpot slips of a whole floor: what was bet, ruled and paid, kept apart from the product."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations
from typing import Final, Literal, NamedTuple


class Meter(NamedTuple):
    seed: int
    percent: int
    reserve_percent: int = 0


BET: Final = 1000
METERS: Final = {"main": Meter(100, 60, 5), "major": Meter(207, 10), "mystery": Meter(303, 20, 1)}
"""The seeds are small beside the bets, so that reseeding cannot hide a jackpot paid twice."""
DRAWN: Final = "mystery"
CEILING: Final = 20_03
FIXED: Final = {"full_house": 100_00, "flush": 50_00}
SHARES: Final = {"royal_flush": "main", "straight_flush": "main", "four_of_a_kind": "major"}
BONUS: Final = 200
"""Every bonus bet is the table's maximum, though the dealer often enters half of it."""
BONUS_ODDS: Final = {
    "high_card": -1, "flush": 15, "full_house": 20, "four_of_a_kind": 100, "straight_flush": 200,
    "royal_flush": 1000,
}  # fmt: skip

Invariant = Literal["twice", "rewound", "draw", "loss", "halt", "ledger", "copy", "progress"]


class Prize(NamedTuple):
    seat: int
    meter: str


class BreachError(Exception):
    def __init__(self, invariant: Invariant, message: str) -> None:
        super().__init__(message)
        self.invariant = invariant


@dataclass
class Bonus:
    """One seat's bonus bet."""

    odds: int
    moved: int = 0
    """What the dealer has paid on it, or taken."""
    noticed: bool = False
    """Whether anyone has compared the amount that was entered with the chips."""


@dataclass
class Slip:
    """One round. Amounts are cents."""

    table: str
    number: int
    bets: int
    winners: dict[int, str]
    bonuses: dict[int, Bonus] = field(default_factory=dict)
    revealed: bool = False
    void: bool = False
    posted_at: int | None = None
    """When the pool answered its REVEAL, if it did so at once."""
    rewound: bool = False
    """Whether its last answer came from a pool that lacked a posting known to some table."""
    draws: dict[int, bool] = field(default_factory=dict)
    """As the table first recorded them."""
    ruled: dict[Prize, int] = field(default_factory=dict)
    """What a supervisor confirmed, or 0 for a rejection."""
    paid: dict[Prize, int] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{self.table} round {self.number}"

    @property
    def stands(self) -> bool:
        return self.revealed and not self.void

    @property
    def is_untouched(self) -> bool:
        return not self.paid and not any(bonus.moved for bonus in self.bonuses.values())

    def hand_prize(self, seat: int) -> Prize:
        return Prize(seat, SHARES.get(self.winners[seat], "main"))

    @property
    def fixed(self) -> dict[Prize, int]:
        winners = self.winners.items()
        return {self.hand_prize(seat): FIXED[hand] for seat, hand in winners if hand in FIXED}

    @property
    def shares(self) -> list[Prize]:
        """The prizes that come out of a meter."""
        on_cards = [self.hand_prize(seat) for seat, hand in self.winners.items() if hand in SHARES]
        return on_cards + [Prize(seat, DRAWN) for seat, hit in self.draws.items() if hit]

    @property
    def due(self) -> dict[Prize, int | None]:
        """None while a share has had no ruling."""
        return {**dict.fromkeys(self.shares), **self.fixed, **self.ruled} if self.stands else {}

    def paid_from(self, meter: str) -> int:
        return sum(self.paid.get(prize, 0) for prize in self.shares if prize.meter == meter)


@dataclass
class Rewind:
    """The time from a restore of the server until its tables play for it again."""

    at_ms: int
    is_loss: bool
    """Whether the pool lacks a posting that it has answered. A repair ends that."""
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
        self.unnoticed: dict[tuple[str, Prize], int] = {}
        """Shares that a restored pool priced before it halted, and a supervisor confirmed."""
        self._answered_ms = 0

    def note(self, who: str, what: str) -> None:
        self.diary.append(f"{self.now} {who}: {' '.join(what.split())}")

    def server_restored(self, dumped_ms: int, now_ms: int) -> Rewind:
        self.rewind = Rewind(now_ms, is_loss=self._answered_ms > dumped_ms)
        return self.rewind

    def answered(self, table: str, number: int, draws: dict[int, bool], posted_ms: int) -> None:
        """A table has recorded the pool's answer. Once on record, a draw never changes."""
        slip = next(s for s in reversed(self.slips) if (s.table, s.number) == (table, number))
        self._answered_ms = max(self._answered_ms, posted_ms)
        slip.rewound = bool(self.rewind and self.rewind.is_loss and posted_ms > self.rewind.at_ms)
        if slip.draws and draws != slip.draws:
            raise BreachError("draw", f"{slip} drew {slip.draws}, and now {draws}")
        if len(draws) != slip.bets:
            raise BreachError("draw", f"{slip} has {slip.bets} bets, and drew {draws}")
        slip.draws = draws

    def check_ceiling(self, table: str, reading: int | None) -> None:
        if reading is not None and not METERS[DRAWN].seed <= reading <= CEILING:
            raise BreachError("draw", f"{table} shows {reading} on {DRAWN}")

    def confirm(self, slip: Slip, prize: Prize, amount: int) -> None:
        if prize not in slip.due:
            raise BreachError("draw", f"{slip} offers {amount} for {prize}, which it did not win")
        if prize.meter == DRAWN:
            self.check_ceiling(str(slip), amount)
        slip.ruled[prize] = amount
        rewind = self.rewind
        if rewind is None or not rewind.is_loss or prize not in slip.shares:
            return
        if slip.table in rewind.told:
            raise BreachError("rewound", f"{slip} offers {amount} from a pool known to be rewound")
        if slip.rewound:
            self.unnoticed[str(slip), prize] = amount

    def pay_bonus(self, slip: Slip, seat: int, stake: int, due: int, doubts: Sequence[int]) -> bool:
        """True if chips move. The dealer knows which earlier order, if any, is to be undone."""
        bonus = slip.bonuses[seat]
        earned = bonus.odds * stake
        if all(bonus.moved - undone + due != earned for undone in (0, *doubts)):
            raise BreachError(
                "twice",
                f"{slip} orders {due} on the bonus of seat {seat}, "
                f"which has had {bonus.moved} and earns {earned}",
            )
        had, bonus.moved = bonus.moved, earned
        return had != earned

    def pay(self, slip: Slip, seat: int, amount: int, *, in_doubt: bool) -> list[Prize]:
        """Give what is paid now. At `PAID?` the dealer first looks at the slip."""
        due = {prize: each for prize, each in slip.due.items() if prize.seat == seat and each}
        meant = [
            prizes
            for count in (1, 2)
            for prizes in combinations(due, count)
            if sum(due[prize] for prize in prizes) == amount
        ]
        if not meant:
            raise BreachError("ledger", f"{slip} orders {amount} for seat {seat}, not {due}")
        had = {prize: slip.paid[prize] for prize in meant[0] if prize in slip.paid}
        if had and not (in_doubt and had.items() <= due.items()):
            raise BreachError(
                "twice",
                f"{slip} orders {amount} for seat {seat}, which has had {sum(had.values())}",
            )
        slip.paid |= {prize: due[prize] for prize in meant[0]}
        return [prize for prize in meant[0] if prize not in had]

    def check_all_paid(self) -> None:
        for slip in self.slips:
            if slip.stands and len(slip.draws) != slip.bets:
                raise BreachError("draw", f"{slip} has a bet with no draw")
            for prize, due in slip.due.items():
                if (paid := slip.paid.get(prize, 0)) != due:
                    raise BreachError("ledger", f"{slip} paid {paid} for {prize}, not {due}")

    def check_table(self, table: str, bets: int, contributions: int, prizes: int) -> None:
        """Hold the pool's account of a table against its slips."""
        slips = [slip for slip in self.slips if slip.table == table and slip.stands]
        staked = sum(slip.bets for slip in slips)
        paid = sum(slip.paid_from(meter) for slip in slips for meter in METERS)
        owed = int(sum(_contribution(meter, staked) for meter in METERS))
        found, true = (bets, contributions, prizes), (staked, owed, paid)
        if found != true:
            raise BreachError(
                "twice" if prizes < paid else "ledger",
                f"the pool has {found} for the bets, contributions and prizes of {table}, "
                f"and the slips have {true}",
            )

    def check_meter(self, meter: str, held: int, top_ups: int) -> None:
        """`held` is the meter and reserve. Money won twice shows as the house's top-ups."""
        seed, standing = METERS[meter].seed, [slip for slip in self.slips if slip.stands]
        paid = sum(slip.paid_from(meter) for slip in standing)
        left = seed + _contribution(meter, sum(slip.bets for slip in standing)) + top_ups - paid
        if abs(left - held) > 2:  # each of the three figures is rounded down
            raise BreachError("ledger", f"{meter} holds {held}, and the slips leave {left}")
        # Another table may win a round's contribution before it is voided, or is put back.
        revealed = [slip for slip in self.slips if slip.revealed]
        hits = sum(prize.meter == meter for slip in revealed for prize in slip.shares)
        unsure = sum(slip.bets for slip in revealed if slip.void or slip.posted_at is None)
        fair = seed * hits + int(_contribution(meter, unsure))
        if top_ups > fair:
            raise BreachError("twice", f"the house put {top_ups} in {meter}, where {fair} would do")


def _contribution(meter: str, bets: int) -> Fraction:
    return Fraction(bets * BET * (METERS[meter].percent + METERS[meter].reserve_percent), 100)
