"""The Pi's own pins, through the RPi.GPIO API.

Every call is guarded against any Exception, because `lgpio.error` has no narrower base class.
"""

from collections.abc import Iterable
from contextlib import suppress

from controller.devices.hardware import Gpio
from controller.errors import StudtableError
from controller.settings.model import GpioLine


class Header:
    """Levels are masks, with BCM pin n at bit n."""

    name = "gpio"

    def __init__(self, gpio: Gpio, inputs: Iterable[GpioLine], outputs: Iterable[GpioLine]) -> None:
        self._gpio = gpio
        self._inputs: list[tuple[int, int]] = []
        self._outputs: list[int] = []
        self._written = 0
        doing = "open the GPIO pins"
        try:
            gpio.setwarnings(False)  # after a crash, our own pins would be "already in use"
            gpio.setmode(gpio.BCM)
            for line in inputs:
                doing = f"make BCM {line.pin} an input"
                pull = gpio.PUD_UP if line.active_low else gpio.PUD_DOWN
                gpio.setup(line.pin, gpio.IN, pull_up_down=pull)
                self._inputs.append((line.pin, 1 << line.pin))
            for line in outputs:
                doing = f"make BCM {line.pin} an output"
                gpio.setup(line.pin, gpio.OUT, initial=int(line.active_low))
                self._outputs.append(line.pin)
                self._written |= line.active_low << line.pin
        except Exception as error:
            raise StudtableError(
                f"Cannot {doing}: {error}. Stop any other program that uses the pins, the "
                "studtable service included, and check that this user is in the gpio group. "
                "A Pi 5 needs rpi-lgpio in place of RPi.GPIO."
            ) from error
        self._wanted = self._written

    def read(self) -> int | None:
        """The inputs' levels, or None if they cannot be read."""
        if self._written != self._wanted:
            self.write(self._wanted)
        level_of = self._gpio.input
        levels = 0
        try:
            for pin, bit in self._inputs:
                if level_of(pin):
                    levels |= bit
        except Exception:
            return None
        return levels

    def write(self, levels: int) -> None:
        """Set the outputs. A write that fails is repeated at the next read."""
        self._wanted = levels
        changed = levels ^ self._written
        with suppress(Exception):
            for pin in self._outputs:
                if changed >> pin & 1:
                    self._gpio.output(pin, levels >> pin & 1)
                    self._written ^= 1 << pin

    def close(self) -> None:
        with suppress(Exception):
            self._gpio.cleanup()
