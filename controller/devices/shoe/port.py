"""The shoe's serial port, through pyserial."""

import errno
import os
import termios
from typing import Final

import serial

from controller.devices.hardware import SerialPort
from controller.errors import StudtableError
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
    errno.ENOENT: "is not there: check the cable and the port's name",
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


def open_or_explain(settings: ShoeSettings) -> SerialPort:
    """Open the port for a command that cannot go on without it."""
    try:
        return open_serial(settings)
    except PORT_ERRORS as error:
        raise StudtableError(f"{why_not_open(settings.port, error)}.") from None


def why_not_open(port: str, error: Exception) -> str:
    """The cause and the remedy, for one of `PORT_ERRORS` raised by opening."""
    number = error.errno if isinstance(error, OSError) else None
    reason = _REASONS.get(number or 0, "is not a serial port that takes the shoe's line settings")
    return f"{port} {reason}"
