"""What the Rounds and Report tabs read and save, from a journal or the server, off the loop.

Each route answers with JSON, or with a file if its query has `save=csv` or `save=xlsx`.
"""

import asyncio
import re
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack
from datetime import date
from itertools import islice
from tempfile import TemporaryFile
from typing import Final
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import structs

from controller.errors import StudtableError
from controller.journal.days import Calendar
from controller.journal.store.errors import AlteredError
from controller.link.errors import OutageError
from controller.locales import catalogue
from controller.office.records.archive import (
    NoTableNamedError,
    NotFoundError,
    RoundArchive,
)
from controller.office.records.report_page import report_page, sheet_json
from controller.office.records.report_sheets import NoSheetError, report_sheets
from controller.office.records.round_sheets import hand_sheet, ledger_sheet, record_sheet
from controller.office.records.search import AmountError, DealerError, Search, SearchError
from controller.office.records.search_period import TimeError
from controller.office.records.sheet_files import csv_lines, workbook
from controller.office.records.sheets import Sheet, without_jackpot
from controller.office.records.shown_seats import felt_titles
from controller.web.replies import ApiError, json_reply

LONGEST_REPORT_DAYS: Final = 92
MOST_PRINTED: Final = 500
MOST_COUNTED: Final = 5_000
"""A printed search says how many rounds it has left out, up to this many in all."""
_TYPES: Final = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_REFUSALS: Final[dict[type[Exception], tuple[int, str]]] = {
    AmountError: (400, "bad_amount"),
    TimeError: (400, "bad_time"),
    DealerError: (404, "no_dealer"),
    SearchError: (400, "bad_search"),
    NoSheetError: (400, "bad_request"),
    NoTableNamedError: (400, "which_table"),
    NotFoundError: (404, "no_round"),
    AlteredError: (409, "altered"),
    OutageError: (503, "server_silent"),
}

Query = Mapping[str, str]


