"""What a table's site and the floor's share: the pit's page, and all that a request must pass."""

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
from controller.settings.model import Settings
from controller.web.connection_limiter import ConnectionLimiter, ConnectionLimits, LimitedConnection
from controller.web.guard import HEADERS, Guard
from controller.web.refusals import JsonRefusals, refusal_for
from controller.web.replies import ApiError, json_reply
from controller.web.sessions import Sessions
from controller.web.streams import Streams, StreamSource

STATIC: Final = Path(__file__).with_name("static")

# aiohttp quotes a malformed request in its log, and a request may hold the token or a PIN.
_UNHEARD: Final = logging.Logger("unheard")
_UNHEARD.disabled = True
log = logging.getLogger(__name__)


class BaseSite:
    """`table_id` is None for the floor, and `overview` gives what the pit's page follows.

    `folder` keeps the list of browsers that are signed in.
    """

    def __init__(
        self,
        settings: Settings,
        token: str | None,
        limits: ConnectionLimits,
        source: StreamSource,
        *,
        table_id: str | None,
        folder: Path | None,
        overview: Callable[[], dict[str, Any]],
    ) -> None:
        self.settings = settings
        self._limits = limits
        self._table_id = table_id
        self._overview = overview
        self._limiter = ConnectionLimiter(limits)
        self._guard = Guard(settings.web, token, Sessions(folder), table_id)
        self.streams = Streams(source, self._guard, self._limiter, limits)
        self.app = web.Application(middlewares=[self._screen], client_max_size=limits.request_bytes)
        self.app.on_response_prepare.append(_add_headers)
        self.app.add_routes(
            [
                files("/static", STATIC),
                web.get("/words.js", self._words),
                web.post("/api/session", self._guard.sign_in),
                web.delete("/api/session", self._guard.sign_out),
                web.get("/api/tables", self._tables),
                web.get("/api/overview", self._follow_overview, allow_head=False),
            ]
        )

    @property
    def language(self) -> str:
        return self.settings.table.language

    async def open(self, listener: socket.socket) -> Callable[[], Awaitable[None]]:
        """Start serving, and return the way to stop."""
        runner = web.AppRunner(self.app, handler_cancellation=True, shutdown_timeout=0.1)
        await runner.setup()
        http = runner.server
        assert http is not None
        loop = asyncio.get_running_loop()

        def connection() -> LimitedConnection:
            protocol = JsonRefusals(
                http,
                loop=loop,
                access_log=_UNHEARD,
                logger=_UNHEARD,
                keepalive_timeout=self._limits.patience_s / 2,
                auto_decompress=False,
            )
            return LimitedConnection(self._limiter, protocol)

        server = await loop.create_server(connection, sock=listener)

        async def close() -> None:
            server.close()
            await runner.cleanup()

        return close

    async def _words(self, request: web.Request) -> web.Response:
        """The pages' part of the catalogue, as a module, so that no page runs without its words."""
        phrases = {
            key: text
            for key, text in catalogue(self.language).items()
            if key.startswith(("language.", "page."))
        }
        module = b"export default %b;\nexport const tableId = %b;" % (
            json.encode(phrases),
            json.encode(self._table_id),
        )
        return web.Response(body=module, content_type="text/javascript", charset="utf-8")

    async def _tables(self, request: web.Request) -> web.Response:
        tables = self._overview()["tables"]
        if tables is not None:
            return json_reply(tables)
        if self._table_id is None:
            raise ApiError(503, "no_server", "The server is not answering. See the floor's log.")
        raise ApiError(503, "no_table", "The table is not answering.")

    async def _follow_overview(self, request: web.Request) -> web.StreamResponse:
        about = {"language": self.language, "has_token": self._guard.has_token}
        return await self.streams.serve(request, lambda: about | self._overview())

    @web.middleware
    async def _screen(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._limiter.renew(request.transport)
        try:
            self._guard.check(request)
            await request.read()
            with self._limiter.excused(request.transport):
                response = await handler(request)
            self._guard.extend_session(request, response)
            return response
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
            return refusal_for(500).reply()


def page(path: Path) -> Handler:
    async def send(request: web.Request) -> web.StreamResponse:
        return web.FileResponse(path)

    return send


def files(prefix: str, folder: Path) -> web.RouteDef:
    """A route for the files that a folder has now. No request's text ever becomes a path."""
    paths = {str(path.relative_to(folder)): path for path in folder.rglob("*") if path.is_file()}

    async def send(request: web.Request) -> web.StreamResponse:
        if path := paths.get(request.match_info["name"]):
            return web.FileResponse(path)
        raise web.HTTPNotFound

    return web.get(prefix + "/{name:.+}", send)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
    is_file = isinstance(response, web.FileResponse)
    response.headers["Cache-Control"] = "no-cache" if is_file else "no-store"
    if response.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
