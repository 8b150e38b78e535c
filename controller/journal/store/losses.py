"""The writer's watch for lost records: at its start, and whenever it connects again."""

import sqlite3
from contextlib import suppress

from msgspec import structs

from controller.files import sync_to_disk
from controller.journal.store import high_water, schema
from controller.journal.store.chain import Snapshot
from controller.journal.store.errors import DamagedError
from controller.journal.store.folder import Folder
from controller.journal.store.high_water import NO_HEAD, HighWaterMark
from controller.journal.store.schema import Mark
from controller.table.records import RecordsLost


class LossWatch:
    def __init__(self, folder: Folder, *, sync: bool) -> None:
        self._folder = folder
        self._path = folder.journal
        self._sync = sync
        self._mark = high_water.read_witness(folder.path)
        self._commits = 0
        """The journal's own count, when it was last read or written."""
        self._running = False
        self._restored = False
        self.losses: list[RecordsLost] = []

    @property
    def next_commit(self) -> int:
        return max(self._commits, self._mark.commits) + 1

    def require_same_journal(self, mark: Mark) -> None:
        if self._running and (mark.backup or not self._folder.is_in_place()):
            raise DamagedError(self._path, "it was replaced while the table was running")

    def check(self, db: sqlite3.Connection, current: Snapshot) -> None:
        """At the start a loss is for the table to record. Later, nothing more may be written."""
        high_water.check_size(self._path, self._mark)
        commits = schema.commit_count(db)
        if not self._running:
            loss = high_water.find_loss(db, self._path, current, self._mark)
            self.losses = [loss] if loss else []
        elif commits < self._commits:
            raise DamagedError(self._path, "its latest commits went while the table was running")
        self._commits = commits

    def keep_evidence(self, current: Snapshot) -> None:
        """The next commit would write over what is left of the log. A backup is no evidence."""
        if self.losses and not (self._running or current.restored):
            kept = self._folder.keep_damaged(f"{current.seq}-{self.next_commit}")
            self.losses = [structs.replace(loss, kept=kept) for loss in self.losses]

    def begin(self, *, restored: bool) -> None:
        """Put this process in the witness. The mark stands until any loss is on record."""
        self._running, self._restored = True, restored
        size = min(self._mark.file_bytes, self._path.stat().st_size)
        self._mark = self._mark._replace(file_bytes=size)
        with suppress(OSError):  # a disk that only reads fails at the first commit
            high_water.write_witness(self._folder.path, self._mark, sync=self._sync)
            if self._sync:
                sync_to_disk(self._folder.path)

    def committed(self, stored: Snapshot, file_bytes: int, *, sync: bool) -> None:
        old, self._commits = self._mark, self.next_commit
        published = NO_HEAD if self._restored else old.head
        self._mark = HighWaterMark(
            head=published if stored.follows else stored.head,
            records=stored.seq,
            commits=self._commits,
            file_bytes=file_bytes or old.file_bytes,
        )
        sync = self._sync and (sync or self._restored)
        high_water.write_witness(self._folder.path, self._mark, sync=sync)
        self._restored, self.losses = False, []
