"""Each meter's opening, movements and close, for a period and for each of its days."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple, Protocol

from msgspec import Struct, structs

from controller.jackpot.ledger import Balances, add_up
from controller.journal.days import Calendar
from controller.journal.export import exact_money
from controller.journal.index.summaries import Adjusted, RecordSummary
from controller.money import Currency
from controller.office.records.book import by_name
from controller.office.records.reconciliation import (
    Reconciliation,
    balances_after,
    reconcile,
    reconcile_own,
)

DayOrPeriod = date | None
"""None stands for the whole period."""


class TableShare(Struct, frozen=True):
    """What one table did to a shared meter."""

    table: str
    contributions: str
    top_ups: str
    adjustments: str
    prizes: str


class MeterLine(Reconciliation, frozen=True):
    name: str
    table: str | None
    """The table whose own meter it is, or None for a shared one."""
    tables: tuple[TableShare, ...] = ()

    @property
    def reconciliation(self) -> Reconciliation:
        return Reconciliation(*(getattr(self, name) for name in Reconciliation.__struct_fields__))


class PoolMovements(NamedTuple):
    opening: dict[str, Balances]
    moved: dict[tuple[date, str, str | None], Balances]
    """By day, meter and table. A meter's opening is no table's."""
    adjustments: list[tuple[str, Adjusted]]
    """Each with its table."""


class Pool(Protocol):
    """The shared jackpot."""

    calendar: Calendar
    currency: Currency
    simulated: bool

    def today(self) -> date: ...
    def movements(self, times: range) -> PoolMovements: ...


def own_meters(
    table: str,
    opening: dict[str, Balances],
    runs: list[tuple[RecordSummary, date | None]],
    days: list[date],
    currency: Currency,
) -> Iterator[tuple[DayOrPeriod, MeterLine]]:
    """Each summary comes with its day, or None if that is outside the period."""

    def lines(first: int, stop: int, only: DayOrPeriod) -> Iterator[tuple[DayOrPeriod, MeterLine]]:
        part = [(each, day == only if only else bool(day)) for each, day in runs[first:stop]]
        for name, result in reconcile_own(before[first], part, currency).items():
            yield only, MeterLine(**structs.asdict(result), name=name, table=table)

    before = [opening]
    indexes: defaultdict[date | None, list[int]] = defaultdict(list)
    for index, (summary, day) in enumerate(runs):
        before.append(balances_after(before[-1], [summary]))
        indexes[day].append(index)
    yield from lines(0, len(runs), None)
    stop = 0
    for day in days:  # on a day when the table was off, its meters stand still
        first, stop = (indexes[day][0], indexes[day][-1] + 1) if day in indexes else (stop, stop)
        yield from lines(first, stop, day)


def shared_meters(
    pool: PoolMovements, days: list[date], currency: Currency
) -> Iterator[tuple[DayOrPeriod, MeterLine]]:
    moves: defaultdict[tuple[DayOrPeriod, str], defaultdict[str | None, list[Balances]]]
    moves = defaultdict(lambda: defaultdict(list))
    for (day, name, table), moved in pool.moved.items():
        moves[day, name][table].append(moved)
        moves[None, name][table].append(moved)

    for name in dict.fromkeys([*pool.opening, *(name for _, name in moves)]):
        opening = pool.opening.get(name, Balances())
        for when in (None, *days):
            by_table = {table: add_up(each) for table, each in moves[when, name].items()}
            moved = add_up(by_table.values())
            if result := reconcile(opening, moved, None, currency):
                tables = sorted(filter(None, by_table), key=by_name)
                shares = tuple(_share(table, by_table[table], currency) for table in tables)
                yield (
                    when,
                    MeterLine(**structs.asdict(result), name=name, table=None, tables=shares),
                )
            opening = add_up([opening, moved]) if when else opening


def _share(table: str, moved: Balances, currency: Currency) -> TableShare:
    amounts = (moved.contributions, moved.top_ups, moved.adjustments, moved.prizes)
    return TableShare(table, *(exact_money(amount, currency) for amount in amounts))