class ArchiveTabs:
    def __init__(
        self,
        open_archive: Callable[[], AbstractContextManager[RoundArchive]],
        language: str,
        most_rounds: int,
    ) -> None:
        """`most_rounds` is how many a saved search may hold."""
        self._open = open_archive
        self._language = language
        self._most_rounds = most_rounds
        # A thread each, so that a long report, search or file does not hold up the rest.
        self._lookups, self._reports = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._searches, self._files = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/search", self._handler(self._searches, self._search)),
            web.get("/api/round", self._handler(self._lookups, self._round)),
            web.get("/api/figures", self._handler(self._reports, self._figures)),
        ]

    def _handler(
        self, thread: ThreadPoolExecutor, answer: Callable[[RoundArchive, Query], web.Response]
    ) -> Handler:
        def read(query: Query) -> web.Response:
            try:
                with self._open() as archive:
                    if (table := query.get("table")) and table not in archive.tables:
                        raise ApiError(404, "no_records", f"Table {table!r} has no records here.")
                    return answer(archive, query)
            except tuple(_REFUSALS) as error:
                kind = next(each for each in type(error).__mro__ if each in _REFUSALS)
                raise ApiError(*_REFUSALS[kind], str(error)) from error

        async def handle(request: web.Request) -> web.Response:
            form = request.query.get("save")
            if form not in (None, *_TYPES):
                raise ApiError(400, "bad_request", "Save as csv or as xlsx.")
            loop, is_long = asyncio.get_running_loop(), form or "print" in request.query
            return await loop.run_in_executor(
                self._files if is_long else thread, read, request.query
            )

        return handle

    def _search(self, archive: RoundArchive, query: Query) -> web.Response:
        search = Search.read({**query, "language": self._language})
        notices = archive.gaps(search.table, self._language)
        about = {"notices": notices, "has_jackpot": archive.has_jackpot}
        if "print" in query:
            page = archive.find(search, limit=MOST_PRINTED)
            rest = archive.matches(search, page.next) if page.next else iter(())
            total = len(page.rounds) + sum(1 for _ in islice(rest, MOST_COUNTED - MOST_PRINTED))
            return json_reply(about | {"rounds": page.rounds, "total": total, "more": any(rest)})
        if "save" not in query:
            return json_reply(about | structs.asdict(archive.find(search, query.get("after", ""))))
        if any(islice(archive.matches(search), self._most_rounds, None)):
            raise ApiError(
                400, "too_many", f"A file holds {self._most_rounds:,} rounds. Narrow the search."
            )
        hands = hand_sheet((each[:2] for each in archive.matches(search)), self._language)
        hands = hands._replace(notices=notices)
        return self._file(archive, query, [hands], hands.title, search.since, search.until)

    def _round(self, archive: RoundArchive, query: Query) -> web.Response:
        which = (
            round_number(query.get("round", "")),
            query.get("table", ""),
            query.get("journal", ""),
        )
        recall = archive.recall(*which, self._language)
        ledger = ledger_sheet(recall, self._language)
        if "save" not in query:
            titles = felt_titles(self._language)
            return json_reply(
                {"recall": recall, "ledger": sheet_json(ledger), "felt_titles": titles}
            )
        hands = hand_sheet([archive.round(*which)], self._language)
        sheets = [hands, record_sheet(recall, self._language), ledger]
        title = self._word("page.shared.round").format(round=recall.round)
        return self._file(archive, query, sheets, title)

    def _figures(self, archive: RoundArchive, query: Query) -> web.Response:
        days, table = period(query), query.get("table", "")
        dealer = query.get("dealer", "")
        figures = archive.figures(*days, table=table, dealer=dealer, language=self._language)
        if "save" not in query:
            return json_reply(report_page(figures, archive.has_jackpot, self._language))
        first = query.get("by", "day" if query["save"] == "csv" else "total")
        sheets = list(report_sheets(figures, self._language, first))
        title = sheets[0].title if query["save"] == "csv" else self._word("page.pit.tab.report")
        about = figures.dealer, figures.first_day, figures.last_day
        return self._file(archive, query, sheets, title, *about)

    def _file(
        self, archive: RoundArchive, query: Query, sheets: Sequence[Sheet], *about: object
    ) -> web.Response:
        """A CSV holds the first sheet."""
        form, tables = query["save"], [query["table"]] if query.get("table") else archive.tables
        if not archive.has_jackpot:
            sheets = without_jackpot(sheets) or sheets
        place = tables[0] if len(tables) == 1 else self._word("page.shared.floor")
        mark = archive.simulated and self._word("page.shared.simulation")
        title = " ".join(dict.fromkeys(str(part) for part in (place, *about, mark) if part))
        with ExitStack() as unfinished:
            body = unfinished.enter_context(TemporaryFile())  # memory is short on a table
            body.writelines(csv_lines(sheets[0]) if form == "csv" else [workbook(sheets, title)])
            body.seek(0)
            unfinished.pop_all()  # the response closes it
        name = quote("-".join(re.findall(r"\w+", title)))
        disposition = f"attachment; filename*=UTF-8''{name}.{form}"
        headers = {"Content-Type": _TYPES[form], "Content-Disposition": disposition}
        return web.Response(body=body, headers=headers)

    def _word(self, key: str) -> str:
        return catalogue(self._language)[key]


def round_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,12}", text):
        raise ApiError(400, "bad_request", "A round is given by its number.")
    return int(text)


def period(query: Query) -> tuple[date | None, date | None]:
    """One day if only one is given, and none for the latest."""
    first, last = (_day(query.get(name)) for name in ("from", "to"))
    first, last = first or last, last or first
    if first and last and not 0 <= (last - first).days < LONGEST_REPORT_DAYS:
        raise ApiError(
            400,
            "bad_period",
            f"Choose 1 to {LONGEST_REPORT_DAYS} days, or use the command line for more.",
        )
    return first, last


def _day(text: str | None) -> date | None:
    try:
        day = date.fromisoformat(text) if text else None
        Calendar(None).times(day, day)  # which refuses a year that is out of range
    except (ValueError, StudtableError) as error:
        raise ApiError(400, "bad_period", "Write a day as 2030-01-31.") from error
    return day
