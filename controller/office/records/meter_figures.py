"""Each meter's opening, movements and close, for a period and for each of its days."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple, Protocol

from msgspec import Struct, structs

from controller.jackpot.ledger import Balances, add_up
from controller.journal.days import Calendar
from controller.journal.index.summaries import Adjusted, RecordSummary
from controller.journal.round_json import exact_money
from controller.journal.store.source import RecordSource
from controller.money import NO_MICROCENTS, Currency, Microcents
from controller.office.records.book import Book, by_name
from controller.office.records.standing import Standing
from controller.table.records import Posted, RulesAdopted

DayOrPeriod = date | None
"""None stands for the whole period."""


class TableShare(Struct, frozen=True):
    """What one table did to a shared meter."""

    table: str
    contributions: str
    top_ups: str
    adjustments: str
    prizes: str


class MeterLine(Struct, frozen=True):
    """The amounts above `prizes`, less that, make `meter` plus `reserve`. Fractions are kept."""

    opening_meter: str
    opening_reserve: str
    opened_with: str
    """The balance that a new meter started at."""
    contributions: str
    top_ups: str
    adjustments: str
    other_dates: str
    """Movements in the midst of the period that a wrong clock dated outside it."""
    prizes: str
    meter: str
    reserve: str
    balanced: bool
    """A shared meter's close is summed here, so its mark is the verdict of `link status`."""
    name: str
    table: str | None = None
    """The table whose own meter it is, or None for a shared one."""
    tables: tuple[TableShare, ...] = ()


class PoolMovements(NamedTuple):
    opening: dict[str, Balances]
    moved: dict[tuple[date, str, str | None], Balances]
    """By day, meter and table. A meter's opening is no table's."""
    adjustments: list[tuple[str, Adjusted]]
    """Each with its table."""
    calendar: Calendar = Calendar(None)
    goes_by: str = ""
    """The table whose calendar that is."""
    other_days: Sequence[str] = ()
    """The pool's tables that have another."""


class PoolLedger(Protocol):
    """The shared jackpot."""

    currency: Currency
    simulated: bool

    def today(self) -> date: ...
    def tables_standing(self) -> Standing: ...
    def standing(self, language: str) -> Standing: ...
    def movements(
        self, books: Sequence[Book], first: date | None, last: date | None
    ) -> PoolMovements: ...


def own_meters(
    table: str,
    opening: dict[str, Balances],
    runs: list[tuple[RecordSummary, date | None]],
    days: list[date],
    currency: Currency,
) -> Iterator[tuple[DayOrPeriod, MeterLine]]:
    """Each summary comes with its day, or None if that is outside the period."""

    def lines(first: int, stop: int, only: DayOrPeriod) -> Iterator[tuple[DayOrPeriod, MeterLine]]:
        part = [(each.moved, day == only if only else bool(day)) for each, day in runs[first:stop]]
        for name, close in before[stop].items():
            moves = [(moved[name], counts) for moved, counts in part if name in moved]
            counted = add_up(each for each, counts in moves if counts)
            other_dates = add_up(each for each, counts in moves if not counts).held
            start = before[first].get(name, Balances())
            if line := _reconcile(name, start, counted, close, currency, other_dates):
                yield only, structs.replace(line, table=table)

    before = [opening]
    indexes: defaultdict[date | None, list[int]] = defaultdict(list)
    for index, (summary, day) in enumerate(runs):
        before.append(before[-1] | summary.closing)
        indexes[day].append(index)
    yield from lines(0, len(runs), None)
    stop = 0
    for day in days:  # on a day when the table was off, its meters stand still
        first, stop = (indexes[day][0], indexes[day][-1] + 1) if day in indexes else (stop, stop)
        yield from lines(first, stop, day)


def shared_meters(
    pool: PoolMovements, days: list[date], currency: Currency, *, is_sound: bool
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
            close = add_up([opening, moved])
            if line := _reconcile(name, opening, moved, close, currency):
                tables = sorted(filter(None, by_table), key=by_name)
                shares = tuple(_share(table, by_table[table], currency) for table in tables)
                yield when, structs.replace(line, tables=shares, balanced=is_sound)
            opening = close if when else opening


def balances_before(
    records: RecordSource, place: int, runs: list[RecordSummary]
) -> dict[str, Balances]:
    """The table's own meters before some summaries, in the order of its rules."""
    adopted = records.last(RulesAdopted, place - 1)
    names = adopted.fact.game.jackpot.meters.keys() if adopted else {}.keys()
    found: dict[str, Balances] = {}
    for each in records.newest(Posted, place - 1) if names else ():
        found.setdefault(each.fact.meter, each.fact.balances)
        if found.keys() >= names or each.fact.cause == "join":
            break
    opening = {name: found[name] for name in names if name in found}
    for summary in runs:  # a level that the rules have dropped may have last moved years ago
        for name, moved in summary.moved.items():
            close = summary.closing[name]
            meter, reserve = close.meter - moved.meter, close.reserve - moved.reserve
            before = Balances(Microcents(meter), Microcents(reserve))
            opening.setdefault(name, Balances() if moved.opening or name in names else before)
    return opening


def _reconcile(
    name: str,
    opening: Balances,
    moved: Balances,
    close: Balances,
    currency: Currency,
    other_dates: Microcents = NO_MICROCENTS,
) -> MeterLine | None:
    """`moved` sums the entries, so it can disagree with `close`. None for an unused meter."""
    began, ended = opening.held, close.held
    if not began and moved == Balances() and not ended:
        return None
    paid_in = moved.opening + moved.contributions + moved.top_ups + moved.adjustments
    money = partial(exact_money, currency=currency)
    return MeterLine(
        opening_meter=money(opening.meter),
        opening_reserve=money(opening.reserve),
        opened_with=money(moved.opening),
        contributions=money(moved.contributions),
        top_ups=money(moved.top_ups),
        adjustments=money(moved.adjustments),
        other_dates=money(other_dates),
        prizes=money(moved.prizes),
        meter=money(close.meter),
        reserve=money(close.reserve),
        balanced=began + paid_in + other_dates - moved.prizes == ended,
        name=name,
    )


def _share(table: str, moved: Balances, currency: Currency) -> TableShare:
    amounts = (moved.contributions, moved.top_ups, moved.adjustments, moved.prizes)
    return TableShare(table, *(exact_money(amount, currency) for amount in amounts))
