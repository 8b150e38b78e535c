"""The journal's files while the writer has them open.

SQLite goes on writing to a file that has been deleted or overwritten, says nothing when a
checkpoint fails, and on closing folds the log into whatever is there. This sees to all three.
"""

import logging
import os
import sqlite3
from pathlib import Path
from typing import Final

from msgspec import Struct

from controller.journal.store.errors import StorageError
from controller.journal.store.opening import uri

log = logging.getLogger(__name__)

LOG_BYTES: Final = 4 * 2**20
"""How much log builds up between checkpoints, and so how much a restart must read."""
MAX_LOG_BYTES: Final = 16 * LOG_BYTES
"""How far a reader may make it grow, by holding checkpoints back, before play stops."""


class _Stamp(Struct, frozen=True):
    inode: int = 0
    size: int = 0
    written_ns: int = 0


def _stamp(path: str) -> _Stamp:
    try:
        status = os.stat(path)  # noqa: PTH116 (twice as fast, and on every commit's path)
    except FileNotFoundError:
        return _Stamp()
    return _Stamp(status.st_ino, status.st_size, status.st_mtime_ns)


def _inodes(main: _Stamp, wal: _Stamp, index: _Stamp) -> tuple[int, int, int]:
    return main.inode, wal.inode, index.inode


class OpenFiles:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self._path = str(path)
        self._db = db
        # Only the last connection to close folds the log in, and a read-only one cannot.
        self._last_out = sqlite3.connect(uri(path, "mode=ro"), uri=True, check_same_thread=False)
        self._last_out.execute("PRAGMA user_version").fetchall()
        self._seen = main, wal, _ = self._look()
        self._held_back = False
        self.synced_bytes = 0 if wal.size else main.size
        """The main file's size when it last held everything, or 0 if it has not yet."""

    def before_commit(self) -> None:
        if (now := self._look()) != self._seen:
            raise self._disturbed(now)
        size = now[1].size
        if size <= LOG_BYTES:
            return
        if self.checkpoint("PASSIVE"):
            self._held_back = False
        elif size > MAX_LOG_BYTES:
            raise self.held_back()
        elif size > 2 * LOG_BYTES and not self._held_back:
            self._held_back = True
            log.warning("%s", self.held_back())

    def after_commit(self) -> None:
        now = self._look()
        if _inodes(*now) != _inodes(*self._seen):
            raise self._disturbed(now)
        self._seen = now

    def checkpoint(self, mode: str) -> bool:
        """Fold the log into the main file. False if a reader kept some of it back."""
        busy, frames, folded = self._db.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()
        main = _stamp(self._path)
        self._seen = (main, *self._seen[1:])
        if busy or folded < frames:
            return False
        self.synced_bytes = main.size
        return True

    def held_back(self) -> StorageError:
        return StorageError(
            f"The log of {self._path} cannot be folded in, because another program is holding "
            "the journal open in a query. End that program."
        )

    def close(self, *, fold_log: bool) -> None:
        """Files that anyone else has touched are left as they are, whatever is asked."""
        try:
            if fold_log and self._look() == self._seen:
                self._last_out.close()
        finally:
            self._db.close()
            self._last_out.close()

    def _look(self) -> tuple[_Stamp, _Stamp, _Stamp]:
        path = self._path
        # Readers write to the index too, so only its identity counts.
        return _stamp(path), _stamp(f"{path}-wal"), _Stamp(_stamp(f"{path}-shm").inode)

    def _disturbed(self, now: tuple[_Stamp, _Stamp, _Stamp]) -> StorageError:
        (main, wal, _), (was_main, was_wal, _) = now, self._seen
        if main == was_main and wal.inode != was_wal.inode:
            self.checkpoint("FULL")  # a deleted log can be read only while it is still open
        name = "" if main != was_main else "-wal" if wal != was_wal else "-shm"
        return StorageError(
            f"{self._path}{name} was deleted or changed by another program while the table was "
            "running. Find out what did it."
        )
