"""A scanner's raw codes, for commissioning. A live table reads cards, through `ShoeReader`."""

import time
from collections.abc import Iterator
from typing import Final

from controller.devices.hardware import SerialPort
from controller.devices.shoe.lines import ACK, NO_READ, Lines, garbled
from controller.devices.shoe.port import PORT_ERRORS
from controller.errors import StudtableError
from controller.settings.model import ShoeSettings

POLL_S: Final = 0.01


def read_codes(port: SerialPort, settings: ShoeSettings) -> Iterator[str | None]:
    """Wait for each code in turn. None is a failed or damaged read."""
    lines = Lines(settings.prefix)
    try:
        while True:
            data = port.read(4096)
            if not data:
                time.sleep(POLL_S)
            for line in lines.feed(data):
                if settings.handshake:
                    port.write(ACK)
                code = lines.split(line)[1]
                failed = code in ("", NO_READ) or garbled(code) or lines.is_damaged(line)
                yield None if failed else code
    except PORT_ERRORS:
        raise StudtableError(f"{settings.port} was disconnected. Plug it in again.") from None
