"""The `wiring` section. `pin_plan.py` reads it, and checks that no pin has two users."""

from typing import Annotated, Final

from msgspec import Struct

from controller.money import Currency
from controller.names import MAIN, Button, Lamp, Spot
from controller.settings.keys import (
    EVERY_KEY,
    READ_APART,
    ConfigSection,
    ConflictError,
    duration,
    parsed_by,
    whole_number,
)
from controller.settings.pins import GpioLine, line_text, parse_line
from controller.settings.words import fold, quoted

_LCD_ADDRESSES: Final = (*range(0x20, 0x28), *range(0x38, 0x40))

_ActiveLow = Annotated[GpioLine, parsed_by(parse_line, True, write=line_text)]
_ActiveHigh = Annotated[GpioLine, parsed_by(parse_line, False, write=line_text)]
_Debounce = Annotated[int, duration(2, 900)]
"""A press waits a second at most for a spot."""


class SeatWiring(Struct, frozen=True):
    spots: dict[Spot, GpioLine]
    lamp: GpioLine | None
    """None with no jackpot."""


def _parse_lcd_address(text: str) -> int:
    if text.lower() not in map(hex, _LCD_ADDRESSES):
        raise ValueError(
            f"{quoted(text)} is not a PCF8574's address; use 0x20 to 0x27, or 0x38 to 0x3f"
        )
    return int(text, 16)


class LcdWiring(ConfigSection, frozen=True):
    address: Annotated[int, parsed_by(_parse_lcd_address, write=hex)]


class MeterWiring(ConfigSection, frozen=True):
    bus: Annotated[int, whole_number(0, 6)]
    device: Annotated[int, whole_number(0, 2)]
    chips: Annotated[int, whole_number(1, 4)]
    intensity: Annotated[int, whole_number(0, 15)]
    shows: tuple[Annotated[str, parsed_by(fold)], ...] = (MAIN,)
    """The meters, from the left, among which the chips are shared equally."""


class Wiring(ConfigSection, frozen=True):
    seats: Annotated[dict[int, SeatWiring], READ_APART]
    """Seats 1 to n, where n is `table.seats`."""
    buttons: Annotated[dict[Button, _ActiveLow], EVERY_KEY]
    key: _ActiveLow
    lamps: dict[Lamp, _ActiveHigh]
    """Only the lamps that are fitted."""
    buzzer: _ActiveHigh | None
    expander_reset: _ActiveLow | None
    i2c_bus: Annotated[int, whole_number(0, 31)]
    lcd: LcdWiring | None
    meter: MeterWiring | None
    scan_ms: Annotated[int, duration(2, 50)]
    button_debounce_ms: _Debounce
    spot_debounce_ms: _Debounce

    def check(self, currency: Currency) -> None:
        if self.expander_reset and self.expander_reset.expander is not None:
            problem = "an expander cannot drive its own reset; use a BCM pin, or none"
            raise ConflictError(problem, "expander_reset")
        for key in ("button_debounce", "spot_debounce"):
            # A level must be seen on two scans.
            if (debounce_ms := getattr(self, f"{key}_ms")) < self.scan_ms:
                problem = (
                    f"{key} {debounce_ms}ms is shorter than scan {self.scan_ms}ms; "
                    "lengthen the one or shorten the other"
                )
                raise ConflictError(problem, key, "scan")
