"""Every table's records on the server, switched off or not, as one `RoundArchive`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Final, NamedTuple

from controller.journal.index.summaries import RecordSummary, summarise
from controller.journal.store.source import BATCH, Ending
from controller.link.connect import COMMAND_PATIENCE_S, connect
from controller.link.copy_records import CopyRecords, open_copies
from controller.link.indexer import SUMMARY
from controller.link.schema import require_schema
from controller.office.records.archive import NotFoundError, RoundArchive
from controller.office.records.book import Book, BookPeriod
from controller.office.records.pool_movements import SharedPool
from controller.office.records.search import Criteria
from controller.settings.model import Settings

if TYPE_CHECKING:
    from controller.link.database import Database

_FIRST_BATCH: Final = 2
"""Most tables add little to a page of the whole floor's rounds."""

# A data folder's present journal is the copy that it last wrote to, which need not be its newest.
_PRESENT: Final = """
    SELECT number, seq, name, identity, seq < finished, dealers FROM (
        SELECT DISTINCT ON (identity) number, name, identity, seq, finished, dealers, indexed.at
        FROM copies JOIN indexed_copies AS indexed ON copy = number
        WHERE finished IS NOT NULL ORDER BY identity, indexed.at DESC
    ) AS present ORDER BY at
    """

_HAS_TERMS: Final = """
    copy = %(copy)s AND terms @> %(terms)s::integer[]
    AND (terms && %(dealers)s::integer[] OR %(dealers)s::integer[] IS NULL)
    """
_MAY_MATCH: Final = f"""
    SELECT at_ms, seq, round FROM indexed_rounds
    WHERE {_HAS_TERMS} AND largest[%(seat)s + 1] >= %(least)s
    """
# The lateral join takes the spans of time in turn, and stops as soon as it has enough rounds.
_BY_TIME: Final = f"""
    SELECT found.* FROM (
        SELECT unnest(range_agg(run) * %(spans)s::int8multirange) AS span
        FROM summaries, int8range(earliest_ms, latest_ms, '[]') AS run
        WHERE run && %(spans)s::int8multirange AND earliest_ms <= %(at_ms)s
            AND largest >= %(least)s AND {_HAS_TERMS}
        ORDER BY span DESC
    ) AS spans, LATERAL (
        {_MAY_MATCH} AND at_ms >= lower(span)
            AND at_ms <= least(upper(span) - 1, %(at_ms)s)
            AND (at_ms < %(at_ms)s OR seq <= %(seq)s)
        ORDER BY at_ms DESC, seq DESC LIMIT %(limit)s
    ) AS found LIMIT %(limit)s
    """
_BY_PLACE: Final = (
    _MAY_MATCH + "AND seq BETWEEN %(first)s AND %(last)s ORDER BY seq DESC LIMIT %(limit)s"
)


_LATEST: Final = """
    SELECT number, (SELECT max(seq) FROM copied_records WHERE copy = number), simulated
    FROM copies JOIN indexed_copies AS indexed ON copy = number, pool
    WHERE name = %(table)s AND %(journal)s IN ('', identity) AND finished IS NOT NULL
    ORDER BY indexed.at DESC LIMIT 1
    """


@contextmanager
def _snapshot(settings: Settings) -> Iterator["Database"]:
    with connect(settings.link) as database:
        # A reader keeps no table waiting, so it may take its time between statements.
        database.configure(
            {"idle_in_transaction_session_timeout": f"{COMMAND_PATIENCE_S}s", "jit": "off"}
        )
        with database.transaction("ISOLATION LEVEL REPEATABLE READ, READ ONLY"):
            require_schema(database)
            yield database


@contextmanager
def open_floor(settings: Settings) -> Iterator[RoundArchive]:
    """One snapshot of the config's server. A table's role finds only its own records."""
    with _snapshot(settings) as database:
        pool = SharedPool(database, settings.table)
        present = database.rows(_PRESENT)
        heads = {row[0]: row[1] for row in present}
        records = open_copies(database, heads, simulated=pool.simulated)
        books = [CopyBook(database, copy, records[copy], *rest) for copy, _, *rest in present]
        yield RoundArchive(books, pool)


