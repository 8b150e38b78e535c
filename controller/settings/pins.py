"""Pins as a config writes them: `BCM 5`, `0x20 GPA0`, `0x21 GPB0-6 active high`."""

import re
from typing import Final

from msgspec import Struct

from controller.settings.words import quoted

LAST_BCM: Final = 27
EXPANDER_ADDRESSES: Final = range(0x20, 0x28)
_PORT_WIDTH: Final = 8

_RUN: Final = (
    r"(?:(?:bcm|gpio) ?(?P<bcm>[0-9]{1,3})(?: ?- ?(?P<last_bcm>[0-9]{1,3}))?"
    r"|(?P<address>0x[0-9a-f]{2})[ :.]?(?:gp)?(?P<port>[ab])(?P<bit>[0-9])"
    r"(?: ?- ?(?:(?:gp)?(?P=port))?(?P<last_bit>[0-9]))?)"
    r"(?:,? (?:active[ _-]?)?(?P<level>low|high))?"
)


class GpioLine(Struct, frozen=True):
    """One wire: a BCM pin of the Pi, or pin 0-15 (GPA0 to GPB7) of an expander."""

    expander: int | None
    """The expander's I2C address, or None for the Pi."""
    pin: int
    active_low: bool


def parse_lines(text: str, active_low: bool) -> list[GpioLine]:
    """One pin, or a run of them in either direction. `active_low` applies unless the text says."""
    if text.isdecimal():
        raise ValueError(
            f"{quoted(text)} could be a header pin or a GPIO; write BCM and its number"
        )
    run = re.fullmatch(_RUN, " ".join(text.lower().replace("–", "-").split()))
    if not run:
        raise ValueError(
            f"{quoted(text)} is not a pin; write it like BCM 5 or 0x20 GPA0, "
            "and add active high or active low if need be"
        )
    if run["level"]:
        active_low = run["level"] == "low"
    if run["bcm"]:
        pins = _count(run["bcm"], run["last_bcm"])
        if max(pins) > LAST_BCM:
            raise ValueError(f"{quoted(text)} is not on the header; use BCM 0 to {LAST_BCM}")
        return [GpioLine(None, pin, active_low) for pin in pins]

    address, bits = int(run["address"], 16), _count(run["bit"], run["last_bit"])
    if address not in EXPANDER_ADDRESSES:
        raise ValueError(f"an MCP23017 cannot be at {address:#04x}; use 0x20 to 0x27")
    if max(bits) >= _PORT_WIDTH:
        raise ValueError(f"{quoted(text)} is not on an MCP23017; use GPA0-7 or GPB0-7")
    first = _PORT_WIDTH if run["port"] == "b" else 0
    return [GpioLine(address, first + bit, active_low) for bit in bits]


def parse_line(text: str, active_low: bool) -> GpioLine:
    line, *others = parse_lines(text, active_low)
    if others:
        raise ValueError(f"{quoted(text)} is a run of pins; name just one")
    return line


def _count(first: str, last: str | None) -> range:
    start, end = int(first), int(last or first)
    step = 1 if end >= start else -1
    return range(start, end + step, step)


def pin_text(line: GpioLine) -> str:
    if line.expander is None:
        return f"BCM {line.pin}"
    port, bit = divmod(line.pin, _PORT_WIDTH)
    return f"{line.expander:#04x} GP{'AB'[port]}{bit}"


def line_text(line: GpioLine) -> str:
    return f"{pin_text(line)} active {'low' if line.active_low else 'high'}"
