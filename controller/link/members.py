"""Which tables belong to the pool.

A `table.id` belongs to one data folder, known by its journal's identity. A connected table also
holds an advisory lock, which keeps out a running copy of that folder.
"""

import threading
import time
from typing import Final

from msgspec import Struct, structs

from controller.jackpot.claims import PoolMark
from controller.link.connect import require_standby
from controller.link.database import Database
from controller.link.errors import HaltedError, MisconfiguredError
from controller.link.pool import Member, read_pool
from controller.link.schema import LOCK_SPACE, require_schema
from controller.link.terms import Terms, read_terms, terms_error
from controller.settings.model import Game, Settings

SILENCE_S: Final = 5.0
"""The server ends a table's session after this long idle, and so frees its lock."""


class Applicant(Struct, frozen=True):
    settings: Settings
    game: Game
    """The rules that it is playing by."""
    identity: str
    simulated: bool
    linked: bool
    """Whether it plays for the pool, and so saves how far the pool has got."""
    known: PoolMark
    """The latest posting that it has heard of."""

    @property
    def name(self) -> str:
        return self.settings.table.id


def admit(database: Database, table: Applicant, stop: threading.Event) -> Member:
    """Make this session the only one for the table, or refuse it by name."""
    database.configure({"idle_session_timeout": f"{SILENCE_S}s"})
    require_schema(database)
    require_standby(database)
    now = read_pool(database, table.identity, table.known)
    require_kind(pool=now.simulated, table=table.simulated)
    if not now.has_known:  # first, since what was lost may be this table's very membership
        report_loss(database, table.name, table.identity, table.known)
    is_restored = bool(now.halt) and now.has_known and not now.has_loss
    if not _is_known(database, table):
        if is_restored:  # its word would say nothing of the folder whose place it took
            raise HaltedError(now.halt, has_loss=False)
        # A known table is let in whatever its settings, so that it can send what it owes.
        if error := terms_error(table.settings, table.game, read_terms(database, now.terms)):
            raise error
        database.rows(
            "INSERT INTO members (name, terms) SELECT %(name)s, %(terms)s"
            " WHERE NOT EXISTS (SELECT FROM members WHERE name = %(name)s) ON CONFLICT DO NOTHING",
            name=table.name,
            terms=now.terms,
        )
    (number,) = database.row("SELECT number FROM members WHERE name = %(name)s", name=table.name)
    if not take_lock(database, number, stop):
        raise MisconfiguredError(
            "table id in use",
            f"Another table with table.id {table.name!r} is connected to the pool. "
            "Stop it, or give this table its own table.id and data folder.",
        )
    taken = database.row(
        "UPDATE members SET identity = %(identity)s, seen_at = now(),"
        " terms = CASE WHEN identity = %(identity)s THEN terms ELSE %(terms)s END"
        " WHERE number = %(number)s"
        " AND (identity IS NULL OR identity = %(identity)s OR %(simulated)s) RETURNING terms",
        identity=table.identity,
        terms=now.terms,
        number=number,
        simulated=table.simulated,
    )
    if not taken:
        raise _id_taken(table.name)
    member = Member(number, table.name, table.identity, *taken)
    if is_restored and _can_vouch(database, table, member):
        database.rows(
            "SELECT answer_roll_call(%(halt)s, %(identity)s)",
            halt=now.halt,
            identity=table.identity,
        )
    return member


def _can_vouch(database: Database, table: Applicant, member: Member) -> bool:
    """Whether finding its last known posting proves that the pool has lost nothing of a table's."""
    if Terms.of(table.game) != read_terms(database, member.terms):
        return False  # the pool may have lost the settings under which it has a round to send
    if table.known.posting:
        return True
    # A table forgets its mark when it leaves, and journal format 1 kept none.
    return table.linked and not database.row(
        "SELECT true FROM postings WHERE identity = %(identity)s LIMIT 1", identity=table.identity
    )


def report_loss(database: Database, name: str, identity: str, known: PoolMark) -> None:
    """Halt the pool for every table until it is repaired. Saying it again changes nothing."""
    database.rows(
        "SELECT report_loss(%(name)s, %(identity)s, %(timeline)s, %(posting)s, %(hash)s)",
        name=name,
        identity=identity,
        **structs.asdict(known),
    )


def require_kind(*, pool: bool, table: bool) -> None:
    """Simulated play and live play never share a pool. True means simulated."""
    if table and not pool:
        raise MisconfiguredError(
            "pool is live",
            "This pool is live, and takes no simulated table. Point link.url at another "
            "database, and make a pool there with `studtable link init --simulated`.",
        )
    if pool and not table:
        raise MisconfiguredError(
            "pool is simulated",
            "This pool is simulated, and takes no live table. Point link.url at another "
            "database, and make a pool there with `studtable link init`.",
        )


def take_lock(database: Database, number: int, stop: threading.Event) -> bool:
    """Take a table's lock, waiting for a dead session to end. False if its holder is alive."""
    deadline = time.monotonic() + SILENCE_S + 1
    while database.row(
        "SELECT pg_try_advisory_lock(%(space)s, %(number)s)", space=LOCK_SPACE, number=number
    ) != (True,):
        if time.monotonic() > deadline or stop.wait(0.05):
            return False
    return True


def move_to_terms(database: Database, member: Member, terms: int) -> Member:
    database.rows(
        "UPDATE members SET terms = %(terms)s WHERE number = %(number)s",
        terms=terms,
        number=member.number,
    )
    return structs.replace(member, terms=terms)


def note_contact(database: Database, member: Member) -> None:
    database.rows(
        "UPDATE members SET seen_at = now() WHERE number = %(number)s", number=member.number
    )


def _is_known(database: Database, table: Applicant) -> bool:
    """Whether the id is already this folder's. Refuses if either belongs to another."""
    holders = database.rows(
        "SELECT name, identity FROM members WHERE name = %(name)s OR identity = %(identity)s",
        name=table.name,
        identity=table.identity,
    )
    for name, identity in holders:
        if name != table.name:
            raise MisconfiguredError(
                "records of another table",
                f"The pool knows this data folder as table {name!r}, not {table.name!r}. "
                "A new table needs an empty data folder. To rename this one, first free its "
                "old id with `studtable link release`.",
            )
        if identity not in (None, table.identity) and not table.simulated:
            raise _id_taken(name)
    return (table.name, table.identity) in holders


def _id_taken(name: str) -> MisconfiguredError:
    return MisconfiguredError(
        "table id in use",
        f"table.id {name!r} belongs to another table in the pool. Give this table its own id, or "
        "if it replaces one whose records are lost, free the id with `studtable link release`.",
    )
