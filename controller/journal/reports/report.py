"""The report on a gaming day or a range of them. Money is text, and times are ISO 8601.

A round belongs to the day on which it first finished, with its result as it now stands. Any other
record belongs to the day of its own time. While the clock is behind, that is the day of the
latest record before.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import Final

from msgspec import Struct, structs

from controller.errors import StudtableError
from controller.jackpot.ledger import Balances
from controller.journal.reports.days import Calendar
from controller.journal.reports.reconciliation import Reconciler, Reconciliation
from controller.journal.reports.tally import JackpotPlay, Meters, Play, Tally
from controller.journal.reports.wording import Line, is_correction, line
from controller.journal.store.reader import Reader, Stored
from controller.locales import ENGLISH, Translator
from controller.money import NO_CENTS, Cents, Currency
from controller.poker.hands import HandName
from controller.settings.changes import rule_changes
from controller.table import records
from controller.table.actions import VoidHand
from controller.table.records import Fact, Posted, RoundPlayed, Totals

LAST_HITS: Final = 25
MOST_POINTS: Final = 500

_ALL_TIME: Final = range(-(2**63), 2**63 - 1)
_NO_CURRENCY: Final = Currency("", 2)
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
    meter: str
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
    """Report from one gaming day to another, inclusive. A missing day leaves that end open.

    With neither, it is the day of the latest record, or with `whole`, the whole journal.
    """
    calendar = Calendar(reader.table)
    if not (first or last or whole) and (latest_ms := reader.latest_ms()) is not None:
        first = last = calendar.day_of(latest_ms)
    if first and last and first > last:
        raise StudtableError(f"The period from {first} to {last} runs backwards. Swap the days.")
    times = range(
        calendar.start_ms(first) if first else _ALL_TIME.start,
        calendar.end_ms(last) if last else _ALL_TIME.stop,
    )
    places = reader.span(times.start, times.stop)
    period = _Period(reader, calendar, times, places, language)
    for row in reader.rows(places.start - 1, places.stop - 1):
        period.add(reader.decode(row))

    currency = period.currency
    closing = reader.last(RoundPlayed, places.stop - 1)
    totals = closing.fact.totals if closing else Totals()
    last_round = max(period.last_round, closing.fact.number if closing else 0)
    return Report(
        table=reader.table.id if reader.table else "",
        simulated=reader.simulated,
        currency=currency.code,
        first_day=first,
        last_day=last,
        starts=calendar.text(times.start) if first else None,
        ends=calendar.text(times.stop) if last else None,
        head=str(reader.head),
        linked=bool(reader.state and reader.state.jackpot.linked),
        play=period.total.play(currency),
        jackpot=period.total.jackpot(currency),
        lifetime=Meters(
            totals.wagers, currency.text(totals.wagered), totals.hits, currency.text(totals.won)
        ),
        reconciliation=period.ledger.result(currency),
        days=tuple(
            Day(day, tally.play(currency), tally.jackpot(currency))
            for day, tally in sorted(period.days.items())
        ),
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
            if seat.prize_status == "won":
                at, amount = calendar.text(played.started_ms), currency.text(seat.prize or NO_CENTS)
                yield Hit(played.number, at, seat.seat, seat.hand, amount)


class _Period:
    """Takes a stretch of the journal in order, and keeps what is dated within the period."""

    def __init__(
        self, reader: Reader, calendar: Calendar, times: range, places: range, language: str
    ) -> None:
        self._reader = reader
        self._calendar = calendar
        self._times = times
        self._points: list[tuple[int, int, Cents, Cents]] = []
        rules = reader.last(records.RulesAdopted, places.stop - 1) or reader.last(
            records.RulesAdopted
        )
        self.currency = rules.fact.game.currency if rules else _NO_CURRENCY
        self._say = Translator(language, self.currency)
        before = reader.last(Posted, places.start - 1)
        self.ledger = Reconciler(before.fact.balances if before else Balances())
        self.total = Tally()
        self.days: defaultdict[date, Tally] = defaultdict(Tally)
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
        in_period = self._times.start <= counted_ms < self._times.stop
        if isinstance(fact, Posted):
            self.ledger.add(fact, in_period=in_period)
        elif not in_period:
            return
        elif isinstance(fact, RoundPlayed) and not fact.revision:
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
            self.events.append(self._rules_line(stored, fact))
        elif isinstance(fact, _EVENTS):
            self.events.append(line(stored, self._say, self._calendar))

    def _rules_line(self, stored: Stored[Fact], adopted: records.RulesAdopted) -> Line:
        plain = line(stored, self._say, self._calendar)
        before = self._reader.last(records.RulesAdopted, stored.seq - 1)
        changes = "; ".join(
            self._say("record.rule_change", key=key, was=was, now=now)
            for key, was, now in (rule_changes(before.fact.game, adopted.game) if before else ())
        )
        return structs.replace(plain, text=f"{plain.text}: {changes}") if changes else plain

    def _add_round(self, played: RoundPlayed, ended_ms: int, counted_ms: int) -> None:
        game = self._reader.game(played.rules)
        if game.currency != self.currency:
            raise StudtableError(
                f"Round {played.number} was played in {game.currency.code} and the period ends in "
                f"{self.currency.code}. Report on the days before and after the change apart."
            )
        for tally in (self.total, self.days[self._calendar.day_of(counted_ms)]):
            tally.add(played, ended_ms, game.jackpot)
        self.last_round = played.number
        if played.meter is not None:
            self._points.append((played.number, counted_ms, played.meter, Cents(self.total.win)))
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
        amount = self.currency.text
        return tuple(
            Point(number, self._calendar.text(at_ms), amount(meter), amount(win))
            for number, at_ms, meter, win in reversed(self._points[::-stride])
        )
