"""Add up the books of one table or of a floor, and the shared jackpot, into a report."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date, datetime
from typing import TypeVar

from controller.errors import StudtableError
from controller.journal.days import Calendar
from controller.journal.index.exceptions import KINDS
from controller.journal.index.summaries import Adjusted
from controller.journal.index.sums import Sums, total
from controller.journal.round_json import exact_money
from controller.locales import Translator
from controller.money import Cents, Currency
from controller.names import DEALER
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
from controller.office.records.notices import notices, standing_of
from controller.office.records.period_part import PeriodPart
from controller.office.records.play_figures import JackpotTotals, PlayFigures, play_figures
from controller.office.records.search import dealers_named
from controller.office.records.standing import Standing
from controller.office.records.unusual_play import Place, unusual_play
from controller.table.records import RoundPlayed

_Key = TypeVar("_Key", date, str, int)
_Line = TypeVar("_Line", ExceptionLine, AdjustmentLine, OpenPrizeLine, OutageLine)


def build_figures(
    books: Sequence[Book],
    pool: PoolLedger | None,
    first: date | None,
    last: date | None,
    *,
    table: str,
    dealer: str,
    language: str,
) -> Figures:
    """A dealer's report has nothing that is not hers: no meters, outages or log."""
    parts = [PeriodPart(book, first, last, language) for book in books]
    dealer = dealer and _keep_dealer(parts, dealer)
    undivided = [] if dealer else parts
    currency = _currency(parts, pool)
    say = Translator(language, currency)
    past = [part.book for part in parts if part.is_over]
    now = pool.standing(language) if pool else Standing()
    standing = standing_of(books, past, now, table)._replace(lost=_lost(parts))
    shared = PoolMovements({}, {}, [])
    if pool and pool.currency == currency and not dealer:
        shared = pool.movements(books, first, last)
    runs = [(part.book.table, each, day) for part in parts for each, day in part.counted]

    played: defaultdict[date, list[tuple[str, Sums]]] = defaultdict(list)
    for name, each, day in runs:
        played[day] += ((name, sums) for sums in each.dealers.values())
    by_day = {day: _add_by(named) for day, named in played.items() if named}
    days = sorted(
        {*by_day, *(day for _, each, day in runs if each.moved), *(key[0] for key in shared.moved)}
    )
    by_table = _add_by(pair for tables in by_day.values() for pair in tables.items())
    by_dealer = _add_by(pair for _, each, _ in runs for pair in each.dealers.items())
    by_place = _places(parts)
    by_seat = _add_by((at.seat, sums) for at, sums in by_place.items() if at.seat != DEALER)
    meters = _meters(undivided, shared, days, currency, is_sound=not standing.pool_problems)
    exceptions = _in_order((each for part in parts for each in part.exceptions(say)), len(parts))
    whole = play_figures(total(by_table.values()), currency)
    log = next((part.log for part in undivided), None)
    said = notices(standing, PlayFigures(*whole), meters[None], shared, log, dealer, say)
    return Figures(
        *whole,
        simulated=pool.simulated if pool else any(book.records.simulated for book in books),
        currency=currency.code,
        first_day=first,
        last_day=last,
        dealer=dealer or None,
        closed=_is_closed(parts, standing.behind),
        notices=tuple(said),
        days=tuple(_day(day, by_day.get(day, {}), meters[day], currency) for day in days),
        tables=tuple(_tables(parts, by_table, first, last, currency, standing.behind)),
        dealers=tuple(_dealers(by_dealer, exceptions, currency)),
        seats=tuple(
            SeatFigures(*play_figures(sums, currency), seat) for seat, sums in by_seat.items()
        ),
        unusual=tuple(unusual_play(by_place, say)),
        meters=tuple(meters[None]),
        adjustments=_in_order(_adjustments(parts, shared, say), len(parts) + bool(pool)),
        exceptions=exceptions,
        open_prizes=_in_order((each for part in parts for each in part.open_prizes()), len(parts)),
        outages=_in_order((each for part in undivided for each in part.outages(say)), len(parts)),
        log=log,
    )


def _keep_dealer(parts: list[PeriodPart], typed: str) -> str:
    """Gives her name in each way that the records spell it."""
    summaries = [summary for part in parts for summary, _ in part.counted]
    known = {name for each in summaries for name in each.dealers}
    known.update(noted.dealer for each in summaries for noted in each.exceptions)
    spellings = dealers_named(typed, known)
    for part in parts:
        part.counted = [(summary.dealt_by(spellings), day) for summary, day in part.counted]
    return " / ".join(sorted(spellings))


def _is_closed(parts: list[PeriodPart], behind: Collection[str]) -> bool:
    """An idle table's records stop short of its day's end, so the others' tell the time."""
    ends = [part.times.stop for part in parts if not part.is_over]
    latest = (part.book.records.latest_ms() or 0 for part in parts)
    return not behind and (not ends or max(latest) >= max(ends))


def _lost(parts: list[PeriodPart]) -> set[str]:
    """A new data folder lacks all earlier days, but the folder that it replaced may have them."""
    lost, covered = set(), set()
    for part in parts:
        if part.has_gap:
            lost.add(part.book.table)
        elif part.is_over and part.places.stop > 1:
            covered.add(part.book.table)
    return lost - covered


def _places(parts: list[PeriodPart]) -> dict[Place, Sums]:
    dealt: defaultdict[tuple[str, str, int], list[Sums]] = defaultdict(list)
    for part in parts:
        for summary, _ in part.counted:
            for dealer, by_seat in summary.hands.items():
                for seat, sums in by_seat.items():
                    dealt[part.book.table, dealer, seat].append(sums)
    return {Place(*place): total(dealt[place]) for place in sorted(dealt)}


def _currency(parts: list[PeriodPart], pool: PoolLedger | None) -> Currency:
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
    parts: list[PeriodPart],
    named: dict[str, Sums],
    first: date | None,
    last: date | None,
    currency: Currency,
    behind: Collection[str],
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
            behind=name in behind,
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
    parts: list[PeriodPart],
    shared: PoolMovements,
    days: list[date],
    currency: Currency,
    *,
    is_sound: bool,
) -> defaultdict[DayOrPeriod, list[MeterLine]]:
    lines: defaultdict[DayOrPeriod, list[MeterLine]] = defaultdict(list)
    found = list(shared_meters(shared, days, currency, is_sound=is_sound))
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
    parts: list[PeriodPart], shared: PoolMovements, say: Translator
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
    yield from (worded(each, table, shared.calendar, None) for table, each in shared.adjustments)
