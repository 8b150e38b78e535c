"""One of the server's copies, read as its table's journal is."""

from typing import TYPE_CHECKING, Any, Final, LiteralString

from controller.errors import StudtableError
from controller.journal.store.chain import Head, Row
from controller.journal.store.source import RecordSource
from controller.names import EARLIEST_MS

if TYPE_CHECKING:
    from controller.link.database import Database

_ROWS: Final = (
    "SELECT seq, at_ms, round, kind, body, hash FROM copied_records WHERE copy = %(copy)s"
)


class UnreadableCopyError(StudtableError):
    """A copy holds something that this software cannot make out."""


class CopyRecords(RecordSource):
    def __init__(self, database: "Database", copy: int, upto: int, *, simulated: bool) -> None:
        self._database = database
        self._copy = copy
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
        # Ordering by kind too keeps the planner off the primary key when a kind is rare.
        of_kind, by = (
            (" AND kind = ANY(ARRAY[%(kind)s])", "kind{0}, seq{0}") if kind else ("", "seq{0}")
        )
        order = by.format(" DESC" if limit < 0 else "")
        return self._rows(
            f"{of_kind} AND seq > %(after)s AND seq <= %(upto)s ORDER BY {order} LIMIT %(limit)s",
            kind=kind,
            after=after,
            upto=upto,
            limit=abs(limit),
        )

    def select_round(self, number: int, after: int, kind: str | None) -> list[Row]:
        rows = sorted(self._rows(" AND round = %(round)s", round=number))
        return [
            row for row in rows if after < row.seq <= self.head.seq and kind in (None, row.kind)
        ]

    def unset_runs(self) -> list[tuple[Any, ...]]:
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

    def last_round(self) -> int:
        (number,) = self._database.row(
            "SELECT coalesce(max(round), 0) FROM copied_records"
            " WHERE copy = %(copy)s AND kind = 'round' AND seq <= %(upto)s",
            copy=self._copy,
            upto=self.head.seq,
        )
        return int(number)

    def _rows(self, rest: LiteralString, **values: object) -> list[Row]:
        found = self._database.rows(_ROWS + rest, copy=self._copy, **values)
        return [Row(*row[:4], row[4].encode(), row[5]) for row in found]
