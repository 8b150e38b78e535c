"""What is really on the disk, read through a connection of the referee's own."""

import sqlite3
from pathlib import Path
from typing import Final

import msgspec

from controller.journal.store.folder import JOURNAL
from controller.table.records import Fact
from controller.table.state import TableState

_FACT: Final[msgspec.json.Decoder[Fact]] = msgspec.json.Decoder(Fact)
_STATE: Final = msgspec.json.Decoder(TableState)


class JournalOnDisk:
    def __init__(self, folder: Path) -> None:
        self._uri = f"{(folder / JOURNAL).absolute().as_uri()}?mode=ro"
        self._db: sqlite3.Connection | None = None
        self.skip_to_end()

    def skip_to_end(self) -> None:
        (self._seq,) = self._connection().execute("SELECT max(seq) FROM records").fetchone()

    def state(self) -> TableState:
        rows = self._connection().execute("SELECT body FROM state WHERE slot = 1").fetchall()
        return _STATE.decode(rows[0][0])

    def new_facts(self) -> list[Fact]:
        """Those written since the last call."""
        query = "SELECT seq, body FROM records WHERE seq > ? ORDER BY seq"
        rows = self._connection().execute(query, (self._seq,)).fetchall()
        if rows:
            self._seq = rows[-1][0]
        return [_FACT.decode(body) for _, body in rows]

    def close(self) -> None:
        """Close the file, so that the next start must recover it as after a real power cut."""
        if self._db is not None:
            self._db.close()
            self._db = None

    def _connection(self) -> sqlite3.Connection:
        if self._db is None:
            self._db = sqlite3.connect(self._uri, uri=True)
        return self._db
