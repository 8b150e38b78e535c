"""A period's figures, the same for one table and for a floor. Money is text, and times ISO 8601.

A round belongs to the day on which it first finished, with its result as it now stands. Any other
record belongs to the day of its own time. Each table goes by its own clock and gaming day.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from itertools import takewhile
from typing import TypeVar

from msgspec import Struct

from controller.errors import StudtableError
from controller.journal.days import Calendar
from controller.journal.export import exact_money
from controller.journal.index.exceptions import KINDS, ExceptionKind
from controller.journal.index.summaries import Adjusted, RecordSummary
from controller.journal.index.tally import BonusPlay, JackpotPlay, Meters, Play, Tally, total
from controller.locales import Translator
from controller.money import Cents, Currency
from controller.office.records.book import NO_CURRENCY, Book, by_name
from controller.office.records.meter_figures import (
    DayOrPeriod,
    MeterLine,
    Pool,
    PoolMovements,
    own_meters,
    shared_meters,
)
from controller.office.records.reconciliation import balances_before
from controller.office.records.wording import ExceptionLine, exception_line
from controller.poker.hands import HandName
from controller.table.records import LinkChanged, RoundPlayed

_Key = TypeVar("_Key", date, str, int)


class Takings(Struct, frozen=True):
    play: Play
    jackpot: JackpotPlay
    bonus: BonusPlay
    manual_hands: int
    hours: float
    """Playing time."""


class TableDay(Takings, frozen=True):
    table: str


class Day(Takings, frozen=True):
    day: date
    tables: tuple[TableDay, ...]
    meters: tuple[MeterLine, ...]


class Table(TableDay, frozen=True):
    starts: str | None
    ends: str | None
    """The period by this table's gaming day, or None where it has no bound."""
    lifetime: Meters
    currency: str
    """That of `lifetime`. A table that was idle in the period may not have the report's."""
    behind: bool
    """The server has rounds of it that are not yet indexed, and so are left out."""


class Dealer(Takings, frozen=True):
    dealer: str
    """Empty while nobody had signed on."""
    exceptions: dict[ExceptionKind, int]
    exception_rates: dict[ExceptionKind, float] | None
    """In a hundred rounds. None for a dealer who finished no round."""


class Seat(Takings, frozen=True):
    seat: int


class Adjustment(Struct, frozen=True):
    day: date
    at: str
    table: str
    meter: str
    shared: bool
    amount: str
    by: str
    reason: str


class OpenPrize(Struct, frozen=True):
    table: str
    journal: str
    at: str
    round: int
    seat: int
    hand: HandName | None
    meter: str


class Outage(Struct, frozen=True):
    table: str
    at: str
    until: str | None
    """None if the link has not come back."""
    cause: str


class Figures(Takings, frozen=True):
    simulated: bool
    currency: str
    first_day: date | None
    last_day: date | None
    days: tuple[Day, ...]
    """Those on which a round finished or a meter moved."""
    tables: tuple[Table, ...]
    dealers: tuple[Dealer, ...]
    seats: tuple[Seat, ...]
    meters: tuple[MeterLine, ...]
    adjustments: tuple[Adjustment, ...]
    exceptions: tuple[ExceptionLine, ...]
    open_prizes: tuple[OpenPrize, ...]
    outages: tuple[Outage, ...]


_Line = TypeVar("_Line", ExceptionLine, Adjustment, OpenPrize, Outage)


