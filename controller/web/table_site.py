"""Every route of a live table."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

from aiohttp import web

from controller.journal.store.reader import Reader
from controller.office.records.archive import open_journal
from controller.web.archive_tabs import ArchiveTabs
from controller.web.base_site import STATIC, BaseSite, page
from controller.web.connection_limiter import ConnectionLimits
from controller.web.console import DealerConsole
from controller.web.messages import Setup
from controller.web.monitoring import Monitoring
from controller.web.overview import own_table_json
from controller.web.pool_tab import PoolTab
from controller.web.public import console_json, state_json
from controller.web.replies import json_reply
from controller.web.service_page import ServicePage
from controller.web.sign import Sign
from controller.web.sign_view import as_the_sign_shows
from controller.web.slip_desk import SlipDesk
from controller.web.table_line import TableLine

PAGES: Final = ("display", "dealer", "pit")
TABS: Final = ("overview", "recall", "report", "health", "pool")
MOST_ROUNDS: Final = 5_000
"""In one saved file, which the process that serves the dealer's console has to make."""


class TableSite(BaseSite):
    def __init__(self, setup: Setup, table: TableLine, limits: ConnectionLimits) -> None:
        settings, data = setup.settings, Path(setup.data)
        super().__init__(
            settings,
            setup.token,
            limits,
            table,
            table_id=settings.table.id,
            folder=data,
            overview=self._pit,
        )
        self.table = table
        console = DealerConsole(table, settings, data)
        monitoring = Monitoring(table, self.streams)
        records = ArchiveTabs(lambda: open_journal(data), settings.table.language, MOST_ROUNDS)
        self.app.add_routes(
            [
                *(web.get(f"/{name}", page(STATIC / name / "index.html")) for name in PAGES),
                web.get("/api/state", self._state),
                web.get("/api/events", self._events, allow_head=False),
                web.get("/api/display", Sign(settings, data).extras),
                web.get("/api/console", console.setup),
                web.get("/api/console/events", self._console_events, allow_head=False),
                web.post("/api/question", console.question),
                web.post("/api/command", console.command),
                web.post("/api/reprint", console.reprint),
                *records.routes(),
                *SlipDesk(lambda table, journal: Reader(data, revealed=True)).routes(),
                *ServicePage(table, settings, data).routes(),
                web.get("/api/pool", PoolTab(settings, settings.link.shares_jackpot).status),
                web.get("/healthz", monitoring.health),
                web.get("/metrics", monitoring.metrics),
            ]
        )

    @property
    def language(self) -> str:
        status = self.table.status
        return status.view.language if status else super().language

    def state(self) -> dict[str, Any]:
        return state_json(self.table.status, self.settings.table)

    def _pit(self) -> dict[str, Any]:
        if (status := self.table.status) is None:
            return {"tables": None}
        return {
            "simulated": status.simulated,
            "tabs": [tab for tab in TABS if tab != "pool" or status.view.link != "none"],
            "home": "recall",
            "tables": [own_table_json(status)],
            "view": self.state(),
        }

    async def _state(self, request: web.Request) -> web.Response:
        state = self._state_for(request)()
        return json_reply(state, 200 if state["state"] else 503)

    async def _events(self, request: web.Request) -> web.StreamResponse:
        return await self.streams.serve(request, self._state_for(request))

    async def _console_events(self, request: web.Request) -> web.StreamResponse:
        return await self.streams.serve(request, self._dealers_state)

    def _dealers_state(self) -> dict[str, Any]:
        """The one answer that has the cards which only the dealer may see."""
        status = self.table.status
        return console_json(status.view) if status else state_json(None, self.settings.table)

    def _state_for(self, request: web.Request) -> Callable[[], dict[str, Any]]:
        if self._guard.trusts(request):
            return self.state
        return lambda: as_the_sign_shows(self.state())
