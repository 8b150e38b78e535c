"""The table's own drivers, watching every pin and not only those that the config names."""

from collections.abc import Callable
from typing import Final

from controller.devices.debounce import Debouncer
from controller.devices.hardware import Hardware
from controller.devices.lines import GpioLines, expander_addresses, input_lines, output_lines
from controller.devices.selftest import wires
from controller.settings.model import GpioLine, Wiring
from controller.settings.pins import pin_text

_EXPANDER_INPUTS: Final = (*range(7), *range(8, 15))
_REST_MS: Final = 1000


class Probe:
    def __init__(self, wiring: Wiring, hardware: Hardware) -> None:
        self.lines = GpioLines(wiring, hardware)
        self._clock = hardware.clock
        self._scan_ms = wiring.scan_ms
        used = {(line.expander, line.pin) for line in input_lines(wiring) + output_lines(wiring)}
        spare = [
            GpioLine(address, pin, active_low=False)
            for address in expander_addresses(wiring)
            for pin in _EXPANDER_INPUTS
            if (address, pin) not in used
        ]
        self._bits = {line: self.lines.bit(line) for line in input_lines(wiring) + spare}
        controls = sum(self._bits[wire.line] for wire in wires.controls(wiring))
        others = sum(self._bits.values()) - controls
        self._debouncers = (
            Debouncer(controls, wiring.button_debounce_ms, wiring.scan_ms, hardware.clock),
            Debouncer(others, wiring.spot_debounce_ms, wiring.scan_ms, hardware.clock),
        )
        self._sample = 0
        self.noisy: frozenset[GpioLine] = frozenset()

    def rest(self) -> None:
        """Watch the untouched table, and from now on ignore the lines that will not keep still."""
        self.wait(_REST_MS)
        first, moved = self._sample, 0

        def note_movement() -> bool:
            nonlocal moved
            moved |= (self._sample ^ first) & ~self.lines.unread
            return False

        self.wait(_REST_MS, note_movement)
        self.noisy = self._lines_in(moved)

    def wait(self, limit_ms: float, until: Callable[[], object] = lambda: False) -> bool:
        """Scan until something is true or the time is up, and say whether it came true."""
        end_ms = self._clock.now_ms() + limit_ms
        while (now_ms := self._clock.now_ms()) < end_ms:
            sample, unread = self.lines.sample(now_ms), self.lines.unread
            self._sample = self._sample & unread | sample & ~unread
            for debouncer in self._debouncers:
                debouncer.update(now_ms, sample, unread)
            if until():
                return True
            self._clock.sleep_ms(self._scan_ms)
        return False

    def active(self) -> frozenset[GpioLine]:
        return self._lines_in(sum(each.level for each in self._debouncers)) - self.noisy

    def reachable(self, line: GpioLine) -> bool:
        return not self.lines.lost & self.lines.bit(line)

    def level(self, line: GpioLine) -> str:
        """The raw level, before polarity and debounce."""
        return "high" if bool(self._sample & self._bits[line]) != line.active_low else "low"

    def raw_pins(self) -> list[str]:
        """Each chip's inputs, such as `0x20 GPA0=1 GPA1=0`."""
        chips: dict[str, list[str]] = {}
        for line in sorted(filter(self.reachable, self._bits), key=self._bits.__getitem__):
            chip, pin = pin_text(line).split()
            chips.setdefault(chip, []).append(f"{pin}={int(self.level(line) == 'high')}")
        return [" ".join([chip, *pins]) for chip, pins in chips.items()]

    def _lines_in(self, mask: int) -> frozenset[GpioLine]:
        return frozenset(line for line, bit in self._bits.items() if mask & bit)
