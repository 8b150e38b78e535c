"""The version of the server's schema, and bringing it up to date."""

from pathlib import Path
from typing import Final

from controller.link.database import Database
from controller.link.errors import MisconfiguredError

LOCK_SPACE: Final = 0x53545544
"""The first half of our advisory locks. The second is a table's number, or 0 for the schema."""

MIGRATIONS: Final = tuple(
    file.read_text("utf-8") for file in sorted(Path(__file__).with_name("migrations").glob("*.sql"))
)
"""Each takes the schema up one version. Add a new file; never edit one that has shipped."""


def lock_schema(database: Database) -> None:
    """Keep other changes of schema or grants out until the caller's transaction ends."""
    database.rows("SELECT pg_advisory_xact_lock(%(space)s, 0)", space=LOCK_SPACE)


def migrate(database: Database) -> None:
    """Bring the schema up to date, inside the caller's transaction."""
    lock_schema(database)
    found = _version(database)
    for version, migration in enumerate(MIGRATIONS[found:], found + 1):
        database.rows(migration)
        database.rows("INSERT INTO migrations (version) VALUES (%(version)s)", version=version)


def require_schema(database: Database) -> None:
    found = _version(database)
    if not found:
        raise MisconfiguredError(
            "pool not initialised",
            "This database has no jackpot pool yet. Run `studtable link init` as its owner, "
            "with --simulated if the pool is for `bench` and `demo`.",
        )
    if found < len(MIGRATIONS):
        raise MisconfiguredError(
            "pool needs upgrading",
            f"The pool's schema is version {found}, and this software needs {len(MIGRATIONS)}. "
            "Run `studtable link init` as its owner to upgrade it.",
        )


def _version(database: Database) -> int:
    if database.row("SELECT to_regclass('studtable.migrations')") == (None,):
        return 0
    found: int = database.row("SELECT coalesce(max(version), 0) FROM migrations")[0]
    if found > len(MIGRATIONS):
        raise MisconfiguredError(
            "pool is newer",
            f"The pool's schema is version {found}, and this software knows only up to "
            f"{len(MIGRATIONS)}. Upgrade studtable on this machine.",
        )
    return found
