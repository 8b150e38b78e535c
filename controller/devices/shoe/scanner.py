"""A scanner's raw codes, for commissioning. A live table reads cards, through `ShoeReader`."""

import time
from collections.abc import Iterator
from enum import Enum
from typing import Final

from controller.devices.hardware import SerialPort
from controller.devices.shoe.keyboard import OverrunError
from controller.devices.shoe.lines import ACK, TextLines
from controller.devices.shoe.parser import PATIENCE_MS
from controller.devices.shoe.port import PORT_ERRORS
from controller.errors import StudtableError
from controller.settings.model import ShoeSettings
from controller.settings.protocols import FAILED_READ

POLL_S: Final = 0.01


class Misread(Enum):
    FAILED = "that was not read"
    UNFINISHED = "that code had no ending; check shoe.suffix and the line settings"
    NO_PREFIX = "that line lacks shoe.prefix; if it is no card, list its start in shoe.ignore"
    NO_MATCH = "shoe.pattern finds no code in that line; if it is no card, list it in shoe.ignore"


def read_codes(port: SerialPort, settings: ShoeSettings) -> Iterator[str | Misread]:
    """Wait for each code in turn."""
    lines = TextLines(settings)
    heard_s = time.monotonic()
    while True:
        try:
            data = port.read(4096)
            ended = [line for byte in data if (line := lines.take(byte))]
            if settings.handshake and ended:
                port.write(ACK * len(ended))
        except OverrunError:
            lines.fragment = ""
            yield Misread.FAILED
            continue
        except PORT_ERRORS:
            raise StudtableError(f"{settings.port} was disconnected. Plug it in again.") from None
        for line in ended:
            if not lines.is_ignored(line):
                yield from _codes(line, lines, settings)
        if ended or not lines.fragment:
            heard_s = time.monotonic()
        elif time.monotonic() - heard_s > PATIENCE_MS / 1000:
            lines.fragment = ""
            yield Misread.UNFINISHED
        if not data:
            time.sleep(POLL_S)


def _codes(line: str, lines: TextLines, settings: ShoeSettings) -> list[str | Misread]:
    failures, whole = ("", FAILED_READ, settings.no_read), lines.split(line)[1]
    if whole in failures or lines.is_garbled(line):
        return [Misread.FAILED]
    if lines.is_damaged(line):
        return [Misread.FAILED if settings.prefix in line else Misread.NO_PREFIX]
    codes = lines.matches(line) if settings.pattern else [whole]
    return [Misread.FAILED if code in failures else code for code in codes] or [Misread.NO_MATCH]
