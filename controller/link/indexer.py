"""Brings a copy's index up to date. A table does so as it copies, and `link init` for all."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final

from msgspec import json

from controller.journal.copies.checkpoint import Checkpoint
from controller.journal.index.search_terms import RoundMarks
from controller.journal.index.summaries import RecordSummary, Summariser
from controller.journal.store.errors import AlteredError
from controller.journal.store.source import FOREVER, Stored
from controller.link.copy_records import CopyRecords, UnreadableCopyError, open_copies
from controller.link.database import Database, json_text
from controller.progress import MANY, progress
from controller.table.records import Fact, RoundPlayed

SUMMARY: Final = json.Decoder(RecordSummary)
_STEP: Final = 1000
"""Records to a statement."""

# One statement, which does nothing if another session has indexed these records meanwhile.
_WRITE: Final = """
    WITH moved AS (
        INSERT INTO indexed_copies AS old (copy, seq, dealers)
        VALUES (%(copy)s, %(upto)s, %(dealers)s::text[])
        ON CONFLICT (copy) DO UPDATE SET seq = excluded.seq,
            dealers = ARRAY(SELECT DISTINCT unnest(old.dealers || excluded.dealers))
        WHERE old.seq = %(after)s
        RETURNING copy
    ), summed AS (
        INSERT INTO summaries
        SELECT copy, first, last, earliest_ms, latest_ms, largest, terms, summary::json
        FROM moved, json_to_recordset(%(summaries)s) AS new (
            first bigint, last bigint, earliest_ms bigint, latest_ms bigint, largest bigint,
            terms integer[], summary text
        )
        ON CONFLICT (copy, first) DO UPDATE SET
            (last, earliest_ms, latest_ms, largest, terms, summary) = (
                excluded.last, excluded.earliest_ms, excluded.latest_ms, excluded.largest,
                excluded.terms, excluded.summary
            )
    )
    INSERT INTO indexed_rounds
    SELECT copy, new.* FROM moved, json_to_recordset(%(rounds)s) AS new (
        seq bigint, at_ms bigint, round bigint, largest bigint[], terms integer[]
    )
    ON CONFLICT (copy, seq) DO UPDATE SET (largest, terms) = (excluded.largest, excluded.terms)
    """


def index_all(database: Database) -> Iterator[str]:
    """Index every copy as far as its last finished round, and say why any cannot be."""
    for copy, packed in database.rows(
        "SELECT DISTINCT ON (copy) copy, checkpoint FROM copied_states ORDER BY copy, span DESC"
    ):
        try:
            if checkpoint := Checkpoint.unpack(packed):
                index_whole(database, copy, checkpoint)
        except (UnreadableCopyError, AlteredError) as error:
            yield str(error)


def index_whole(database: Database, copy: int, checkpoint: Checkpoint) -> None:
    """Index a copy that has caught up with its table, and so now stands for it."""
    database.rows(
        """
        INSERT INTO indexed_copies (copy, finished, at)
        SELECT copy, %(finished)s, at FROM copied_states WHERE copy = %(copy)s
        ORDER BY span DESC LIMIT 1
        ON CONFLICT (copy) DO UPDATE SET finished = excluded.finished, at = excluded.at
        """,
        copy=copy,
        finished=checkpoint.finished_head.seq,
    )
    index_copy(database, copy, checkpoint.finished_head.seq)


def index_copy(database: Database, copy: int, upto: int) -> None:
    """`upto` is a place that the copy holds, at which no round was open."""
    records = open_copies(database, {copy: upto})[copy]
    reached = "SELECT coalesce(max(seq), 0) FROM indexed_copies WHERE copy = %(copy)s"
    (after,) = database.row(reached, copy=copy)
    with progress(f"Indexing copy {copy}", upto, is_long=upto - after >= MANY) as show:
        while after < upto:
            show(after)
            _Step(database, copy, records).take(after, min(after + _STEP, upto))
            (after,) = database.row(reached, copy=copy)


@dataclass
class _Run:
    summary: RecordSummary
    largest: int = 0
    terms: set[int] = field(default_factory=set)


class _Step:
    def __init__(self, database: Database, copy: int, records: CopyRecords) -> None:
        self._database = database
        self._copy = copy
        self._records = records
        self._runs: dict[int, _Run] = {}
        self._rounds: list[dict[str, object]] = []
        self._dealers: set[str] = set()

    def take(self, after: int, upto: int) -> None:
        records = self._records
        summariser = Summariser(records, after, self._run_at(after).summary if after else None)
        rounds: dict[int, list[Stored[Fact]]] = {}
        first_ended = FOREVER
        for stored in map(records.decode, records.rows(after, upto)):
            summary = summariser.add(stored)
            self._runs.setdefault(summary.first, _Run(summary))
            if stored.round:
                rounds.setdefault(stored.round, []).append(stored)
            if isinstance(played := stored.fact, RoundPlayed):
                if played.revision:
                    self._revise(stored.of(played))
                else:
                    first_ended = min(first_ended, played.number)
        summariser.close()
        for number, about in rounds.items():
            is_whole = number > first_ended  # any other may have records in an earlier step
            whole = about if is_whole else records.about_round(number)
            self._index([each for each in whole if each.seq <= upto])
        self._database.rows(
            _WRITE,
            copy=self._copy,
            after=after,
            upto=upto,
            summaries=json_text([_row(run) for run in self._runs.values()]),
            rounds=json_text(self._rounds),
            dealers=sorted(self._dealers),
        )

    def _revise(self, now: Stored[RoundPlayed]) -> None:
        records = self._records
        rows = [
            row for row in records.select_round(now.fact.number, 0, "round") if row.seq < now.seq
        ]
        if not rows:
            raise records.damaged(f"record {now.seq} amends a round that is not on record")
        run = self._run_at(rows[0].seq)
        run.summary.revise(records, records.typed(rows[-1], RoundPlayed), now)

    def _index(self, about: list[Stored[Fact]]) -> None:
        """A round stays where it first finished, and gains the terms of each later record."""
        ending = next((each for each in about if isinstance(each.fact, RoundPlayed)), None)
        if ending is None:
            return
        run, marks = self._run_at(ending.seq), RoundMarks(self._records, about)
        terms = marks.terms
        run.terms |= terms
        run.largest = max(run.largest, *marks.largest)
        self._dealers |= marks.dealers
        self._rounds.append(
            {
                "seq": ending.seq,
                "at_ms": ending.at_ms,
                "round": ending.round,
                "largest": marks.largest,
                "terms": sorted(terms),
            }
        )

    def _run_at(self, seq: int) -> _Run:
        for run in self._runs.values():
            if run.summary.first <= seq <= run.summary.last:
                return run
        text, largest, terms = self._database.row(
            "SELECT summary, largest, terms FROM summaries"
            " WHERE copy = %(copy)s AND first <= %(seq)s ORDER BY first DESC LIMIT 1",
            copy=self._copy,
            seq=seq,
        )
        run = _Run(SUMMARY.decode(text), largest, set(terms))
        self._runs[run.summary.first] = run
        return run


def _row(run: _Run) -> dict[str, object]:
    summary = run.summary
    return {
        **{name: getattr(summary, name) for name in ("first", "last", "earliest_ms", "latest_ms")},
        "largest": run.largest,
        "terms": sorted(run.terms),
        # As text within text, since the server will not look inside JSON that holds a NUL.
        "summary": json_text(summary),
    }
