"""Checks that the pool's balances, its tables' totals and its ledger agree."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from controller.jackpot.ledger import Balances, Entry
from controller.link.pool import PoolRow
from controller.link.terms import read_terms
from controller.money import MILLION, NO_MICROCENTS, Currency, Microcents, whole_cents

if TYPE_CHECKING:
    from controller.link.database import Database


class Total(Struct, frozen=True):
    """All that one table has posted under one set of terms."""

    table: str
    terms: int
    postings: int
    bets: int
    moved: Balances


def read_totals(database: "Database") -> list[Total]:
    return [
        Total(
            name,
            terms,
            postings,
            bets,
            Balances(meter, reserve, NO_MICROCENTS, NO_MICROCENTS, *sums),
        )
        for name, terms, postings, bets, meter, reserve, *sums in database.rows(
            "SELECT name, totals.terms, postings, bets, meter, reserve,"
            " contributions, top_ups, adjustments, prizes"
            " FROM totals JOIN members ON number = member ORDER BY name, totals.terms"
        )
    ]


def add_up(pools: Iterable[Balances]) -> Balances:
    return Balances(
        *(Microcents(sum(each)) for each in zip(*map(structs.astuple, pools), strict=True))
    )


def check_totals(
    database: "Database", now: PoolRow, totals: list[Total], currency: Currency
) -> Iterator[str]:
    """The checks that take no longer as history grows."""
    pool = now.pool
    if not pool.balanced:
        yield "What was paid in, less the prizes, is not the meter plus the reserve."
    opened = Balances(floor=pool.floor).post([Entry("opening", pool.opening)])
    whole = add_up([opened, *(total.moved for total in totals)])
    yield from _compare(pool, whole, "its tables' totals come to", currency)
    for total in totals:
        rules = read_terms(database, total.terms).jackpot
        owed = total.bets * rules.bet * (rules.meter_rate_ppm + rules.reserve_rate_ppm)
        if total.moved.contributions != owed:
            due = _exact(Microcents(owed), currency)
            yield (
                f"Table {total.table!r} is down for {_exact(total.moved.contributions, currency)} "
                f"in contributions, but its {total.bets} bets come to {due}."
            )


def check_history(
    database: "Database", now: PoolRow, totals: list[Total], currency: Currency
) -> Iterator[str]:
    """The checks that read every posting and ledger entry."""
    entries = database.rows(
        "SELECT kind, sum(meter)::bigint, sum(reserve)::bigint FROM ledger GROUP BY kind"
    )
    ledger = Balances(floor=now.pool.floor).post(Entry(*entry) for entry in entries)
    yield from _compare(now.pool, ledger, "its ledger adds up to", currency)
    held = database.rows(
        "SELECT name, postings.terms, count(*), sum(bets)"
        " FROM postings JOIN members ON members.number = member GROUP BY name, postings.terms"
    )
    counted = {(total.table, total.terms, total.postings, total.bets) for total in totals}
    for name in sorted({name for name, *_ in counted.symmetric_difference(held)}):
        yield f"The postings of table {name!r} do not add up to its totals."


def _compare(pool: Balances, other: Balances, whose: str, currency: Currency) -> Iterator[str]:
    figures = structs.asdict(other)
    for name, balance in structs.asdict(pool).items():
        if balance != figures[name]:
            yield (
                f"The pool has {_exact(balance, currency)} for {name}, "
                f"but {whose} {_exact(figures[name], currency)}."
            )


def _exact(microcents: Microcents, currency: Currency) -> str:
    """Money with any fraction of a cent, since that may be all the difference."""
    if microcents % MILLION:
        return f"{Decimal(microcents) / (MILLION * 10**currency.decimals):f}"
    return currency.text(whole_cents(microcents))
