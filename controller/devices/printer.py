"""The line to an ESC/POS printer: a device, or a raw port on the network.

python-escpos has lines of its own, but they create a device that is missing and wait for ever on
one that has hung.
"""

import errno
import fcntl
import os
import select
import socket
import stat
import termios
import tty
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from controller.names import PrinterFault
from controller.settings.model import PrinterSettings

PATIENCE_S: Final = 10.0
CONNECT_S: Final = 3.0
ANSWER_S: Final = 0.5
"""Many printers answer no questions, and are then taken to be ready."""

_QUESTIONS: Final[tuple[tuple[bytes, int, PrinterFault], ...]] = (
    (b"\x10\x04\x04", 0x60, "no_paper"),
    (b"\x10\x04\x01", 0x08, "hung"),  # offline, as when its cover is open
)
"""Each of the real-time status commands, and the bits of its answer that mean trouble."""
_FIXED_BITS, _OF_A_STATUS = 0x93, 0x12


class PrinterError(Exception):
    def __init__(self, fault: PrinterFault, cause: str) -> None:
        super().__init__(cause)
        self.fault: PrinterFault = fault


class PrinterLine:
    def __init__(self, descriptor: int, connection: socket.socket | None = None) -> None:
        self._descriptor = descriptor
        self._connection = connection
        self._has_text = False

    def check(self) -> None:
        """Raise unless it could take a slip now. Nothing is printed."""
        self.await_room()
        if not (self._connection or stat.S_ISCHR(os.fstat(self._descriptor).st_mode)):
            return
        for question, trouble, fault in _QUESTIONS:
            self._send(question)
            answer = self._read(ANSWER_S)
            if answer == b"" and self._connection:
                raise PrinterError("missing", "it hung up")
            if not answer or answer[-1] & _FIXED_BITS != _OF_A_STATUS:
                return
            if answer[-1] & trouble:
                raise PrinterError(fault, "it says that it cannot print")

    def write(self, data: bytes) -> None:
        self._has_text = True
        self._send(data)

    def finish(self) -> None:
        """Wait until it has taken everything. Closing sooner could drop the end of a slip."""
        self.await_room()
        if self._connection and self._has_text:
            self._connection.shutdown(socket.SHUT_WR)
            while answer := self._read(PATIENCE_S):
                pass
            if answer is None:
                raise PrinterError("hung", "it did not end the job")

    def await_room(self) -> None:
        if not select.select([], [self._descriptor], [], PATIENCE_S)[1]:
            raise PrinterError("hung", "it takes no more bytes")

    def _send(self, data: bytes) -> None:
        while data:
            self.await_room()
            data = data[os.write(self._descriptor, data) :]

    def _read(self, wait_s: float) -> bytes | None:
        is_readable = select.select([self._descriptor], [], [], wait_s)[0]
        return os.read(self._descriptor, 256) if is_readable else None


@contextmanager
def open_printer(settings: PrinterSettings) -> Iterator[PrinterLine]:
    """Whatever goes wrong with the line is raised as a PrinterError."""
    with _as_printer_errors():
        if settings.device is None:
            with _connect(settings) as connection:
                yield PrinterLine(connection.fileno(), connection)
            return
        access = os.O_RDWR if Path(settings.device).is_char_device() else os.O_WRONLY
        descriptor = os.open(settings.device, access | os.O_APPEND | os.O_NONBLOCK | os.O_NOCTTY)
        try:
            if os.isatty(descriptor):
                _claim(descriptor)
                tty.setraw(descriptor, termios.TCSANOW)
            yield PrinterLine(descriptor)
        finally:
            os.close(descriptor)


def require_printer(settings: PrinterSettings) -> None:
    """Raise a PrinterError unless it is there. It is sent nothing."""
    with _as_printer_errors():
        if settings.device is None:
            _connect(settings).close()
        elif not os.access(settings.device, os.W_OK):
            raise PrinterError("missing", "it is unplugged, or this user is not in the group lp")


def _claim(port: int) -> None:
    """Serial adapters swap numbers, and the shoe's must not be reset, read or sent a slip."""
    try:
        fcntl.flock(port, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise PrinterError("missing", "that port is in use, perhaps by the shoe") from None


def _connect(settings: PrinterSettings) -> socket.socket:
    return socket.create_connection((settings.host, settings.port), CONNECT_S)


@contextmanager
def _as_printer_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # The kernel's USB driver reports the end of the paper as a full disk.
        fault: PrinterFault = "no_paper" if error.errno == errno.ENOSPC else "missing"
        raise PrinterError(fault, error.strerror or str(error)) from error
    except (termios.error, UnicodeError) as error:  # the second is for a name that is no host's
        raise PrinterError("missing", str(error)) from error
