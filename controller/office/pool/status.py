"""The pool at one instant, for `link status` and the pit. Money is text, rounded down."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct, json

from controller.jackpot.claims import Claim
from controller.jackpot.ledger import Balances, add_up
from controller.jackpot.levels import closable
from controller.jackpot.meter import ceiling_in_force
from controller.link.connect import COMMAND_PATIENCE_S, HISTORY_PATIENCE_S, connect
from controller.link.database import Database
from controller.link.pool import PoolRow, read_pool
from controller.link.pricing import decode_calculations, prizes
from controller.link.schema import LOCK_SPACE, require_schema
from controller.link.terms import Terms, read_terms
from controller.locales import ENGLISH, Translator
from controller.money import Currency, Microcents, whole_cents
from controller.names import MAIN
from controller.office.pool.audit import (
    Total,
    check_history,
    check_records,
    check_totals,
    read_totals,
)
from controller.office.pool.grants import locked_out
from controller.office.pool.shortfalls import ShortAward, short_awards, utc_text
from controller.poker.hands import HandName
from controller.settings.model import Settings


class PendingPrize(Struct, frozen=True, omit_defaults=True):
    round: int
    seat: int
    hand: HandName | None
    """None for a must-hit-by prize."""
    amount: str
    level: str = MAIN


class TableStatus(Struct, frozen=True):
    table: str
    connected: bool
    last_contact: str
    """ISO 8601 in UTC, by the server's clock."""
    bets: int
    contributions: str
    """To all the meters and reserves together."""
    prizes: str
    """Those taken from the meters, pending ones included."""
    pending: tuple[PendingPrize, ...]


class PastRepair(Struct, frozen=True):
    at: str
    role: str
    reason: str
    waived: list[str]
    postings: int
    top_up: str


class Ledger(Struct, frozen=True):
    """One meter's balances and lifetime totals."""

    name: str
    meter: str
    reserve: str
    opening: str
    contributions: str
    top_ups: str
    adjustments: str
    prizes: str
    must_hit_by: str | None
    state: Literal["open", "dropped", "closed"]
    """A dropped level is out of play, and holds its money until it is closed."""


class Closure(Struct, frozen=True):
    at: str
    role: str
    reason: str
    level: str
    into: str
    moved: str
    returned: str


class Status(Struct, frozen=True):
    """From `meter` to `prizes`, the figures are the main meter's."""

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
    awaited: tuple[str, ...]
    """The tables from which a restored pool must hear, if it is to resume unaided."""
    resumed: tuple[str, ...]
    """Each time at which it has done so."""
    repairs: tuple[PastRepair, ...]
    not_compared: tuple[str, ...]
    """In an audit, the tables of whose records this role can read no copy."""
    meters: dict[str, str]
    """Each meter in play, by name."""
    ledgers: tuple[Ledger, ...]
    closures: tuple[Closure, ...]


def read_status(settings: Settings, *, audit: bool = False, language: str = ENGLISH) -> Status:
    """Read the pool from one snapshot, and with `audit` its whole history too. This blocks."""
    patience_s = HISTORY_PATIENCE_S if audit else COMMAND_PATIENCE_S
    with connect(settings.link, patience_s) as database:
        # A reader keeps no table waiting, so it may take its time between statements.
        database.configure({"idle_in_transaction_session_timeout": f"{COMMAND_PATIENCE_S}s"})
        with database.transaction("ISOLATION LEVEL REPEATABLE READ, READ ONLY"):
            require_schema(database)
            now = read_pool(database)
            terms = read_terms(database, now.terms)
            currency, ledgers = terms.currency, tuple(_ledgers(now, terms))
            totals = read_totals(database)
            problems = find_problems(database, Translator(language, currency))
            unread: list[str] = []
            if audit:
                differences, unread = check_records(database)
                problems += [*check_history(database, now, totals, currency), *differences]
            return Status(
                simulated=now.simulated,
                currency=currency.code,
                **_figures(now.meters[MAIN], currency),
                tables=tuple(_tables(database, totals, currency)),
                short_awards=short_awards(database),
                reconciled=not problems,
                problems=tuple(problems),
                halted=bool(now.halt),
                awaited=_awaited(database),
                resumed=_resumptions(database),
                repairs=_repairs(database, currency),
                not_compared=tuple(unread),
                meters={each.name: each.meter for each in ledgers if each.state == "open"},
                ledgers=ledgers,
                closures=_closures(database, currency),
            )


