"""Find, recall and report on the rounds of one table or of a whole floor, by one interface.

`open_journal` here and `server_archive.open_floor` both give a `RoundArchive`.
"""

import heapq
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Any, Final, NamedTuple

from msgspec import Struct

from controller.errors import StudtableError
from controller.journal.index.search_terms import RoundMarks
from controller.journal.round_json import round_json
from controller.journal.store.reader import Reader
from controller.journal.store.source import FOREVER, Ending
from controller.locales import ENGLISH, Translator
from controller.office.records.adding_up import build_figures
from controller.office.records.book import LAST, NO_CURRENCY, Book, JournalBook, by_name
from controller.office.records.figures import Figures
from controller.office.records.meter_figures import PoolLedger
from controller.office.records.notices import Notice, gap_notices, standing_of
from controller.office.records.round_recall import Recall, build_recall
from controller.office.records.search import AmountError, Criteria, Search, SearchError
from controller.office.records.standing import Standing
from controller.table.records import RoundPlayed

PAGE: Final = 25
_CURSOR: Final = re.compile(r"(-?[0-9]{1,18})_([0-9]{1,18})_(.*)")


class NotFoundError(StudtableError):
    """There is no such table or round."""


class NoTableNamedError(StudtableError):
    """A round's number is not enough where there are several tables."""


class FoundRound(NamedTuple):
    book: Book
    played: RoundPlayed
    counted_ms: int
    """When it first finished, which gives its gaming day."""
    cursor: str
    """Give it as `after` for the rounds that follow this one."""


class SearchPage(Struct, frozen=True):
    rounds: tuple[dict[str, Any], ...]
    """Each is a round's JSON, with its `table`, `journal`, `currency` and `revision`."""
    next: str | None
    """The `after` of the next page, if there is one."""


class RoundArchive:
    """Records as they stood when it was opened. It blocks, and is for one thread."""

    def __init__(self, books: Sequence[Book], pool: PoolLedger | None = None) -> None:
        """Of one table's books, the one in use comes last."""
        self._books = books
        self._pool = pool

    @property
    def tables(self) -> list[str]:
        return sorted({book.table for book in self._books}, key=by_name)

    @property
    def is_floor(self) -> bool:
        return self._pool is not None

    @property
    def simulated(self) -> bool:
        if self._pool:
            return self._pool.simulated
        return any(book.records.simulated for book in self._books)

    @property
    def has_jackpot(self) -> bool:
        """Whether any table has one, or ever had."""
        games = (each.game for book in self._books for each in book.records.games())
        return any(game.jackpot.enabled for game in games)

    def find(self, search: Search, after: str = "", limit: int = PAGE) -> SearchPage:
        """One page of `matches`."""
        found = list(islice(self.matches(search, after), limit + 1))
        rounds = tuple(_listed(book, played) for book, played, *_ in found[:limit])
        return SearchPage(rounds, found[limit - 1].cursor if len(found) > limit else None)

    def matches(self, search: Search, after: str = "") -> Iterator[FoundRound]:
        """Newest first, each as it now stands. Rounds that finish meanwhile shift no later page."""
        books = {book.journal: (book, wanted) for book, wanted in self._asked(search)}
        streams = [_candidates(book, wanted, after) for book, wanted in books.values()]
        for counted_ms, journal, seq, number in heapq.merge(*streams, reverse=True):
            book, wanted = books[journal]
            records = book.records
            about = [records.decode(row) for row in records.select_round(number, 0, wanted.kind)]
            revisions = [each.fact for each in about if isinstance(each.fact, RoundPlayed)]
            if (
                revisions
                and wanted.period.holds(revisions[-1].started_ms, counted_ms)
                and wanted.matches(RoundMarks(records, about))
            ):
                yield FoundRound(book, revisions[-1], counted_ms, f"{counted_ms}_{seq}_{journal}")

    def round(self, number: int, table: str = "", journal: str = "") -> tuple[Book, RoundPlayed]:
        """Without a `journal`, the round is from the one that its table is using."""
        books = [book for book in self._of(table) if journal in ("", book.journal)]
        if len({book.table for book in books}) > 1:
            raise NoTableNamedError("Every table numbers its own rounds. Name a table too.")
        if not (books and 0 < number <= FOREVER and (stored := books[-1].records.round(number))):
            raise NotFoundError(f"Round {number} has not finished.")
        return books[-1], stored.fact

    def recall(
        self, number: int, table: str = "", journal: str = "", language: str = ENGLISH
    ) -> Recall:
        book, _ = self.round(number, table, journal)
        return build_recall(book.records, number, language)

    def figures(
        self,
        first: date | None = None,
        last: date | None = None,
        *,
        whole: bool = False,
        table: str = "",
        dealer: str = "",
        language: str = ENGLISH,
    ) -> Figures:
        """From one gaming day to another, inclusive. A missing day leaves that end open.

        With neither, it is the day of the latest record, or with `whole`, every day.
        """
        books = self._of(table)
        if not (first or last or whole):
            latest = ((book.calendar, book.records.latest_ms()) for book in books)
            days = [calendar.day_of(at_ms) for calendar, at_ms in latest if at_ms is not None]
            first = last = max(days, default=self._pool.today() if self._pool else None)
        return build_figures(
            books, self._pool, first, last, table=table, dealer=dealer.strip(), language=language
        )

    def gaps(self, table: str, language: str) -> list[Notice]:
        """Which tables a search may miss rounds of."""
        now = self._pool.tables_standing() if self._pool else Standing()
        standing = standing_of(self._of(table), (), now, table)
        return list(gap_notices(standing, Translator(language, NO_CURRENCY)))

    def _asked(self, search: Search) -> list[tuple[Book, Criteria]]:
        """An amount that one table's currency cannot hold, as 2.50 in yen, may be another's."""
        asked, refusal = [], None
        for book in self._of(search.table):
            try:
                asked.append((book, book.wanted(search)))
            except AmountError as error:
                if book.currency != NO_CURRENCY:  # else it has no rounds to read it for
                    refusal = error
        if refusal and not asked:
            raise refusal
        return asked

    def _of(self, table: str) -> list[Book]:
        books = [book for book in self._books if table in ("", book.table)]
        if table and not books:
            known = ", ".join(map(repr, self.tables)) or "none"
            raise NotFoundError(
                f"There are no records of table {table!r}. The tables are: {known}."
            )
        return books


@contextmanager
def open_journal(data: Path) -> Iterator[RoundArchive]:
    with Reader(data) as reader:
        yield RoundArchive([JournalBook(reader)])


def _candidates(book: Book, wanted: Criteria, after: str) -> Iterator[tuple[int, str, int, int]]:
    upto = LAST
    if after:
        if not (cursor := _CURSOR.fullmatch(after)):
            raise SearchError("That is no page of this search. Begin it again.")
        at_ms, seq, journal = int(cursor[1]), int(cursor[2]), cursor[3]
        upto = Ending(
            at_ms - (book.journal > journal), seq - 1 if book.journal == journal else FOREVER
        )
    for each in book.candidates(wanted, upto):
        yield each.at_ms, book.journal, each.seq, each.round


def _listed(book: Book, played: RoundPlayed) -> dict[str, Any]:
    return round_json(played, book.currency, book.calendar) | {
        "table": book.table,
        "journal": book.journal,
        "currency": book.currency.code,
        "revision": played.revision,
    }
