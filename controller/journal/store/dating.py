"""The time at which a record counts in a report, which is its own unless the clock was behind."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from controller.names import EARLIEST_MS
from controller.table.records import ClockChanged


class Stretch(NamedTuple):
    """Records made on a clock that was behind. They count at the latest time before them."""

    first: int
    last: int
    counted_ms: int


class Dating:
    def __init__(self, stretches: Iterable[Stretch]) -> None:
        self.stretches = sorted(stretches)
        self._firsts = [stretch.first for stretch in self.stretches]

    def stretch_at(self, seq: int) -> Stretch | None:
        index = bisect_right(self._firsts, seq) - 1
        return self.stretches[index] if index >= 0 and seq <= self.stretches[index].last else None

    def counted_ms(self, seq: int, at_ms: int) -> int:
        stretch = self.stretch_at(seq)
        return stretch.counted_ms if stretch else at_ms


def recorded_stretches(changes: Iterable[tuple[int, int, ClockChanged]], end: int) -> list[Stretch]:
    """From each change of the clock with its place and time, in order."""
    stretches: list[Stretch] = []
    begun = None
    for seq, at_ms, change in changes:
        if begun and change.status == "caught_up":
            stretches.append(begun._replace(last=seq - 1))
        begun = Stretch(seq, end, at_ms + change.behind_ms) if change.status == "behind" else None
    stretches += [begun] if begun else []
    return [each for each in stretches if each.counted_ms >= EARLIEST_MS]