def find_problems(database: Database, say: Translator) -> list[str]:
    """Why the pool does not reconcile, short of an audit."""
    now, totals = read_pool(database), read_totals(database)
    return [*_stoppages(database, now, say), *check_totals(database, now, totals, say)]


def _awaited(database: Database) -> tuple[str, ...]:
    return tuple(name for (name,) in database.rows("TABLE unheard ORDER BY name"))


def _stoppages(database: Database, now: PoolRow, say: Translator) -> Iterator[str]:
    """What keeps tables from playing for the pool."""
    if now.has_loss:
        names = database.rows("SELECT DISTINCT name FROM losses WHERE repair IS NULL ORDER BY name")
        yield say("pool.halted", tables=", ".join(repr(name) for (name,) in names))
    elif now.halt:
        yield say("pool.restored")
    if awaited := _awaited(database):
        yield say("pool.awaited", tables=", ".join(map(repr, awaited)))
    for table, role in locked_out(database):
        yield say("pool.locked_out", table=repr(table), role=repr(role))


def _resumptions(database: Database) -> tuple[str, ...]:
    found = database.rows("SELECT at FROM roll_calls WHERE resumed ORDER BY at")
    return tuple(utc_text(at) for (at,) in found)


def _ledgers(now: PoolRow, terms: Terms) -> Iterator[Ledger]:
    currency, in_play = terms.currency, terms.jackpot.meters
    dropped = closable(now.meters, in_play)
    for name, balances in now.meters.items():
        ceiling = ceiling_in_force(balances, in_play[name]) if name in in_play else None
        yield Ledger(
            name=name,
            **_figures(balances, currency),
            must_hit_by=None if ceiling is None else currency.text(ceiling),
            state="open" if name in in_play else "dropped" if name in dropped else "closed",
        )


def _tables(database: Database, totals: list[Total], currency: Currency) -> Iterator[TableStatus]:
    pending = pending_prizes(database, currency)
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
            last_contact=utc_text(seen_at),
            bets=sum(total.bets for total in own if total.level == MAIN),
            contributions=_money(moved.contributions, currency),
            prizes=_money(moved.prizes, currency),
            pending=tuple(pending.get(identity, ())),
        )


def pending_prizes(database: Database, currency: Currency) -> dict[str, list[PendingPrize]]:
    """By the identity of the data folder that claimed them. A release strikes them off."""
    found: dict[str, list[PendingPrize]] = {}
    for identity, claim_text, calculations_text in database.rows(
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
        found.setdefault(identity, []).extend(
            PendingPrize(claim.round, won.seat, won.hand, currency.text(won.amount), won.meter)
            for won in prizes(claim, decode_calculations(calculations_text))
            if won.pending
        )
    return found


def _repairs(database: Database, currency: Currency) -> tuple[PastRepair, ...]:
    return tuple(
        PastRepair(utc_text(at), role, reason, waived, postings, _money(top_up, currency))
        for at, role, reason, waived, postings, top_up in database.rows(
            "SELECT at, role, reason, waived, postings, top_up FROM repairs ORDER BY timeline"
        )
    )


def _closures(database: Database, currency: Currency) -> tuple[Closure, ...]:
    return tuple(
        Closure(utc_text(at), role, reason, level, into, *(_money(each, currency) for each in sums))
        for at, role, reason, level, into, *sums in database.rows(
            "SELECT at, role, reason, level, moved_to, moved, returned FROM closures ORDER BY at"
        )
    )


def _figures(balances: Balances, currency: Currency) -> dict[str, str]:
    return {key: _money(each, currency) for key, each in balances.money.items()}


def _money(microcents: Microcents, currency: Currency) -> str:
    return currency.text(whole_cents(microcents))
