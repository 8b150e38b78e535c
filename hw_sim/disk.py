"""A disk that fills, turns read-only or loses power, standing in below the journal."""

import sqlite3
from typing import Any


class PowerCutError(BaseException):
    """The controller died here. Not an `Exception`, so that none of its code can handle it."""


def _failure(code: int, message: str) -> sqlite3.OperationalError:
    error = sqlite3.OperationalError(message)
    error.sqlite_errorcode = code
    return error


class SimDisk:
    """Pass `connect` to `Journal.open`. The files are real; only the failures are made up."""

    def __init__(self) -> None:
        self.full = False
        self.read_only = False
        self._next: tuple[BaseException, bool] | None = None

    @property
    def armed(self) -> bool:
        """A cut or an I/O error is waiting for the next commit."""
        return self._next is not None

    def cut_power(self, *, landed: bool) -> None:
        """Raise `PowerCutError` inside the next commit, after or before it reaches the disk."""
        self._next = PowerCutError(), landed

    def fail_once(self, *, landed: bool) -> None:
        """Report an I/O error for the next commit, whether or not it reaches the disk."""
        self._next = _failure(sqlite3.SQLITE_IOERR, "disk I/O error"), landed

    def disarm(self) -> None:
        self._next = None

    def connect(self, database: str, **options: Any) -> sqlite3.Connection:
        connection = _Connection(database, **options)
        connection.disk = self
        return connection

    def commit(self, connection: sqlite3.Connection) -> None:
        """Commit as the disk now allows."""
        failure, landed = self._next or (None, True)
        self._next = None
        if self.read_only:
            refusal = _failure(sqlite3.SQLITE_READONLY, "attempt to write a readonly database")
            failure, landed = failure or refusal, False
        elif self.full:
            refusal = _failure(sqlite3.SQLITE_FULL, "database or disk is full")
            failure, landed = failure or refusal, False
        if landed:
            sqlite3.Connection.commit(connection)
        if failure is not None:
            raise failure


class _Connection(sqlite3.Connection):
    disk: SimDisk

    def commit(self) -> None:
        self.disk.commit(self)
