"""`link repair`: ends a halt, once every table has resent its records or been waived.

A table records the halt, and its copier then brings the server's copy up to that record unaided.
The repair itself is one transaction, so it is done whole or not at all.
"""

import time
from collections.abc import Collection
from typing import Final

from controller.errors import StudtableError
from controller.link.copy_records import list_copies
from controller.link.database import Database
from controller.link.members import report_loss
from controller.link.pool import Member, read_pool
from controller.office.pool.admin import as_owner, check_reason
from controller.office.pool.recorded_requests import read_postings, read_requests
from controller.office.pool.reposting import Repair, TableRecords, put_back
from controller.settings.model import Settings

RESEND_S: Final = 10.0
"""How long to wait for the tables. One that is on needs a few seconds."""


class AwaitedError(StudtableError):
    def __init__(self, names: Collection[str]) -> None:
        super().__init__(
            f"Nothing is repaired yet: {', '.join(map(repr, sorted(names)))} must first resend "
            "its records. A table does that unaided, once it is on, can reach the server and has "
            "no cards face down. Then run this again. To go on without one, add --waive TABLE."
        )


def halt_pool(settings: Settings) -> None:
    """Have the pool hear from every table, as after a restore that it can see for itself."""
    with as_owner(settings) as database:
        database.rows(
            "UPDATE pool SET home = gen_random_uuid() WHERE halt_in_force(halt, home) IS NULL;"
            " NOTIFY studtable"
        )


def repair_pool(settings: Settings, reason: str, waived: Collection[str] = ()) -> Repair | None:
    """None if there is nothing to repair."""
    check_reason(reason)
    with as_owner(settings) as database:
        if unknown := set(waived) - {name for name, _, _ in _roll(database)}:
            raise StudtableError(
                f"The pool has no table {min(unknown)!r} to waive. "
                "`studtable link status` lists its tables."
            )
        if not read_pool(database).halt:
            _halt_if_records_differ(database)
        deadline = time.monotonic() + RESEND_S
        while _awaited(database, waived) and time.monotonic() < deadline:
            time.sleep(0.2)
        with database.transaction():
            if not read_pool(database, lock=True).halt:
                return None
            if awaited := _awaited(database, waived):
                raise AwaitedError(awaited)
            return _repair(database, reason)


def _roll(database: Database) -> list[tuple[str, str | None, bool]]:
    """Each table's id and identity, and whether its copy has got as far as the present halt.

    A table's role that the pool has never seen used stands for its table, and has no identity.
    """
    return database.rows(
        """
        SELECT name, identity, identity IN (SELECT identity FROM members) AND EXISTS (
            SELECT FROM copies JOIN copied_records ON copy = number
            WHERE identity = roll.identity AND kind = 'link' AND strpos(body::text, %(halt)s) > 0
        ) IS TRUE FROM roll
        """,
        halt=read_pool(database).halt or None,
    )


def _awaited(database: Database, waived: Collection[str]) -> set[str]:
    if not read_pool(database).halt:
        return set()
    return {name for name, _, resent in _roll(database) if not resent and name not in waived}


def _halt_if_records_differ(database: Database) -> None:
    """No table may have noticed: one restored from a backup has forgotten its mark."""
    with database.transaction("ISOLATION LEVEL REPEATABLE READ, READ ONLY"):
        mark, tables = read_pool(database).mark, _read_records(database)
    for table in tables:
        if table.lost:
            report_loss(database, table.member.name, table.member.identity, mark)


def _read_records(database: Database) -> list[TableRecords]:
    """Whatever is there counts, from a waived table too, and from a journal since replaced."""
    copies, tables = list_copies(database), []
    for row in database.rows(
        "SELECT number, name, identity, terms FROM members WHERE identity IS NOT NULL ORDER BY name"
    ):
        table = TableRecords(Member(*row))
        posted = read_postings(database, table.member.identity)
        for copy in copies:
            if copy.identity == table.member.identity:
                table.take(read_requests(database, copy), posted)
        tables.append(table)
    return tables


def _repair(database: Database, reason: str) -> Repair:
    roll = _roll(database)
    resent = [identity for _, identity, has_resent in roll if identity and has_resent]
    waived = sorted({name for name, _, has_resent in roll if not has_resent})
    # Past any timeline that a table has seen, since an earlier repair may itself have been lost.
    timeline, heard_of = database.row(
        "SELECT greatest(max(timeline), (SELECT timeline FROM pool)) + 1, max(posting)"
        " FROM losses WHERE repair IS NULL"
    )
    done = put_back(database, _read_records(database), resent, timeline, heard_of or 0)
    done.waived = waived
    database.rows(
        """
        INSERT INTO repairs (timeline, reason, resent, waived, postings, top_up)
        VALUES (%(timeline)s, %(reason)s, %(resent)s, %(waived)s, %(postings)s, %(top_up)s);
        UPDATE losses SET repair = %(timeline)s WHERE repair IS NULL;
        UPDATE pool SET halt = NULL, home = home(), timeline = %(timeline)s
        """,
        timeline=timeline,
        reason=reason,
        resent=resent,
        waived=waived,
        postings=sum(done.put_back.values()),
        top_up=done.top_up,
    )
    return done
