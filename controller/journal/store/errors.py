"""What can go wrong with a journal."""

import sqlite3
import sys
from pathlib import Path
from typing import Final

from controller.errors import FailedCheckError, StudtableError

FAILURES: Final = (sqlite3.Error, OSError, UnicodeDecodeError, MemoryError)
"""sqlite3 raises the last two for a damaged schema, and for a row that claims an absurd size."""

# SQLite blames the disk or its permissions with these codes, and the file with any other.
_DISK_CODES: Final = frozenset(
    {
        sqlite3.SQLITE_BUSY,
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_FULL,
        sqlite3.SQLITE_IOERR,
        sqlite3.SQLITE_PERM,
        sqlite3.SQLITE_PROTOCOL,
        sqlite3.SQLITE_READONLY,
    }
)


class StorageError(StudtableError):
    """The journal cannot be read or written just now."""


class DamagedError(StorageError):
    """The journal is not as it was written."""

    def __init__(self, path: Path | str, cause: str) -> None:
        super().__init__(
            f"The journal {path} is damaged: {cause}. It has been left as it is. "
            "Keep the folder as evidence, and run `studtable restore` into a new one."
        )
        self.cause = cause


class AlteredError(StorageError, FailedCheckError):
    """A record is not the one that was written, so no figure may be given from it."""

    def __init__(self, where: str, problem: str) -> None:
        super().__init__(
            f"The records in {where} have been edited or damaged: {problem}. No figures are "
            "given. Keep them as they are, and run `studtable verify` at the table."
        )


def blames_disk(error: Exception) -> bool:
    return _code(error) in _DISK_CODES


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def unreadable(path: Path) -> StorageError | None:
    """The disk's fault, if SQLite found a journal malformed only because a read failed."""
    import subprocess

    probe = [sys.executable, "-I", "-S", str(Path(__file__).with_name("probe.py")), str(path)]
    try:
        cause = subprocess.run(probe, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        cause = "nor could it be checked again"
    if not cause:
        return None
    return StorageError(
        f"The disk failed to read {path} ({cause}). The journal itself may be sound, so do not "
        "restore over it: copy the whole folder to another disk, and verify it there."
    )


def explain(path: Path, error: Exception, *, probe: bool = True) -> StorageError:
    """Turn a low-level failure into one that names the cause and the remedy.

    To `probe` may mean reading the whole journal, for which a table in play has no time.
    """
    if _code(error) == sqlite3.SQLITE_CORRUPT:
        if not probe:
            return StorageError(
                f"Cannot read {path}: either the disk is failing or the file is damaged. "
                "`studtable verify` tells which."
            )
        return unreadable(path) or DamagedError(path, str(error))
    if isinstance(error, OSError):
        cause = error.strerror or str(error)
    elif isinstance(error, UnicodeDecodeError):
        return DamagedError(path, "its schema cannot be read")
    elif isinstance(error, MemoryError):
        return DamagedError(path, "a row claims more memory than this machine has free")
    elif getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_IOERR_SHORT_READ:
        return DamagedError(path, "its log has been cut short or deleted while in use")
    elif blames_disk(error):
        cause = str(error)
    else:
        return DamagedError(path, str(error))
    return StorageError(
        f"Cannot use {path}: {cause}. Check that the disk has room and can be written, "
        "and that this user owns the folder."
    )
