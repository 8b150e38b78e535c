"""One table's copy to its very end, which may be in a round that is revealed and not yet paid."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from controller.journal.reports.archive import NotFoundError
from controller.link.connect import connect
from controller.link.copy_records import CopyRecords, open_copies
from controller.link.schema import require_schema
from controller.settings.model import Settings

_LATEST: Final = """
    SELECT number, (SELECT max(seq) FROM copied_records WHERE copy = number), simulated
    FROM copies JOIN indexed_copies AS indexed ON copy = number, pool
    WHERE name = %(table)s AND %(journal)s IN ('', identity) AND finished IS NOT NULL
    ORDER BY indexed.at DESC LIMIT 1
    """


@contextmanager
def open_latest(settings: Settings, table: str, journal: str = "") -> Iterator[CopyRecords]:
    """Without a `journal`, it is the one that the table is using."""
    with (
        connect(settings.link) as database,
        database.transaction("ISOLATION LEVEL REPEATABLE READ, READ ONLY"),
    ):
        require_schema(database)
        found = database.rows(_LATEST, table=table, journal=journal)
        if not found:
            raise NotFoundError(f"There are no records of table {table!r}.")
        [(copy, end, simulated)] = found
        yield open_copies(database, {copy: end}, simulated=simulated)[copy]
