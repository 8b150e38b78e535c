"""The jackpot's balances and the entries that move them, in microcents."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, structs

EntryKind = Literal["opening", "contribution", "top_up", "adjustment", "prize", "transfer"]


class Entry(Struct, frozen=True, omit_defaults=True):
    """One movement. A reversal is the same kind with the opposite sign."""

    kind: EntryKind
    meter: int = 0
    reserve: int = 0
    seat: int = 0


class Pool(Struct, frozen=True, omit_defaults=True):
    """The meter and reserve, beside the running totals that must explain them."""

    meter: int = 0
    reserve: int = 0
    floor: int = 0
    """The seed as it was when the meter last started, so that editing the seed moves nothing."""
    opening: int = 0
    contributions: int = 0
    top_ups: int = 0
    adjustments: int = 0
    prizes: int = 0

    @property
    def balanced(self) -> bool:
        paid_in = self.opening + self.contributions + self.top_ups + self.adjustments
        return paid_in - self.prizes == self.meter + self.reserve

    def post(self, entries: Iterable[Entry]) -> "Pool":
        pool = self
        for entry in entries:
            moved = entry.meter + entry.reserve
            kind = entry.kind
            pool = Pool(
                meter=pool.meter + entry.meter,
                reserve=pool.reserve + entry.reserve,
                floor=pool.floor,
                opening=pool.opening + (moved if kind == "opening" else 0),
                contributions=pool.contributions + (moved if kind == "contribution" else 0),
                top_ups=pool.top_ups + (moved if kind == "top_up" else 0),
                adjustments=pool.adjustments + (moved if kind == "adjustment" else 0),
                prizes=pool.prizes - (moved if kind == "prize" else 0),
            )
        return pool

    def with_floor(self, floor: int) -> "Pool":
        return structs.replace(self, floor=floor)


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
        Entry(kind, meter, reserve, seat)
        for (kind, seat), (meter, reserve) in sums.items()
        if meter or reserve
    ]
