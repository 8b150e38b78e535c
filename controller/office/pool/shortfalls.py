"""Awards that came out short, because they were priced while a wrong round stood.

Each stretch of history between a round's first posting and its reversal is worked out again, as
if every round in it had been right from the start. This only reports: the awards stand.
"""

from bisect import bisect
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache, partial

from msgspec import Struct, structs

from controller.jackpot.claims import Adjustment
from controller.jackpot.ledger import Balances
from controller.jackpot.meter import post_adjustment, work_out
from controller.link.database import Database
from controller.link.pool import decode_request
from controller.link.pricing import decode_calculations, is_share, prizes
from controller.link.terms import read_terms
from controller.money import Cents
from controller.names import MAIN
from controller.poker.hands import HandName


class ShortAward(Struct, frozen=True, omit_defaults=True):
    """A share of the meter, priced while a round that was later reversed held the meter down."""

    table: str
    round: int
    seat: int
    hand: HandName | None
    at: str
    awarded: str
    short_by: str
    level: str = MAIN


def short_awards(database: Database) -> tuple[ShortAward, ...]:
    return tuple(each for stretch in _stretches(database) for each in _replay(database, *stretch))


def _stretches(database: Database) -> list[tuple[int, int]]:
    """The postings that reversals reach back over, where a share of the meter was awarded."""
    merged: list[tuple[int, int]] = []
    for start, end in database.rows(
        "SELECT first, number FROM postings WHERE reworks ORDER BY first"
    ):
        if merged and start < merged[-1][1]:
            earlier = merged.pop()
            start, end = earlier[0], max(end, earlier[1])
        merged.append((start, end))
    hits = sorted(first for (first,) in database.rows("SELECT first FROM postings WHERE shares"))
    return [(start, end) for start, end in merged if bisect(hits, start) < bisect(hits, end - 1)]


def _replay(database: Database, start: int, end: int) -> Iterator[ShortAward]:
    rows = database.rows(
        """
        SELECT DISTINCT ON (first) name, min(at) OVER (PARTITION BY first), postings.terms,
               request, working
        FROM postings JOIN members ON members.number = member
        WHERE postings.number BETWEEN %(start)s AND %(end)s AND first >= %(start)s
        ORDER BY first, postings.number DESC
        """,
        start=start,
        end=end,
    )
    terms_numbered = cache(partial(read_terms, database))
    pool: dict[str, Balances] = {}  # each meter from the first round that meets it
    for table, at, terms, request_text, calculations_text in rows:
        request, rules = decode_request(request_text), terms_numbered(terms).jackpot
        if isinstance(request, Adjustment):
            if (name := request.level) in pool:
                change = request.meter, request.reserve
                _, pool[name] = post_adjustment(pool[name], rules.meters[name], *change)
            continue
        calculations = decode_calculations(calculations_text)
        right = {
            name: work_out(
                structs.replace(pool.get(name, was.opening), ceiling=was.opening.ceiling),
                rules.meters[name],
                request.stakes,
                was.draws,
            )
            for name, was in calculations.items()
        }
        pool |= {name: each.closing for name, each in right.items()}
        for prize in prizes(request, calculations):
            due = right[prize.meter].awards[prize.seat]
            if is_share(prize, rules) and prize.amount < due:
                text = terms_numbered(terms).currency.text
                yield ShortAward(
                    table=table,
                    round=request.round,
                    seat=prize.seat,
                    hand=prize.hand,
                    at=utc_text(at),
                    awarded=text(prize.amount),
                    short_by=text(Cents(due - prize.amount)),
                    level=prize.meter,
                )


def utc_text(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
