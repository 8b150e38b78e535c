"""A PostgreSQL session in which neither end waits long for the other.

psycopg's errors stop here. It is an extra, so this module loads without it.
"""

import math
import os
import re
import socket
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, Final, LiteralString

from msgspec import json

from controller.link.errors import LinkError, MisconfiguredError, OutageError

if TYPE_CHECKING:
    import psycopg

_LONGEST_COMMIT_S: Final = 30.0
"""However long its statements may take. A longer commit is waiting for a standby that has gone."""
_STANDBY_S: Final = 2.0
KEEPALIVES: Final = {"keepalives_idle": 2, "keepalives_interval": 1, "keepalives_count": 3}
"""Each end finds out in five seconds that the other's machine has gone."""
_INSUFFICIENT_PRIVILEGE: Final = "42501"
_PLACEHOLDER: Final = re.compile(r"%\((\w+)\)s")


class Database:
    """One connection, for one thread. A statement unanswered for `patience_s` ends it."""

    def __init__(self, connection: "psycopg.Connection[Any]", patience_s: float) -> None:
        self._patience_s = patience_s
        self._deadline = math.inf
        self._gave_up = False
        self._closed = threading.Event()
        self._connection = connection
        self._prepared: dict[str, str] = {}
        self._socket = socket.socket(fileno=os.dup(self._connection.fileno()))
        threading.Thread(target=self._keep_deadline, name="link-deadline", daemon=True).start()

    def rows(self, statement: LiteralString, /, **values: object) -> list[tuple[Any, ...]]:
        """Run a statement. A `json` column comes back as its text."""
        return self._run(statement, values)

    def row(self, statement: LiteralString, /, **values: object) -> tuple[Any, ...]:
        """The first row, which is empty if there is none."""
        return next(iter(self.rows(statement, **values)), ())

    def prepared_row(self, statement: LiteralString, /, **values: object) -> tuple[Any, ...]:
        """As `row`, for a statement that is run often enough to be worth planning only once."""
        if statement not in self._prepared:
            names = list(dict.fromkeys(_PLACEHOLDER.findall(statement)))
            numbered = _PLACEHOLDER.sub(lambda found: f"${names.index(found[1]) + 1}", statement)
            plan = f"plan_{len(self._prepared)}"
            self._run(f"PREPARE {plan} AS {numbered}", {})
            arguments = ", ".join(f"%({name})s" for name in names)
            self._prepared[statement] = f"EXECUTE {plan}" + (f"({arguments})" if names else "")
        return next(iter(self._run(self._prepared[statement], values)), ())

    def define(self, statement: LiteralString, /, **names: str) -> None:
        """Run a statement in which each `{name}` is that of a role or a database."""
        from psycopg import sql

        quoted = {key: sql.Identifier(name) for key, name in names.items()}
        self._run(sql.SQL(statement).format(**quoted).as_string(self._connection), {})

    def set_password(self, role: str, password: str) -> None:
        """Only a SCRAM verifier is sent, so no log of the server's can hold the password."""
        from psycopg import sql

        verifier = self._connection.pgconn.encrypt_password(
            password.encode(), role.encode(), b"scram-sha-256"
        )
        statement = sql.SQL("ALTER ROLE {} PASSWORD {}").format(
            sql.Identifier(role), verifier.decode()
        )
        self._run(statement.as_string(self._connection), {})

    @property
    def in_plain_text(self) -> bool:
        """Whether the session uses the network without TLS."""
        return self._socket.family != socket.AF_UNIX and not self._connection.pgconn.ssl_in_use

    def keep_alive(self) -> None:
        """Have the server probe this end, as this end probes it, and give up on unsent replies."""
        probes = {f"tcp_{name}": str(value) for name, value in KEEPALIVES.items()}
        self.configure(probes | {"tcp_user_timeout": f"{max(self._patience_s, 5.0)}s"})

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
        self._run("COMMIT", {}, min(self._patience_s, _LONGEST_COMMIT_S))

    def can_commit(self) -> bool:
        """Try a commit that changes nothing, since only a superuser can see who waits for what.

        A cancel is all that ends a wait for a standby. After one, the session must not be used.
        """
        gave_up = threading.Event()

        def give_up() -> None:
            gave_up.set()
            with suppress(self._connection.Error):
                self._connection.cancel_safe(timeout=_STANDBY_S)

        timer = threading.Timer(min(_STANDBY_S, self._patience_s / 2), give_up)
        timer.start()
        try:
            self.rows("SELECT pg_logical_emit_message(true, 'studtable', '')")
        finally:
            timer.cancel()
            timer.join()
        return not gave_up.is_set()

    def notifications(self) -> list[str]:
        """The payloads that have arrived, without waiting for more."""
        with self._guarded(self._patience_s):
            return [notification.payload for notification in self._connection.notifies(timeout=0)]

    def fileno(self) -> int:
        return self._socket.fileno()

    def close(self) -> None:
        self._closed.set()
        self._connection.close()
        self._socket.close()

    def _run(
        self, statement: str, values: Mapping[str, object], patience_s: float | None = None
    ) -> list[tuple[Any, ...]]:
        with self._guarded(patience_s or self._patience_s):
            cursor = self._connection.execute(statement.encode(), values or None)
            return cursor.fetchall() if cursor.description else []

    @contextmanager
    def _guarded(self, patience_s: float) -> Iterator[None]:
        self._deadline = time.monotonic() + patience_s
        try:
            yield
        except self._connection.Error as error:
            if self._gave_up:
                raise OutageError(f"no reply in {patience_s:g} s") from None
            raise self._explain(error) from None
        finally:
            self._deadline = math.inf

    def _explain(self, error: "psycopg.Error") -> LinkError:
        detail = " ".join(str(error).partition("\n")[0].split())
        if self._connection.broken or isinstance(error, self._connection.OperationalError):
            return OutageError(detail)
        if error.sqlstate == _INSUFFICIENT_PRIVILEGE:
            return MisconfiguredError(
                "permission denied",
                f"The role in link.url may not do this ({detail}). Run every `link` command but "
                "`status` and `report` as the pool's owner, and give a table its grants with "
                "`link add-table`.",
            )
        return MisconfiguredError(
            "database error", f"The jackpot server reported an error ({detail}). See its log."
        )

    def _keep_deadline(self) -> None:
        # libpq waits for ever on a peer that is silent but has not hung up.
        while not self._closed.wait(min(self._patience_s, _LONGEST_COMMIT_S) / 8):
            if time.monotonic() > self._deadline:
                self._gave_up = True
                with suppress(OSError):
                    self._socket.shutdown(socket.SHUT_RDWR)


def json_text(value: object) -> str:
    """A value for a `json` column. As bytes it would be sent as `bytea`."""
    return json.encode(value).decode()
