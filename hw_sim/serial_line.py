"""The cable between the shoe and the controller: in memory, or through a real pty."""

import errno
import fcntl
import os
import select
import sys
import termios
import threading
import tty
from contextlib import suppress
from pathlib import Path
from typing import Final

from msgspec.structs import replace
from serial import SerialException

from controller.devices.hardware import SerialPort
from controller.devices.shoe.port import open_serial
from controller.settings.model import ShoeSettings

ANSWERS_KEPT: Final = 4096
FULL_PTY_WAIT_S: Final = 1.0


class _VirtualPort:
    def __init__(self) -> None:
        self.incoming = bytearray()
        self.outgoing = bytearray()
        self.alive = True

    def read(self, size: int, /) -> bytes:
        if not self.alive:
            raise SerialException("the device is disconnected")
        return _take(self.incoming, size) if self.incoming else b""

    def write(self, data: bytes, /) -> int:
        if not self.alive:
            raise SerialException("the device is disconnected")
        accepted = data[: ANSWERS_KEPT - len(self.outgoing)]
        self.outgoing += accepted
        return len(accepted)

    def close(self) -> None:
        self.alive = False


def _take(buffer: bytearray, size: int) -> bytes:
    data = bytes(buffer[:size])
    del buffer[: len(data)]  # another thread may have appended meanwhile
    return data


class VirtualLine:
    """A line in memory. As on a real one, what is sent while the port is closed is lost."""

    def __init__(self) -> None:
        self._plugged = True
        self._port = _VirtualPort()
        self._port.close()

    def open(self, settings: ShoeSettings) -> SerialPort:
        """The controller's end. An earlier handle belonged to a process that has since died."""
        if not self._plugged:
            raise SerialException(errno.ENOENT, f"could not open port {settings.port}")
        self._port.close()
        self._port = _VirtualPort()
        return self._port

    def write(self, data: bytes) -> None:
        if self._port.alive:
            self._port.incoming += data

    def read(self) -> bytes:
        """What the controller has sent to the shoe."""
        return _take(self._port.outgoing, ANSWERS_KEPT)

    @property
    def pending(self) -> int:
        """How many bytes the controller has yet to read."""
        return len(self._port.incoming) if self._port.alive else 0

    def unplug(self) -> None:
        self._plugged = False
        self._port.close()

    def plug(self) -> None:
        self._plugged = True

    def close(self) -> None:
        self.unplug()


class PtyLine:
    """A pty behind the symlink `path`, as udev would name an adapter. Any process may open it."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "shoe"
        self._lock = threading.Lock()
        self._ends: tuple[int, int] | None = None
        """The shoe's end, and a handle on the controller's that keeps the pty alive and raw."""
        self._port: SerialPort | None = None
        self.plug()

    def open(self, settings: ShoeSettings) -> SerialPort:
        """The controller's end. An earlier handle belonged to a process that has since died."""
        if self._port is not None:
            self._port.close()
        # A pty has no wire format, and refuses to be given one.
        self._port = open_serial(replace(settings, port=str(self.path), data_bits=8, parity="none"))
        return self._port

    def write(self, data: bytes) -> None:
        """Send bytes. If nobody is reading, those that do not fit are lost."""
        with self._lock:
            while data and self._ends and select.select([], self._ends[:1], [], FULL_PTY_WAIT_S)[1]:
                with suppress(BlockingIOError):
                    data = data[os.write(self._ends[0], data) :]

    def read(self) -> bytes:
        """What the controller has sent to the shoe."""
        with self._lock, suppress(BlockingIOError):
            if self._ends:
                return os.read(self._ends[0], ANSWERS_KEPT)
        return b""

    @property
    def pending(self) -> int:
        """How many bytes the controller has yet to read."""
        with self._lock:
            # The kernel hands bytes across in the background, and select waits until it has.
            if not self._ends or not select.select(self._ends[1:], [], [], 0)[0]:
                return 0
            count = fcntl.ioctl(self._ends[1], termios.FIONREAD, bytes(4))
            return int.from_bytes(count, sys.byteorder)

    def unplug(self) -> None:
        with self._lock:
            self.path.unlink(missing_ok=True)
            for end in self._ends or ():
                os.close(end)
            self._ends = None

    def plug(self) -> None:
        with self._lock:
            if self._ends:
                return
            self._ends = shoe_end, controller_end = os.openpty()
            tty.setraw(controller_end)
            os.set_blocking(shoe_end, False)
            self.path.unlink(missing_ok=True)
            self.path.symlink_to(os.ttyname(controller_end))

    def close(self) -> None:
        self.unplug()
        if self._port is not None:
            self._port.close()
