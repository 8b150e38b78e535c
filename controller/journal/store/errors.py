"""What can go wrong with a journal."""

import sqlite3
from pathlib import Path
from typing import Final

from controller.errors import StudtableError

FAILURES: Final = (sqlite3.Error, OSError, UnicodeDecodeError)
"""The last comes from sqlite3 itself, when its complaint quotes a damaged schema."""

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

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            f"The journal {path} is damaged: {cause}. It has been left as it is. "
            "Keep the folder as evidence, and restore the latest backup into a new one."
        )
        self.cause = cause


def explain(path: Path, error: Exception) -> StorageError:
    """Turn a low-level failure into one that names the cause and the remedy."""
    if isinstance(error, OSError):
        cause = error.strerror or str(error)
    elif isinstance(error, UnicodeDecodeError):
        return DamagedError(path, "its schema cannot be read")
    elif getattr(error, "sqlite_errorcode", 0) & 0xFF in _DISK_CODES:
        cause = str(error)
    else:
        return DamagedError(path, str(error))
    return StorageError(
        f"Cannot use {path}: {cause}. Check that the disk has room and can be written, "
        "and that this user owns the folder."
    )
