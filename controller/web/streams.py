"""Server-sent events. Each client is sent the latest value, so none has a queue to grow."""

import asyncio
import socket
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Final, Protocol

import msgspec
from aiohttp import web

from controller.web.connection_limiter import ConnectionLimiter, ConnectionLimits
from controller.web.guard import Guard
from controller.web.messages import HEARTBEAT_S
from controller.web.replies import ApiError

REPEAT_S: Final = 2.0
"""An unchanged value is sent again this often, which is how a page knows that it is connected."""
BUFFER_BYTES: Final = 16 * 1024
PROOF: Final = (b":" + b" " * 16_382 + b"\n") * 20
"""Comments, and more than the buffers between the two ends can hold. Without them, the machine of
a client that never reads would go on taking events for minutes."""
_HEADERS: Final = {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}
"""The second tells a proxy to pass each event on at once."""


class StreamSource(Protocol):
    @property
    def changed(self) -> asyncio.Event:
        """Set by the next change, and then replaced."""


class Streams:
    def __init__(
        self,
        source: StreamSource,
        guard: Guard,
        limiter: ConnectionLimiter,
        limits: ConnectionLimits,
    ) -> None:
        self._source = source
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
        stream = web.StreamResponse(headers=_HEADERS)
        self._open[trusted] += 1
        try:
            with suppress(ConnectionError):
                await self._send(request, stream, latest, trusted)
        finally:
            self._open[trusted] -= 1
        return stream

    async def _send(
        self,
        request: web.Request,
        stream: web.StreamResponse,
        latest: Callable[[], object],
        trusted: bool,
    ) -> None:
        # Small send buffers, so that a client that has stopped reading is noticed soon.
        if transport := request.transport:
            transport.get_extra_info("socket").setsockopt(
                socket.SOL_SOCKET, socket.SO_SNDBUF, BUFFER_BYTES
            )
            transport.set_write_buffer_limits(BUFFER_BYTES)
        self._limiter.renew(transport)
        await stream.prepare(request)
        proof_due = time.monotonic() + self._limits.patience_s / 2
        sent, sent_at, has_read = b"", 0.0, False
        # It ends when its client is signed out.
        while not trusted or self._guard.trusts(request):
            changed = self._source.changed
            if not has_read and time.monotonic() >= proof_due:
                await stream.write(PROOF)
                has_read = True
            event = b"data: %b\n\n" % msgspec.json.encode(latest())
            if event != sent or time.monotonic() - sent_at >= REPEAT_S:
                await stream.write(event)
                sent, sent_at = event, time.monotonic()
            if has_read:
                self._limiter.renew(transport)
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), HEARTBEAT_S)
