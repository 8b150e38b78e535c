"""One table's records as searches and reports use them, from a journal or from the server."""

import heapq
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property
from typing import Final, NamedTuple

from controller.journal.days import Calendar
from controller.journal.index.summaries import RecordSummary, summarise
from controller.journal.store.dating import Stretch
from controller.journal.store.reader import Reader
from controller.journal.store.source import FOREVER, Ending, RecordSource
from controller.locales import Translator
from controller.money import Currency
from controller.office.records.search import Criteria, Search
from controller.office.records.table_log import LogKeeper, TableLog

NO_CURRENCY: Final = Currency("", 2)
LAST: Final = Ending(FOREVER, FOREVER)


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
    def by_time(self, wanted: Criteria, from_ms: int, upto: Ending) -> Iterator[Ending]:
        """The rounds that may match, by the clock's own time, from `upto` backwards."""

    @abstractmethod
    def by_place(self, wanted: Criteria, first: int, last: int) -> Iterator[Ending]:
        """The rounds between two places that may match, newest first."""

    @abstractmethod
    def next_ending_ms(self, from_ms: int) -> int | None: ...

    @cached_property
    def calendar(self) -> Calendar:
        return Calendar(self.records.table)

    @property
    def currency(self) -> Currency:
        """A journal has only ever one."""
        return next((game.currency for game in self.records.games.values()), NO_CURRENCY)

    def wanted(self, search: Search) -> Criteria:
        return Criteria(search, self.calendar, self.currency)

    def counted_ms(self, summary: RecordSummary) -> int:
        return self.records.dating.counted_ms(summary.first, summary.earliest_ms)

    def candidates(self, wanted: Criteria, upto: Ending) -> Iterator[Ending]:
        """As `by_time`, by the times at which the rounds count."""
        start, latest_ms, dating = wanted.times.start, wanted.times.stop - 1, self.records.dating
        if wanted.stops_by_clock:  # a round that was dealt in time may have ended long after
            latest_ms = self.next_ending_ms(wanted.times.stop) or latest_ms
        upto = min(upto, Ending(latest_ms, FOREVER))
        on_time = (
            each for each in self.by_time(wanted, start, upto) if not dating.stretch_at(each.seq)
        )
        behind = (
            self._in_stretch(wanted, stretch, upto)
            for stretch in dating.stretches
            if start <= stretch.counted_ms <= upto.at_ms
        )
        return heapq.merge(on_time, *behind, reverse=True)

    def _in_stretch(self, wanted: Criteria, stretch: Stretch, upto: Ending) -> Iterator[Ending]:
        last = min(stretch.last, upto.seq) if stretch.counted_ms == upto.at_ms else stretch.last
        for each in self.by_place(wanted, stretch.first, last):
            yield each._replace(at_ms=stretch.counted_ms)


class JournalBook(Book):
    def __init__(self, reader: Reader) -> None:
        self.records = self._reader = reader
        self.table = reader.table.id if reader.table else ""
        self.journal = reader.state.id if reader.state else ""

    def period(self, times: range, language: str) -> BookPeriod:
        places = self._reader.span(times.start, times.stop)
        keeper = LogKeeper(self._reader, self.calendar, times, Translator(language, self.currency))
        summaries = summarise(self._reader, places, keeper.add)
        return BookPeriod(places, summaries, keeper.close(places.stop - 1))

    def by_time(self, wanted: Criteria, from_ms: int, upto: Ending) -> Iterator[Ending]:
        return self._reader.endings_by_time(wanted.text, from_ms, upto)

    def by_place(self, wanted: Criteria, first: int, last: int) -> Iterator[Ending]:
        return self._reader.endings_by_place(wanted.text, first, last)

    def next_ending_ms(self, from_ms: int) -> int | None:
        return self._reader.next_ending_ms(from_ms)
