"""A question to the PostgreSQL server that no page waits long for, even if the server is frozen."""

import asyncio
import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Final, Generic, TypeVar

from controller.link.errors import OutageError

T = TypeVar("T")

WAIT_S: Final = 3.0


class ServerRead(Generic[T]):
    """One read runs at a time, and all who ask meanwhile, or within `keep_s`, share its outcome."""

    def __init__(self, read: Callable[[], T], keep_s: float = 0.0) -> None:
        self._read = read
        self._keep_s = keep_s
        self._outcome: asyncio.Future[T] | None = None
        self._began = -math.inf

    async def get(self) -> T:
        """Raises a StudtableError if the server fails or is slow."""
        outcome = self._outcome
        if outcome is None or (outcome.done() and time.monotonic() - self._began >= self._keep_s):
            outcome = self._outcome = self._begin()
        await asyncio.wait([outcome], timeout=WAIT_S)
        if not outcome.done():
            raise OutageError(f"no reply in {WAIT_S:g} s")
        return outcome.result()

    def _begin(self) -> asyncio.Future[T]:
        reading = Future[T]()

        def read() -> None:
            try:
                reading.set_result(self._read())
            except Exception as error:
                reading.set_exception(error)

        self._began = time.monotonic()
        # Not an executor's thread, which the process would wait for at its exit.
        threading.Thread(target=read, name="server read", daemon=True).start()
        outcome = asyncio.wrap_future(reading)
        outcome.add_done_callback(asyncio.Future.exception)  # everyone may have stopped waiting
        return outcome
