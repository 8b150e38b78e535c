"""The part of a report that only a table's own journal can tell."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import Final

from msgspec import Struct

from controller.journal.days import Calendar
from controller.journal.index.exceptions import is_correction
from controller.journal.index.sums import Wins
from controller.journal.round_json import money
from controller.journal.store.reader import Reader
from controller.journal.store.source import Stored
from controller.locales import Translator
from controller.money import MILLION, NO_CENTS, Cents
from controller.names import MAIN
from controller.office.records.wording import RecordLine, line, rules_line
from controller.poker.hands import HandName
from controller.table import records
from controller.table.records import Fact, RoundPlayed

LAST_HITS: Final = 25
MOST_POINTS: Final = 500

_LOGGED: Final = frozenset(
    (
        records.RoundPlayed,
        records.KeyUsed,
        records.AlarmRaised,
        records.RulesAdopted,
        records.Started,
        records.RecordsLost,
        records.ClockChanged,
        records.Stopped,
        records.Supervised,
        records.LinkChanged,
        records.DeckChecked,
        records.MeterRead,
    )
)


class Hit(Struct, frozen=True):
    round: int
    at: str
    seat: int
    hand: HandName | None
    amount: str


class SeriesPoint(Struct, frozen=True):
    round: int
    at: str
    day: date
    meter: str | None
    """None at a table with no jackpot, or that has never reached its pool."""
    meters: dict[str, str | None]
    win: str
    expected_win: str
    """Both are the house's on antes and raises, since the period began."""


class TableLog(Struct, frozen=True):
    head: str
    """The end of the published chain, whatever the period."""
    linked: bool
    last_hits: tuple[Hit, ...]
    """Up to the end of the period, however long before it, newest first."""
    alarm_counts: dict[str, int]
    alarms: tuple[RecordLine, ...]
    key_turns: int
    events: tuple[RecordLine, ...]
    """Starts, stops, new rules, meter readings and the supervisor's other actions."""
    series: tuple[SeriesPoint, ...]
    """Evenly chosen rounds in the order played, always with the last."""


class LogKeeper:
    """Takes a stretch of the journal in order, and keeps what is dated within the period."""

    def __init__(
        self, reader: Reader, calendar: Calendar, times: range, places: range, say: Translator
    ) -> None:
        self._reader = reader
        self._calendar = calendar
        self._times = times
        self._say = say
        ends = (reader.last_ending(place - 1) for place in (places.start, places.stop))
        before, last = (each.fact.number if each else reader.first_round - 1 for each in ends)
        self._last_round = last
        self._stride = max(0, last - before) // MOST_POINTS + 1
        self._points: list[tuple[int, int, dict[str, Cents | None], int, int]] = []
        self._win = self._expected = 0
        self._alarm_counts: Counter[str] = Counter()
        self._alarms: list[RecordLine] = []
        self._events: list[RecordLine] = []
        self._key_turns = 0

    def add(self, stored: Stored[Fact], revised: Stored[RoundPlayed] | None, wins: Wins) -> None:
        if type(fact := stored.fact) not in _LOGGED:
            return
        counted_ms = self._reader.dating.counted_ms(stored.seq, stored.at_ms)
        if counted_ms not in self._times:
            return
        if isinstance(fact, RoundPlayed):
            if not fact.revision:
                self._plot(revised.fact if revised else fact, counted_ms, wins)
        elif isinstance(fact, records.KeyUsed):
            self._key_turns += fact.on
        elif isinstance(fact, records.AlarmRaised):
            self._alarm_counts[fact.alarm] += 1
            self._alarms.append(line(stored, self._say, self._calendar))
        elif isinstance(fact, records.RulesAdopted):
            self._events.append(
                rules_line(stored.of(fact), self._reader, self._say, self._calendar)
            )
        elif not is_correction(fact):
            self._events.append(line(stored, self._say, self._calendar))

    def _plot(self, played: RoundPlayed, at_ms: int, wins: Wins) -> None:
        """A round that is not one of those chosen stays only while it is the last."""
        self._win += wins.cents
        self._expected += wins.expected_microcents
        if self._points and (self._last_round - self._points[-1][0]) % self._stride:
            self._points.pop()
        self._points.append((played.number, at_ms, played.meters, self._win, self._expected))

    def close(self) -> TableLog:
        reader = self._reader
        return TableLog(
            head=str(reader.head),
            linked=bool(reader.state and reader.state.jackpot.linked),
            last_hits=tuple(islice(self._hits(), LAST_HITS)),
            alarm_counts=dict(self._alarm_counts.most_common()),
            alarms=tuple(self._alarms),
            key_turns=self._key_turns,
            events=tuple(self._events),
            series=tuple(self._point(*each) for each in self._points),
        )

    def _point(
        self, number: int, at_ms: int, meters: dict[str, Cents | None], win: int, expected: int
    ) -> SeriesPoint:
        currency = self._say.currency
        return SeriesPoint(
            round=number,
            at=self._calendar.text(at_ms),
            day=self._calendar.day_of(at_ms),
            meter=money(meters.get(MAIN), currency),
            meters={name: money(cents, currency) for name, cents in meters.items()},
            win=currency.text(Cents(win)),
            expected_win=currency.text(Cents(round(expected / MILLION))),
        )

    def _hits(self) -> Iterator[Hit]:
        for stored in self._reader.rounds_with_hits(self._last_round):
            played, at = stored.fact, self._calendar.text(stored.fact.started_ms)
            for seat in played.seats:
                for prize in (prize for prize in seat.prizes if prize.status == "won"):
                    amount = self._say.currency.text(prize.amount or NO_CENTS)
                    yield Hit(played.number, at, seat.seat, seat.hand_of(prize), amount)
