"""The pool at one instant, for `link status` and the pit. Money is text, rounded down."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from msgspec import Struct, json

from controller.jackpot.claims import Claim
from controller.jackpot.meter import JackpotCalculation
from controller.link.audit import (
    Total,
    add_up,
    check_history,
    check_records,
    check_totals,
    read_totals,
)
from controller.link.connect import COMMAND_PATIENCE_S, HISTORY_PATIENCE_S, connect
from controller.link.pool import read_pool
from controller.link.schema import LOCK_SPACE, require_schema
from controller.link.shortfalls import find_shortfalls
from controller.link.terms import read_terms
from controller.locales import ENGLISH, Translator
from controller.money import Cents, Currency, Microcents, whole_cents
from controller.poker.hands import HandName
from controller.settings.model import Settings

if TYPE_CHECKING:
    from controller.link.database import Database


class PendingPrize(Struct, frozen=True):
    round: int
    seat: int
    hand: HandName
    amount: str


class TableStatus(Struct, frozen=True):
    table: str
    connected: bool
    last_contact: str
    """ISO 8601 in UTC, by the server's clock."""
    bets: int
    contributions: str
    """To the meter and the reserve together."""
    prizes: str
    """Those taken from the meter, pending ones included."""
    pending: tuple[PendingPrize, ...]


class ShortAward(Struct, frozen=True):
    """A share of the meter, priced while a round that was later reversed held the meter down."""

    table: str
    round: int
    seat: int
    hand: HandName
    at: str
    awarded: str
    short_by: str


class PastRepair(Struct, frozen=True):
    at: str
    role: str
    reason: str
    waived: list[str]
    postings: int
    top_up: str


class Status(Struct, frozen=True):
    simulated: bool
    currency: str
    meter: str
    reserve: str
    opening: str
    contributions: str
    top_ups: str
    adjustments: str
    prizes: str
    tables: tuple[TableStatus, ...]
    short_awards: tuple[ShortAward, ...]
    reconciled: bool
    problems: tuple[str, ...]
    halted: bool
    repairs: tuple[PastRepair, ...]
    not_compared: tuple[str, ...]
    """In an audit, the tables of whose records this role can read no copy."""


def read_status(settings: Settings, *, audit: bool = False, language: str = ENGLISH) -> Status:
    """Read the pool from one snapshot, and with `audit` its whole history too. This blocks."""
    patience_s = HISTORY_PATIENCE_S if audit else COMMAND_PATIENCE_S
    with connect(settings.link, patience_s) as database:
        # A reader keeps no table waiting, so it may take its time between statements.
        database.configure({"idle_in_transaction_session_timeout": f"{COMMAND_PATIENCE_S}s"})
        with database.transaction("ISOLATION LEVEL REPEATABLE READ, READ ONLY"):
            require_schema(database)
            now = read_pool(database)
            currency = read_terms(database, now.terms).currency
            totals = read_totals(database)
            problems = list(check_totals(database, now, totals, Translator(language, currency)))
            unread: list[str] = []
            if audit:
                differences, unread = check_records(database)
                problems += [*check_history(database, now, totals, currency), *differences]
            return Status(
                simulated=now.simulated,
                currency=currency.code,
                meter=_money(now.pool.meter, currency),
                reserve=_money(now.pool.reserve, currency),
                opening=_money(now.pool.opening, currency),
                contributions=_money(now.pool.contributions, currency),
                top_ups=_money(now.pool.top_ups, currency),
                adjustments=_money(now.pool.adjustments, currency),
                prizes=_money(now.pool.prizes, currency),
                tables=tuple(_tables(database, totals, currency)),
                short_awards=_short_awards(database, currency),
                reconciled=not problems,
                problems=tuple(problems),
                halted=bool(now.halt),
                repairs=_repairs(database, currency),
                not_compared=tuple(unread),
            )


def _tables(database: "Database", totals: list[Total], currency: Currency) -> Iterator[TableStatus]:
    pending = _pending(database, currency)
    for name, identity, seen_at, connected in database.rows(
        """
        SELECT name, identity, seen_at, number::oid IN (
            SELECT objid FROM pg_locks JOIN pg_database ON pg_database.oid = database
            WHERE locktype = 'advisory' AND classid = %(space)s::oid AND granted
              AND datname = current_database()
        ) FROM members ORDER BY name
        """,
        space=LOCK_SPACE,
    ):
        own = [total for total in totals if total.table == name]
        moved = add_up(total.moved for total in own)
        yield TableStatus(
            table=name,
            connected=connected,
            last_contact=_time(seen_at),
            bets=sum(total.bets for total in own),
            contributions=_money(moved.contributions, currency),
            prizes=_money(moved.prizes, currency),
            pending=tuple(pending.get(identity, ())),
        )


def _pending(database: "Database", currency: Currency) -> dict[str, list[PendingPrize]]:
    """By the identity of the data folder that claimed them. A release strikes them off."""
    found: dict[str, list[PendingPrize]] = {}
    for identity, claim_text, working_text in database.rows(
        """
        SELECT identity, request, working FROM postings AS posting
        WHERE pending AND NOT EXISTS (
            SELECT FROM postings
            WHERE (identity, key) = (posting.identity, posting.key) AND number > posting.number
        ) AND NOT EXISTS (
            SELECT FROM releases WHERE identity = posting.identity AND at > posting.at
        ) ORDER BY first
        """
    ):
        claim = json.decode(claim_text, type=Claim)
        awards = json.decode(working_text, type=JackpotCalculation).awards
        found.setdefault(identity, []).extend(
            PendingPrize(claim.round, seat, hand, currency.text(awards[seat]))
            for seat, hand in sorted(claim.stakes.winners.items())
            if seat in claim.pending
        )
    return found


def _short_awards(database: "Database", currency: Currency) -> tuple[ShortAward, ...]:
    return tuple(
        ShortAward(
            table=short.table,
            round=short.claim.round,
            seat=short.seat,
            hand=short.claim.stakes.winners[short.seat],
            at=_time(short.at),
            awarded=currency.text(short.awarded),
            short_by=currency.text(Cents(short.due - short.awarded)),
        )
        for short in find_shortfalls(database)
    )


def _repairs(database: "Database", currency: Currency) -> tuple[PastRepair, ...]:
    return tuple(
        PastRepair(_time(at), role, reason, waived, postings, _money(top_up, currency))
        for at, role, reason, waived, postings, top_up in database.rows(
            "SELECT at, role, reason, waived, postings, top_up FROM repairs ORDER BY timeline"
        )
    )


def _money(microcents: Microcents, currency: Currency) -> str:
    return currency.text(whole_cents(microcents))


def _time(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
