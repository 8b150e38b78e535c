"""One meter's balances and the entries that move them."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Final, Literal, NamedTuple, get_args

from msgspec import Struct, structs

from controller.money import NO_CENTS, NO_MICROCENTS, Cents, Microcents

EntryKind = Literal["opening", "contribution", "top_up", "adjustment", "prize", "transfer"]
_NOTHING_MOVED: Final[dict[EntryKind, int]] = dict.fromkeys(get_args(EntryKind), 0)
_MONEY: Final = (
    "meter", "reserve", "opening", "contributions", "top_ups", "adjustments", "prizes",
)  # fmt: skip
_money: Final = attrgetter(*_MONEY)


class Entry(Struct, frozen=True, omit_defaults=True):
    """One movement. A reversal is the same kind with the opposite sign."""

    kind: EntryKind
    meter: Microcents = NO_MICROCENTS
    reserve: Microcents = NO_MICROCENTS
    seat: int = 0


class Balances(Struct, frozen=True, omit_defaults=True):
    """The meter and reserve, beside the running totals that must explain them."""

    meter: Microcents = NO_MICROCENTS
    reserve: Microcents = NO_MICROCENTS
    floor: Microcents = NO_MICROCENTS
    """The seed as it was when the meter last started, so that editing the seed moves nothing."""
    opening: Microcents = NO_MICROCENTS
    contributions: Microcents = NO_MICROCENTS
    top_ups: Microcents = NO_MICROCENTS
    adjustments: Microcents = NO_MICROCENTS
    prizes: Microcents = NO_MICROCENTS
    house: Microcents | None = None
    """The part of the meter that is the house's seed. Release 0.2.0 did not keep it."""
    ceiling: Cents = NO_CENTS
    """The highest `must_hit_by` that a bet has been drawn against since the last hit."""

    @property
    def held(self) -> Microcents:
        return Microcents(self.meter + self.reserve)

    @property
    def balanced(self) -> bool:
        paid_in = self.opening + self.contributions + self.top_ups + self.adjustments
        return paid_in - self.prizes == self.held

    @property
    def house_seed(self) -> Microcents:
        """What the house takes back if the meter closes. All else that it holds is the players'."""
        if self.house is not None:
            return self.house
        put_in = self.opening + self.top_ups
        if self.meter < self.floor:  # a supervisor has taken part of the seed back already
            put_in += self.adjustments
        return Microcents(max(0, min(self.floor, self.meter, put_in)))

    @property
    def players_money(self) -> Microcents:
        return Microcents(self.held - self.house_seed)

    @property
    def money(self) -> dict[str, Microcents]:
        """The figures that entries move, by name."""
        return {name: getattr(self, name) for name in _MONEY}

    def has_money_of(self, other: "Balances") -> bool:
        return _money(self) == _money(other)

    def post(self, entries: Iterable[Entry]) -> "Balances":
        meter, reserve = int(self.meter), int(self.reserve)
        moved = _NOTHING_MOVED.copy()
        for entry in entries:
            meter += entry.meter
            reserve += entry.reserve
            moved[entry.kind] += entry.meter + entry.reserve
        return Balances(
            meter=Microcents(meter),
            reserve=Microcents(reserve),
            floor=self.floor,
            opening=Microcents(self.opening + moved["opening"]),
            contributions=Microcents(self.contributions + moved["contribution"]),
            top_ups=Microcents(self.top_ups + moved["top_up"]),
            adjustments=Microcents(self.adjustments + moved["adjustment"]),
            prizes=Microcents(self.prizes - moved["prize"]),
            house=self.house,
            ceiling=self.ceiling,
        )

    def with_floor(self, floor: Microcents) -> "Balances":
        return structs.replace(self, floor=floor)


class LedgerMove(NamedTuple):
    """Entries on one meter, and its balances after them."""

    name: str
    entries: tuple[Entry, ...]
    balances: Balances


def add_up(pools: Iterable[Balances]) -> Balances:
    parts = [each.money for each in pools]
    totals = {name: sum(each[name] for each in parts) for name in _MONEY}
    return structs.replace(Balances(), **totals)


def difference(old: Iterable[Entry], new: Iterable[Entry]) -> list[Entry]:
    """The entries that turn the effect of `old` into the effect of `new`."""
    sums: dict[tuple[EntryKind, int], tuple[int, int]] = {}
    for sign, entries in ((-1, old), (1, new)):
        for entry in entries:
            meter, reserve = sums.get((entry.kind, entry.seat), (0, 0))
            sums[entry.kind, entry.seat] = (
                meter + sign * entry.meter,
                reserve + sign * entry.reserve,
            )
    return [
        Entry(kind, Microcents(meter), Microcents(reserve), seat)
        for (kind, seat), (meter, reserve) in sums.items()
        if meter or reserve
    ]
