"""The least that SQLite can do to make one change durable, as a yardstick."""

import sqlite3
import time
from pathlib import Path


class BareCommit:
    def __init__(self, folder: Path) -> None:
        self._db = sqlite3.connect(folder / "bare.db", isolation_level=None)
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        self._db.execute("CREATE TABLE rows (value)")

    def time_ms(self) -> float:
        started = time.perf_counter()
        self._db.execute("INSERT INTO rows VALUES (1)")
        return (time.perf_counter() - started) * 1000

    def close(self) -> None:
        self._db.close()
