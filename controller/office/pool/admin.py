"""What the pool's owner can do."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import structs

from controller.errors import StudtableError
from controller.jackpot import levels
from controller.link.connect import COMMAND_PATIENCE_S, HISTORY_PATIENCE_S, connect, require_standby
from controller.link.copy_records import list_copies
from controller.link.database import Database
from controller.link.indexer import index_all
from controller.link.members import require_kind, take_lock
from controller.link.pool import read_pool
from controller.link.schema import lock_schema, migrate, require_schema
from controller.link.terms import Terms, add_terms, read_terms, terms_error
from controller.office.pool.grants import (
    add_reading_role,
    add_role,
    is_in_use,
    password_in,
    renew_grants,
)
from controller.office.pool.levels import ClosedLevel, close_level, enter_moves
from controller.settings.changes import rule_changes
from controller.settings.model import Settings
from controller.table.actions import MAX_TEXT

Password = Literal["made", "set", "kept"]
"""What became of a role's password: a new one was written to the file, or the file's was taken."""


class Adopted(NamedTuple):
    changes: list[tuple[str, str, str]]
    """Each key, with what it was and what it is."""
    dropped: list[str]
    """The levels that wait to be closed."""


@contextmanager
def as_owner(settings: Settings) -> Iterator[Database]:
    """A session on an open pool, for work that may have to go through all its history."""
    with connect(settings.link, HISTORY_PATIENCE_S) as database:
        require_schema(database)
        require_standby(database)
        if database.row("SELECT has_table_privilege('repairs', 'INSERT')") != (True,):
            raise StudtableError(
                "The role in link.url may not do this. Run it as the pool's owner."
            )
        database.configure({"idle_in_transaction_session_timeout": f"{COMMAND_PATIENCE_S}s"})
        yield database


def init_pool(settings: Settings, *, simulated: bool) -> bool:
    """Create or upgrade the schema and grants, and open the pool. False if it was already open."""
    terms = Terms.of(settings.game)
    with connect(settings.link, HISTORY_PATIENCE_S) as database, database.transaction():
        require_standby(database)
        if (encoding := database.row("SHOW server_encoding")[0]) != "UTF8":
            raise StudtableError(
                f"The database's encoding is {encoding}, which cannot hold every name and reason. "
                "Create it with ENCODING 'UTF8'."
            )
        migrate(database)
        renew_grants(database)
        if database.row("SELECT true FROM pool"):
            now = read_pool(database)
            require_kind(pool=now.simulated, table=simulated)
            if error := terms_error(settings, settings.game, read_terms(database, now.terms)):
                raise error
            return False

        database.rows(
            "INSERT INTO pool (simulated, in_force, meter, floor, opening)"
            " VALUES (%(simulated)s, %(terms)s, 0, 0, 0)",
            terms=add_terms(database, terms, "link init"),
            simulated=simulated,
        )
        empty = structs.replace(read_pool(database), meters={})
        enter_moves(database, empty, levels.start({}, terms.jackpot))
    return True


def index_copies(settings: Settings) -> list[str]:
    """Index what the tables have not, such as the copy of one that is off. Gives what failed."""
    with as_owner(settings) as database:
        return list(index_all(database))


def add_table(settings: Settings, role: str, password_file: Path | None) -> Password:
    """Let a role play and copy its records."""
    return _add(settings, role, password_file, add_role)


def add_reader(settings: Settings, role: str, password_file: Path | None) -> Password:
    """Let a role read the pool and every table's records."""
    return _add(settings, role, password_file, add_reading_role)


def _add(
    settings: Settings,
    role: str,
    password_file: Path | None,
    grant: Callable[[Database, str, str | None], None],
) -> Password:
    with as_owner(settings) as database, ExitStack() as undo, database.transaction():
        lock_schema(database)
        # The file was meant to be moved to the table, which a new password would lock out.
        if password_file is None or (is_in_use(database, role) and not password_file.exists()):
            grant(database, role, None)
            return "kept"
        password, is_new = undo.enter_context(password_in(password_file))
        grant(database, role, password)
        return "made" if is_new else "set"


def adopt_terms(settings: Settings, reason: str) -> Adopted:
    """Make the config's jackpot settings the pool's."""
    check_reason(reason)
    if not settings.game.jackpot.enabled:
        raise StudtableError("This config has no jackpot. Give one that has the pool's settings.")
    terms = Terms.of(settings.game)
    with as_owner(settings) as database, database.transaction():
        now = read_pool(database, lock=True)
        in_force = read_terms(database, now.terms)
        if terms.currency != in_force.currency:
            raise StudtableError(
                f"The pool holds {in_force.currency.code}, and its currency cannot change. "
                f"Make a pool for {terms.currency.code} in another database."
            )
        if terms != in_force:
            number = add_terms(database, terms, reason)
            database.rows("UPDATE pool SET in_force = %(number)s", number=number)
            enter_moves(
                database, now, levels.change_rules(now.meters, in_force.jackpot, terms.jackpot)
            )
    return Adopted(rule_changes(in_force, terms), levels.closable(now.meters, terms.jackpot.meters))


def close_dropped_level(settings: Settings, name: str, into: str, reason: str) -> ClosedLevel:
    check_reason(reason)
    with as_owner(settings) as database, database.transaction():
        return close_level(database, name, into, reason)


def release_table(settings: Settings, name: str, reason: str) -> None:
    """Have reports stop missing a table, and let the next data folder to bring its id have it."""
    check_reason(reason)
    with as_owner(settings) as database:
        numbers = dict(database.rows("SELECT name, number FROM members"))
        if name not in numbers and not list_copies(database, name):
            raise StudtableError(
                f"The server has no table {name!r}. `studtable link report` lists its tables."
            )
        if database.row(
            "SELECT true FROM releases JOIN members ON number = member"
            " WHERE members.name = %(name)s AND reason = %(reason)s"
            " AND members.identity IS NOT NULL",
            name=name,
            reason=reason,
        ):
            raise StudtableError(
                f"Table {name!r} was already released for that reason, and a data folder has taken "
                "its id since. To release that one too, give another --reason."
            )
        _require_not_awaited(database, name)
        if name in numbers and not take_lock(database, numbers[name], threading.Event()):
            raise StudtableError(f"Table {name!r} is connected to the pool. Stop it first.")
        database.rows(
            "WITH recorded AS (INSERT INTO releases (reason, name, member, identity)"
            " SELECT %(reason)s, %(name)s, number, identity FROM pool"
            " LEFT JOIN members ON name = %(name)s AND identity IS NOT NULL)"
            " UPDATE members SET identity = NULL WHERE name = %(name)s",
            reason=reason,
            name=name,
        )


def _require_not_awaited(database: Database, name: str) -> None:
    """A halted pool would stop waiting for the table, and offer any jackpot that only it knows of.

    One that has reported a loss, itself or through the folder that replaced it, is still awaited.
    """
    if read_pool(database).halt and database.row(
        "SELECT true FROM members WHERE name = %(name)s AND identity IS NOT NULL AND NOT EXISTS ("
        " SELECT FROM losses WHERE repair IS NULL"
        " AND (losses.name = members.name OR losses.identity = members.identity))",
        name=name,
    ):
        raise StudtableError(
            f"The pool is halted, and table {name!r} may know of a prize that it has lost. Switch "
            "the table on, or check its slips and run `studtable link repair` with --waive. "
            "Then release it."
        )


def check_reason(reason: str) -> None:
    if not reason.strip() or len(reason) > MAX_TEXT or not reason.isprintable():
        raise StudtableError(
            f"Give --reason as one line of up to {MAX_TEXT} characters. The pool records it."
        )
