"""One book's part of a report's period, and the lines that it adds to the report's lists."""

from collections.abc import Iterator
from datetime import date
from itertools import takewhile

from controller.journal.index.exceptions import ExceptionRecord
from controller.journal.index.summaries import LinkChange, RecordSummary
from controller.journal.store.source import Stored
from controller.locales import Translator
from controller.money import Cents
from controller.office.records.book import Book
from controller.office.records.figures import ExceptionLine, OpenPrizeLine, OutageLine
from controller.office.records.wording import line, rules_line
from controller.table.records import (
    AnteCorrected,
    LinkChanged,
    RecordsLost,
    RulesAdopted,
    Started,
    Supervised,
)


class PeriodPart:
    def __init__(self, book: Book, first: date | None, last: date | None, language: str) -> None:
        self.book = book
        self.times = book.calendar.times(first, last)
        self.places, summaries, self.log = book.period(self.times, language)
        self.runs = [(summary, self._day(summary)) for summary in summaries]
        self.counted = [(summary, day) for summary, day in self.runs if day]

    @property
    def is_over(self) -> bool:
        """The book goes on past the period, so whatever it may still lack is of later days."""
        return self.places.stop <= self.book.records.head.seq

    @property
    def has_gap(self) -> bool:
        """Records may be lost from the period. They went missing before the start that found it."""
        records = self.book.records
        loss = next(records.each(RecordsLost, self.places.start - 1), None)
        started = records.last(Started, loss.seq) if loss else None
        return started is not None and started.seq <= self.places.stop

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

    def outages(self, say: Translator) -> Iterator[OutageLine]:
        """Those that touch the period, from their first cause."""
        records, text = self.book.records, self.book.calendar.text

        def outage(began: LinkChange, ended: LinkChange | None) -> OutageLine:
            cause = say.get(f"record.choice.cause.{began.cause.lower()}", began.cause)
            until = text(ended.at_ms) if ended else None
            return OutageLine(self.book.table, text(began.at_ms), until, cause)

        before = map(LinkChange.of, records.newest(LinkChanged, self.places.start - 1))
        down = list(takewhile(lambda each: not each.up, before))[-1:]
        for each in (each for summary, _ in self.runs for each in summary.link_changes):
            if down and each.up:
                yield outage(down[0], each)
            down = [] if each.up else down or [each]
        if down:
            after = map(LinkChange.of, records.each(LinkChanged, self.places.stop - 1))
            yield outage(down[0], next((each for each in after if each.up), None))
