"""A table's data folder: its files, their permissions, and the lock on them."""

import fcntl
import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import Final

from controller.errors import StudtableError
from controller.files import sync_to_disk
from controller.journal.store.errors import DamagedError

JOURNAL: Final = "journal.db"
WITNESS: Final = "journal.witness"


def beside(journal: Path, suffix: str) -> Path:
    return journal.with_name(journal.name + suffix)


def log_bytes(journal: Path) -> int:
    """The size of SQLite's write-ahead log, which holds the latest commits."""
    try:
        return beside(journal, "-wal").stat().st_size
    except FileNotFoundError:
        return 0


def has_journal(folder: Path) -> bool:
    """Whether a journal is there. One that has gone from its folder is damage, not a new table."""
    # Look for the traces first, since a table that is starting makes them after the journal.
    traces = [name for name in (WITNESS, f"{JOURNAL}-wal") if (folder / name).exists()]
    journal = folder / JOURNAL
    if journal.exists():
        return True
    if traces or journal.is_symlink():
        raise DamagedError(journal, "the file is missing from a folder that had one")
    return False


def set_log_aside(journal: Path) -> None:
    """Keep SQLite from applying an earlier journal's log to a backup copied in over it."""
    if log_bytes(journal):
        log = beside(journal, "-wal")
        log.rename(beside(log, f".replaced-{log.stat().st_mtime_ns}"))
    for suffix in ("-wal", "-shm"):
        beside(journal, suffix).unlink(missing_ok=True)
    sync_to_disk(journal.parent)


class Folder:
    """A data folder that this process alone may write, until it lets go or dies."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.journal = path / JOURNAL
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Locking the folder itself works on a read-only disk, and leaves no file to go stale.
        self._lock: int | None = os.open(path, os.O_RDONLY | os.O_DIRECTORY)
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self.release()
            holder = "another studtable process"
            with suppress(OSError, ValueError, IndexError):
                holder = f"studtable process {int((path / WITNESS).read_bytes().split()[0])}"
            raise StudtableError(
                f"The data folder {path} is already in use by {holder}. "
                "Stop that table first, or give this one a folder of its own with --data."
            ) from None

    def is_in_place(self) -> bool:
        """Whether the folder that was locked is still the one of that name."""
        return self._lock is not None and os.path.samestat(os.fstat(self._lock), self.path.stat())

    def keep_damaged(self, label: str) -> str:
        """Copy the files as they are into a folder beside them, once, and give its name.

        No connection may be open in this process, since reading the file would drop its locks.
        """
        import shutil

        kept = beside(self.journal, f".damaged-{label}")
        if not kept.exists():
            draft = beside(self.journal, ".damaged.new")
            draft.mkdir(mode=0o700, exist_ok=True)
            try:
                for name in (JOURNAL, f"{JOURNAL}-wal", WITNESS):
                    if (self.path / name).exists():
                        sync_to_disk(Path(shutil.copy2(self.path / name, draft)))
                sync_to_disk(draft)
                draft.rename(kept)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
            sync_to_disk(self.path)
        return kept.name

    def give_up_journal(self, label: str) -> None:
        """Keep the files as evidence, and clear the way for another journal to take the name."""
        self.keep_damaged(label)
        for name in (WITNESS, f"{JOURNAL}-wal", f"{JOURNAL}-shm"):
            (self.path / name).unlink(missing_ok=True)
        sync_to_disk(self.path)

    def make_private(self) -> None:
        if self.path.stat().st_mode & stat.S_ISVTX:
            raise StudtableError(
                f"{self.path} is shared between users, and a table's records must be private. "
                "Name a folder inside it with --data."
            )
        files = [beside(self.journal, suffix) for suffix in ("", "-wal", "-shm")]
        for path, mode in [(self.path, 0o700), *((file, 0o600) for file in files)]:
            with suppress(FileNotFoundError):
                if path.stat().st_mode & 0o077:
                    path.chmod(mode)

    def release(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None