@contextmanager
def open_latest(settings: Settings, table: str, journal: str = "") -> Iterator[CopyRecords]:
    """One table's copy to its very end, which may be in a round that is revealed and not yet paid.

    Without a `journal`, it is the one that the table is using.
    """
    with _snapshot(settings) as database:
        found = database.rows(_LATEST, table=table, journal=journal)
        if not found:
            raise NotFoundError(f"There are no records of table {table!r}.")
        [(copy, end, simulated)] = found
        yield open_copies(database, {copy: end}, simulated=simulated)[copy]


class _Extent(NamedTuple):
    first: int
    last: int
    earliest_ms: int
    latest_ms: int


class CopyBook(Book):
    def __init__(
        self,
        database: "Database",
        copy: int,
        records: CopyRecords,
        table: str,
        journal: str,
        behind: bool,
        dealers: list[str],
    ) -> None:
        self._dealers = dealers
        self._database = database
        self._copy = copy
        self.records = records
        self.table, self.journal, self.behind = table, journal, behind

    def period(self, times: range, language: str) -> BookPeriod:
        stored = self._database.rows(
            "SELECT first, last, earliest_ms, latest_ms FROM summaries WHERE copy = %(copy)s",
            copy=self._copy,
        )
        runs = [self._as_counted(_Extent(*row)) for row in stored]
        near = [
            run for run in runs if run.latest_ms >= times.start and run.earliest_ms < times.stop
        ]
        found = self._summaries(min(near).first, max(near).first) if near else []
        inside = [index for index, each in enumerate(found) if self.counted_ms(each) in times]
        if inside:
            found = found[inside[0] : inside[-1] + 1]
            return BookPeriod(range(found[0].first, found[-1].last + 1), found)
        runs += (
            self._as_counted(_Extent(s.first, s.last, s.earliest_ms, s.latest_ms)) for s in found
        )
        earlier = ((run.latest_ms, run.last) for run in runs if run.latest_ms < times.start)
        _, before = max(earlier, default=(0, 0))
        return BookPeriod(range(before + 1, before + 1), [])

    def _as_counted(self, run: _Extent) -> _Extent:
        stretch = self.records.dating.stretch_at(run.first)
        return _Extent(run.first, run.last, *[stretch.counted_ms] * 2) if stretch else run

    def _summaries(self, first: int, last: int) -> list[RecordSummary]:
        found = []
        for (text,) in self._database.rows(
            "SELECT summary FROM summaries"
            " WHERE copy = %(copy)s AND first BETWEEN %(first)s AND %(last)s ORDER BY first",
            copy=self._copy,
            first=first,
            last=last,
        ):
            summary = SUMMARY.decode(text)
            if self.calendar.day_of(summary.earliest_ms) == self.calendar.day_of(summary.latest_ms):
                found.append(summary)
            else:  # the table's time zone or gaming day has changed since
                found += summarise(self.records, range(summary.first, summary.last + 1))
        return found

    def by_time(self, wanted: Criteria, spans: list[range], upto: Ending) -> Iterator[Ending]:
        ranges = ",".join(f"[{each.start},{each.stop})" for each in spans)
        asked, limit = self._asked(wanted) | {"spans": f"{{{ranges}}}"}, _FIRST_BATCH
        while True:
            batch = self._database.rows(_BY_TIME, **asked, **upto._asdict(), limit=limit)
            yield from map(Ending._make, batch)
            if len(batch) < limit:
                return
            upto, limit = Ending(batch[-1][0], batch[-1][1] - 1), min(8 * limit, BATCH)

    def by_place(self, wanted: Criteria, first: int, last: int) -> Iterator[Ending]:
        asked = self._asked(wanted)
        while batch := self._database.rows(_BY_PLACE, **asked, first=first, last=last, limit=BATCH):
            yield from map(Ending._make, batch)
            last = batch[-1][1] - 1

    def next_endings(self, times: list[int]) -> list[int | None]:
        found = self._database.rows(
            """
            SELECT (SELECT min(at_ms) FROM indexed_rounds WHERE copy = %(copy)s AND at_ms >= since)
            FROM unnest(%(times)s::bigint[]) WITH ORDINALITY AS asked (since, place) ORDER BY place
            """,
            copy=self._copy,
            times=times,
        )
        return [at_ms for (at_ms,) in found]

    def _asked(self, wanted: Criteria) -> dict[str, object]:
        return {
            "copy": self._copy,
            "terms": wanted.terms,
            "seat": wanted.seat,
            "least": wanted.least,
            "dealers": wanted.dealer_terms(self._dealers),
        }
