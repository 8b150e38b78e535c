"""The journal's one writer. Records and the state that follows from them land together."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Final

from controller.errors import StudtableError
from controller.files import sync_to_disk
from controller.journal.store import chain, opening, prints, schema
from controller.journal.store.chain import Row, Snapshot
from controller.journal.store.errors import FAILURES, DamagedError, StorageError, explain
from controller.journal.store.folder import (
    JOURNAL,
    Folder,
    beside,
    has_journal,
    set_log_aside,
)
from controller.journal.store.losses import LossWatch
from controller.journal.store.open_files import LOG_BYTES, OpenFiles
from controller.journal.store.schema import Mark
from controller.table.records import Record, RecordsLost

__all__ = ["Journal", "StorageError"]

Connect = Callable[..., sqlite3.Connection]

_BUSY_S: Final = 1.0


class Journal:
    """Made by `open`, and used by one thread at a time."""

    def __init__(self, folder: Folder, simulated: bool, sync: bool, connect: Connect) -> None:
        self._folder = folder
        self.data = folder.path
        self._path = folder.journal
        self.simulated = simulated
        self._sync = sync
        self._connect = connect
        self._db: sqlite3.Connection | None = None
        self._files: OpenFiles | None = None
        self._watch = LossWatch(folder, sync=sync)
        self._closed = False

        if not has_journal(folder.path):
            self._create()
        self._stored = self._inspect()
        """What the file held when it was last read or written."""
        self._acknowledged = self._stored.head
        """The end of the last commit that was reported as done."""
        self.state = opening.decode_state(self._path, self._stored)
        """The table as it was found, or None if it is new."""
        self.restored = bool(self._stored.restored or self.losses)
        """This is an earlier copy of the table's journal, and nothing has been committed since."""
        self._watch.begin(restored=self.restored)
        prints.begin(folder.path, self._stored.seq, sync=sync)

    @property
    def losses(self) -> Sequence[RecordsLost]:
        """What was found missing at the start. The first commit is to put it on record."""
        return self._watch.losses

    @classmethod
    def open(
        cls,
        folder: Path,
        *,
        simulated: bool,
        sync: bool = True,
        connect: Connect = sqlite3.connect,
    ) -> "Journal":
        """Take a folder's journal, or start one. A disk that only reads fails at `commit`."""
        try:
            locked = Folder(folder)
            try:
                return cls(locked, simulated, sync, connect)
            except BaseException:
                locked.release()
                raise
        except FAILURES as error:
            blamed = folder if isinstance(error, OSError) else folder / JOURNAL
            raise explain(blamed, error) from error

    def commit(
        self, records: Sequence[Record], state: bytes, *, publish: bool, pays: bool = False
    ) -> None:
        """Append the records and replace the state. Readers see neither until one is published.

        If money may move on this commit it `pays`, and its mark is synced too.
        After a `StorageError`, call again with the same records and any that have come since.
        """
        rows = chain.extend(self._acknowledged, records)
        try:
            db = self._db or self._reconnect()
            assert self._files is not None
            self._files.before_commit()
            self._write(db, rows, state, publish)
            self._files.after_commit()
            self._watch.committed(self._stored, self._files.synced_bytes, sync=pays)
        except FAILURES as error:
            self._disconnect()
            raise explain(self._path, error, probe=False) from error
        except StorageError:
            self._disconnect()
            raise
        self._acknowledged = self._stored.head
        self.restored = False

    def close(self) -> None:
        self._closed = True
        try:
            self._disconnect(fold_log=True)
        finally:
            self._folder.release()

    def abandon(self) -> None:
        """Let go as a dying process would, leaving the log for the next start to recover."""
        self._disconnect()
        self.close()

    def _create(self) -> None:
        """Build the file under another name, so that a cut leaves a whole journal or none."""
        self._folder.make_private()
        draft = beside(self._path, ".new")
        for suffix in ("", "-wal", "-shm", "-journal"):
            beside(draft, suffix).unlink(missing_ok=True)
        empty = chain.seal(chain.origin(self.simulated), b"", self.simulated)
        schema.write_file(draft, Mark.of(simulated=self.simulated, backup=False), (), empty)
        if self._sync:
            sync_to_disk(draft)
        draft.rename(self._path)
        if self._sync:
            sync_to_disk(self._folder.path)
            sync_to_disk(self._folder.path.absolute().parent)

    def _inspect(self) -> Snapshot:
        """Check the journal read-only, so that a damaged or foreign one is never written to."""
        mark = opening.read_mark(self._path)
        if mark.simulated != self.simulated:
            holds, wanted = ("simulated", "live") if mark.simulated else ("live", "simulated")
            raise StudtableError(
                f"{self._folder.path} holds the records of a {holds} table, and {wanted} play is "
                "never written there. Name another folder with --data."
            )
        self._watch.require_same_journal(mark)
        if mark.backup or beside(self._path, "-journal").exists():
            self._adopt(mark)
        with closing(opening.connect_read_only(self._path, mark)) as db:
            current, _ = opening.read_snapshots(db, self._path, mark)
            opening.check_end(db, self._path, mark, current)
            self._watch.check(db, current)
            outdated = schema.stored_format(db) < schema.latest_format()
        self._folder.make_private()
        self._watch.keep_evidence(current)
        if outdated:
            opening.decode_state(self._path, current)  # if it fails, the old release can still run
            with closing(self._connect_writer()) as db:
                schema.migrate(db)
                current, _ = opening.read_snapshots(db, self._path, mark)
        return current

    def _adopt(self, mark: Mark) -> None:
        """Make a restored backup the table's journal, or finish doing so after a cut."""
        if not beside(self._path, "-journal").exists():
            with closing(opening.connect_read_only(self._path, mark)) as db:
                current, _ = opening.read_snapshots(db, self._path, mark)
                opening.check_end(db, self._path, mark, current)
        if mark.backup:
            set_log_aside(self._path)
        self._path.chmod(0o600)
        with closing(sqlite3.connect(self._path)) as db:
            db.execute(f"PRAGMA application_id = {Mark.of(simulated=mark.simulated, backup=False)}")
            db.execute("PRAGMA journal_mode = WAL")

    def _connect_writer(self) -> sqlite3.Connection:
        db = self._connect(
            opening.uri(self._path, "mode=rw"),
            uri=True,
            timeout=_BUSY_S,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            level = 2 if self._sync else 0  # FULL or OFF
            db.execute(f"PRAGMA synchronous = {level}")
            (mode,) = db.execute("PRAGMA journal_mode = WAL").fetchone()
            if (mode, *db.execute("PRAGMA synchronous").fetchone()) != ("wal", level):
                raise StorageError(
                    f"SQLite cannot keep a synced write-ahead log for {self._path}. "
                    "Put the data folder on a local disk."
                )
            db.execute("PRAGMA wal_autocheckpoint = 0")
            db.execute(f"PRAGMA journal_size_limit = {LOG_BYTES}")
            db.execute(schema.SMALL_CACHE)
        except BaseException:
            db.close()
            raise
        return db

    def _reconnect(self) -> sqlite3.Connection:
        """Connect, and learn what really became of any commit that reported a failure."""
        if self._closed:
            raise StorageError(f"The journal {self._path} has been closed. Open it again.")
        found = self._inspect()
        self._db = self._connect_writer()
        self._files = OpenFiles(self._path, self._db)
        if found != self._stored:
            # It landed, but perhaps only in memory: writing it out again makes it durable.
            if not self._files.checkpoint("FULL"):
                raise self._files.held_back()
            self._stored = found
        return self._db

    def _write(self, db: sqlite3.Connection, rows: list[Row], state: bytes, publish: bool) -> None:
        stored = self._stored
        head = rows[-1].head if rows else self._acknowledged
        if stored.head != self._acknowledged:
            if stored.head not in (row.head for row in rows):
                raise DamagedError(self._path, "it was changed while the table was running")
            rows = [row for row in rows if row.seq > stored.seq]

        follows = b"" if publish else stored.follows or stored.seal
        snapshot = chain.seal(head, state, self.simulated, follows)
        db.execute("BEGIN IMMEDIATE")
        if follows != stored.follows:
            db.execute(schema.DROP_PUBLISHED if publish else schema.KEEP_PUBLISHED)
        if rows:
            db.executemany(schema.INSERT_ROW, rows)
        if db.execute(schema.UPDATE_STATE, (*snapshot, self._watch.next_commit)).rowcount != 1:
            raise DamagedError(self._path, "the table's state is missing")
        db.commit()
        self._stored = snapshot

    def _disconnect(self, *, fold_log: bool = False) -> None:
        db, files, self._db, self._files = self._db, self._files, None, None
        if files is not None:
            files.close(fold_log=fold_log)
        elif db is not None:
            db.close()
