"""Reading the server's copies of the tables' records.

A table has one copy, and begins another whenever its journal no longer continues the last. Each
holds a whole chain from its first record, so the table's newest copy is its present journal.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final, LiteralString, NamedTuple

from controller.errors import StudtableError
from controller.journal.store.chain import Head, Row
from controller.journal.store.source import FOREVER, RecordSource
from controller.link.database import Database
from controller.names import EARLIEST_MS

_ROWS: Final = (
    "SELECT seq, at_ms, round, kind, body, hash FROM copied_records WHERE copy = %(copy)s"
)

# All the changes of the clock, the last rules and start, and any one record of an unset clock.
# Each comes with the hash before it, which checking it would otherwise have to ask for.
_ALWAYS_NEEDED: Final = """
    SELECT number, (SELECT hash FROM copied_records WHERE copy = number AND seq = needed.seq - 1),
        seq, at_ms, round, kind, body, hash
    FROM unnest(%(copies)s::integer[], %(heads)s::bigint[]) AS wanted (number, head), LATERAL (
        (SELECT * FROM copied_records WHERE copy = number AND kind = 'clock')
        UNION ALL SELECT last.* FROM unnest(%(lasts)s::text[]) AS sought, LATERAL (
            SELECT * FROM copied_records
            WHERE copy = number AND (kind, seq) BETWEEN (sought, 0) AND (sought, head)
            ORDER BY kind DESC, seq DESC LIMIT 1
        ) AS last UNION ALL (
            SELECT * FROM copied_records WHERE copy = number AND at_ms < %(earliest)s LIMIT 1
        )
    ) AS needed
    """
_LASTS: Final = ["rules", "started"]
_BATCH: Final = 2000
_BATCH_ROWS: Final = f"""
    {_ROWS} AND seq BETWEEN %(first)s AND %(last)s
        AND (kind = ANY(%(kinds)s::text[]) OR %(kinds)s::text[] IS NULL)
    ORDER BY seq
    """
_NEXT_BATCH: Final = """
    SELECT seq, (
        SELECT seq FROM copied_records
        WHERE copy = %(copy)s AND seq <= least(first.seq, %(most)s - %(batch)s) + %(batch)s
        ORDER BY seq DESC LIMIT 1
    ) AS last FROM copied_records AS first
    WHERE copy = %(copy)s AND seq > %(after)s ORDER BY seq LIMIT 1
    """


class UnreadableCopyError(StudtableError):
    """A copy holds something that this software cannot make out."""


class ServerCopy(NamedTuple):
    number: int
    key: str
    name: str
    identity: str
    end: Head | None
    """None while it has no records."""


def list_copies(database: Database, name: str | None = None) -> list[ServerCopy]:
    """The copies that this role can reach, of one table or of all, oldest first."""
    found = database.rows(
        """
        SELECT number, key, name, identity, seq, hash FROM copies LEFT JOIN LATERAL (
            SELECT seq, hash FROM copied_records WHERE copy = number ORDER BY seq DESC LIMIT 1
        ) AS last ON true
        WHERE name = %(name)s OR %(name)s::text IS NULL ORDER BY number
        """,
        name=name,
    )
    return [
        ServerCopy(number, key, table, identity, Head(seq, digest) if seq else None)
        for number, key, table, identity, seq, digest in found
    ]


def copied_rows(database: Database, copy: int, kinds: list[str] | None = None) -> Iterator[Row]:
    """A copy's records in order, or only those of some kinds. Their hashes are not checked."""
    after = 0
    # Each batch has both its ends. With only a LIMIT, a server that has yet to analyse the table
    # sorts all the rest of the copy for every one.
    while ends := database.row(_NEXT_BATCH, copy=copy, after=after, batch=_BATCH, most=FOREVER):
        first, after = ends
        batch = database.rows(_BATCH_ROWS, copy=copy, first=first, last=after, kinds=kinds)
        yield from map(_record, batch)


