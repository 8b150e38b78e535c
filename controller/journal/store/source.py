"""One table's records up to a head, read alike from its journal and from the server's copy."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator
from functools import cached_property
from typing import Final, Generic, NamedTuple, TypeVar

import msgspec

from controller.errors import StudtableError
from controller.journal.legacy import format_1
from controller.journal.store.chain import Head, Row, origin
from controller.journal.store.dating import Dating, Stretch, recorded_stretches
from controller.journal.store.errors import AlteredError
from controller.settings.model import Game, TableSettings
from controller.table.records import ClockChanged, Fact, RoundPlayed, RulesAdopted, Started

F = TypeVar("F", bound=Fact, covariant=True)
G = TypeVar("G", bound=Fact)

BATCH: Final = 256
"""Rows fetched at a time. Holding a query open for longer would stop the table's checkpoints."""
FOREVER: Final = 2**63 - 1
_FACT: Final[msgspec.json.Decoder[Fact]] = msgspec.json.Decoder(Fact)


class Stored(msgspec.Struct, Generic[F], frozen=True):
    """A record and its place in the journal."""

    seq: int
    at_ms: int
    round: int | None
    fact: F
    hash: bytes

    def of(self, fact: G) -> "Stored[G]":
        return Stored(self.seq, self.at_ms, self.round, fact, self.hash)


class Ending(NamedTuple):
    """The record with which a round first finished."""

    at_ms: int
    seq: int
    round: int = 0


