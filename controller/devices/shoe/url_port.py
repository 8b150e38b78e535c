"""A port that is a URL. pyserial waits for the network, so a thread does that and not the scan."""

import queue
import threading
from collections.abc import Callable
from contextlib import closing
from typing import Final

from controller.devices.hardware import SerialPort

READ_WAIT_S: Final = 0.02
_MOST_WAITING: Final = 4096


class StillOpeningError(Exception):
    """The port has neither opened nor failed yet."""


class UrlPort:
    """`connect` gives a port whose reads wait for `READ_WAIT_S`. `read` raises what it raised."""

    def __init__(self, connect: Callable[[], SerialPort]) -> None:
        self._incoming = bytearray()
        self._outgoing: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._is_open = False
        self._error: Exception | None = None
        self._closing = threading.Event()
        threading.Thread(target=self._run, args=(connect,), name="shoe", daemon=True).start()

    def read(self, size: int, /) -> bytes:
        error = self._error  # taken first, so that the bytes before it are never lost
        data = bytes(self._incoming[:size])
        del self._incoming[: len(data)]
        if error and not data:
            raise error
        if not (data or self._is_open):
            raise StillOpeningError
        return data

    def write(self, data: bytes, /) -> int:
        if self._outgoing.qsize() >= _MOST_WAITING:
            return 0
        self._outgoing.put(data)
        return len(data)

    def close(self) -> None:
        self._closing.set()

    def _run(self, connect: Callable[[], SerialPort]) -> None:
        try:
            port = connect()
        except Exception as error:
            self._error = error
            return
        self._is_open = True
        with closing(port):
            try:
                self._relay(port)
            except Exception as error:
                self._error = OSError(type(error).__name__)

    def _relay(self, port: SerialPort) -> None:
        while not self._closing.is_set():
            while not self._outgoing.empty():
                port.write(self._outgoing.get())
            if len(self._incoming) < _MOST_WAITING:
                # One at a time, since pyserial drops what a read has gathered if the peer hangs up.
                self._incoming += port.read(1)
            else:
                self._closing.wait(READ_WAIT_S)
