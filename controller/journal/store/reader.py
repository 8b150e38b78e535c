"""Read a journal, while its table runs or not, as far as the last finished round."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, Final, Generic, NamedTuple, Self, TypeVar

import msgspec

from controller.errors import StudtableError
from controller.journal.store import chain, format_1, high_water, opening, schema
from controller.journal.store.chain import Head, Row
from controller.journal.store.dating import Dating, Stretch, recorded_stretches
from controller.journal.store.errors import FAILURES, DamagedError, explain, unreadable
from controller.journal.store.folder import JOURNAL, has_journal
from controller.names import EARLIEST_MS
from controller.settings.model import Game, TableSettings
from controller.table.records import (
    AlarmCleared,
    ClockChanged,
    Fact,
    RecordsLost,
    RoundPlayed,
    RulesAdopted,
    Started,
)
from controller.table.state import TableState

F = TypeVar("F", bound=Fact, covariant=True)
G = TypeVar("G", bound=Fact)

_BATCH: Final = 256
"""Rows fetched at a time. Holding a query open for longer would stop the table's checkpoints."""
_FOREVER: Final = 2**63 - 1
_FACT: Final[msgspec.json.Decoder[Fact]] = msgspec.json.Decoder(Fact)


class Stored(NamedTuple, Generic[F]):
    """A record and its place in the journal."""

    seq: int
    at_ms: int
    round: int | None
    fact: F
    hash: bytes


