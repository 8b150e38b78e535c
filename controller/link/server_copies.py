"""Copies of a table's records on the server of `link.url`, over a connection of their own."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from controller.errors import StudtableError
from controller.journal.copies.checkpoint import Checkpoint
from controller.journal.copies.place import Copy
from controller.journal.store.chain import Row
from controller.journal.store.source import FOREVER
from controller.link.connect import COMMAND_PATIENCE_S, connect, require_standby
from controller.link.copy_records import copied_rows, list_copies
from controller.link.database import Database
from controller.link.errors import OutageError
from controller.link.indexer import index_copy, index_whole
from controller.link.members import require_kind
from controller.link.schema import require_schema
from controller.names import CopyPlace
from controller.settings.model import LinkSettings

log = logging.getLogger(__name__)

PATIENCE_S: Final = 10.0
SILENCE_S: Final = 30.0
"""The server frees a dead table's connection after this long."""
_SPAN: Final = 1000
"""The server keeps the last state in each run of this many records."""

# One statement, so that a table which dies in the midst of it leaves no transaction open.
_APPEND: Final = """
    WITH unchanged AS (
        SELECT WHERE %(end)s = (
            SELECT coalesce(max(seq), 0) FROM copied_records WHERE copy = %(copy)s
        )
    ), added AS (
        INSERT INTO copied_records (copy, seq, at_ms, round, kind, body, hash)
        SELECT %(copy)s, seq, at_ms, round, kind, body::json, hash FROM unchanged, unnest(
            %(seq)s::bigint[], %(at_ms)s::bigint[], %(round)s::bigint[], %(kind)s::text[],
            %(body)s::text[], %(hash)s::bytea[]
        ) AS new (seq, at_ms, round, kind, body, hash)
    ), kept AS (
        INSERT INTO copied_states (copy, span, seq, checkpoint)
        SELECT %(copy)s, %(span)s, %(head)s, %(checkpoint)s::bytea FROM unchanged
        WHERE %(checkpoint)s::bytea IS NOT NULL
        ON CONFLICT (copy, span)
            DO UPDATE SET at = now(), seq = excluded.seq, checkpoint = excluded.checkpoint
    )
    SELECT true FROM unchanged
    """


class ServerCopies:
    name: CopyPlace = "server"

    def __init__(self, link: LinkSettings, table: str) -> None:
        self._link = link
        self._table = table

    @contextmanager
    def open(self, simulated: bool | None) -> Iterator["_OpenCopies"]:
        reading = simulated is None
        with connect(self._link, COMMAND_PATIENCE_S if reading else PATIENCE_S) as database:
            require_schema(database)
            (kind,) = database.row("SELECT simulated FROM pool")
            if simulated is not None:
                require_kind(pool=kind, table=simulated)
                require_standby(database)
                database.configure({"idle_session_timeout": f"{SILENCE_S}s"})
            yield _OpenCopies(database, self._table, kind)


class _OpenCopies:
    def __init__(self, database: Database, table: str, simulated: bool) -> None:
        self._database = database
        self._table = table
        self.simulated = simulated
        self._indexed = 0

    def all(self) -> list[Copy]:
        found = list_copies(self._database, self._table)
        return [Copy(each.number, each.key, each.identity, each.end) for each in found]

    def begin(self, key: str, identity: str) -> Copy:
        (number,) = self._database.row(
            "INSERT INTO copies (key, name, identity) VALUES (%(key)s, %(name)s, %(identity)s)"
            " RETURNING number",
            key=key,
            name=self._table,
            identity=identity,
        )
        return Copy(number, key, identity, None)

    def append(self, copy: Copy, rows: Sequence[Row], checkpoint: Checkpoint | None) -> None:
        columns = {name: [getattr(row, name) for row in rows] for name in Row._fields}
        columns["body"] = [row.body.decode() for row in rows]
        head = checkpoint.head.seq if checkpoint else 0
        if not self._database.row(
            _APPEND,
            copy=copy.number,
            end=copy.end.seq if copy.end else 0,
            head=head,
            span=head // _SPAN,
            checkpoint=checkpoint.pack() if checkpoint else None,
            **columns,
        ):
            raise StudtableError(f"The server's copy {copy.number} changed while it was in use.")
        try:
            self._index(copy, rows, checkpoint)
        except OutageError:
            raise
        except Exception as error:  # the copy matters more than its index
            log.debug("The indexer failed", exc_info=True)
            cause = error if isinstance(error, StudtableError) else type(error).__name__
            log.warning("The floor's reports will lack this table's latest play: %s", cause)
            self._indexed = FOREVER

    def _index(self, copy: Copy, rows: Sequence[Row], checkpoint: Checkpoint | None) -> None:
        if checkpoint and checkpoint.finished_head.seq > self._indexed:
            index_whole(self._database, copy.number, checkpoint)
            self._indexed = checkpoint.finished_head.seq
        elif not checkpoint:  # catching up: go to the last round's end, so that no step is long
            ended = max((row.seq for row in rows if row.kind == "round"), default=0)
            if ended > self._indexed:
                index_copy(self._database, copy.number, ended)

    def rows(self, copy: Copy) -> Iterator[Row]:
        return copied_rows(self._database, copy.number)

    def checkpoint(self, copy: Copy, upto: int) -> Checkpoint | None:
        while found := self._database.row(
            "SELECT seq, checkpoint FROM copied_states WHERE copy = %(copy)s AND seq <= %(upto)s"
            " ORDER BY span DESC LIMIT 1",
            copy=copy.number,
            upto=upto,
        ):
            if checkpoint := Checkpoint.unpack(found[1]):
                return checkpoint
            upto = found[0] - 1
        return None
