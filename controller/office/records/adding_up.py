"""Add up the books of one table or of a floor, and the shared jackpot, into a report."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from itertools import takewhile
from typing import TypeVar

from controller.errors import StudtableError
from controller.journal.days import Calendar
from controller.journal.index.exceptions import KINDS, ExceptionRecord
from controller.journal.index.summaries import Adjusted, RecordSummary
from controller.journal.index.sums import Sums, total
from controller.journal.round_json import exact_money
from controller.journal.store.source import Stored
from controller.locales import Translator
from controller.money import Cents, Currency
from controller.office.records.book import NO_CURRENCY, Book, by_name
from controller.office.records.figures import (
    AdjustmentLine,
    DayFigures,
    DealerFigures,
    ExceptionLine,
    Figures,
    OpenPrizeLine,
    OutageLine,
    SeatFigures,
    TableDay,
    TableFigures,
)
from controller.office.records.meter_figures import (
    DayOrPeriod,
    MeterLine,
    PoolLedger,
    PoolMovements,
    balances_before,
    own_meters,
    shared_meters,
)
from controller.office.records.play_figures import JackpotTotals, play_figures
from controller.office.records.wording import line, rules_line
from controller.table.records import (
    AnteCorrected,
    LinkChanged,
    RoundPlayed,
    RulesAdopted,
    Supervised,
)

_Key = TypeVar("_Key", date, str, int)


_Line = TypeVar("_Line", ExceptionLine, AdjustmentLine, OpenPrizeLine, OutageLine)


class _Part:
    """One book's part of the period."""

    def __init__(self, book: Book, first: date | None, last: date | None, language: str) -> None:
        self.book = book
        self.times = book.calendar.times(first, last)
        self.places, summaries, self.log = book.period(self.times, language)
        self.runs = [(summary, self._day(summary)) for summary in summaries]
        self.counted = [(summary, day) for summary, day in self.runs if day]

    def _day(self, summary: RecordSummary) -> date | None:
        at_ms = self.book.counted_ms(summary)
        return self.book.calendar.day_of(at_ms) if at_ms in self.times else None

    def exceptions(self, say: Translator) -> Iterator[ExceptionLine]:
        for summary, day in self.counted:
            for each in summary.exceptions:
                yield self._exception(each, day, say)

    def _exception(self, noted: ExceptionRecord, day: date, say: Translator) -> ExceptionLine:
        book, fact, change = self.book, noted.fact, None
        stored = Stored(noted.seq, noted.at_ms, noted.round, fact, b"")
        if isinstance(fact, RulesAdopted):
            said = rules_line(stored.of(fact), book.records, say, book.calendar)
        else:
            said = line(stored, say, book.calendar)
        match fact:
            case AnteCorrected(net_was=int(was), net_now=int(now)):
                change = say.currency.text(Cents(now - was))
        return ExceptionLine(
            table=book.table,
            journal=book.journal,
            record=noted.seq,
            day=day,
            at=said.at,
            round=noted.round,
            seat=getattr(fact.action if isinstance(fact, Supervised) else fact, "seat", 0) or None,
            kind=noted.kind,
            text=said.text,
            dealer=noted.dealer,
            supervisor=said.by,
            reason=said.reason,
            payout_change=change,
        )

    def open_prizes(self) -> Iterator[OpenPrizeLine]:
        source = self.book.table, self.book.journal
        for summary, _ in self.counted:
            for each in sorted(summary.open_prizes, key=lambda each: each.round):
                at = self.book.calendar.text(each.dealt_ms)
                yield OpenPrizeLine(*source, at, each.round, each.seat, each.hand, each.meter)

    def outages(self) -> Iterator[OutageLine]:
        """Those that touch the period, from their first cause."""
        records, text = self.book.records, self.book.calendar.text
        before = records.newest(LinkChanged, self.places.start - 1)
        down = list(takewhile(lambda each: not each.fact.up, before))[-1:]
        for each in records.each(LinkChanged, self.places.start - 1):
            if each.seq >= self.places.stop and not down:
                return
            if down and each.fact.up:
                yield OutageLine(
                    self.book.table, text(down[0].at_ms), text(each.at_ms), down[0].fact.cause
                )
            down = [] if each.fact.up else down or [each]
        for each in down:
            yield OutageLine(self.book.table, text(each.at_ms), None, each.fact.cause)


