"""Machines that lack one row or guard of the transition table, and one that counts their use."""

from collections import Counter
from typing import NamedTuple

from controller.table.machine import Machine


class Deletion(NamedTuple):
    """A row by its index, and with `kind`, only one entry of its `when` or its `checks`."""

    row: int
    kind: str = ""
    entry: int = 0

    def describe(self, rows):
        row = rows[self.row]
        place = f"the row for {row.trigger} in {'|'.join(row.phases)} / {'|'.join(row.modes)}"
        return f"{getattr(row, self.kind)[self.entry].__name__} in {place}" if self.kind else place


def deletions(rows):
    for at, row in enumerate(rows):
        yield Deletion(at)
        for kind in ("when", "checks"):
            yield from (Deletion(at, kind, entry) for entry in range(len(getattr(row, kind))))


def without(deletion, rows):
    kept = list(rows)
    row = kept.pop(deletion.row)
    if deletion.kind:
        guards = list(getattr(row, deletion.kind))
        del guards[deletion.entry]
        kept.insert(deletion.row, row._replace(**{deletion.kind: tuple(guards)}))
    return Machine(kept)


class Tally:
    """A whole machine with a counter before and after each guard."""

    def __init__(self, rows):
        self.counts = Counter()
        counted = (
            row._replace(when=self._count(at, row, "when"), checks=self._count(at, row, "checks"))
            for at, row in enumerate(rows)
        )
        self.machine = Machine(counted)

    def _count(self, at, row, kind):
        def counter(entry):
            return lambda: self.counts.update([Deletion(at, kind, entry)]) or True

        guards = [counter(0)]
        for entry, guard in enumerate(getattr(row, kind), 1):
            guards += guard, counter(entry)
        return tuple(guards)


def was_tried(counts, row):
    """Whether a trigger took the row, if only to be refused."""
    return counts[Deletion(row, "checks")] > 0


def could_notice(counts, deletion):
    """Only a case that the row or guard had a say in can go otherwise without it."""
    row, kind, entry = deletion
    if kind:
        return counts[deletion] > counts[Deletion(row, kind, entry + 1)]
    return was_tried(counts, row)
