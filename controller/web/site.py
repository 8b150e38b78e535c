"""Every route of a live table, and what each request passes on its way in."""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, Final

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import json

from controller.errors import StudtableError
from controller.locales import catalogue
from controller.web.connection_limiter import ConnectionLimiter, LimitedConnection, Limits
from controller.web.console import DealerConsole
from controller.web.guard import HEADERS, Guard
from controller.web.messages import Setup
from controller.web.monitoring import Monitoring
from controller.web.public import state_json
from controller.web.records import Records
from controller.web.replies import ApiError, json_reply
from controller.web.streams import Streams
from controller.web.table_line import TableLine

STATIC: Final = Path(__file__).with_name("static")
PAGES: Final = ("display", "dealer", "pit")

# aiohttp quotes a malformed request in its log, and a request may hold the token or a PIN.
_UNHEARD: Final = logging.Logger("unheard")
_UNHEARD.addHandler(logging.NullHandler())
log = logging.getLogger(__name__)


class Site:
    def __init__(self, setup: Setup, table: TableLine, limits: Limits) -> None:
        self.settings = setup.settings
        self.table = table
        self._limits = limits
        self._limiter = ConnectionLimiter(limits)
        self._guard = Guard(setup.settings.web, setup.token)
        self.streams = Streams(table, self._guard, self._limiter, limits)
        self.app = web.Application(middlewares=[self._screen], client_max_size=limits.request_bytes)
        self.app.on_response_prepare.append(_add_headers)

        data = Path(setup.data)
        console = DealerConsole(table, setup.settings, data)
        monitoring = Monitoring(table, self.streams)
        records = Records(setup.settings, data)
        self.app.add_routes(
            [
                *(web.get(f"/{name}", page(STATIC / name / "index.html")) for name in PAGES),
                web.static("/static", STATIC),
                web.get("/words.js", self._words),
                web.get("/api/state", self._state),
                web.get("/api/events", self._events, allow_head=False),
                web.get("/api/display", records.display),
                web.post("/api/session", self._guard.sign_in),
                web.get("/api/console", console.setup),
                web.post("/api/question", console.question),
                web.post("/api/command", console.command),
                web.get("/api/rounds", records.rounds),
                web.get("/api/rounds/{number}", records.recall),
                web.get("/api/report", records.report),
                web.get("/api/pool", records.pool),
                web.get("/healthz", monitoring.health),
                web.get("/metrics", monitoring.metrics),
            ]
        )

    def state(self) -> dict[str, Any]:
        return state_json(self.table.status, self.settings.table)

    async def open(self, listener: socket.socket) -> Callable[[], Awaitable[None]]:
        """Start serving, and return the way to stop."""
        runner = web.AppRunner(
            self.app,
            access_log=None,
            logger=_UNHEARD,
            handler_cancellation=True,
            keepalive_timeout=self._limits.patience_s / 2,
            auto_decompress=False,
            shutdown_timeout=0.1,
        )
        await runner.setup()
        http = runner.server
        assert http is not None
        loop = asyncio.get_running_loop()
        server = await loop.create_server(
            lambda: LimitedConnection(self._limiter, http()), sock=listener
        )

        async def close() -> None:
            server.close()
            await runner.cleanup()

        return close

    async def _state(self, request: web.Request) -> web.Response:
        state = self.state()
        return json_reply(state, 200 if state["state"] else 503)

    async def _words(self, request: web.Request) -> web.Response:
        """The pages' part of the catalogue, as a module, so that no page runs without its words."""
        phrases = {
            key: text
            for key, text in catalogue(self.state()["language"]).items()
            if key.startswith(("language.", "page."))
        }
        module = b"export default " + json.encode(phrases)
        return web.Response(body=module, content_type="text/javascript", charset="utf-8")

    async def _events(self, request: web.Request) -> web.StreamResponse:
        return await self.streams.serve(request, self.state)

    @web.middleware
    async def _screen(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._limiter.renew(request.transport)
        try:
            self._guard.check(request)
            return await handler(request)
        except ApiError as refusal:
            if refusal.status == 401 and "text/html" in request.headers.get("Accept", ""):
                form = (STATIC / "sign-in" / "index.html").read_bytes()
                return web.Response(body=form, status=401, content_type="text/html")
            return refusal.reply()
        except StudtableError as error:
            return ApiError(503, "unavailable", str(error)).reply()
        except (web.HTTPException, ConnectionError):
            raise
        except Exception:
            log.exception("A request for %r failed.", request.path)
            return ApiError(500, "failed", "The request failed. See the table's log.").reply()


def page(path: Path) -> Handler:
    async def send(request: web.Request) -> web.StreamResponse:
        return web.FileResponse(path)

    return send


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
    is_file = isinstance(response, web.FileResponse)
    response.headers["Cache-Control"] = "no-cache" if is_file else "no-store"
    if response.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
