"""The floor's site: the pit's page, for every table on the server."""

import asyncio
import logging
import os
import socket
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any, Final

from aiohttp import web

from controller import __version__
from controller.errors import StudtableError
from controller.journal.days import Calendar
from controller.link.reading_session import ReadingSession
from controller.office.records.live_tables import LiveFloor, can_post, read_floor
from controller.office.records.server_archive import open_floor, open_latest
from controller.settings.model import Settings
from controller.web.archive_tabs import ArchiveTabs
from controller.web.base_site import STATIC, BaseSite, page
from controller.web.connection_limiter import ConnectionLimits
from controller.web.overview import floor_json
from controller.web.pool_tab import PoolTab
from controller.web.replies import json_reply
from controller.web.server_read import ServerRead
from controller.web.slip_desk import SlipDesk

log = logging.getLogger(__name__)

TABS: Final = ("overview", "recall", "report", "pool")
POLL_S: Final = 0.3
MOST_ROUNDS: Final = 50_000
"""In one saved file."""


class FloorWatch:
    """Follows the server. `overview` has null for its tables while the server is not answering."""

    def __init__(self, settings: Settings) -> None:
        """Blocks for the first reading, and raises a StudtableError if there is none."""
        self._calendar = Calendar(settings.table)
        session = ReadingSession(settings.link)
        self._read = ServerRead(lambda: session.ask(read_floor))
        self.overview = self._overview(session.ask(read_floor))
        self.changed = asyncio.Event()
        if session.ask(can_post):
            log.warning(
                "The role in link.url can write to the pool. Give the floor one that can only "
                "read, with `studtable link add-reader`."
            )

    async def follow(self) -> None:
        told = None
        while True:
            await asyncio.sleep(POLL_S)
            try:
                overview, told = self._overview(await self._read.get()), None
            except Exception as error:  # whatever fails, the old reading must not stay up
                overview = {"tables": None}
                if told is not type(error):
                    log.warning("%s", error, exc_info=not isinstance(error, StudtableError))
                told = type(error)
            if overview != self.overview:
                self.overview = overview
                self.changed.set()
                self.changed = asyncio.Event()

    def _overview(self, floor: LiveFloor) -> dict[str, Any]:
        return {
            "simulated": floor.simulated,
            "tabs": TABS,
            "home": "overview",
            "tables": floor_json(floor.tables, self._calendar),
        }


class FloorSite(BaseSite):
    def __init__(self, settings: Settings, token: str | None, limits: ConnectionLimits) -> None:
        self._watch = watch = FloorWatch(settings)
        state = os.environ.get("STATE_DIRECTORY")  # which systemd makes for the floor's unit
        super().__init__(
            settings,
            token,
            limits,
            watch,
            table_id=None,
            folder=Path(state) if state else None,
            overview=lambda: watch.overview,
        )
        records = ArchiveTabs(lambda: open_floor(settings), self.language, MOST_ROUNDS)
        self.app.add_routes(
            [
                web.get("/", page(STATIC / "pit" / "index.html")),
                *records.routes(),
                web.get("/api/pool", PoolTab(settings, has_pool=True).status),
                web.get("/healthz", self._health),
                *SlipDesk(partial(open_latest, settings)).routes(),
            ]
        )

    async def open(self, listener: socket.socket) -> Callable[[], Awaitable[None]]:
        following = asyncio.create_task(self._watch.follow())
        stop_serving = await super().open(listener)

        async def close() -> None:
            following.cancel()
            await stop_serving()

        return close

    async def _health(self, request: web.Request) -> web.Response:
        if self._watch.overview["tables"] is None:
            return json_reply({"status": "down"}, 503)
        return json_reply({"status": "ok", "version": __version__})
