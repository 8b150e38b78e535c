"""Read a journal, while its table runs or not, as far as the last finished round."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, Final, NamedTuple, Self

from controller.errors import StudtableError
from controller.journal.store import chain, high_water, opening, schema
from controller.journal.store.chain import Head, Row
from controller.journal.store.errors import (
    FAILURES,
    AlteredError,
    DamagedError,
    explain,
    unreadable,
)
from controller.journal.store.folder import JOURNAL, has_journal
from controller.journal.store.source import BATCH, FOREVER, Ending, RecordSource, Stored
from controller.names import EARLIEST_MS
from controller.progress import MANY, progress, track
from controller.table.records import AlarmCleared, RecordsLost, RoundPlayed
from controller.table.state import Round, TableState

_FEW: Final = 32


class Clues(NamedTuple):
    """What narrows a search: some record of a wanted round has one of these texts in it."""

    texts: tuple[str, ...] = ("",)
    kind: str | None = "round"
    """Of that record, or None for any."""

    def select_endings(self, index: str = "") -> str:
        """The first record of each such round. Bind a last place, the texts and the kind."""
        return f"""
            SELECT at_ms, seq, round FROM records AS ending {index}
            WHERE kind = 'round' AND seq <= ? AND (
                SELECT min(seq) FILTER (WHERE kind = 'round') = ending.seq
                    AND max({" OR ".join("instr(body, ?)" for _ in self.texts)})
                FROM records INDEXED BY by_round
                WHERE round = ending.round AND kind = ifnull(?, kind)
            )"""


class Reader(RecordSource):
    """A data folder or a backup file, as last published when this was made. For one thread.

    With `revealed` it reads on into the open round, if that round no longer hides any card.
    """

    def __init__(self, source: Path, *, revealed: bool = False) -> None:
        self.path = source
        self._db: sqlite3.Connection | None = None
        self.simulated = False
        self.is_live = False
        """It is a table's own journal: no backup, and not just restored or cut short."""
        self.published = chain.seal(chain.origin(False), b"", False)
        self._current = self.published
        self._stored_end = 0
        self.new_loss: RecordsLost | None = None
        """What the folder's witness shows to be missing, that no start has yet recorded."""
        try:
            with self._explained():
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
            is_earlier = mark.backup or current.restored or self.new_loss
            self.is_live = witness is not None and not is_earlier
        elif not source.is_dir() or any(
            not entry.name.startswith(JOURNAL) for entry in source.iterdir()
        ):
            raise StudtableError(
                f"There is no journal in {source}. Name a table's data folder with --data."
            )

    def _hides_no_card(self) -> bool:
        state = opening.decode_state(self.path, self._current)
        return state is None or state.rounds.current is None or state.rounds.current.revealed

    @property
    def revealed_round(self) -> Round | None:
        """The round in progress, once it hides no card."""
        state = opening.decode_state(self.path, self._current)
        current = state.rounds.current if state else None
        return current if current and current.revealed else None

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

    @property
    def where(self) -> str:
        return str(self.path)

    def damaged(self, cause: str) -> DamagedError:
        return DamagedError(self.path, cause)

    def select(self, kind: str | None, after: int, upto: int, limit: int) -> list[Row]:
        of_kind, order = "kind = ? AND" if kind else "", "DESC" if limit < 0 else ""
        sql = f"""{schema.SELECT_ROWS} WHERE {of_kind} seq > ? AND seq <= ?
            ORDER BY seq {order} LIMIT ?"""
        found = self._query(sql, *[kind] * bool(kind), after, upto, abs(limit))
        return list(map(Row._make, found))

    def head_at(self, seq: int) -> Head | None:
        found = self._query("SELECT CAST(hash AS BLOB) FROM records WHERE seq = ?", seq)
        return Head(seq, found[0][0] or b"") if found else None

    def check(self, row: Row) -> None:
        if not self._ends_as_sealed:
            problem = f"record {self.head.seq} is not the one whose hash the table sealed"
            raise AlteredError(self.where, problem)
        super().check(row)

    @cached_property
    def _ends_as_sealed(self) -> bool:
        """Without this, an edit could be hidden by working out every later hash again."""
        return not self.head.seq or self.holds(self.head)

    def check_from(self, seq: int) -> None:
        """Check the chain from a record to the head, for output that cannot be taken back."""
        for row in track(self.rows(seq - 1), "Checking the records", self.head.seq - seq + 1):
            self.check(row)

    def select_round(self, number: int, after: int, kind: str | None) -> list[Row]:
        sql = f"""{schema.SELECT_ROWS} WHERE round = ? AND seq > ? AND seq <= ?
            AND kind = ifnull(?, kind) ORDER BY seq"""
        return [Row(*row) for row in self._query(sql, number, after, self.head.seq, kind)]

    def maybe_amended(self, numbers: range) -> set[int]:
        sql = """SELECT round FROM records INDEXED BY by_round
            WHERE round BETWEEN ? AND ? AND kind = 'round' GROUP BY round HAVING count(*) > 1"""
        return {number for (number,) in self._query(sql, numbers[0], numbers[-1])}

    def unset_runs(self) -> list[tuple[int, int]]:
        return self._query(
            """SELECT min(seq), max(seq) FROM (
                SELECT seq, seq - row_number() OVER (ORDER BY seq) AS run
                FROM records INDEXED BY by_time WHERE at_ms < ? AND seq <= ?
            ) GROUP BY run""",
            EARLIEST_MS,
            self.head.seq,
        )

    def rounds(self, last: int | None = None) -> Iterator[Stored[RoundPlayed]]:
        """The latest revision of every finished round, or of the last few, oldest first."""
        number = 0
        if last is not None:
            number = max(0, self.last_round() - last)
        while batch := self._query(
            f"""{schema.SELECT_ROWS} WHERE seq IN (
                SELECT max(seq) FROM records INDEXED BY by_round
                WHERE round > ? AND kind = 'round' AND seq <= ?
                GROUP BY round ORDER BY round LIMIT {BATCH}
            ) ORDER BY round""",
            number,
            self.head.seq,
        ):
            yield from (self.typed(Row(*row), RoundPlayed) for row in batch)
            number = self.beyond(number, batch[-1][2])

    def last_round(self) -> int:
        """From the index alone, so that one damaged record hides no other."""
        found = self._query(
            """SELECT round FROM records INDEXED BY by_round
            WHERE round IS NOT NULL AND kind = 'round' AND seq <= ? ORDER BY round DESC LIMIT 1""",
            self.head.seq,
        )
        return self.beyond(0, found[0][0]) if found else 0

    def endings_by_time(self, clues: Clues, from_ms: int, upto: Ending) -> Iterator[Ending]:
        """Where rounds first finished, from a time and place back to a time."""
        while batch := self._query(
            f"""{clues.select_endings("INDEXED BY by_time")} AND at_ms BETWEEN ? AND ?
            AND (at_ms < ? OR seq <= ?) ORDER BY at_ms DESC, seq DESC LIMIT {_FEW}""",
            self.head.seq,
            *clues.texts,
            clues.kind,
            from_ms,
            upto[0],
            *upto[:2],
        ):
            yield from map(self._ending, batch)
            if batch[-1][:2] > upto[:2]:
                raise self.damaged("its records are out of order")
            upto = Ending(batch[-1][0], batch[-1][1] - 1)

    def endings_by_place(self, clues: Clues, first: int, last: int) -> Iterator[Ending]:
        """Where rounds first finished between two places, newest first."""
        while batch := self._query(
            f"{clues.select_endings()} AND seq BETWEEN ? AND ? ORDER BY seq DESC LIMIT {_FEW}",
            self.head.seq,
            *clues.texts,
            clues.kind,
            first,
            last,
        ):
            yield from map(self._ending, batch)
            last = self.beyond(last + 1, batch[-1][1], backwards=True) - 1

    def next_ending_ms(self, from_ms: int) -> int | None:
        """When a round next finished."""
        endings = Clues().select_endings("INDEXED BY by_time")
        sql = f"{endings} AND at_ms >= ? ORDER BY at_ms LIMIT 1"
        found = self._query(sql, self.head.seq, "", "round", from_ms)
        return self._ending(found[0]).at_ms if found else None

    def _ending(self, row: tuple[Any, ...]) -> Ending:
        if not all(isinstance(each, int) for each in row):
            raise self.damaged(f"record {row[1]} has no proper time or round")
        return Ending(*row)

    def rounds_with_hits(self, upto_round: int) -> Iterator[Stored[RoundPlayed]]:
        """The rounds in which any revision won a prize, as they now stand, newest first."""
        number = upto_round + 1
        while found := self._query(
            f"""SELECT round FROM records INDEXED BY hits
            WHERE {schema.HAS_HIT} AND round < ? AND seq <= ? ORDER BY round DESC LIMIT 1""",
            number,
            self.head.seq,
        ):
            number = self.beyond(number, found[0][0], backwards=True)
            if played := self.round(number):
                yield played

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

    def holds(self, head: Head) -> bool:
        """Whether the published chain passes through this place."""
        return head.seq <= self.head.seq and self.head_at(head.seq) == head

    def whole_chain(self) -> tuple[Iterator[Row], Head]:
        """Every stored row, an open round's too, and where they should end. Never show these."""
        return self.paged(None, -FOREVER, self._stored_end or 0), self._current.head

    def file_faults(self) -> list[str]:
        """What SQLite finds wrong with its own pages and indexes."""
        with progress("Checking the file", is_long=self.head.seq >= MANY):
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
        rows = self.paged("alarm_cleared", seq, FOREVER)
        cleared = (self.typed(row, AlarmCleared) for row in rows)
        return next((each for each in cleared if each.fact.alarm == "restored"), None)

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