class RecordSource(ABC):
    head: Head
    simulated: bool
    _last_checked: Row | None = None
    _games_unread = FOREVER

    @property
    @abstractmethod
    def where(self) -> str:
        """What an error calls these records."""

    @abstractmethod
    def damaged(self, cause: str) -> StudtableError: ...

    @abstractmethod
    def select(self, kind: str | None, after: int, upto: int, limit: int) -> list[Row]:
        """The first rows between two places, or with a negative limit the last, newest first."""

    @abstractmethod
    def select_round(self, number: int, after: int, kind: str | None) -> list[Row]:
        """One round's rows from a place to the head, in order."""

    @abstractmethod
    def unset_runs(self) -> Iterable[tuple[int, int]]:
        """The first and last places of each run of records dated before `EARLIEST_MS`."""

    @cached_property
    def table(self) -> TableSettings | None:
        """The table's name, time zone and gaming day at its last start."""
        started = self.last(Started)
        return started.fact.table if started else None

    def games(self) -> Iterator[RulesAdopted]:
        """Each set of rules, newest first. Every change of limits is one, so few are ever read."""
        yield from self._games.values()
        for each in self.newest(RulesAdopted, self._games_unread):
            self._games_unread = each.seq - 1
            yield self._games.setdefault(each.fact.number, each.fact)

    @cached_property
    def _games(self) -> dict[int, RulesAdopted]:
        return {}

    @cached_property
    def first_round(self) -> int:
        """A live table always begins at 1, whatever its records say."""
        opened = next(self.each(RulesAdopted), None) if self.simulated else None
        return opened.fact.first_round if opened else 1

    def game(self, rules: int) -> Game:
        found = self._games.get(rules) or next((g for g in self.games() if g.number == rules), None)
        if found is None:
            raise self.damaged(f"rules {rules} are used but not on record")
        return found.game

    def round(self, number: int, after: int = 0) -> Stored[RoundPlayed] | None:
        """The latest revision of one round, if it comes after a place."""
        rows = self.select_round(number, after, "round")
        return self.typed(rows[-1], RoundPlayed) if rows else None

    def maybe_amended(self, numbers: range) -> Container[int]:
        """Each of these rounds that has a later revision, and perhaps others."""
        return numbers

    def no_round(self, number: int) -> StudtableError:
        first, last = self.first_round, self.last_round()
        known = f"Choose one from {first} to {last}." if last else "No round has finished yet."
        return StudtableError(f"There is no finished round {number} in {self.where}. {known}")

    def about_round(self, number: int) -> list[Stored[Fact]]:
        """Every record of one round, its earlier revisions included."""
        if not 0 < number <= FOREVER:
            return []
        return [self.decode(row) for row in self.select_round(number, 0, None)]

    def last(self, kind: type[G], upto: int = FOREVER) -> Stored[G] | None:
        """The latest record of a kind, at or before a place."""
        return next(self.newest(kind, upto), None)

    def last_ending(self, upto: int = FOREVER) -> Stored[RoundPlayed] | None:
        """The last round to finish by a place, as it first did."""
        return next(
            (each for each in self.newest(RoundPlayed, upto) if not each.fact.revision), None
        )

    def last_round(self) -> int:
        """The number of the last finished round, or 0."""
        ended = self.last_ending()
        return ended.fact.number if ended else 0

    def newest(self, kind: type[G], upto: int = FOREVER) -> Iterator[Stored[G]]:
        """The records of one kind from a place backwards."""
        tag, before, limit = str(kind.__struct_config__.tag), min(upto, self.head.seq) + 1, 1
        while batch := self.select(tag, 0, before - 1, -limit):
            yield from (self.typed(row, kind) for row in batch)
            before = self.beyond(before, batch[-1].seq, backwards=True)
            limit = min(8 * limit, BATCH)

    def each(self, kind: type[G], after: int = 0, upto: int = FOREVER) -> Iterator[Stored[G]]:
        """The records of one kind between two places, in order."""
        tag = str(kind.__struct_config__.tag)
        return (self.typed(row, kind) for row in self.paged(tag, after, min(upto, self.head.seq)))

    def rows(self, after: int = 0, upto: int = FOREVER) -> Iterator[Row]:
        """The records between two places, as stored."""
        return self.paged(None, after, min(upto, self.head.seq))

    @cached_property
    def dating(self) -> Dating:
        """Whatever sorts records into periods must ask this for their times."""
        changes = [(each.seq, each.at_ms, each.fact) for each in self.each(ClockChanged)]
        recorded = Dating(recorded_stretches(changes, self.head.seq))
        # A clock that was never set is plain without a record, and the first release made none.
        unset = (
            Stretch(first, last, self.decode(before).at_ms)
            for first, last in self.unset_runs()
            if not recorded.stretch_at(first)
            for before in self.select(None, 0, first - 1, -1)
        )
        return Dating([*recorded.stretches, *unset])

    def latest_ms(self) -> int | None:
        """The time at which the last record counts."""
        rows = self.select(None, 0, self.head.seq, -1)
        return self.dating.counted_ms(rows[0].seq, self.decode(rows[0]).at_ms) if rows else None

    def check(self, row: Row) -> None:
        """Refuse a record whose hash does not follow from its contents and the one before."""
        last = self._last_checked
        if not (last and row.follows(last)) and not any(map(row.follows, self._before(row))):
            raise AlteredError(self.where, f"record {row.seq} does not match its hash")
        self._last_checked = row

    def _before(self, row: Row) -> list[Head]:
        if row.seq == 1:  # the server's copies are also read without knowing their kind
            return [origin(simulated) for simulated in (False, True)]
        if before := self.head_at(row.seq - 1):
            return [before]
        raise AlteredError(self.where, f"record {row.seq - 1} is missing")

    def head_at(self, seq: int) -> Head | None:
        return next((row.head for row in self.select(None, seq - 1, seq, 1)), None)

    def decode(self, row: Row) -> Stored[Fact]:
        """Every record that is put to any use comes through here, and so is checked."""
        self.check(row)
        return self.decode_checked(row)

    def decode_checked(self, row: Row) -> Stored[Fact]:
        """Only for `verify`, which makes a stricter check of its own."""
        seq, at_ms, round_, _, body, digest = row
        if not isinstance(at_ms, int) or not (round_ is None or isinstance(round_, int)):
            raise self.damaged(f"record {seq} has no proper time or round")
        try:
            read = format_1.read_round if format_1.is_round(body) else _FACT.decode
            return Stored(seq, at_ms, round_, read(body), digest)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise self.damaged(f"record {seq} cannot be read ({error})") from error

    def typed(self, row: Row, kind: type[G]) -> Stored[G]:
        fact = self.decode(row).fact
        if not isinstance(fact, kind):
            raise self.damaged(f"record {row.seq} is not of the kind it is filed under")
        return Stored(row.seq, row.at_ms, row.round, fact, row.hash)

    def paged(self, kind: str | None, after: int, upto: int) -> Iterator[Row]:
        """Unlike `rows`, this goes past the head if it is asked to."""
        while batch := self.select(kind, after, upto, BATCH):
            yield from batch
            after = self.beyond(after, batch[-1].seq)
            if len(batch) < BATCH:
                return

    def beyond(self, last: int, found: object, *, backwards: bool = False) -> int:
        """Where to read on from. A damaged page could send a reader round for ever."""
        if not isinstance(found, int) or (found >= last if backwards else found <= last):
            raise self.damaged("its records are out of order")
        return found
