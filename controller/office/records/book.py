"""One table's records as searches and reports use them, from a journal or from the server."""

import heapq
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Final, NamedTuple

from controller.journal.days import ALL_TIME, Calendar
from controller.journal.index.search_terms import texts_showing
from controller.journal.index.summaries import RecordSummary, summarise
from controller.journal.store.dating import Stretch
from controller.journal.store.reader import Clues, Reader
from controller.journal.store.source import FOREVER, Ending, RecordSource
from controller.locales import Translator
from controller.money import Currency
from controller.names import EARLIEST_MS
from controller.office.records.search import Criteria, Search
from controller.office.records.search_period import SearchPeriod
from controller.office.records.table_log import LogKeeper, TableLog
from controller.table.records import ClockChanged
from controller.table.state import Round

NO_CURRENCY: Final = Currency("", 2)
LAST: Final = Ending(FOREVER, FOREVER)
_DAY_MS: Final = 86_400_000
_SLIP_MS: Final = 60_000
"""A clock may go back this far with no record of it, so a round may end before its DEAL."""
_LONG_ROUND_MS: Final = 3_600_000


def by_name(name: object) -> str:
    """A sort key that puts table 2 before table 10."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(12), str(name))


class BookPeriod(NamedTuple):
    places: range
    """From the first record that counts in the period to the last."""
    summaries: list[RecordSummary]
    log: TableLog | None = None


class Book(ABC):
    records: RecordSource
    table: str
    journal: str
    """Its data folder's id. A table whose folder was replaced has a book for each."""
    behind: bool = False
    """It has finished rounds that are not yet indexed, and so are left out."""

    @abstractmethod
    def period(self, times: range, language: str) -> BookPeriod: ...

    @abstractmethod
    def by_time(self, wanted: Criteria, spans: list[range], upto: Ending) -> Iterator[Ending]:
        """The rounds that may match and ended in these spans, from `upto` backwards."""

    @abstractmethod
    def by_place(self, wanted: Criteria, first: int, last: int) -> Iterator[Ending]:
        """The rounds between two places that may match, newest first."""

    @abstractmethod
    def next_endings(self, times: list[int]) -> list[int | None]:
        """When a round next ended, from each of these times."""

    @property
    def revealed_round(self) -> Round | None:
        """The round in progress, once it hides no card. Only a table's own journal has it."""
        return None

    @cached_property
    def calendar(self) -> Calendar:
        return Calendar(self.records.table)

    @property
    def currency(self) -> Currency:
        """A journal has only ever one."""
        return next((each.game.currency for each in self.records.games()), NO_CURRENCY)

    def wanted(self, search: Search) -> Criteria:
        return Criteria(search, self.calendar, self.currency)

    def counted_ms(self, summary: RecordSummary) -> int:
        return self.records.dating.counted_ms(summary.first, summary.earliest_ms)

    def candidates(self, wanted: Criteria, upto: Ending) -> Iterator[Ending]:
        """As `by_time`, by the times at which the rounds count."""
        dating, period = self.records.dating, wanted.period
        spans = self._spans(period)
        on_time = (
            each for each in self.by_time(wanted, spans, upto) if not dating.stretch_at(each.seq)
        )
        behind = (
            self._in_stretch(wanted, stretch, upto)
            for stretch in dating.stretches
            if stretch.counted_ms in period.ended and stretch.counted_ms <= upto.at_ms
        )
        return heapq.merge(on_time, *behind, reverse=True)

    def _spans(self, period: SearchPeriod) -> list[range]:
        """When the rounds of a period may have ended, which is all that a database knows."""
        records, windows = self.records, [period.dealt]
        if period.is_daily and (first_ms := self.next_endings([EARLIEST_MS])[0]):
            last_ms = records.latest_ms() or first_ms
            outside = [range(ALL_TIME.start, first_ms), range(last_ms + 1, FOREVER)]
            windows = [*outside, *period.daily(first_ms, last_ms)]
        if windows == [ALL_TIME]:
            return [period.ended]
        changes = list(records.each(ClockChanged))
        # Where the clock went over the same hours twice, the next ending may be another round's.
        twice = [
            range(each.at_ms - _LONG_ROUND_MS, each.at_ms + each.fact.behind_ms)
            for each in changes
            if each.fact.behind_ms and each.at_ms >= EARLIEST_MS
        ]
        ends = self.next_endings(
            [w.stop + _LONG_ROUND_MS * any(w.stop in each for each in twice) for w in windows]
        )
        spans = [(w.start - _SLIP_MS, end or FOREVER) for w, end in zip(windows, ends, strict=True)]
        # A round during which the clock changed may have ended at any time at all.
        for number in filter(None, {each.round for each in changes}):
            spans += ((row.at_ms, row.at_ms) for row in records.select_round(number, 0, "round"))
        return _joined(spans, period.ended)

    def _in_stretch(self, wanted: Criteria, stretch: Stretch, upto: Ending) -> Iterator[Ending]:
        last = min(stretch.last, upto.seq) if stretch.counted_ms == upto.at_ms else stretch.last
        near = range(wanted.period.dealt.start, wanted.period.dealt.stop + _DAY_MS)
        for each in self.by_place(wanted, stretch.first, last):
            if each.at_ms in near or stretch.counted_ms in near:
                yield each._replace(at_ms=stretch.counted_ms)


def _joined(spans: Iterable[tuple[int, int]], within: range) -> list[range]:
    """From the first and last time of each: in order, with those that overlap made one."""
    joined: list[range] = []
    for first, last in sorted(spans):
        start, stop = max(first, within.start), min(last + 1, within.stop)
        if joined and start <= joined[-1].stop:
            joined[-1] = range(joined[-1].start, max(stop, joined[-1].stop))
        elif start < stop:
            joined.append(range(start, stop))
    return joined


class JournalBook(Book):
    def __init__(self, reader: Reader) -> None:
        self.records = self._reader = reader
        self.table = reader.table.id if reader.table else ""
        self.journal = reader.state.id if reader.state else ""

    @property
    def revealed_round(self) -> Round | None:
        return self._reader.revealed_round

    def period(self, times: range, language: str) -> BookPeriod:
        places = self._reader.span(times.start, times.stop)
        say = Translator(language, self.currency)
        keeper = LogKeeper(self._reader, self.calendar, times, places, say)
        summaries = summarise(self._reader, places, keeper.add)
        return BookPeriod(places, summaries, keeper.close())

    def by_time(self, wanted: Criteria, spans: list[range], upto: Ending) -> Iterator[Ending]:
        for span in reversed(spans):
            latest = min(upto, Ending(span.stop - 1, FOREVER))
            yield from self._reader.endings_by_time(self._clues(wanted), span.start, latest)

    def by_place(self, wanted: Criteria, first: int, last: int) -> Iterator[Ending]:
        return self._reader.endings_by_place(self._clues(wanted), first, last)

    def _clues(self, wanted: Criteria) -> Clues:
        if wanted.amount and not wanted.text:
            return Clues(texts_showing(wanted.amount, self._reader), kind=None)
        return Clues((wanted.text,))

    def next_endings(self, times: list[int]) -> list[int | None]:
        return [self._reader.next_ending_ms(each) for each in times]
