"""From the `link` settings to an open session. The password goes nowhere else."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from typing import Final

from controller.files import read_secret
from controller.link.database import Database
from controller.link.errors import MisconfiguredError, NoStandbyError
from controller.settings.model import LinkSettings
from controller.settings.network import sslmode

log = logging.getLogger(__name__)

COMMAND_PATIENCE_S: Final = 30.0
HISTORY_PATIENCE_S: Final = 3600.0
"""For a statement that goes through every posting."""
LOCK_HOLD_S: Final = 2.0
"""How long a session that falls silent inside a transaction can keep the others waiting."""

_MAX_PASSWORD_BYTES: Final = 1024
_RELIED_ON: Final = {
    "search_path": "studtable",
    "plan_cache_mode": "force_generic_plan",
    "DateStyle": "ISO",
    "TimeZone": "UTC",
    "array_nulls": "on",
    "row_security": "on",
    "default_transaction_isolation": "read committed",
}
"""A server, a database or a role may have other defaults for these."""


@contextmanager
def connect(link: LinkSettings, patience_s: float = COMMAND_PATIENCE_S) -> Iterator[Database]:
    if link.url is None:
        raise MisconfiguredError(
            "no link.url",
            "This config has no shared jackpot. Set link.url to postgresql://USER@HOST/DATABASE.",
        )
    password = read_password(link.password_file) if link.password_file else None
    try:
        from controller.link.logins import log_in
    except ImportError:
        raise MisconfiguredError(
            "psycopg not installed",
            "A shared jackpot needs psycopg. Install studtable with its `link` extra: "
            "pip install '.[link]' in the project's folder.",
        ) from None

    with closing(log_in(link.url, sslmode(link), password, patience_s)) as database:
        # A prize that was announced must outlive a crash, whatever the server's default. A value
        # that the session sets is also proof against a reload.
        (default,) = database.row("SHOW synchronous_commit")
        database.configure(
            {
                **_RELIED_ON,
                "statement_timeout": f"{patience_s}s",
                "lock_timeout": f"{COMMAND_PATIENCE_S}s",
                "idle_in_transaction_session_timeout": f"{LOCK_HOLD_S}s",
                "synchronous_commit": default if default == "remote_apply" else "on",
            }
        )
        database.keep_alive()
        if database.in_plain_text:
            _announce_plain_text(link.url)
        yield database


def require_standby(database: Database) -> None:
    """Call this before writing. With no standby, a commit would wait for ever with its locks."""
    if database.row("SHOW synchronous_standby_names") != ("",) and not database.can_commit():
        raise NoStandbyError


@cache  # once, and not at each attempt to connect
def _announce_plain_text(_url: str) -> None:
    log.warning(
        "The link to the jackpot server is in plain text, which anyone on its network can read "
        "and alter. Turn TLS on at the server, and put sslmode=verify-full in link.url."
    )


def read_password(name: str) -> str:
    try:
        password = read_secret(name)
    except OSError as error:
        problem = f"cannot be read ({error.strerror})"
    else:
        if "\N{REPLACEMENT CHARACTER}" in password:
            problem = "is not UTF-8 text"
        elif password.isprintable() and 0 < len(password.encode()) <= _MAX_PASSWORD_BYTES:
            return password
        else:
            problem = "is empty, too long or more than one line"
    raise MisconfiguredError(
        "bad link.password_file",
        f"link.password_file {name!r} {problem}. "
        "It should hold the password alone, and be readable by the service's user.",
    )
