"""A scanner that poses as a USB keyboard, read as if it were a serial port.

The kernel reports key positions, whatever layout the console has. They are read as a US keyboard's,
which is how scanners leave the factory.
"""

import errno
import os
import stat
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Final

from controller.devices.shoe.lines import SUBSTITUTE
from controller.devices.shoe.mute_scanner import unmuted
from controller.settings.shoe import INPUT_DEVICES

if TYPE_CHECKING:
    from evdev import InputDevice

JOINED_LATE_S: Final = 0.05
"""Keys that come this soon after the grab may be the end of a code whose start was not seen."""

_INPUT_MAJOR: Final = 13
# The numbers below are those of linux/input-event-codes.h.
_EV_SYN, _EV_KEY, _SYN_DROPPED, _LED_CAPS_LOCK = 0, 1, 3, 1
_RELEASED, _PRESSED = 0, 1
_SHIFTS, _CONTROLS, _ALT, _ALT_GR = {42, 54}, {29, 97}, 56, 100
_CAPS_LOCK, _NUM_LOCK = 58, 69
_SILENT: Final = {*_SHIFTS, *_CONTROLS, _ALT, _ALT_GR, _CAPS_LOCK, _NUM_LOCK}
_KEYPAD: Final = dict(enumerate("789-456+1230.", 71)) | {55: "*", 96: "\r", 98: "/"}
_ROWS: Final = (
    (1, "\x1b1234567890-=", "\x1b!@#$%^&*()_+"),
    (15, "\tqwertyuiop[]\r", "\tQWERTYUIOP{}\r"),
    (30, "asdfghjkl;'`", 'ASDFGHJKL:"~'),
    (43, "\\zxcvbnm,./", "|ZXCVBNM<>?"),
    (57, " ", " "),
)
_KEYS: Final = {
    key: pair
    for first, plain, shifted in _ROWS
    for key, pair in enumerate(zip(plain, shifted, strict=True), first)
} | {key: (character, character) for key, character in _KEYPAD.items()}


class OverrunError(OSError):
    """The kernel dropped keys that were not read in time. The device is still there."""


class KeyDecoder:
    """Turns presses and releases into the text that they type."""

    def __init__(self, held: list[int]) -> None:
        self._held = set(map(unmuted, held))
        self._caps_lock = False
        self._alt_digits = ""

    def take(self, key: int, action: int) -> str:
        if action == _RELEASED:
            self._held.discard(key)
            return self._alt_character() if key == _ALT else ""
        if action != _PRESSED:  # the kernel's own repeat
            return ""
        self._held.add(key)
        self._caps_lock ^= key == _CAPS_LOCK
        return "" if key in _SILENT else self._character(key)

    def _character(self, key: int) -> str:
        if _ALT in self._held and _KEYPAD.get(key, "").isdigit():
            self._alt_digits = (self._alt_digits + _KEYPAD[key])[-4:]
            return ""
        if key not in _KEYS or self._held & {_ALT, _ALT_GR}:
            return SUBSTITUTE
        character = _KEYS[key][bool(self._held & _SHIFTS)]
        if self._held & _CONTROLS:
            return chr(ord(character) & 0x1F) if character > "@" else SUBSTITUTE
        return character.swapcase() if self._caps_lock else character

    def _alt_character(self) -> str:
        """Some scanners type each character's number on the keypad, with Alt held."""
        digits, self._alt_digits = self._alt_digits, ""
        if not digits:
            return ""
        return chr(int(digits)) if int(digits) < 0x80 else SUBSTITUTE


class KeyboardPort:
    """Holds the device's grab, so that its keys reach no console and no browser."""

    def __init__(self, device: "InputDevice[str]") -> None:
        self._device = device
        device.grab()
        with suppress(Exception):  # evdev has an error of its own for a read-only device
            device.set_led(_LED_CAPS_LOCK, 0)  # a scanner may swap its case to suit this lamp
        self._decoder = KeyDecoder(device.active_keys())
        self._joined_late_until_s = time.monotonic() + JOINED_LATE_S

    def read(self, size: int, /) -> bytes:
        text = ""
        while len(text) < size - 1 and (event := self._device.read_one()):
            if event.type == _EV_KEY:
                text += self._decoder.take(unmuted(event.code), event.value)
            elif (event.type, event.code) == (_EV_SYN, _SYN_DROPPED):
                while self._device.read_one():
                    pass
                self._decoder = KeyDecoder(self._device.active_keys())
                self._joined_late_until_s = time.monotonic() + JOINED_LATE_S
                raise OverrunError
        if text and time.monotonic() < self._joined_late_until_s:
            text, self._joined_late_until_s = SUBSTITUTE + text, 0
        return text.encode()

    def write(self, data: bytes, /) -> int:
        raise OSError(errno.EOPNOTSUPP, "a keyboard takes no bytes")

    def close(self) -> None:
        self._device.close()


def is_keyboard(port: str) -> bool:
    """Whether a port is an input device, by its name or by what its name leads to."""
    with suppress(OSError):
        node = Path(port).stat()
        if stat.S_ISCHR(node.st_mode) and os.major(node.st_rdev) == _INPUT_MAJOR:
            return True
    return port.startswith(INPUT_DEVICES)


def open_keyboard(port: str) -> KeyboardPort:
    from evdev import InputDevice

    device: InputDevice[str] = InputDevice(port)
    try:
        return KeyboardPort(device)
    except OSError:
        device.close()
        raise
