"""A table's journal: for the pit's tabs, and by the routes that the first release served."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Final

from aiohttp import web

from controller.journal.reports.archive import Archive, JournalArchive, open_journal
from controller.journal.reports.days import Calendar
from controller.journal.reports.export import round_json
from controller.journal.reports.figures import Figures
from controller.journal.reports.recall import build_recall
from controller.journal.reports.report import build_report, report_with
from controller.journal.store.reader import Reader
from controller.settings.model import Settings
from controller.web.archive_tabs import ArchiveTabs, period, round_number
from controller.web.replies import ApiError, json_reply

PAGE: Final = 12
MOST_ROUNDS: Final = 5_000
"""In one saved file, which the process that serves the dealer's console has to make."""


class Records(ArchiveTabs):
    def __init__(self, settings: Settings, data: Path) -> None:
        super().__init__(lambda: open_journal(data), settings.table.language, MOST_ROUNDS)
        self._data = data

    async def rounds(self, request: web.Request) -> web.Response:
        upto = round_number(request.query["upto"]) if "upto" in request.query else None
        return await self._read(self._lookups, lambda reader: _page(reader, upto))

    async def recall(self, request: web.Request) -> web.Response:
        number = round_number(request.match_info["number"])
        return await self._read(
            self._lookups, lambda reader: _recall(reader, number, self._language)
        )

    async def report(self, request: web.Request) -> web.Response:
        first, last = period(request.query)
        return await self._read(
            self._reports, lambda reader: build_report(reader, first, last, language=self._language)
        )

    def _own_report(self, archive: Archive, figures: Figures) -> dict[str, Any]:
        assert isinstance(archive, JournalArchive)
        report = report_with(figures, archive.reader, self._language)
        wanted = ("series", "last_hits", "alarm_counts", "head", "linked")
        return {name: getattr(report, name) for name in wanted}

    async def _read(
        self, thread: ThreadPoolExecutor, build: Callable[[Reader], object]
    ) -> web.Response:
        def read() -> object:
            with Reader(self._data) as reader:
                return build(reader)

        return json_reply(await asyncio.get_running_loop().run_in_executor(thread, read))


def _page(reader: Reader, upto: int | None) -> dict[str, Any]:
    """The rounds up to a number, newest first."""
    calendar, last = Calendar(reader.table), reader.last_round()
    top = min(upto or last, last)
    rounds = [
        round_json(stored.fact, reader.game(stored.fact.rules).currency, calendar)
        | {"started": calendar.text(stored.fact.started_ms)}
        for number in range(top, max(0, top - PAGE), -1)
        if (stored := reader.round(number))
    ]
    return {"last": last, "rounds": rounds}


def _recall(reader: Reader, number: int, language: str) -> dict[str, Any]:
    if reader.round(number) is None:
        raise ApiError(404, "no_round", f"Round {number} has not finished.")
    return {"recall": build_recall(reader, number, language)}
