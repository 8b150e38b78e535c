"""Bounds the number of connections, and how long one may go without making progress."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import cast


@dataclass(frozen=True)
class ConnectionLimits:
    request_bytes: int = 4096
    connections: int = 128
    connections_per_address: int = 48
    streams: int = 32
    streams_without_token: int = 16
    """How many of `streams` the public may hold, so that some are left for the dealer."""
    patience_s: float = 30.0


class ConnectionLimiter:
    def __init__(self, limits: ConnectionLimits) -> None:
        self._limits = limits
        self._deadlines: dict[asyncio.Transport, asyncio.TimerHandle] = {}

    def admit(self, transport: asyncio.Transport) -> bool:
        addresses = [_address(known) for known in self._deadlines]
        if (
            len(addresses) >= self._limits.connections
            or addresses.count(_address(transport)) >= self._limits.connections_per_address
        ):
            return False
        self._allow_time(transport)
        return True

    def renew(self, transport: asyncio.Transport | None) -> None:
        """The client made a request or took an event, so it may stay a while longer."""
        if transport in self._deadlines:
            self._deadlines[transport].cancel()
            self._allow_time(transport)

    @contextmanager
    def excused(self, transport: asyncio.Transport | None) -> Iterator[None]:
        """The time that an answer takes to make is not the client's. `renew` ends the excuse."""
        if transport in self._deadlines:
            self._deadlines[transport].cancel()
        try:
            yield
        finally:
            self.renew(transport)

    def forget(self, transport: asyncio.Transport) -> None:
        self._deadlines.pop(transport).cancel()

    def _allow_time(self, transport: asyncio.Transport) -> None:
        loop = asyncio.get_running_loop()
        self._deadlines[transport] = loop.call_later(self._limits.patience_s, transport.abort)


class LimitedConnection(asyncio.Protocol):
    """One connection: passed on to the HTTP server if the limiter admits it, or else closed."""

    def __init__(self, limiter: ConnectionLimiter, http: asyncio.Protocol) -> None:
        self._limiter = limiter
        self._http = http
        self._admitted: asyncio.Transport | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport = cast(asyncio.Transport, transport)
        if self._limiter.admit(transport):
            self._admitted = transport
            self._http.connection_made(transport)
        else:
            transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._admitted:
            self._limiter.forget(self._admitted)
            self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()


def _address(transport: asyncio.Transport) -> str | None:
    peer = transport.get_extra_info("peername")
    return peer[0] if peer else None
