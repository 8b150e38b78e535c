"""Every wire of the table as one bit of a mask, wherever it is plugged in."""

import logging
import math
from typing import Final

from msgspec import Struct

from controller.devices.expander import Expander
from controller.devices.hardware import Hardware
from controller.devices.header import Header
from controller.settings.model import GpioLine, Wiring

_log = logging.getLogger(__name__)

LOST_AFTER_MS: Final = 500
_RESET_EVERY_MS: Final = 2000
_RESET_PULSE_MS: Final = 0.01
_HEADER_PINS: Final = 32
_EXPANDER_PINS: Final = 16


def input_lines(wiring: Wiring) -> list[GpioLine]:
    spots = [line for seat in wiring.seats.values() for line in seat.spots.values()]
    return [*spots, *wiring.buttons.values(), wiring.key]


def output_lines(wiring: Wiring) -> list[GpioLine]:
    lamps = [*(seat.lamp for seat in wiring.seats.values()), *wiring.lamps.values()]
    return [line for line in (*lamps, wiring.buzzer, wiring.expander_reset) if line]


def expander_addresses(wiring: Wiring) -> list[int]:
    lines = input_lines(wiring) + output_lines(wiring)
    return sorted({line.expander for line in lines if line.expander is not None})


class _Bank(Struct):
    chip: Header | Expander
    shift: int
    mask: int
    failing_since_ms: float = math.inf


class GpioLines:
    """In a mask, a set bit means covered, pressed or lit, whatever the line's polarity."""

    def __init__(self, wiring: Wiring, hardware: Hardware) -> None:
        inputs, outputs = input_lines(wiring), output_lines(wiring)
        self._clock = hardware.clock
        self._header = Header(hardware.gpio, _on(None, inputs), _on(None, outputs))
        self._banks: dict[int | None, _Bank] = {
            None: _Bank(self._header, 0, (1 << _HEADER_PINS) - 1)
        }
        for index, address in enumerate(expander_addresses(wiring)):
            assert hardware.i2c is not None
            chip = Expander(hardware.i2c, address, _on(address, inputs), _on(address, outputs))
            shift = _HEADER_PINS + index * _EXPANDER_PINS
            self._banks[address] = _Bank(chip, shift, (1 << _EXPANDER_PINS) - 1 << shift)
        self._inverted_inputs = sum(self.bit(line) for line in inputs if line.active_low)
        self._inverted_outputs = sum(self.bit(line) for line in outputs if line.active_low)
        self._reset_bit = self.bit(wiring.expander_reset) if wiring.expander_reset else 0
        self._next_reset_ms = 0.0
        self._lit = 0
        self.unread = 0
        """The lines that the latest sample could not read."""
        self.lost = 0
        """Those of them that have been failing for too long to ignore."""

    def bit(self, line: GpioLine) -> int:
        return 1 << self._banks[line.expander].shift + line.pin

    def sample(self, now_ms: float) -> int:
        """Read every chip, and give the inputs that are active. Bits in `unread` mean nothing."""
        if self.lost and self._reset_bit and now_ms >= self._next_reset_ms:
            self._pulse_reset(now_ms)
        levels = unread = 0
        for bank in self._banks.values():
            read = bank.chip.read()
            if read is None:
                unread |= bank.mask
            else:
                levels |= read << bank.shift
        if unread or self.unread:
            self._time_failures(now_ms, unread)
        return levels ^ self._inverted_inputs

    def drive(self, lit: int) -> None:
        """Turn these outputs on, and the others off."""
        changed, self._lit = lit ^ self._lit, lit
        levels = lit ^ self._inverted_outputs
        for bank in self._banks.values():
            if changed & bank.mask:
                bank.chip.write((levels & bank.mask) >> bank.shift)

    def health(self) -> dict[str, bool]:
        return {bank.chip.name: not self.lost & bank.mask for bank in self._banks.values()}

    def close(self) -> None:
        self.drive(0)
        self.sample(self._clock.now_ms())  # a read repeats any write that failed
        self._header.close()

    def _time_failures(self, now_ms: float, unread: int) -> None:
        self.unread = unread
        for bank in self._banks.values():
            if not unread & bank.mask:
                bank.failing_since_ms = math.inf
                if self.lost & bank.mask:
                    self.lost &= ~bank.mask
                    _log.info("%s answers again", bank.chip.name)
                continue
            bank.failing_since_ms = min(bank.failing_since_ms, now_ms)
            if now_ms - bank.failing_since_ms >= LOST_AFTER_MS and not self.lost & bank.mask:
                self.lost |= bank.mask
                _log.warning("%s does not answer; check its power and wires", bank.chip.name)

    def _pulse_reset(self, now_ms: float) -> None:
        """Free a chip that has hung. Its neighbours reset too, and the sample restores them."""
        self._next_reset_ms = now_ms + _RESET_EVERY_MS
        lit = self._lit
        self.drive(lit | self._reset_bit)
        self._clock.sleep_ms(_RESET_PULSE_MS)
        self.drive(lit)


def _on(expander: int | None, lines: list[GpioLine]) -> list[GpioLine]:
    return [line for line in lines if line.expander == expander]
