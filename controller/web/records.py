"""What the pit reads from the journal, off the event loop."""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path
from typing import Any, Final

from aiohttp import web

from controller.journal.reports.days import Calendar
from controller.journal.reports.export import round_json
from controller.journal.reports.recall import build_recall
from controller.journal.reports.report import build_report
from controller.journal.store.reader import Reader
from controller.settings.model import Settings
from controller.web.replies import ApiError, json_reply

PAGE: Final = 12
LONGEST_REPORT_DAYS: Final = 92


class Records:
    def __init__(self, settings: Settings, data: Path) -> None:
        self._language = settings.table.language
        self._data = data
        # A thread each, so that a long report does not hold up the rest.
        self._lookups, self._reports = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    async def rounds(self, request: web.Request) -> web.Response:
        upto = _round_number(request.query["upto"]) if "upto" in request.query else None
        return await self._read(self._lookups, lambda reader: _page(reader, upto))

    async def recall(self, request: web.Request) -> web.Response:
        number = _round_number(request.match_info["number"])
        return await self._read(
            self._lookups, lambda reader: _recall(reader, number, self._language)
        )

    async def report(self, request: web.Request) -> web.Response:
        first, last = (_day(request.query.get(name)) for name in ("from", "to"))
        first, last = first or last, last or first
        if first and last and not 0 <= (last - first).days < LONGEST_REPORT_DAYS:
            raise ApiError(
                400,
                "bad_period",
                f"Choose 1 to {LONGEST_REPORT_DAYS} days, or use `studtable report` for more.",
            )
        return await self._read(
            self._reports, lambda reader: build_report(reader, first, last, language=self._language)
        )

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


def _round_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,12}", text):
        raise ApiError(400, "bad_request", "A round is given by its number.")
    return int(text)


def _day(text: str | None) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError as error:
        raise ApiError(400, "bad_period", "Write a day as 2030-01-31.") from error
