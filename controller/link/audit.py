"""Adds up the pool's ledger, and checks it against the balances and the bets."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from controller.link.pool import PoolRow
from controller.link.terms import read_terms
from controller.money import MILLION, Currency
from controller.table.ledger import Entry, Pool

if TYPE_CHECKING:
    from controller.link.database import Database


class Audit(Struct, frozen=True):
    moved: defaultdict[str, Pool]
    """What each table's postings have done to the pool."""
    bets: Counter[str]
    problems: tuple[str, ...]


def audit(database: "Database", now: PoolRow, currency: Currency) -> Audit:
    """Call it inside the snapshot that `now` came from."""
    whole = Pool(floor=now.pool.floor)
    moved: defaultdict[str, Pool] = defaultdict(Pool)
    for name, kind, meter, reserve in database.rows(
        "SELECT name, kind, meter, reserve FROM ("
        " SELECT member, kind, sum(ledger.meter)::bigint AS meter, sum(reserve)::bigint AS reserve"
        " FROM ledger LEFT JOIN postings ON number = posting GROUP BY member, kind"
        ") AS sums LEFT JOIN members ON number = member"
    ):
        entries = [Entry(kind, meter, reserve)]
        whole = whole.post(entries)
        if name is not None:
            moved[name] = moved[name].post(entries)

    bets: Counter[str] = Counter()
    owed: Counter[str] = Counter()
    postings = 0
    for name, terms, count, staked in database.rows(
        "SELECT name, sums.terms, count, bets FROM ("
        " SELECT member, terms, count(*), sum(bets) AS bets FROM postings GROUP BY member, terms"
        ") AS sums JOIN members ON number = member"
    ):
        rules = read_terms(database, terms).jackpot
        postings += count
        bets[name] += staked
        owed[name] += staked * rules.bet * (rules.meter_rate_ppm + rules.reserve_rate_ppm)

    problems = list(_pool_problems(now.pool, whole, currency))
    if postings != now.posting:
        problems.append(f"The pool has made {now.posting} postings, but holds {postings}.")
    problems += [
        f"Table {name!r} is down for contributions of {_exact(paid, currency)}, but its "
        f"{bets[name]} bets come to {_exact(owed[name], currency)}."
        for name in sorted(bets)
        if (paid := moved[name].contributions) != owed[name]
    ]
    return Audit(moved, bets, tuple(problems))


def _pool_problems(pool: Pool, ledger: Pool, currency: Currency) -> Iterator[str]:
    if not pool.balanced:
        yield "What was paid in, less the prizes, is not the meter plus the reserve."
    added_up = structs.asdict(ledger)
    for name, balance in structs.asdict(pool).items():
        if balance != added_up[name]:
            yield (
                f"The pool has {_exact(balance, currency)} for {name}, "
                f"but its ledger adds up to {_exact(added_up[name], currency)}."
            )


def _exact(microcents: int, currency: Currency) -> str:
    """Money with any fraction of a cent, since that may be all the difference."""
    if microcents % MILLION:
        return f"{Decimal(microcents) / (MILLION * 10**currency.decimals):f}"
    return currency.text(microcents // MILLION)
