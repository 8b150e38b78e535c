"""A table's own report: its figures, and what only its journal can tell.

Its fields are the released JSON and CSV. Money is text, and times are ISO 8601.
"""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import Final

from msgspec import Struct

from controller.journal.days import Calendar
from controller.journal.export import money
from controller.journal.index.exceptions import is_correction
from controller.journal.index.tally import JackpotPlay, Meters, Play
from controller.journal.store.reader import Reader
from controller.journal.store.source import Stored
from controller.locales import ENGLISH, Translator
from controller.money import NO_CENTS, Cents
from controller.names import MAIN
from controller.office.records.archive import Archive
from controller.office.records.book import JournalBook
from controller.office.records.figures import Figures
from controller.office.records.reconciliation import Reconciliation
from controller.office.records.wording import Line, line, rules_line
from controller.poker.hands import HandName
from controller.table import records
from controller.table.actions import VoidHand
from controller.table.records import Fact, RoundPlayed

LAST_HITS: Final = 25
MOST_POINTS: Final = 500

_EVENTS: Final = (
    records.Started,
    records.RecordsLost,
    records.ClockChanged,
    records.Stopped,
    records.Supervised,
    records.LinkChanged,
    records.DeckChecked,
    records.MeterRead,
)


class Day(Struct, frozen=True):
    day: date
    play: Play
    jackpot: JackpotPlay


class Hit(Struct, frozen=True):
    round: int
    at: str
    seat: int
    hand: HandName | None
    amount: str


class Void(Struct, frozen=True):
    round: int
    at: str
    seat: int | None
    """None when the whole round is void."""
    reason: str


class Point(Struct, frozen=True):
    round: int
    at: str
    meter: str | None
    """None at a table with no jackpot."""
    win: str
    """The house's win on antes and raises, since the period began."""


class Report(Struct, frozen=True):
    table: str
    simulated: bool
    currency: str
    first_day: date | None
    last_day: date | None
    starts: str | None
    ends: str | None
    """Like the three above, None where the period has no bound."""
    head: str
    """The end of the published chain, whatever the period."""
    linked: bool
    play: Play
    jackpot: JackpotPlay
    lifetime: Meters
    """The table's meters when the period's last record was written."""
    reconciliation: Reconciliation | None
    days: tuple[Day, ...]
    last_hits: tuple[Hit, ...]
    """Up to the end of the period, however long before it, newest first."""
    voids: tuple[Void, ...]
    alarm_counts: dict[str, int]
    alarms: tuple[Line, ...]
    corrections: tuple[Line, ...]
    key_turns: int
    events: tuple[Line, ...]
    """Starts, stops, new rules, meter readings and the supervisor's other actions."""
    series: tuple[Point, ...]
    """Evenly chosen rounds in the order played, always with the last."""


def build_report(
    reader: Reader,
    first: date | None = None,
    last: date | None = None,
    *,
    whole: bool = False,
    language: str = ENGLISH,
) -> Report:
    """The period is as for `Archive.figures`."""
    figures = Archive([JournalBook(reader)]).figures(first, last, whole=whole)
    return report_with(figures, reader, language)


def report_with(figures: Figures, reader: Reader, language: str = ENGLISH) -> Report:
    """From figures that were taken from the same reader."""
    calendar = Calendar(reader.table)
    times = calendar.times(figures.first_day, figures.last_day)
    places = reader.span(times.start, times.stop)
    period = _Period(reader, calendar, times, Translator(language, JournalBook(reader).currency))
    for row in reader.rows(places.start - 1, places.stop - 1):
        period.add(reader.decode(row))

    (table,) = figures.tables
    closing = reader.last(RoundPlayed, places.stop - 1)
    last_round = max(period.last_round, closing.fact.number if closing else 0)
    main = (each.reconciliation for each in figures.meters if each.name == MAIN)
    return Report(
        table=table.table,
        simulated=figures.simulated,
        currency=figures.currency,
        first_day=figures.first_day,
        last_day=figures.last_day,
        starts=table.starts,
        ends=table.ends,
        head=str(reader.head),
        linked=bool(reader.state and reader.state.jackpot.linked),
        play=figures.play,
        jackpot=figures.jackpot,
        lifetime=table.lifetime,
        reconciliation=next(main, None),
        days=tuple(Day(each.day, each.play, each.jackpot) for each in figures.days if each.tables),
        last_hits=tuple(islice(_hits(reader, calendar, last_round), LAST_HITS)),
        voids=tuple(period.voids),
        alarm_counts=dict(period.alarm_counts.most_common()),
        alarms=tuple(period.alarms),
        corrections=tuple(period.corrections),
        key_turns=period.key_turns,
        events=tuple(period.events),
        series=period.series(),
    )


