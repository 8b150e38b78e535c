"""The MCP23017: sixteen pins on the I2C bus."""

import logging
from collections.abc import Collection
from contextlib import suppress
from typing import Final

from controller.devices.hardware import I2cBus
from controller.settings.model import GpioLine

_log = logging.getLogger(__name__)

_IODIR: Final = 0x00
_IPOL: Final = 0x02
_IOCON_IF_BANKED: Final = 0x05
_IOCON: Final = 0x0A
_GPPU: Final = 0x0C
_GPIO: Final = 0x12
_OLAT: Final = 0x14

# GPA7 and GPB7 must be outputs. So IODIR never has its reset value, and a reset always shows.
_MAY_BE_INPUTS: Final = 0x7F7F


class Expander:
    """Levels are masks, with GPA0 at bit 0 and GPB7 at bit 15."""

    def __init__(
        self, bus: I2cBus, address: int, inputs: Collection[GpioLine], outputs: Collection[GpioLine]
    ) -> None:
        self.name = f"expander_{address:#04x}"
        self._bus = bus
        self._address = address
        self._directions = _MAY_BE_INPUTS & ~sum(1 << line.pin for line in outputs)
        pulled_down = sum(1 << line.pin for line in inputs if not line.active_low)
        self._pull_ups = self._directions & ~pulled_down
        self._latches = sum(line.active_low << line.pin for line in outputs)
        self._configured = False
        with suppress(OSError):
            self._configure()

    def read(self) -> int | None:
        """The pins' levels, or None if the bus failed or the chip will not keep its set-up."""
        try:
            levels = self._sample() if self._configured else None
            if levels is None:
                self._configure()
                levels = self._sample()
        except OSError:
            return None
        return levels

    def write(self, levels: int) -> None:
        """Set the outputs. A write that fails is repeated at the next read."""
        if levels != self._latches:
            self._latches = levels
            with suppress(OSError):
                self._write_pair(_OLAT, levels)

    def _sample(self) -> int | None:
        """None if the chip has been reset, which leaves its inputs floating."""
        # The register pointer rolls over from OLAT to IODIR. IODIR comes after the levels, so it
        # shows that the chip had not been reset when they were read.
        gpio_a, gpio_b, olat_a, olat_b, iodir_a, iodir_b = self._bus.read_i2c_block_data(
            self._address, _GPIO, 6
        )
        if iodir_a | iodir_b << 8 != self._directions:
            _log.info("%s was reset", self.name)
            return None
        if olat_a | olat_b << 8 != self._latches:
            self._write_pair(_OLAT, self._latches)
        return gpio_a | gpio_b << 8

    def _configure(self) -> None:
        """Assume nothing of the registers: they outlive a reboot of the Pi."""
        self._configured = False
        self._bus.write_i2c_block_data(self._address, _IOCON_IF_BANKED, [0])
        self._bus.write_i2c_block_data(self._address, _IOCON, [0])
        self._write_pair(_IPOL, 0)
        self._write_pair(_GPPU, self._pull_ups)
        self._write_pair(_OLAT, self._latches)  # before IODIR, or a lamp would blink
        self._write_pair(_IODIR, self._directions)
        self._configured = True

    def _write_pair(self, register: int, value: int) -> None:
        self._bus.write_i2c_block_data(self._address, register, [value & 0xFF, value >> 8])
