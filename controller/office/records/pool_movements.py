"""The server's part of a report: how the floor stands, and the shared meters' movements.

Those are by day and table, from hourly sums that a trigger keeps.
"""

import time
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from typing import TYPE_CHECKING, Final

from msgspec import Struct, json

from controller.jackpot.ledger import Balances, Entry
from controller.journal.days import Calendar
from controller.journal.index.summaries import Adjusted
from controller.link.terms import read_terms
from controller.locales import Translator
from controller.office.pool.status import find_problems, pending_prizes
from controller.office.records.book import Book, by_name
from controller.office.records.live_tables import read_floor
from controller.office.records.meter_figures import PoolMovements
from controller.office.records.standing import Standing, UnpaidPrize
from controller.settings.model import TableSettings

if TYPE_CHECKING:
    from controller.link.database import Database

_HOUR_MS: Final = 3_600_000


# A day may begin in the midst of an hour, which is then added up from the ledger itself.
_MOVED: Final = """
    SELECT width_bucket(at_ms, %(starts)s::bigint[]) AS day, level,
           (SELECT name FROM members WHERE number = member), kind, sum(meter), sum(reserve)
    FROM (
        SELECT at_ms, level, member, kind, meter, reserve FROM ledger_hours
        WHERE at_ms < %(stop)s AND (member = 0 OR at_ms <> ALL(%(split)s::bigint[]))
        UNION ALL
        SELECT entry.* FROM unnest(%(split)s::bigint[]) AS hour, LATERAL (
            SELECT floor(extract(epoch FROM at) * 1000)::bigint, level, member, kind,
                   ledger.meter, reserve
            FROM postings JOIN ledger ON posting = number
            WHERE at >= to_timestamp(hour / 1000) AND at < to_timestamp(hour / 1000 + 3600)
            OFFSET 0
        ) AS entry
    ) AS moved WHERE at_ms < %(stop)s GROUP BY day, level, member, kind ORDER BY min(at_ms), level
    """

_ADJUSTED: Final = """
    (SELECT name, floor(extract(epoch FROM at) * 1000)::bigint, level, ledger.meter + reserve,
           request
    FROM ledger JOIN postings ON postings.number = posting JOIN members ON members.number = member
    WHERE kind = 'adjustment' AND working IS NULL
        AND at >= to_timestamp(%(start)s / 1000) AND at < to_timestamp(%(stop)s / 1000)
    ORDER BY posting)
    UNION ALL  -- a closed level is no table's doing
    SELECT '', floor(extract(epoch FROM at) * 1000)::bigint, side.*,
           json_build_object('by', role, 'reason', reason)
    FROM closures, LATERAL (VALUES (level, -moved - returned), (moved_to, moved)) AS side
    WHERE at >= to_timestamp(%(start)s / 1000) AND at < to_timestamp(%(stop)s / 1000)
    """


class _Signed(Struct):
    by: str = ""
    reason: str = ""


class SharedPool:
    """It goes by the server's clock, and by the gaming day that most of its tables keep."""

    def __init__(self, database: "Database", table: TableSettings) -> None:
        """`table` has the gaming day for a pool that no table has yet copied to."""
        self._database = database
        self._calendar = Calendar(table)
        self.simulated, terms = database.row("SELECT simulated, in_force FROM pool")
        self.currency = read_terms(database, terms).currency

    def today(self) -> date:
        return self._calendar.day_of(int(time.time() * 1000))

    def tables_standing(self) -> Standing:
        """What the tables themselves tell, which is cheap enough for every search."""
        tables = [each for each in read_floor(self._database).tables if not each.retired]
        return Standing(
            behind={table.name for table in tables if table.lags},
            off={table.name for table in tables if not table.connected},
            prizes=[each for table in tables for each in table.unpaid_prizes()],
        )

    def standing(self, language: str) -> Standing:
        database, told = self._database, self.tables_standing()
        pending = pending_prizes(database, self.currency)
        charged = (
            UnpaidPrize(name, each.round, each.seat, each.hand, each.level, each.amount)
            for identity, name in database.rows("SELECT identity, name FROM members")
            for each in pending.get(identity, ())
        )
        problems = find_problems(database, Translator(language, self.currency))
        return told._replace(prizes=[*told.prizes, *charged], pool_problems=problems)

    def movements(
        self, books: Sequence[Book], first: date | None, last: date | None
    ) -> PoolMovements:
        members = {name for (name,) in self._database.rows("SELECT name FROM members")}
        in_use = {book.table: book for book in books}
        sharing = sorted(members & in_use.keys(), key=by_name)
        keeping: defaultdict[object, list[str]] = defaultdict(list)
        for table in sharing or sorted(in_use, key=by_name):
            own = in_use[table].records.table
            keeping[own and (own.timezone, own.day_starts_minutes)].append(table)
        most = max(keeping.values(), key=len, default=[])
        calendar = in_use[most[0]].calendar if most else self._calendar
        return self._moved(calendar, calendar.times(first, last))._replace(
            calendar=calendar,
            goes_by=most[0] if most else "",
            other_days=[table for table in sharing if table not in most],
        )

    def _moved(self, calendar: Calendar, times: range) -> PoolMovements:
        earliest, latest = self._database.row("SELECT min(at_ms), max(at_ms) FROM ledger_hours")
        if earliest is None or earliest >= times.stop:
            return PoolMovements({}, {}, [])
        first = calendar.day_of(max(times.start, earliest))
        last = max(first, calendar.day_of(min(times.stop - 1, latest + _HOUR_MS)))
        days = [first + timedelta(days=each) for each in range((last - first).days + 1)]
        starts, stop = [calendar.start_ms(day) for day in days], calendar.end_ms(last)
        split = [at_ms - at_ms % _HOUR_MS for at_ms in (*starts, stop) if at_ms % _HOUR_MS]

        before: defaultdict[str, list[Entry]] = defaultdict(list)
        during: defaultdict[tuple[date, str, str | None], list[Entry]] = defaultdict(list)
        for day, level, table, *entry in self._database.rows(
            _MOVED, starts=starts, stop=stop, split=split
        ):
            (during[days[day - 1], level, table] if day else before[level]).append(Entry(*entry))
        return PoolMovements(
            opening={name: Balances().post(entries) for name, entries in before.items()},
            moved={key: Balances().post(entries) for key, entries in during.items()},
            adjustments=[
                (table, Adjusted(at_ms, level, amount, signed.by, signed.reason))
                for table, at_ms, level, amount, request in self._database.rows(
                    _ADJUSTED, start=starts[0], stop=stop
                )
                for signed in [json.decode(request, type=_Signed)]
            ],
        )