def build_figures(
    books: Sequence[Book],
    pool: PoolLedger | None,
    first: date | None,
    last: date | None,
    language: str,
) -> Figures:
    parts = [_Part(book, first, last, language) for book in books]
    currency = _currency(parts, pool)
    shared = PoolMovements({}, {}, [])
    if pool and pool.currency == currency:
        shared = pool.movements(pool.calendar.times(first, last))
    say = Translator(language, currency)
    runs = [(part.book.table, each, day) for part in parts for each, day in part.counted]

    played: defaultdict[date, list[tuple[str, Sums]]] = defaultdict(list)
    for table, each, day in runs:
        played[day] += ((table, sums) for sums in each.dealers.values())
    by_day = {day: _add_by(named) for day, named in played.items() if named}
    days = sorted(
        {*by_day, *(day for _, each, day in runs if each.moved), *(key[0] for key in shared.moved)}
    )
    by_table = _add_by(pair for tables in by_day.values() for pair in tables.items())
    by_seat = _add_by(pair for _, each, _ in runs for pair in each.seats.items())
    by_dealer = _add_by(pair for _, each, _ in runs for pair in each.dealers.items())
    meters = _meters(parts, shared, days, currency)
    exceptions = _in_order((each for part in parts for each in part.exceptions(say)), len(parts))
    return Figures(
        *play_figures(total(by_table.values()), currency),
        simulated=pool.simulated if pool else any(book.records.simulated for book in books),
        currency=currency.code,
        first_day=first,
        last_day=last,
        days=tuple(_day(day, by_day.get(day, {}), meters[day], currency) for day in days),
        tables=tuple(_tables(parts, by_table, first, last, currency)),
        dealers=tuple(_dealers(by_dealer, exceptions, currency)),
        seats=tuple(
            SeatFigures(*play_figures(sums, currency), seat) for seat, sums in by_seat.items()
        ),
        meters=tuple(meters[None]),
        adjustments=_in_order(_adjustments(parts, pool, shared, say), len(parts) + bool(pool)),
        exceptions=exceptions,
        open_prizes=_in_order((each for part in parts for each in part.open_prizes()), len(parts)),
        outages=_in_order((each for part in parts for each in part.outages()), len(parts)),
        log=next((part.log for part in parts), None),
    )


def _currency(parts: list[_Part], pool: PoolLedger | None) -> Currency:
    """Amounts in two currencies have no sum."""
    used = {part.book.currency: part.book.table for part in parts if part.counted}
    if len(used) > 1:
        listed = " and ".join(f"{each.code} at {table!r}" for each, table in used.items())
        raise StudtableError(f"The period has play in {listed}. Report on one table at a time.")
    idle = parts[0].book.currency if len(parts) == 1 else pool.currency if pool else NO_CURRENCY
    return next(iter(used), idle)


def _add_by(named: Iterable[tuple[_Key, Sums]]) -> dict[_Key, Sums]:
    groups: defaultdict[_Key, list[Sums]] = defaultdict(list)
    for key, sums in named:
        groups[key].append(sums)
    return {key: total(groups[key]) for key in sorted(groups, key=by_name)}


def _in_order(lines: Iterable[_Line], sources: int) -> tuple[_Line, ...]:
    """One table's stay in the order of its records, which holds even if its clock stepped."""
    if sources < 2:
        return tuple(lines)
    return tuple(sorted(lines, key=lambda each: datetime.fromisoformat(each.at)))


def _day(
    day: date, tables: dict[str, Sums], meters: list[MeterLine], currency: Currency
) -> DayFigures:
    rows = tuple(TableDay(*play_figures(sums, currency), table) for table, sums in tables.items())
    return DayFigures(*play_figures(total(tables.values()), currency), day, rows, tuple(meters))


def _tables(
    parts: list[_Part],
    named: dict[str, Sums],
    first: date | None,
    last: date | None,
    currency: Currency,
) -> Iterator[TableFigures]:
    for name in sorted({part.book.table for part in parts}, key=by_name):
        own = [part for part in parts if part.book.table == name]
        ends = (part.book.records.last(RoundPlayed, part.places.stop - 1) for part in own)
        totals = [closing.fact.totals for closing in ends if closing]
        book, times = own[-1].book, own[-1].times
        text, money = book.calendar.text, book.currency.text
        yield TableFigures(
            *play_figures(named.get(name, {}), currency),
            table=name,
            starts=text(times.start) if first else None,
            ends=text(times.stop) if last else None,
            lifetime=JackpotTotals(
                wagers=sum(each.wagers for each in totals),
                wagered=money(Cents(sum(each.wagered for each in totals))),
                hits=sum(each.hits for each in totals),
                won=money(Cents(sum(each.won for each in totals))),
            ),
            currency=book.currency.code or currency.code,
            behind=any(part.book.behind for part in own),
        )


def _dealers(
    named: dict[str, Sums], exceptions: Sequence[ExceptionLine], currency: Currency
) -> Iterator[DealerFigures]:
    found = Counter((each.dealer, each.kind) for each in exceptions)
    for name in sorted({*named, *(dealer for dealer, _ in found)}):
        sums, counts = named.get(name, {}), {kind: found[name, kind] for kind in KINDS}
        rates = None
        if rounds := sums.get("rounds"):
            rates = {kind: round(100 * count / rounds, 2) for kind, count in counts.items()}
        yield DealerFigures(*play_figures(sums, currency), name, counts, rates)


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
    for when, meter in found:
        lines[when].append(meter)
    return lines


def _adjustments(
    parts: list[_Part], pool: PoolLedger | None, shared: PoolMovements, say: Translator
) -> Iterator[AdjustmentLine]:
    def worded(each: Adjusted, table: str, calendar: Calendar, day: date | None) -> AdjustmentLine:
        return AdjustmentLine(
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
