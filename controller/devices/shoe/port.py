"""The shoe's port: a serial line or URL through pyserial, or a scanner posing as a keyboard."""

import errno
import os
import socket
import termios
from pathlib import Path
from typing import Final

import serial

from controller.devices.hardware import SerialPort
from controller.devices.shoe.keyboard import is_keyboard, open_keyboard
from controller.devices.shoe.url_port import READ_WAIT_S, UrlPort
from controller.errors import StudtableError
from controller.settings.model import ShoeSettings
from controller.settings.protocols import find_protocol
from controller.settings.shoe import is_url

PORT_ERRORS: Final = (OSError, termios.error, ValueError)
"""All that pyserial raises for a port that is gone, or that refuses its line settings."""
IN_USE: Final = (errno.EAGAIN, errno.EBUSY)
UDEV_CLAIMS: Final = Path("/run/udev/links")
"""A folder for each name that udev gives, with an entry for each device that a rule gave it to."""

_PARITIES: Final = {
    "none": serial.PARITY_NONE,
    "even": serial.PARITY_EVEN,
    "odd": serial.PARITY_ODD,
    "mark": serial.PARITY_MARK,
    "space": serial.PARITY_SPACE,
}
_KEEP_ALIVE: Final = {socket.TCP_KEEPIDLE: 2, socket.TCP_KEEPINTVL: 1, socket.TCP_KEEPCNT: 3}
"""A reader that loses its power or its cable never hangs up. These notice within five seconds."""
_REASONS: Final = {
    errno.ENOENT: "is not there: check the cable and the port's name",
    errno.EACCES: "may not be opened: add this user to the dialout group",
    errno.EAGAIN: "is in use: stop the other program, such as the studtable service",
    errno.EBUSY: "is in use: stop the other program, such as ModemManager",
}
_KEYBOARD_REASONS: Final = {
    errno.ENOENT: _REASONS[errno.ENOENT],
    errno.EACCES: "may not be opened: install the udev rule that `studtable selftest` prints",
    errno.EBUSY: _REASONS[errno.EAGAIN],
}


class _UnfitPortError(OSError):
    """Its text finishes a sentence that begins with the port's name."""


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


def open_port(settings: ShoeSettings) -> SerialPort:
    """Open the port so that no call blocks. Bytes that were waiting are discarded."""
    if is_url(settings.port):
        return UrlPort(lambda: _open_url(settings, READ_WAIT_S))
    if len(list((UDEV_CLAIMS / Path(settings.port).name).glob("c[0-9]*"))) > 1:
        raise _UnfitPortError("names several devices: `studtable selftest` prints a rule for one")
    if not is_keyboard(settings.port):
        return open_serial(settings)
    if settings.handshake or not find_protocol(settings.protocol).sends_codes:
        raise _UnfitPortError("is a keyboard: set shoe.protocol to barcode, with no handshake")
    try:
        return open_keyboard(settings.port)
    except ImportError:
        raise _UnfitPortError("is a keyboard, which needs evdev: run the installer again") from None


def open_serial(settings: ShoeSettings) -> SerialPort:
    return _Port(_open_device(settings, 0))


def _open_url(settings: ShoeSettings, read_wait_s: float) -> SerialPort:
    try:
        device = _open_device(settings, read_wait_s)
    except Exception as error:  # pyserial's handlers raise all sorts for a URL that is mistyped
        cause = error.__context__ or error
        if isinstance(cause, OSError) and not isinstance(cause, serial.SerialException):
            reason = f"cannot be reached ({cause.strerror or cause}): check the reader's address"
        else:
            reason = "is not a URL that pyserial can open: write it as in socket://HOST:PORT"
        raise _UnfitPortError(reason) from None
    if connection := getattr(device, "_socket", None):  # rfc2217:// has no fileno()
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for option, value in _KEEP_ALIVE.items():
            connection.setsockopt(socket.IPPROTO_TCP, option, value)
    return device


def _open_device(settings: ShoeSettings, read_wait_s: float) -> serial.Serial:
    device = serial.serial_for_url(
        settings.port,
        baudrate=settings.baud,
        bytesize=settings.data_bits,
        parity=_PARITIES[settings.parity],
        stopbits=settings.stop_bits,
        timeout=read_wait_s,
        exclusive=True,
    )
    if settings.parity != "none" and isinstance(device, serial.Serial):
        try:
            _check_parity(device.fileno())
        except termios.error:
            device.close()
            raise
    return device


def _check_parity(descriptor: int) -> None:
    """pyserial turns the check off. With it on, the kernel delivers a bad byte as a zero."""
    modes = termios.tcgetattr(descriptor)
    modes[0] = modes[0] & ~(termios.IGNPAR | termios.BRKINT) | termios.INPCK
    termios.tcsetattr(descriptor, termios.TCSANOW, modes)
    termios.tcflush(descriptor, termios.TCIFLUSH)


def open_or_explain(settings: ShoeSettings) -> SerialPort:
    """Open the port for a command that cannot go on without it."""
    try:
        return _open_url(settings, 0) if is_url(settings.port) else open_port(settings)
    except PORT_ERRORS as error:
        raise StudtableError(f"{why_not_open(settings.port, error)}.") from None


def why_not_open(port: str, error: Exception) -> str:
    """The cause and the remedy, for one of `PORT_ERRORS` raised by opening."""
    if isinstance(error, _UnfitPortError):
        return f"{port} {error}"
    number = (error.errno or 0) if isinstance(error, OSError) else 0
    if is_keyboard(port):
        reason = _KEYBOARD_REASONS.get(number, "is not a keyboard: use a name that ends event-kbd")
    else:
        reason = _REASONS.get(number, "is not a serial port that takes the shoe's line settings")
    return f"{port} {reason}"
