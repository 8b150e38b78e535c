"""A PostgreSQL session in which neither end waits long for the other.

This is the only module that imports psycopg, and its errors stop here.
"""

import math
import os
import re
import socket
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, Final, LiteralString

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.string import TextLoader

from controller.link.errors import LinkError, MisconfiguredError, OutageError

OLDEST_SERVER: Final = 14
"""The first PostgreSQL version that can end idle sessions, which frees a dead table's id."""

_LONGEST_LOGIN_S: Final = 10
_REFUSAL: Final = re.compile(r"authentication|password|pg_hba\.conf|FATAL: .* does not exist")


class Database:
    """One connection, for one thread. A statement unanswered for `patience_s` ends it."""

    def __init__(self, url: str, password: str | None, patience_s: float) -> None:
        self._patience_s = patience_s
        self._deadline = math.inf
        self._gave_up = False
        self._closed = threading.Event()
        self._connection = _log_in(url, password, patience_s)
        self._connection.adapters.register_loader("json", TextLoader)
        self._socket = socket.socket(fileno=os.dup(self._connection.fileno()))
        threading.Thread(target=self._keep_deadline, name="link-deadline", daemon=True).start()

    def rows(self, statement: LiteralString, /, **values: object) -> list[tuple[Any, ...]]:
        """Run a statement. A `json` column comes back as its text."""
        with self._guarded():
            cursor = self._connection.execute(statement, values or None)
            return cursor.fetchall() if cursor.description else []

    def row(self, statement: LiteralString, /, **values: object) -> tuple[Any, ...]:
        """The first row, which is empty if there is none."""
        return next(iter(self.rows(statement, **values)), ())

    def configure(self, settings: Mapping[str, str]) -> None:
        self.rows(
            "SELECT set_config(name, value, false)"
            " FROM unnest(%(names)s::text[], %(values)s::text[]) AS setting (name, value)",
            names=list(settings),
            values=list(settings.values()),
        )

    @contextmanager
    def transaction(self, mode: LiteralString = "ISOLATION LEVEL READ COMMITTED") -> Iterator[None]:
        """All or nothing. An error ends the session, and the server then rolls back."""
        self.rows("BEGIN " + mode)
        try:
            yield
        except BaseException:
            self.close()
            raise
        self.rows("COMMIT")

    def notifications(self) -> list[str]:
        """The payloads that have arrived, without waiting for more."""
        with self._guarded():
            return [notification.payload for notification in self._connection.notifies(timeout=0)]

    def fileno(self) -> int:
        return self._socket.fileno()

    def close(self) -> None:
        self._closed.set()
        self._connection.close()
        self._socket.close()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        self._deadline = time.monotonic() + self._patience_s
        try:
            yield
        except psycopg.Error as error:
            if self._gave_up:
                raise OutageError(f"no reply in {self._patience_s:g} s") from None
            raise _explain(error, self._connection.broken) from None
        finally:
            self._deadline = math.inf

    def _keep_deadline(self) -> None:
        # libpq waits for ever on a peer that is silent but has not hung up.
        while not self._closed.wait(self._patience_s / 8):
            if time.monotonic() > self._deadline:
                self._gave_up = True
                with suppress(OSError):
                    self._socket.shutdown(socket.SHUT_RDWR)


def _log_in(url: str, password: str | None, patience_s: float) -> psycopg.Connection[Any]:
    try:
        given = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError):
        # libpq's own message quotes the text, which might hold a secret.
        raise MisconfiguredError(
            "bad link.url",
            "link.url cannot be read. Write it as postgresql://USER@HOST/DATABASE, "
            "followed only by libpq's own options.",
        ) from None
    options: dict[str, Any] = {
        "connect_timeout": math.ceil(min(patience_s, _LONGEST_LOGIN_S)),
        "application_name": "studtable",
        **given,
        "password": password,
        "client_encoding": "UTF8",
    }
    try:
        connection = psycopg.connect(autocommit=True, **options)
    except (psycopg.Error, UnicodeError) as error:
        detail = _first_line(error)
        if _REFUSAL.search(detail):
            raise MisconfiguredError(
                "login refused",
                f"The jackpot server refused the login ({detail}). Check the user and database in "
                "link.url, the password in link.password_file or PGPASSWORD, and the server's "
                "pg_hba.conf.",
            ) from None
        raise OutageError(detail) from None
    if (release := connection.info.server_version // 10_000) < OLDEST_SERVER:
        connection.close()
        raise MisconfiguredError(
            "server too old",
            f"The jackpot server is PostgreSQL {release}. Upgrade it to {OLDEST_SERVER} or later.",
        )
    return connection


def _explain(error: psycopg.Error, broken: bool) -> LinkError:
    detail = _first_line(error)
    if broken or isinstance(error, psycopg.OperationalError):
        return OutageError(detail)
    if isinstance(error, psycopg.errors.InsufficientPrivilege):
        return MisconfiguredError(
            "permission denied",
            f"The role in link.url may not do this ({detail}). Run `link init`, `link adopt` and "
            "`link release` as the pool's owner, and give tables the grants in docs/link.md.",
        )
    return MisconfiguredError(
        "database error", f"The jackpot server reported an error ({detail}). See its log."
    )


def _first_line(error: Exception) -> str:
    return " ".join(str(error).partition("\n")[0].split())
