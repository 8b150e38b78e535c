"""Key events go through a pipe into evdev's own reader. Only the device's ioctls are stood in."""

import errno
import os
import struct
import sys
from types import SimpleNamespace

import evdev
import pytest
from evdev import ecodes
from evdev.eventio import EventIO

from controller.devices.shoe import keyboard
from controller.devices.shoe.port import open_port
from controller.devices.shoe.reader import RETRY_MS, ShoeReader
from hw_sim.clock import VirtualClock
from tests.devices.shoe.cable import CONNECTED, LOST, MISSED, shoe_settings, words

PORT = "/dev/input/by-id/usb-Test_Scanner-event-kbd"


class Scanner(EventIO):
    def __init__(self):
        self.fd, self._keys = os.pipe2(os.O_NONBLOCK)
        self.plugged, self.grabbed, self.taken = True, False, False
        self.clock = VirtualClock(0)
        settings = shoe_settings("barcode", port=PORT, repeat_window_ms=0)
        self.reader = ShoeReader(settings, open_port, self.clock)

    def open(self, path):
        if not self.plugged:
            raise FileNotFoundError(errno.ENOENT, path)
        return self

    def grab(self):
        if self.taken:
            raise OSError(errno.EBUSY, "busy")
        self.grabbed = True

    def close(self):
        self.grabbed = False

    def active_keys(self):
        return []

    def set_led(self, led, value):
        pass

    def read_one(self):
        if not self.plugged:
            raise OSError(errno.ENODEV, "gone")
        return super().read_one()

    def send(self, kind, code, value):
        os.write(self._keys, struct.pack("llHHi", 0, 0, kind, code, value))

    def type(self, strokes, moved_by=0):
        """`+X` holds a key, `-X` lets it go and `*X` repeats it. `X` alone taps it."""
        for stroke in strokes.split():
            for action in {"+": [1], "-": [0], "*": [2]}.get(stroke[0], [1, 0]):
                key = ecodes.ecodes[f"KEY_{stroke.lstrip('+-*')}"]
                self.send(ecodes.EV_KEY, key + moved_by, action)
                self.send(ecodes.EV_SYN, ecodes.SYN_REPORT, 0)

    def after(self, duration_ms):
        self.clock.advance_to(self.clock.now_ms() + duration_ms)
        return words(self.reader.poll())


@pytest.fixture
def scanner(monkeypatch):
    scanner = Scanner()
    seconds = SimpleNamespace(monotonic=lambda: scanner.clock.now_ms() / 1000)
    monkeypatch.setattr(evdev, "InputDevice", scanner.open)
    monkeypatch.setattr(keyboard, "time", seconds)
    yield scanner
    os.close(scanner.fd)
    os.close(scanner._keys)


@pytest.mark.parametrize(
    ("strokes", "text"),
    [
        ("+LEFTSHIFT Q -LEFTSHIFT H ENTER", b"Qh\r"),
        ("RIGHTBRACE +RIGHTSHIFT C 3 SEMICOLON -RIGHTSHIFT 0 TAB SPACE", b"]C#:0\t "),
        ("Q W E R T Y U I O P A S D F G H J K L Z X C V B N M", b"qwertyuiopasdfghjklzxcvbnm"),
        ("1 9 MINUS EQUAL GRAVE APOSTROPHE BACKSLASH COMMA DOT SLASH", b"19-=`'\\,./"),
        ("CAPSLOCK Q 1 +LEFTSHIFT H -LEFTSHIFT CAPSLOCK Q", b"Q1hq"),
        ("NUMLOCK KP0 KP1 KP4 KP9 KPMINUS KPENTER", b"0149-\r"),
        ("+LEFTCTRL B C -LEFTCTRL C", b"\x02\x03c"),
        ("+LEFTALT KP0 KP8 KP1 -LEFTALT", b"Q"),
        ("+Q *Q *Q +H -Q -H", b"qh"),
        ("F1 +RIGHTALT 9 -RIGHTALT", b"\x1a\x1a"),
    ],
)
@pytest.mark.parametrize("moved_by", [0, 0x240], ids=["as it comes", "muted"])
def test_keys_become_the_text_that_a_us_keyboard_types(scanner, strokes, text, moved_by):
    port = open_port(shoe_settings("barcode", port=PORT))
    scanner.clock.advance_to(1000)
    scanner.type(strokes, moved_by)
    assert port.read(512) == text


def test_it_is_grabbed_whenever_it_is_plugged_in(scanner):
    for _ in range(2):
        assert (scanner.after(RETRY_MS), scanner.grabbed) == ([CONNECTED], True)
        scanner.type("Q H ENTER K")
        assert scanner.after(100) == ["Qh"]
        scanner.plugged = False
        assert (scanner.after(10) + scanner.after(RETRY_MS), scanner.grabbed) == ([LOST], False)
        scanner.plugged = True


def test_a_code_that_may_have_begun_before_the_grab_is_unread(scanner):
    scanner.type("Q H ENTER")
    assert scanner.after(0) == [CONNECTED, None]


def test_a_key_with_no_character_spoils_its_code(scanner):
    scanner.after(0)
    scanner.type("F1 Q H ENTER")
    assert scanner.after(100) == [None]


def test_keys_that_the_kernel_dropped_raise_the_alarm_and_the_grab_is_kept(scanner):
    scanner.after(0)
    scanner.type("Q")
    scanner.send(ecodes.EV_SYN, ecodes.SYN_DROPPED, 0)
    scanner.type("D ENTER")
    assert (scanner.after(100), scanner.grabbed) == (MISSED, True)
    scanner.type("2 C ENTER")
    assert scanner.after(100) == ["2c"]


def test_one_that_cannot_be_grabbed_is_not_read(scanner):
    scanner.taken = True
    assert "is in use" in scanner.reader.poll()[0].cause


def test_a_missing_library_is_named(scanner, monkeypatch):
    monkeypatch.setitem(sys.modules, "evdev", None)
    assert "needs evdev" in scanner.reader.poll()[0].cause
