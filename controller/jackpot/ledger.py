"""One meter's balances and the entries that move them."""

from collections.abc import Iterable
from typing import Final, Literal, get_args

from msgspec import Struct, structs

from controller.money import NO_MICROCENTS, Microcents

EntryKind = Literal["opening", "contribution", "top_up", "adjustment", "prize", "transfer"]
_KINDS: Final[tuple[EntryKind, ...]] = get_args(EntryKind)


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

    @property
    def balanced(self) -> bool:
        paid_in = self.opening + self.contributions + self.top_ups + self.adjustments
        return paid_in - self.prizes == self.meter + self.reserve

    def post(self, entries: Iterable[Entry]) -> "Balances":
        meter, reserve = self.meter, self.reserve
        moved = dict.fromkeys(_KINDS, 0)
        for entry in entries:
            meter, reserve = Microcents(meter + entry.meter), Microcents(reserve + entry.reserve)
            moved[entry.kind] += entry.meter + entry.reserve
        return Balances(
            meter=meter,
            reserve=reserve,
            floor=self.floor,
            opening=Microcents(self.opening + moved["opening"]),
            contributions=Microcents(self.contributions + moved["contribution"]),
            top_ups=Microcents(self.top_ups + moved["top_up"]),
            adjustments=Microcents(self.adjustments + moved["adjustment"]),
            prizes=Microcents(self.prizes - moved["prize"]),
        )

    def with_floor(self, floor: Microcents) -> "Balances":
        return structs.replace(self, floor=floor)


def add_up(pools: Iterable[Balances]) -> Balances:
    return Balances(
        *(Microcents(sum(each)) for each in zip(*map(structs.astuple, pools), strict=True))
    )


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
