"""The stored format: its tables, its version, and the way up from older versions."""

import os
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from enum import IntEnum
from pathlib import Path
from typing import Final

from controller.journal.store.chain import Row, Snapshot


def _to_format_2(db: sqlite3.Connection) -> None:
    """The JSON of rounds and of the state has changed too, and `format_1` reads the old."""
    db.execute("ALTER TABLE state ADD COLUMN commits INTEGER NOT NULL DEFAULT 0")


MIGRATIONS: Final[list[Callable[[sqlite3.Connection], None]]] = [_to_format_2]
"""The first takes format 1 to 2, and so on. None may rewrite a record: that breaks the chain."""

PAGE_BYTES: Final = 8192
SMALL_CACHE: Final = "PRAGMA cache_size = -512"
"""In KiB. A writer only touches the newest pages, and a reader seldom reads one twice."""
HAS_HIT: Final = """kind = 'round' AND instr(body, '"prize_status":"won"')"""

_TABLES: Final = f"""
CREATE TABLE records (
    seq INTEGER PRIMARY KEY,
    at_ms INTEGER NOT NULL,
    round INTEGER,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    hash BLOB NOT NULL
);
CREATE INDEX by_time ON records (at_ms);
CREATE INDEX by_kind ON records (kind);
CREATE INDEX by_round ON records (round) WHERE round IS NOT NULL;
CREATE INDEX hits ON records (round) WHERE {HAS_HIT};
CREATE TRIGGER never_edited BEFORE UPDATE ON records
    BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER never_deleted BEFORE DELETE ON records
    BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER never_replaced BEFORE INSERT ON records
    WHEN NEW.seq <= (SELECT max(seq) FROM records)
    BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TABLE state (
    slot INTEGER PRIMARY KEY,
    seq INTEGER NOT NULL,
    hash BLOB NOT NULL,
    restored INTEGER NOT NULL,
    follows BLOB NOT NULL,
    body TEXT NOT NULL,
    seal BLOB NOT NULL,
    commits INTEGER NOT NULL DEFAULT 0
);
"""

# State slot 1 is the table as it stands. While a round is open, slot 2 is the table before it.
# Whatever a damaged column holds, what is to be hashed is read as bytes.
SELECT_STATE: Final = """
    SELECT slot, seq, CAST(hash AS BLOB), restored, CAST(follows AS BLOB),
        ifnull(CAST(body AS BLOB), x''), seal
    FROM state ORDER BY slot"""
UPDATE_STATE: Final = """
    UPDATE state SET seq = ?, hash = ?, restored = ?, follows = ?, body = CAST(? AS TEXT), seal = ?,
        commits = ?
    WHERE slot = 1"""
KEEP_PUBLISHED: Final = """
    INSERT INTO state SELECT 2, seq, hash, restored, follows, body, seal, 0 FROM state"""
DROP_PUBLISHED: Final = "DELETE FROM state WHERE slot = 2"
SELECT_ROWS: Final = """
    SELECT seq, at_ms, round, kind, ifnull(CAST(body AS BLOB), x''), ifnull(CAST(hash AS BLOB), x'')
    FROM records"""
INSERT_ROW: Final = "INSERT INTO records VALUES (?, ?, ?, ?, CAST(? AS TEXT), ?)"


class Mark(IntEnum):
    """What a file is. This is SQLite's application id, which can be read without its log."""

    LIVE = int.from_bytes(b"STLJ")
    SIMULATED = int.from_bytes(b"STSJ")
    LIVE_BACKUP = int.from_bytes(b"STLB")
    SIMULATED_BACKUP = int.from_bytes(b"STSB")

    @classmethod
    def of(cls, *, simulated: bool, backup: bool) -> "Mark":
        if backup:
            return cls.SIMULATED_BACKUP if simulated else cls.LIVE_BACKUP
        return cls.SIMULATED if simulated else cls.LIVE

    @property
    def simulated(self) -> bool:
        return self in (Mark.SIMULATED, Mark.SIMULATED_BACKUP)

    @property
    def backup(self) -> bool:
        return self in (Mark.LIVE_BACKUP, Mark.SIMULATED_BACKUP)


def latest_format() -> int:
    return 1 + len(MIGRATIONS)


def stored_format(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def commit_count(db: sqlite3.Connection) -> int:
    """It only ever rises: after a loss it goes on from the count that was lost."""
    if stored_format(db) < 2:
        return 0
    return int(db.execute("SELECT total(commits) FROM state WHERE slot = 1").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """Bring a journal up to date. Each step is one transaction, so a cut loses only that step."""
    for version in range(stored_format(db), latest_format()):
        with db:
            db.execute("BEGIN IMMEDIATE")
            MIGRATIONS[version - 1](db)
            db.execute(f"PRAGMA user_version = {version + 1}")


def write_file(path: Path, mark: Mark, rows: Iterable[Row], *snapshots: Snapshot) -> None:
    """Write a whole new journal, unsynced, under a name that nothing else is using."""
    os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
    with closing(sqlite3.connect(path)) as db:
        db.executescript(
            f"""PRAGMA page_size = {PAGE_BYTES}; PRAGMA journal_mode = OFF;
            PRAGMA synchronous = OFF; PRAGMA application_id = {mark}; {SMALL_CACHE};
            PRAGMA user_version = {latest_format()}; BEGIN; {_TABLES}"""
        )
        db.executemany(INSERT_ROW, rows)
        for slot, kept in enumerate(snapshots, 1):
            db.execute(
                "INSERT INTO state VALUES (?, ?, ?, ?, ?, CAST(? AS TEXT), ?, 0)", (slot, *kept)
            )
        db.commit()
        if not mark.backup:
            db.execute("PRAGMA journal_mode = WAL")
