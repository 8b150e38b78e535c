"""Checks that the pool's balances, its totals, its history and the tables' records agree."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

from msgspec import Struct

from controller.jackpot.ledger import Balances, Entry, add_up
from controller.link.copy_records import list_copies
from controller.link.database import Database
from controller.link.pool import PoolRow, bets_of
from controller.link.terms import read_terms
from controller.locales import ENGLISH, Translator
from controller.money import MILLION, NO_MICROCENTS, Currency, Microcents, whole_cents
from controller.names import MAIN
from controller.office.pool.level_audit import check_batches, check_levels
from controller.office.pool.recorded_requests import read_postings, read_requests
from controller.progress import MANY, track


class Total(Struct, frozen=True):
    """All that one table has posted to one meter under one set of terms."""

    table: str
    terms: int
    level: str
    postings: int
    bets: int
    moved: Balances


def read_totals(database: Database) -> list[Total]:
    return [
        Total(
            name,
            terms,
            level,
            postings,
            bets,
            Balances(meter, reserve, NO_MICROCENTS, NO_MICROCENTS, *sums),
        )
        for name, terms, level, postings, bets, meter, reserve, *sums in database.rows(
            "SELECT name, totals.terms, level, postings, bets, meter, reserve,"
            " contributions, top_ups, adjustments, prizes"
            " FROM totals JOIN members ON number = member ORDER BY name, totals.terms, level"
        )
    ]


def check_totals(
    database: Database, now: PoolRow, totals: list[Total], say: Translator
) -> Iterator[str]:
    """The checks that take no longer as history grows. The pit shows what they find."""
    owners = database.rows(
        "SELECT level, kind, meter, reserve FROM ledger WHERE posting IS NULL"  # a handful
    )
    for name in _names(now, (total.level for total in totals)):
        own = [total for total in totals if total.level == name]
        pool = now.meters.get(name, Balances())
        yield from _on_meter(
            now, name, _check_meter(database, pool, _entered(name, owners), own, say)
        )


def _check_meter(
    database: Database, pool: Balances, owners: Balances, totals: list[Total], say: Translator
) -> Iterator[str]:
    if not pool.balanced:
        yield say("pool.unbalanced")
    whole = add_up([owners, *(total.moved for total in totals)])
    yield from _compare(pool, whole, "pool.totals_differ", say)
    for total in totals:
        rules = read_terms(database, total.terms).jackpot.meters[total.level]
        owed = total.bets * rules.bet * (rules.meter_rate_ppm + rules.reserve_rate_ppm)
        if total.moved.contributions != owed:
            yield say(
                "pool.contributions_differ",
                table=repr(total.table),
                found=_exact(total.moved.contributions, say),
                bets=total.bets,
                due=_exact(Microcents(owed), say),
            )


def check_history(
    database: Database, now: PoolRow, totals: list[Total], currency: Currency
) -> Iterator[str]:
    """The checks that read every posting and ledger entry."""
    sums = database.rows(
        "SELECT level, kind, sum(meter), sum(reserve) FROM ledger GROUP BY level, kind"
    )
    say = Translator(ENGLISH, currency)
    for name in _names(now, (level for level, *_ in sums)):
        pool = now.meters.get(name, Balances())
        yield from _on_meter(
            now, name, _compare(pool, _entered(name, sums), "pool.ledger_differs", say)
        )
    posted = database.rows(
        "SELECT name, postings.terms, count(*), sum(bets)"
        " FROM postings JOIN members ON members.number = member GROUP BY name, postings.terms"
    )
    counted = {
        (each.table, each.terms, each.postings, each.bets) for each in totals if each.level == MAIN
    }
    for name in sorted({name for name, *_ in counted.symmetric_difference(posted)}):
        yield f"The postings of table {name!r} do not add up to its totals."
    (broken,) = database.row(
        """
        SELECT min(number) FROM (
            SELECT number, hash = chain(
                lag(hash) OVER (ORDER BY number), number, identity, request, working, meter
            ) AS follows FROM postings
        ) AS checked WHERE NOT follows
        """
    )
    if broken:
        yield f"The chain of postings is broken at number {broken}."
    yield from check_levels(database, lambda amount: _exact(amount, say))


def check_records(database: Database) -> tuple[list[str], list[str]]:
    """How each table's present records differ from the pool, and the tables with none to read."""
    # A table's present journal is the copy that it last wrote to, which need not be its newest.
    copies = {copy.number: copy for copy in list_copies(database)}
    written = database.rows("SELECT copy FROM copied_states GROUP BY copy ORDER BY max(at)")
    present = {copies[number].identity: copies[number] for (number,) in written}
    problems, unread = [], []
    members = database.rows(
        "SELECT name, identity FROM members WHERE identity IS NOT NULL ORDER BY name"
    )
    for name, identity in track(members, "Reading each table", len(members), each=MANY):
        if identity not in present:
            unread.append(name)
            continue
        requests = read_requests(database, present[identity])
        posted = read_postings(database, identity)
        if lost := requests.lost(posted):
            problems.append(
                f"The pool has lost {len(lost)} of the rounds and adjustments in the records of "
                f"table {name!r}. Its owner should run `studtable link repair`."
            )
        problems += check_batches(database, name, identity, requests)
        if forgotten := requests.forgotten(posted):
            in_pool = sum(each.bets for each in posted.values())
            on_record = sum(bets_of(each.request) for each in requests.by_key().values())
            problems.append(
                f"The records of table {name!r} lack {len(forgotten)} of its rounds and "
                f"adjustments: the pool has {in_pool} bets, and they have "
                f"{on_record}. It may have been restored from an old backup."
            )
    return problems, unread


def _names(now: PoolRow, others: Iterable[str]) -> list[str]:
    return list(dict.fromkeys([*now.meters, *others]))


def _entered(name: str, rows: Iterable[tuple[Any, ...]]) -> Balances:
    return Balances().post(Entry(*entry) for level, *entry in rows if level == name)


def _on_meter(now: PoolRow, name: str, problems: Iterable[str]) -> Iterator[str]:
    return (f"{name}: {problem}" if len(now.meters) > 1 else problem for problem in problems)


def _compare(pool: Balances, other: Balances, phrase: str, say: Translator) -> Iterator[str]:
    figures = other.money
    for name, balance in pool.money.items():
        if balance != figures[name]:
            yield say(
                phrase,
                balance=say(f"pool.balance.{name}"),
                found=_exact(balance, say),
                due=_exact(figures[name], say),
            )


def _exact(microcents: Microcents, say: Translator) -> str:
    """Money with any fraction of a cent, since that may be all the difference."""
    if microcents % MILLION:
        return say.decimal(f"{Decimal(microcents) / (MILLION * 10**say.currency.decimals):f}")
    return say.money(whole_cents(microcents))