class _Part:
    """One book's part of the period."""

    def __init__(self, book: Book, first: date | None, last: date | None) -> None:
        self.book = book
        self.times = book.calendar.times(first, last)
        self.places, summaries = book.period(self.times)
        self.runs = [(summary, self._day(summary)) for summary in summaries]
        self.counted = [(summary, day) for summary, day in self.runs if day]

    def _day(self, summary: RecordSummary) -> date | None:
        at_ms = self.book.counted_ms(summary)
        return self.book.calendar.day_of(at_ms) if at_ms in self.times else None

    def exceptions(self, say: Translator) -> Iterator[ExceptionLine]:
        for summary, day in self.counted:
            for each in summary.exceptions:
                yield exception_line(each, self.book, day, say)

    def open_prizes(self) -> Iterator[OpenPrize]:
        source = self.book.table, self.book.journal
        for summary, _ in self.counted:
            for each in sorted(summary.open_prizes, key=lambda each: each.round):
                at = self.book.calendar.text(each.dealt_ms)
                yield OpenPrize(*source, at, each.round, each.seat, each.hand, each.meter)

    def outages(self) -> Iterator[Outage]:
        """Those that touch the period, from their first cause."""
        records, text = self.book.records, self.book.calendar.text
        before = records.newest(LinkChanged, self.places.start - 1)
        down = list(takewhile(lambda each: not each.fact.up, before))[-1:]
        for each in records.each(LinkChanged, self.places.start - 1):
            if each.seq >= self.places.stop and not down:
                return
            if down and each.fact.up:
                yield Outage(
                    self.book.table, text(down[0].at_ms), text(each.at_ms), down[0].fact.cause
                )
            down = [] if each.fact.up else down or [each]
        for each in down:
            yield Outage(self.book.table, text(each.at_ms), None, each.fact.cause)


def build_figures(
    books: Sequence[Book], pool: Pool | None, first: date | None, last: date | None, language: str
) -> Figures:
    parts = [_Part(book, first, last) for book in books]
    currency = _currency(parts, pool)
    shared = PoolMovements({}, {}, [])
    if pool and pool.currency == currency:
        shared = pool.movements(pool.calendar.times(first, last))
    say = Translator(language, currency)
    runs = [(part.book.table, each, day) for part in parts for each, day in part.counted]

    played: defaultdict[date, list[tuple[str, Tally]]] = defaultdict(list)
    for table, each, day in runs:
        played[day] += ((table, tally) for tally in each.dealers.values())
    by_day = {day: _add_by(tallies) for day, tallies in played.items() if tallies}
    days = sorted(
        {*by_day, *(day for _, each, day in runs if each.moved), *(key[0] for key in shared.moved)}
    )
    by_table = _add_by(pair for tables in by_day.values() for pair in tables.items())
    by_seat = _add_by(pair for _, each, _ in runs for pair in each.seats.items())
    by_dealer = _add_by(pair for _, each, _ in runs for pair in each.dealers.items())
    meters = _meters(parts, shared, days, currency)
    exceptions = _in_order((line for part in parts for line in part.exceptions(say)), len(parts))
    return Figures(
        *_takings(total(by_table.values()), currency),
        simulated=pool.simulated if pool else any(book.records.simulated for book in books),
        currency=currency.code,
        first_day=first,
        last_day=last,
        days=tuple(_day(day, by_day.get(day, {}), meters[day], currency) for day in days),
        tables=tuple(_tables(parts, by_table, first, last, currency)),
        dealers=tuple(_dealers(by_dealer, exceptions, currency)),
        seats=tuple(Seat(*_takings(tally, currency), seat) for seat, tally in by_seat.items()),
        meters=tuple(meters[None]),
        adjustments=_in_order(_adjustments(parts, pool, shared, say), len(parts) + bool(pool)),
        exceptions=exceptions,
        open_prizes=_in_order((each for part in parts for each in part.open_prizes()), len(parts)),
        outages=_in_order((each for part in parts for each in part.outages()), len(parts)),
    )


def _currency(parts: list[_Part], pool: Pool | None) -> Currency:
    """Amounts in two currencies have no sum."""
    used = {part.book.currency: part.book.table for part in parts if part.counted}
    if len(used) > 1:
        listed = " and ".join(f"{each.code} at {table!r}" for each, table in used.items())
        raise StudtableError(f"The period has play in {listed}. Report on one table at a time.")
    idle = parts[0].book.currency if len(parts) == 1 else pool.currency if pool else NO_CURRENCY
    return next(iter(used), idle)


def _add_by(tallies: Iterable[tuple[_Key, Tally]]) -> dict[_Key, Tally]:
    groups: defaultdict[_Key, list[Tally]] = defaultdict(list)
    for key, tally in tallies:
        groups[key].append(tally)
    return {key: total(groups[key]) for key in sorted(groups, key=by_name)}


