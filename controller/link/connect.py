"""From the `link` settings to an open session. The password goes nowhere else."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Final

from controller.link.errors import MisconfiguredError
from controller.settings.model import LinkSettings

if TYPE_CHECKING:
    from controller.link.database import Database

COMMAND_PATIENCE_S: Final = 30.0
LOCK_HOLD_S: Final = 2.0
"""How long a session that falls silent inside a transaction can keep the others waiting."""

_MAX_PASSWORD_BYTES: Final = 1024


@contextmanager
def connect(link: LinkSettings, patience_s: float = COMMAND_PATIENCE_S) -> Iterator["Database"]:
    if link.url is None:
        raise MisconfiguredError(
            "no link.url",
            "This config has no shared jackpot. Set link.url to postgresql://USER@HOST/DATABASE.",
        )
    password = _read_password(link.password_file) if link.password_file else None
    try:
        from controller.link.database import Database
    except ImportError:
        raise MisconfiguredError(
            "psycopg not installed",
            "A shared jackpot needs psycopg. Install studtable with its `link` extra: "
            "pip install '.[link]' in the project's folder.",
        ) from None

    with closing(Database(link.url, password, patience_s)) as database:
        database.configure(
            {
                "search_path": "studtable",
                "statement_timeout": f"{patience_s}s",
                "idle_in_transaction_session_timeout": f"{LOCK_HOLD_S}s",
            }
        )
        # A prize that was announced must outlive a crash, whatever the server's default.
        if database.row("SHOW synchronous_commit") == ("off",):
            database.configure({"synchronous_commit": "on"})
        yield database


def _read_password(name: str) -> str:
    try:
        with Path(name).open("rb") as file:
            content = file.read(_MAX_PASSWORD_BYTES + 1)
        password = content.decode("utf-8-sig").rstrip("\r\n")
    except OSError as error:
        problem = f"cannot be read ({error.strerror})"
    except UnicodeError:
        problem = "is not UTF-8 text"
    else:
        if password and password.isprintable() and len(content) <= _MAX_PASSWORD_BYTES:
            return password
        problem = "is empty, too long or more than one line"
    raise MisconfiguredError(
        "bad link.password_file",
        f"link.password_file {name!r} {problem}. "
        "It should hold the password alone, and be readable by the service's user.",
    )
