"""Server-sent events. Each client is sent the latest value, so none has a queue to grow."""

import asyncio
import socket
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Final

import msgspec
from aiohttp import web

from controller.web.connection_limiter import ConnectionLimiter, Limits
from controller.web.guard import Guard
from controller.web.messages import HEARTBEAT_S
from controller.web.replies import ApiError
from controller.web.table_line import TableLine

REPEAT_S: Final = 2.0
"""An unchanged value is sent again this often, which is how a page knows that it is connected."""
BUFFER_BYTES: Final = 16 * 1024


class Streams:
    def __init__(
        self, table: TableLine, guard: Guard, limiter: ConnectionLimiter, limits: Limits
    ) -> None:
        self._table = table
        self._guard = guard
        self._limiter = limiter
        self._limits = limits
        self._open: Counter[bool] = Counter()
        """The open streams, for trusted clients and for the rest."""

    @property
    def count(self) -> int:
        return self._open.total()

    async def serve(self, request: web.Request, latest: Callable[[], object]) -> web.StreamResponse:
        trusted = self._guard.trusts(request)
        if self.count >= self._limits.streams or (
            not trusted and self._open[False] >= self._limits.streams_without_token
        ):
            raise ApiError(503, "busy", "Too many screens are open. Close one.")
        stream = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        self._open[trusted] += 1
        try:
            with suppress(ConnectionError):
                await self._send(request, stream, latest)
        finally:
            self._open[trusted] -= 1
        return stream

    async def _send(
        self, request: web.Request, stream: web.StreamResponse, latest: Callable[[], object]
    ) -> None:
        # A small send buffer, so that a client that has stopped reading is noticed soon.
        if line := request.get_extra_info("socket"):
            line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, BUFFER_BYTES)
        await stream.prepare(request)
        sent, sent_at = b"", 0.0
        while True:
            changed = self._table.changed
            event = b"data: %b\n\n" % msgspec.json.encode(latest())
            if event != sent or time.monotonic() - sent_at >= REPEAT_S:
                await stream.write(event)
                self._limiter.renew(request.transport)
                sent, sent_at = event, time.monotonic()
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), HEARTBEAT_S)