def _hits(reader: Reader, calendar: Calendar, upto_round: int) -> Iterator[Hit]:
    for stored in reader.rounds_with_hits(upto_round):
        played = stored.fact
        currency = reader.game(played.rules).currency
        for seat in played.seats:
            for prize in (prize for prize in seat.prizes if prize.status == "won"):
                at, amount = (
                    calendar.text(played.started_ms),
                    currency.text(prize.amount or NO_CENTS),
                )
                yield Hit(played.number, at, seat.seat, seat.hand_of(prize), amount)


class _Period:
    """Takes a stretch of the journal in order, and keeps what is dated within the period."""

    def __init__(self, reader: Reader, calendar: Calendar, times: range, say: Translator) -> None:
        self._reader = reader
        self._calendar = calendar
        self._times = times
        self._say = say
        self._points: list[tuple[int, int, Cents | None, Cents]] = []
        self._win = 0
        self.last_round = 0
        self.voids: list[Void] = []
        self.alarm_counts: Counter[str] = Counter()
        self.alarms: list[Line] = []
        self.corrections: list[Line] = []
        self.events: list[Line] = []
        self.key_turns = 0

    def add(self, stored: Stored[Fact]) -> None:
        fact = stored.fact
        counted_ms = self._reader.dating.counted_ms(stored.seq, stored.at_ms)
        if counted_ms not in self._times:
            return
        if isinstance(fact, RoundPlayed) and not fact.revision:
            revised = self._reader.round(fact.number, after=stored.seq)
            self._add_round(revised.fact if revised else fact, stored.at_ms, counted_ms)
        elif isinstance(fact, records.KeyUsed):
            self.key_turns += fact.on
        elif isinstance(fact, records.AlarmRaised):
            self.alarm_counts[fact.alarm] += 1
            self.alarms.append(line(stored, self._say, self._calendar))
        elif is_correction(fact):
            self.corrections.append(line(stored, self._say, self._calendar))
        elif isinstance(fact, records.RulesAdopted):
            self.events.append(rules_line(stored.of(fact), self._reader, self._say, self._calendar))
        elif isinstance(fact, _EVENTS):
            self.events.append(line(stored, self._say, self._calendar))

    def _add_round(self, played: RoundPlayed, ended_ms: int, counted_ms: int) -> None:
        self._win -= sum(seat.net or 0 for seat in played.seats)
        self.last_round = played.number
        if played.meter is not None or not played.meters:
            self._points.append((played.number, counted_ms, played.meter, Cents(self._win)))
        if any(seat.outcome == "void" for seat in played.seats):
            self.voids.extend(self._voids(played, self._calendar.text(ended_ms)))

    def _voids(self, played: RoundPlayed, at: str) -> list[Void]:
        if played.status == "void":
            return [Void(played.number, at, None, self._say.reason(played.void_reason))]
        reasons = {
            action.seat: self._say.reason(action.reason)
            for each in self._reader.about_round(played.number)
            if isinstance(each.fact, records.Supervised)
            and isinstance(action := each.fact.action, VoidHand)
        }
        return [
            Void(played.number, at, seat.seat, reasons.get(seat.seat, ""))
            for seat in played.seats
            if seat.outcome == "void"
        ]

    def series(self) -> tuple[Point, ...]:
        stride = len(self._points) // MOST_POINTS + 1
        currency = self._say.currency
        return tuple(
            Point(number, self._calendar.text(at_ms), money(meter, currency), currency.text(win))
            for number, at_ms, meter, win in reversed(self._points[::-stride])
        )
