"""Logging in with psycopg, and naming the cause when that fails."""

import math
import re
from decimal import Decimal
from typing import Any, Final

import psycopg
from psycopg.abc import Buffer
from psycopg.adapt import Loader
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.string import TextLoader

from controller.link.database import KEEPALIVES, Database
from controller.link.errors import LinkError, MisconfiguredError, OutageError

OLDEST_SERVER: Final = 14
"""The first PostgreSQL version that can end idle sessions, which frees a dead table's id."""

_LONGEST_LOGIN_S: Final = 10
# For a failed login libpq gives only text, and no error code.
_CAUSES: Final = (
    (
        r"permission denied for database",
        "no CONNECT grant",
        "Give the role its grants with `studtable link add-table`.",
    ),
    (
        r"is not permitted to log in",
        "role cannot log in",
        "Name a table's own role in link.url, or give this one LOGIN.",
    ),
    (
        r"too many (clients|connections)|connection slots are reserved",
        "too many connections",
        "Raise the server's max_connections, or the role's connection limit.",
    ),
    (
        r"does not support SSL",
        "server has no TLS",
        "Give the server a certificate, and set ssl = on. A link.url to another machine means "
        "sslmode=verify-full, unless it names another mode.",
    ),
    (
        r"root certificate file",
        "bad sslrootcert",
        "Add sslrootcert=FILE to link.url, naming the authority's certificate in a file that the "
        "service's user can read.",
    ),
    (
        r"certificate verify failed",
        "certificate not trusted",
        "Check sslrootcert in link.url, the certificate's dates and this machine's clock.",
    ),
    (
        r"does not match host name",
        "certificate for another name",
        "Write the host in link.url as the server's certificate has it.",
    ),
    (
        r"authentication|password|pg_hba\.conf|FATAL: .* does not exist",
        "login refused",
        "Check the user and database in link.url, the password in link.password_file or "
        "PGPASSWORD, and the server's pg_hba.conf.",
    ),
    (
        r"server is in hot standby mode",
        "no primary server",
        "Start the primary, or promote the standby. Name both of them in link.url.",
    ),
)


class _NumberLoader(Loader):
    """Money is `numeric`, since totals outgrow a bigint, and is always whole."""

    def load(self, data: Buffer) -> int | Decimal:
        text = bytes(data).decode()
        return Decimal(text) if "." in text else int(text)


def log_in(url: str, sslmode: str, password: str | None, patience_s: float) -> Database:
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
        "target_session_attrs": "primary",
        **KEEPALIVES,
        **given,
        "sslmode": sslmode,
        "password": password,
        "client_encoding": "UTF8",
    }
    try:
        # Values are bound here, so that a statement is one message. Sent as several, it would stop
        # the server's idle timers at the first, and a table cut off before the last keep its locks.
        connection = psycopg.connect(
            autocommit=True, cursor_factory=psycopg.ClientCursor, **options
        )
    except (psycopg.Error, UnicodeError) as error:
        raise _explain(str(error)) from None
    if (release := connection.info.server_version // 10_000) < OLDEST_SERVER:
        connection.close()
        raise MisconfiguredError(
            "server too old",
            f"The jackpot server is PostgreSQL {release}. Upgrade it to {OLDEST_SERVER} or later.",
        )
    connection.adapters.register_loader("json", TextLoader)
    connection.adapters.register_loader("numeric", _NumberLoader)
    return Database(connection, patience_s)


def _explain(message: str) -> LinkError:
    """libpq may have tried several addresses, with TLS and without, and gives a line for each."""
    lines = [" ".join(line.split()) for line in message.splitlines()] or [""]
    for pattern, cause, remedy in _CAUSES:
        if detail := next((line for line in lines if re.search(pattern, line)), None):
            what = "refused the login" if "FATAL" in detail else "cannot be used"
            return MisconfiguredError(cause, f"The jackpot server {what} ({detail}). {remedy}")
    return OutageError(lines[0])