def _takings(tally: Tally, currency: Currency) -> tuple[Play, JackpotPlay, BonusPlay, int, float]:
    play, jackpot, bonus = tally.play(currency), tally.jackpot(currency), tally.bonus(currency)
    return play, jackpot, bonus, tally.manual_hands, tally.hours


def _in_order(lines: Iterable[_Line], sources: int) -> tuple[_Line, ...]:
    """One table's stay in the order of its records, which holds even if its clock stepped."""
    if sources < 2:
        return tuple(lines)
    return tuple(sorted(lines, key=lambda line: datetime.fromisoformat(line.at)))


def _day(day: date, tables: dict[str, Tally], meters: list[MeterLine], currency: Currency) -> Day:
    rows = tuple(TableDay(*_takings(tally, currency), table) for table, tally in tables.items())
    return Day(*_takings(total(tables.values()), currency), day, rows, tuple(meters))


def _tables(
    parts: list[_Part],
    tallies: dict[str, Tally],
    first: date | None,
    last: date | None,
    currency: Currency,
) -> Iterator[Table]:
    for name in sorted({part.book.table for part in parts}, key=by_name):
        own = [part for part in parts if part.book.table == name]
        ends = (part.book.records.last(RoundPlayed, part.places.stop - 1) for part in own)
        totals = [closing.fact.totals for closing in ends if closing]
        book, times = own[-1].book, own[-1].times
        text, money = book.calendar.text, book.currency.text
        yield Table(
            *_takings(tallies.get(name, Tally()), currency),
            table=name,
            starts=text(times.start) if first else None,
            ends=text(times.stop) if last else None,
            lifetime=Meters(
                wagers=sum(each.wagers for each in totals),
                wagered=money(Cents(sum(each.wagered for each in totals))),
                hits=sum(each.hits for each in totals),
                won=money(Cents(sum(each.won for each in totals))),
            ),
            currency=book.currency.code or currency.code,
            behind=any(part.book.behind for part in own),
        )


def _dealers(
    tallies: dict[str, Tally], exceptions: Sequence[ExceptionLine], currency: Currency
) -> Iterator[Dealer]:
    found = Counter((each.dealer, each.kind) for each in exceptions)
    for name in sorted({*tallies, *(dealer for dealer, _ in found)}):
        tally, counts = tallies.get(name, Tally()), {kind: found[name, kind] for kind in KINDS}
        rates = None
        if tally.rounds:
            rates = {kind: round(100 * count / tally.rounds, 2) for kind, count in counts.items()}
        yield Dealer(*_takings(tally, currency), name, counts, rates)


def _meters(
    parts: list[_Part], shared: PoolMovements, days: list[date], currency: Currency
) -> defaultdict[DayOrPeriod, list[MeterLine]]:
    lines: defaultdict[DayOrPeriod, list[MeterLine]] = defaultdict(list)
    found = list(shared_meters(shared, days, currency))
    in_currency = (part for part in parts if part.book.currency == currency)
    for part in sorted(in_currency, key=lambda part: by_name(part.book.table)):
        opening = balances_before(
            part.book.records, part.places.start, [each for each, _ in part.runs]
        )
        found += own_meters(part.book.table, opening, part.runs, days, currency)
    for when, line in found:
        lines[when].append(line)
    return lines


def _adjustments(
    parts: list[_Part], pool: Pool | None, shared: PoolMovements, say: Translator
) -> Iterator[Adjustment]:
    def worded(each: Adjusted, table: str, calendar: Calendar, day: date | None) -> Adjustment:
        return Adjustment(
            day=day or calendar.day_of(each.at_ms),
            at=calendar.text(each.at_ms),
            table=table,
            meter=each.meter,
            shared=day is None,
            amount=exact_money(each.amount, say.currency),
            by=each.by,
            reason=say.reason(each.reason),
        )

    for part in parts:
        for summary, day in part.counted:
            book = part.book
            yield from (
                worded(each, book.table, book.calendar, day) for each in summary.adjustments
            )
    if pool:
        yield from (worded(each, table, pool.calendar, None) for table, each in shared.adjustments)
