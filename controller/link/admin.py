"""What the pool's owner can do. None of it moves the meter."""

import threading

from msgspec import json

from controller.errors import StudtableError
from controller.jackpot.meter import open_meter
from controller.link.connect import connect
from controller.link.members import require_kind, take_lock
from controller.link.pool import read_pool
from controller.link.schema import migrate, require_schema
from controller.link.terms import Terms, differences, mismatch, read_terms
from controller.settings.model import Settings
from controller.table.actions import MAX_TEXT


def init_pool(settings: Settings, *, simulated: bool) -> bool:
    """Create or upgrade the schema, and open the pool at its seed. False if it was already open."""
    terms = Terms.of(settings.game)
    with connect(settings.link) as database, database.transaction():
        if (encoding := database.row("SHOW server_encoding")[0]) != "UTF8":
            raise StudtableError(
                f"The database's encoding is {encoding}, which cannot hold every name and reason. "
                "Create it with ENCODING 'UTF8'."
            )
        migrate(database)
        if database.row("SELECT true FROM pool"):
            now = read_pool(database)
            require_kind(pool=now.simulated, table=simulated)
            if terms != (in_force := read_terms(database, now.terms)):
                raise mismatch(terms, in_force)
            return False

        entry, pool = open_meter(terms.jackpot)
        database.rows(
            """
            WITH adopted AS (
                INSERT INTO terms (number, reason, terms) VALUES (1, 'link init', %(terms)s)
            ), entered AS (
                INSERT INTO ledger (line, kind, seat, meter, reserve)
                VALUES (1, %(kind)s, 0, %(meter)s, 0)
            )
            INSERT INTO pool (simulated, terms, meter, floor, opening)
            VALUES (%(simulated)s, 1, %(meter)s, %(floor)s, %(meter)s)
            """,
            terms=json.encode(terms).decode(),
            kind=entry.kind,
            simulated=simulated,
            meter=pool.meter,
            floor=pool.floor,
        )
    return True


def adopt_terms(settings: Settings, reason: str) -> dict[str, tuple[str, str]]:
    """Make the config's jackpot settings the pool's. Returns each key's new and old values."""
    _check_reason(reason)
    terms = Terms.of(settings.game)
    with connect(settings.link) as database, database.transaction():
        require_schema(database)
        now = read_pool(database, lock=True)
        in_force = read_terms(database, now.terms)
        if terms.currency != in_force.currency:
            raise StudtableError(
                f"The pool holds {in_force.currency.code}, and its currency cannot change. "
                f"Make a pool for {terms.currency.code} in another database."
            )
        if terms != in_force:
            database.rows(
                "WITH adopted AS (INSERT INTO terms (number, reason, terms)"
                " VALUES (%(number)s, %(reason)s, %(terms)s)) UPDATE pool SET terms = %(number)s",
                number=now.terms + 1,
                reason=reason,
                terms=json.encode(terms).decode(),
            )
    return differences(terms, in_force)


def release_table(settings: Settings, name: str, reason: str) -> None:
    """Detach a table id from its data folder, so that the next folder to bring the id gets it."""
    _check_reason(reason)
    with connect(settings.link) as database:
        require_schema(database)
        numbers = dict(database.rows("SELECT name, number FROM members ORDER BY name"))
        if name not in numbers:
            raise StudtableError(
                f"The pool has no table {name!r}. `studtable link status` lists its tables."
            )
        if not take_lock(database, numbers[name], threading.Event()):
            raise StudtableError(f"Table {name!r} is connected to the pool. Stop it first.")
        database.rows(
            "WITH recorded AS (INSERT INTO releases (reason, member, identity)"
            " SELECT %(reason)s, number, identity FROM members"
            " WHERE number = %(number)s AND identity IS NOT NULL)"
            " UPDATE members SET identity = NULL WHERE number = %(number)s",
            reason=reason,
            number=numbers[name],
        )


def _check_reason(reason: str) -> None:
    if not reason.strip() or len(reason) > MAX_TEXT or not reason.isprintable():
        raise StudtableError(
            f"Give --reason as one line of up to {MAX_TEXT} characters. The pool records it."
        )