def open_copies(
    database: Database, heads: Mapping[int, int], *, simulated: bool = False
) -> dict[int, "CopyRecords"]:
    """Each copy up to a place. What every use of them needs is read in one statement."""
    known: dict[int, dict[Row, bytes | None]] = {copy: {} for copy in heads}
    for copy, before, *columns in database.rows(
        _ALWAYS_NEEDED,
        copies=list(heads),
        heads=list(heads.values()),
        lasts=_LASTS,
        earliest=EARLIEST_MS,
    ):
        known[copy][_record(columns)] = before
    return {
        copy: CopyRecords(database, copy, heads[copy], rows, simulated)
        for copy, rows in known.items()
    }


class CopyRecords(RecordSource):
    """One copy, read as its table's journal is."""

    def __init__(
        self,
        database: Database,
        copy: int,
        upto: int,
        known: Mapping[Row, bytes | None],
        simulated: bool,
    ) -> None:
        """`known` has the rows that are already read, each with the hash before it."""
        self._database = database
        self._copy = copy
        self._known = sorted(known)
        self._hashes = {row.seq - 1: before for row, before in known.items()}
        self.simulated = simulated
        self.head = Head(upto, b"")  # a copy's chain is for `verify` to check

    @property
    def where(self) -> str:
        return f"the server's copy {self._copy}"

    def damaged(self, cause: str) -> UnreadableCopyError:
        return UnreadableCopyError(
            f"The server's copy {self._copy} cannot be used: {cause}. If its table runs a later "
            "studtable, upgrade this machine's."
        )

    def select(self, kind: str | None, after: int, upto: int, limit: int) -> list[Row]:
        if kind == "clock" or (kind in _LASTS and (upto, limit) == (self.head.seq, -1)):
            rows = [row for row in self._known if row.kind == kind and after < row.seq <= upto]
            return rows[:limit] if limit > 0 else rows[limit:][::-1]
        # Compared as a pair, they keep the planner off the primary key, which is slow for a kind
        # that this copy seldom has.
        key, of_kind = ("kind, seq", "%(kind)s, ") if kind else ("seq", "")
        order = key if limit > 0 else key.replace(",", " DESC,") + " DESC"
        return self._rows(
            f" AND ({key}) > ({of_kind}%(after)s) AND ({key}) <= ({of_kind}%(upto)s)"
            f" ORDER BY {order} LIMIT %(limit)s",
            kind=kind,
            after=after,
            upto=upto,
            limit=abs(limit),
        )

    def head_at(self, seq: int) -> Head | None:
        known = self._hashes.get(seq)
        return Head(seq, known) if known else super().head_at(seq)

    def select_round(self, number: int, after: int, kind: str | None) -> list[Row]:
        rows = sorted(self._rows(" AND round = %(round)s", round=number))
        return [
            row for row in rows if after < row.seq <= self.head.seq and kind in (None, row.kind)
        ]

    def unset_runs(self) -> list[tuple[Any, ...]]:
        if all(row.at_ms >= EARLIEST_MS for row in self._known):
            return []
        return self._database.rows(
            """
            SELECT min(seq), max(seq) FROM (
                SELECT seq, seq - row_number() OVER (ORDER BY seq) AS run FROM copied_records
                WHERE copy = %(copy)s AND at_ms < %(earliest)s AND seq <= %(upto)s
            ) AS unset GROUP BY run
            """,
            copy=self._copy,
            earliest=EARLIEST_MS,
            upto=self.head.seq,
        )

    def _rows(self, rest: LiteralString, **values: object) -> list[Row]:
        return list(map(_record, self._database.rows(_ROWS + rest, copy=self._copy, **values)))


def _record(columns: Sequence[Any]) -> Row:
    seq, at_ms, round_, kind, body, digest = columns
    return Row(seq, at_ms, round_, kind, body.encode(), digest)
