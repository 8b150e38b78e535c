"""The shoe's serial port, through pyserial."""

import errno
import os
import termios
from typing import Final

import serial

from controller.devices.hardware import SerialPort
from controller.settings.model import ShoeSettings

PORT_ERRORS: Final = (OSError, termios.error, ValueError)
"""All that pyserial raises for a port that is gone, or that refuses its line settings."""

_PARITIES: Final = {
    "none": serial.PARITY_NONE,
    "even": serial.PARITY_EVEN,
    "odd": serial.PARITY_ODD,
    "mark": serial.PARITY_MARK,
    "space": serial.PARITY_SPACE,
}
_REASONS: Final = {
    errno.ENOENT: "is not there: check the cable and shoe.port",
    errno.EACCES: "may not be opened: add this user to the dialout group",
    errno.EAGAIN: "is in use: stop the other program, such as the studtable service",
    errno.EBUSY: "is in use: stop the other program, such as ModemManager",
}


class _Port:
    def __init__(self, device: serial.Serial) -> None:
        self._device = device

    def read(self, size: int, /) -> bytes:
        return self._device.read(size)

    def write(self, data: bytes, /) -> int:
        # pyserial's own non-blocking write spins for as long as the output buffer is full.
        try:
            return os.write(self._device.fileno(), data)
        except BlockingIOError:
            return 0

    def close(self) -> None:
        self._device.close()


def open_serial(settings: ShoeSettings) -> SerialPort:
    """Open the port so that no call blocks. Bytes that were waiting are discarded."""
    return _Port(
        serial.Serial(
            settings.port,
            baudrate=settings.baud,
            bytesize=settings.data_bits,
            parity=_PARITIES[settings.parity],
            stopbits=settings.stop_bits,
            timeout=0,
            exclusive=True,
        )
    )


def why_not_open(port: str, error: Exception) -> str:
    """The cause and the remedy, for one of `PORT_ERRORS` raised by opening."""
    number = error.errno if isinstance(error, OSError) else None
    reason = _REASONS.get(number or 0, "is not a serial port that takes the shoe's line settings")
    return f"{port} {reason}"
