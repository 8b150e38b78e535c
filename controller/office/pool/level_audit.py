"""Checks that no closing, change of ceiling or join has made, lost or steered players' money.

They go by the ledger and the postings, and not by what the pool says is the house's.
"""

from collections.abc import Callable, Iterator
from typing import Final

from controller.jackpot.claims import Adjustment
from controller.jackpot.takings import remainder
from controller.link.database import Database
from controller.link.pool import latest
from controller.money import Microcents
from controller.office.pool.recorded_requests import RecordedRequests

_UNEXPLAINED: Final = """
    SELECT level, sum(amount) FROM (
        SELECT level, meter + reserve FROM ledger WHERE posting IS NULL AND kind = 'adjustment'
        UNION ALL SELECT level, moved + returned FROM closures
        UNION ALL SELECT moved_to, -moved FROM closures
    ) AS entry (level, amount) GROUP BY level HAVING sum(amount) <> 0 ORDER BY level
"""

# Whatever else is in doubt, the bets since a level last paid or gave up money are the players'.
# Only those since schema 6 count, as until then the pool did not keep the house's seed apart.
_BETS_KEPT: Final = """
    SELECT level, moved, bets FROM closures AS closure, LATERAL (
        SELECT sum(meter + reserve) AS bets FROM ledger
        WHERE level = closure.level AND kind = 'contribution' AND posting <= closure.posting
            AND posting > greatest(
                0,
                (SELECT max(number) FROM postings
                 WHERE at < (SELECT min(at) FROM migrations WHERE version > 6)),
                (SELECT max(posting) FROM closures WHERE level = closure.level AND at < closure.at),
                (SELECT max(posting) FROM ledger
                 WHERE level = closure.level AND posting <= closure.posting
                    AND (kind IN ('prize', 'top_up') OR meter + reserve < 0 OR reserve < 0))
            )
    ) AS since WHERE moved < bets ORDER BY at
"""

_MORE_THAN_SEEDED: Final = """
    SELECT level FROM closures AS closure GROUP BY level
    HAVING count(*) = count(posting) AND sum(returned) > (
        SELECT sum(meter) FROM ledger
        WHERE level = closure.level AND kind IN ('opening', 'top_up') AND meter > 0
    ) ORDER BY level
"""

# A repair posts rounds from their old openings, so the comparison begins again after one.
_LOWERED: Final = """
    SELECT level, min(number) FROM (
        SELECT part.key AS level, number, lag(number) OVER turn AS previous,
               coalesce(repair, lag(repair) OVER turn) AS repair,
               (value -> 'opening' ->> 'ceiling')::bigint AS ceiling,
               lag((value -> 'closing' ->> 'ceiling')::bigint) OVER turn AS was
        FROM postings, json_each(working -> 'levels') AS part WHERE number = first
        WINDOW turn AS (PARTITION BY part.key ORDER BY number)
    ) AS round WHERE ceiling < was AND repair IS NULL AND NOT EXISTS (
        SELECT FROM closures WHERE level = round.level AND posting >= previous AND posting < number
    ) GROUP BY level ORDER BY level
"""


def check_levels(database: Database, money: Callable[[Microcents], str]) -> Iterator[str]:
    """A closing made by release 0.2.0 has no place in the chain, and is only added up."""
    for level, amount in database.rows(_UNEXPLAINED):
        yield f"{level}: Its ledger differs by {money(amount)} from what the closings moved."
    for level, moved, bets in database.rows(_BETS_KEPT):
        yield (
            f"{level}: Its closing moved {money(moved)}, though bets had put at least "
            f"{money(bets)} on it."
        )
    for (level,) in database.rows(_MORE_THAN_SEEDED):
        yield f"{level}: Its closing gave the house more than the house had put in."
    for level, number in database.rows(_LOWERED):
        yield f"{level}: Its ceiling was lowered before its next hit, at posting {number}."


def check_batches(
    database: Database, table: str, identity: str, requests: RecordedRequests
) -> Iterator[str]:
    """Money that a table gave up in joining is in the pool, or is yet to be sent."""
    by_key = requests.by_key()
    for key, recorded in by_key.items():
        sent = recorded.request
        if not (recorded.answers and isinstance(sent, Adjustment)):
            continue
        posted = latest(database, identity, key)
        if posted and isinstance(posted.request, Adjustment):
            rest = remainder(sent, posted.request)
            if rest and rest.key not in by_key:
                yield f"{sent.level}: The pool lacks money that table {table!r} gave up in joining."