class Reader:
    """A data folder or a backup file, as last published when this was made. For one thread.

    With `revealed` it reads on into the open round, if that round no longer hides any card.
    """

    def __init__(self, source: Path, *, revealed: bool = False, missing_ok: bool = False) -> None:
        self.path = source
        self._games: dict[int, Game] = {}
        self._db: sqlite3.Connection | None = None
        self.simulated = False
        self.published = chain.seal(chain.origin(False), b"", False)
        self._current = self.published
        self._stored_end = 0
        self.new_loss: RecordsLost | None = None
        """What the folder's witness shows to be missing, that no start has yet recorded."""
        try:
            with self._explained():
                if not missing_ok or source.exists():
                    self._open(source)
            self.finished = self.published
            if revealed and self._hides_no_card():
                self.published = self._current
        except BaseException:
            self.close()
            raise
        self.head = self.published.head

    def _open(self, source: Path) -> None:
        self.path = source if source.is_file() else source / JOURNAL
        if self.path == source or has_journal(source):
            # Read first, so that a running table cannot put it ahead.
            witness = (
                high_water.read_witness(self.path.parent) if self.path.name == JOURNAL else None
            )
            mark = opening.read_mark(self.path)
            if witness and not mark.backup:
                high_water.check_size(self.path, witness)
            self.simulated = mark.simulated
            self._db = opening.connect_read_only(self.path, mark)
            with self._db as db:
                db.execute(schema.SMALL_CACHE)
                db.execute("BEGIN")
                current, self.published = opening.read_snapshots(db, self.path, mark)
                (self._stored_end,) = db.execute("SELECT max(seq) FROM records").fetchone()
                if witness:
                    self.new_loss = high_water.find_loss(db, self.path, current, witness)
            self._current = current
        elif not source.is_dir() or any(
            not entry.name.startswith(JOURNAL) for entry in source.iterdir()
        ):
            raise StudtableError(
                f"There is no journal in {source}. Name a table's data folder with --data."
            )

    def _hides_no_card(self) -> bool:
        state = opening.decode_state(self.path, self._current)
        return state is None or state.rounds.current is None or state.rounds.current.revealed

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._db is not None:
            self._db.close()

    @cached_property
    def state(self) -> TableState | None:
        """The table at the head, or None if it has never started."""
        return opening.decode_state(self.path, self.published)

    @cached_property
    def table(self) -> TableSettings | None:
        """The table's name, time zone and gaming day at its last start."""
        started = self.last(Started)
        return started.fact.table if started else None

    def game(self, rules: int) -> Game:
        """The rules that were adopted under a number."""
        if not self._games:
            self._games = {each.fact.number: each.fact.game for each in self.each(RulesAdopted)}
        if rules not in self._games:
            raise DamagedError(self.path, f"rules {rules} are used but not on record")
        return self._games[rules]

    def rounds(self, last: int | None = None) -> Iterator[Stored[RoundPlayed]]:
        """The latest revision of every finished round, or of the last few, oldest first."""
        number = 0
        if last is not None:
            number = max(0, self.last_round() - last)
        while batch := self._query(
            f"""{schema.SELECT_ROWS} WHERE seq IN (
                SELECT max(seq) FROM records INDEXED BY by_round
                WHERE round > ? AND kind = 'round' AND seq <= ?
                GROUP BY round ORDER BY round LIMIT {_BATCH}
            ) ORDER BY round""",
            number,
            self.head.seq,
        ):
            yield from (self._typed(Row(*row), RoundPlayed) for row in batch)
            number = self._beyond(number, batch[-1][2])

    def last_round(self) -> int:
        """The number of the last finished round, or 0."""
        found = self._query(
            """SELECT round FROM records INDEXED BY by_round
            WHERE round IS NOT NULL AND kind = 'round' AND seq <= ? ORDER BY round DESC LIMIT 1""",
            self.head.seq,
        )
        return self._beyond(0, found[0][0]) if found else 0

    def round(self, number: int, after: int = 0) -> Stored[RoundPlayed] | None:
        """The latest revision of one round, if it comes after a place."""
        rows = self._rows("round = ? AND +kind = 'round' AND seq > ?", number, after, newest=1)
        return self._typed(rows[0], RoundPlayed) if rows else None

    def about_round(self, number: int) -> list[Stored[Fact]]:
        """Every record of one round, its earlier revisions included."""
        if not 0 < number <= _FOREVER:
            return []
        return [self.decode(row) for row in self._rows("round = ?", number)]

    def rounds_with_hits(self, upto_round: int) -> Iterator[Stored[RoundPlayed]]:
        """The rounds in which any revision won a prize, as they now stand, newest first."""
        number = upto_round + 1
        while found := self._query(
            f"""SELECT round FROM records INDEXED BY hits
            WHERE {schema.HAS_HIT} AND round < ? AND seq <= ? ORDER BY round DESC LIMIT 1""",
            number,
            self.head.seq,
        ):
            number = self._beyond(number, found[0][0], backwards=True)
            if played := self.round(number):
                yield played

    def last(self, kind: type[G], upto: int = _FOREVER) -> Stored[G] | None:
        """The latest record of a kind, at or before a place."""
        rows = self._rows("kind = ?", kind.__struct_config__.tag, upto=upto, newest=1)
        return self._typed(rows[0], kind) if rows else None

    def each(self, kind: type[G], after: int = 0, upto: int = _FOREVER) -> Iterator[Stored[G]]:
        """The records of one kind between two places, in order."""
        tag = kind.__struct_config__.tag
        for row in self._paged("kind = ?", tag, after=after, upto=min(upto, self.head.seq)):
            yield self._typed(row, kind)

    @cached_property
    def dating(self) -> Dating:
        """Whatever sorts records into periods must ask this for their times."""
        changes = [(each.seq, each.at_ms, each.fact) for each in self.each(ClockChanged)]
        recorded = Dating(recorded_stretches(changes, self.head.seq))
        unset = (each for each in self._unset_clock() if not recorded.stretch_at(each.first))
        return Dating([*recorded.stretches, *unset])

    def _unset_clock(self) -> Iterator[Stretch]:
        """A clock that was never set is plain without a record, and the first release made none."""
        runs = self._query(
            """SELECT min(seq), max(seq) FROM (
                SELECT seq, seq - row_number() OVER (ORDER BY seq) AS run
                FROM records INDEXED BY by_time WHERE at_ms < ? AND seq <= ?
            ) GROUP BY run""",
            EARLIEST_MS,
            self.head.seq,
        )
        for first, last in runs:
            for before in self._rows("+at_ms >= ?", EARLIEST_MS, upto=first, newest=1):
                yield Stretch(first, last, self.decode(before).at_ms)

    def latest_ms(self) -> int | None:
        """The time at which the last record counts."""
        rows = self._rows("1", newest=1)
        return self.dating.counted_ms(rows[0].seq, self.decode(rows[0]).at_ms) if rows else None

    def span(self, from_ms: int, to_ms: int) -> range:
        """The places from the first record that counts in a period to the last."""
        stretches, on_time = self.dating.stretches, ""
        if self._db is not None and stretches:
            self._db.create_function("counted_ms", 2, self.dating.counted_ms)
            on_time = "AND counted_ms(seq, at_ms) = at_ms"
        found = self._query(
            f"""SELECT min(seq), max(seq) FROM records INDEXED BY by_time
            WHERE at_ms >= ? AND at_ms < ? AND seq <= ? {on_time}""",
            from_ms,
            to_ms,
            self.head.seq,
        )
        found += [each[:2] for each in stretches if from_ms <= each.counted_ms < to_ms]
        if ends := [seq for pair in found for seq in pair if seq is not None]:
            return range(min(ends), max(ends) + 1)
        found = self._query(
            f"""SELECT at_ms, seq FROM records INDEXED BY by_time
            WHERE at_ms < ? AND seq <= ? {on_time} ORDER BY at_ms DESC, seq DESC LIMIT 1""",
            from_ms,
            self.head.seq,
        )
        found += [(each.counted_ms, each.last) for each in stretches if each.counted_ms < from_ms]
        after = max(found)[1] + 1 if found else 1
        return range(after, after)

    def rows(self, after: int = 0, upto: int = _FOREVER) -> Iterator[Row]:
        """The records between two places, as stored."""
        return self._paged("1", after=after, upto=min(upto, self.head.seq))

    def holds(self, head: Head) -> bool:
        """Whether the published chain passes through this place."""
        return head in (row.head for row in self.rows(head.seq - 1, head.seq))

    def whole_chain(self) -> tuple[Iterator[Row], Head]:
        """Every stored row, an open round's too, and where they should end. Never show these."""
        return self._paged("1", after=-_FOREVER, upto=self._stored_end or 0), self._current.head

    def file_faults(self) -> list[str]:
        """What SQLite finds wrong with its own pages and indexes."""
        faults = [text for (text,) in self._query("PRAGMA integrity_check(5)") if text != "ok"]
        if faults and (error := unreadable(self.path)):
            raise error
        return faults

    def recorded_losses(self) -> list[tuple[int, RecordsLost, Stored[AlarmCleared] | None]]:
        """Each loss with its place, and the record of a supervisor accepting it, if one has."""
        with self._explained():
            losses = high_water.recorded_losses(self._db, self.path) if self._db else []
        return [(seq, loss, self._accepted_after(seq)) for seq, loss in losses]

    def _accepted_after(self, seq: int) -> Stored[AlarmCleared] | None:
        rows = self._paged("kind = 'alarm_cleared'", after=seq, upto=_FOREVER)
        cleared = (self._typed(row, AlarmCleared) for row in rows)
        return next((each for each in cleared if each.fact.alarm == "restored"), None)

    def decode(self, row: Row) -> Stored[Fact]:
        if not isinstance(row.at_ms, int) or not isinstance(row.round, int | None):
            raise DamagedError(self.path, f"record {row.seq} has no proper time or round")
        try:
            read = format_1.read_round if format_1.is_round(row.body) else _FACT.decode
            return Stored(row.seq, row.at_ms, row.round, read(row.body), row.hash)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise DamagedError(self.path, f"record {row.seq} cannot be read ({error})") from error

    def _typed(self, row: Row, kind: type[G]) -> Stored[G]:
        fact = self.decode(row).fact
        if not isinstance(fact, kind):
            raise DamagedError(self.path, f"record {row.seq} is not of the kind it is filed under")
        return Stored(row.seq, row.at_ms, row.round, fact, row.hash)

    def _rows(
        self, where: str, *values: object, upto: int = _FOREVER, newest: int = 0
    ) -> list[Row]:
        order = f"seq DESC LIMIT {newest}" if newest else "seq"
        sql = f"{schema.SELECT_ROWS} WHERE {where} AND seq <= ? ORDER BY {order}"
        return [Row(*row) for row in self._query(sql, *values, min(upto, self.head.seq))]

    def _paged(self, where: str, *values: object, after: int, upto: int) -> Iterator[Row]:
        sql = f"{schema.SELECT_ROWS} WHERE {where} AND seq > ? AND seq <= ? ORDER BY seq LIMIT ?"
        while batch := self._query(sql, *values, after, upto, _BATCH):
            yield from map(Row._make, batch)
            after = self._beyond(after, batch[-1][0])

    def _beyond(self, last: int, found: object, *, backwards: bool = False) -> int:
        """Where to read on from. A damaged page could send a reader round for ever."""
        if not isinstance(found, int) or (found >= last if backwards else found <= last):
            raise DamagedError(self.path, "its records are out of order")
        return found

    def _query(self, sql: str, *values: object) -> list[Any]:
        if self._db is None:
            return []
        with self._explained():
            return self._db.execute(sql, values).fetchall()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except FAILURES as error:
            raise explain(self.path, error) from error
