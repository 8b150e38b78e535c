"""The checks, in the order that a technician walks round the table."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import Final

from controller.devices.hardware import Hardware
from controller.devices.lcd import Lcd
from controller.devices.meter import DIGITS_PER_CHIP, MeterDisplay
from controller.devices.selftest import wires
from controller.devices.selftest.diagnosis import diagnose
from controller.devices.selftest.probe import Probe
from controller.devices.selftest.shoe_check import check_shoe
from controller.devices.selftest.technician import PATIENCE_S, Finding, Technician, meter_lines
from controller.devices.selftest.wires import Input
from controller.locales.lines import LCD_ROWS
from controller.settings.model import GpioLine, Settings
from controller.settings.pins import pin_text

PARTS: Final = ("spots", "buttons", "lamps", "displays", "shoe")
_NEIGHBOURS_MS: Final = 200
"""How long after one pin moves that another still counts as moving with it."""
_LCD_LIMIT_MS: Final = 1000
_LCD_PATTERN: Final = (
    "1 ABCDEFGHIJKLMNOPQ1",
    "2 RSTUVWXYZ :-+.,/ 2",
    "3 0123456789       3",
    "4 ÃÇÕÁÉÍÓÊ         4",
)


class Checks:
    def __init__(self, settings: Settings, hardware: Hardware, technician: Technician) -> None:
        self._settings = settings
        self._wiring = settings.wiring
        self._hardware = hardware
        self._technician = technician
        self._probe = Probe(settings.wiring, hardware)
        inputs = wires.spots(self._wiring) + wires.controls(self._wiring)
        self._names = {wire.line: wire.name for wire in inputs}
        self._names |= {line: name for name, line in wires.outputs(self._wiring).items()}

    def begin(self) -> list[str]:
        """Have the table cleared, and give the raw pins as they then stand."""
        self._technician.clear_table()
        self._probe.rest()
        return self._probe.raw_pins()

    def run(self, parts: Collection[str]) -> Iterator[Finding]:
        yield from self._chips()
        if "spots" in parts:
            yield from map(self._input, wires.spots(self._wiring))
        if "buttons" in parts:
            yield from map(self._input, wires.controls(self._wiring))
        if "lamps" in parts:
            yield from self._outputs()
        if "displays" in parts:
            yield from self._lcd()
            yield from self._meter()
        if "shoe" in parts and self._settings.shoe.fitted:
            hardware = self._hardware
            yield check_shoe(
                self._settings.shoe, hardware.open_serial, hardware.clock, self._technician
            )

    def close(self) -> None:
        self._probe.lines.close()

    def _chips(self) -> Iterator[Finding]:
        for name, answers in self._probe.lines.health().items():
            remedy = "It does not answer. Check its power, address pins, RESET, SDA and SCL."
            yield Finding(name, "ok", "It answers.") if answers else Finding(name, "dead", remedy)

    def _input(self, wire: Input) -> Finding:
        probe, line, pin = self._probe, wire.line, pin_text(wire.line)
        if not probe.reachable(line):
            return self._unreachable(line)
        if line in probe.noisy:
            return Finding(wire.name, "noisy", f"{pin} changes by itself. Check its pull resistor.")
        before, level_before = probe.active(), probe.level(line)
        changed: set[GpioLine] = set()

        def note_changes() -> None:
            changed.update(probe.active() ^ before)

        self._technician.operate(wire, True)
        self._await(lambda: probe.active() != before)
        note_changes()
        levels = f"{level_before} -> {probe.level(line)}"
        probe.wait(_NEIGHBOURS_MS, note_changes)
        self._technician.operate(wire, False)
        returned = self._await(lambda: probe.active() == before)
        finding = diagnose(line, self._names, before, changed)
        if finding.verdict == "ok" and not returned and line in probe.active():
            return Finding(wire.name, "stuck", f"{pin} came on and stayed on. Check the part.")
        return replace(finding, detail=f"{finding.detail} [{levels}]")

    def _outputs(self) -> Iterator[Finding]:
        outputs, lines = wires.outputs(self._wiring), self._probe.lines
        at_rest = self._technician.see_outputs(frozenset())
        for name, line in outputs.items():
            if not self._probe.reachable(line):
                yield self._unreachable(line)
                continue
            self._drive(lines.bit(line))
            changed = self._technician.see_outputs(at_rest | {name}) ^ at_rest
            self._drive(0)
            before = {outputs[each] for each in at_rest}
            yield diagnose(line, self._names, before, {outputs[each] for each in changed})

    def _lcd(self) -> Iterator[Finding]:
        wiring, bus, clock = self._wiring.lcd, self._hardware.i2c, self._hardware.clock
        if not wiring or not bus:
            return
        lcd = Lcd(bus, wiring.address, clock)
        lcd.show(_LCD_PATTERN)
        lcd.flush(clock.now_ms() + _LCD_LIMIT_MS)
        address = f"{wiring.address:#04x}"
        if not lcd.working:
            remedy = "Check its power and level shifter. Some backpacks are at 0x3f."
            yield Finding("lcd", "dead", f"Nothing answers at {address}. {remedy}")
        elif self._technician.sees("lcd", _LCD_PATTERN):
            yield Finding("lcd", "ok", address)
        else:
            remedy = "Turn the contrast screw, and check that it has 5 V."
            yield Finding("lcd", "wrong", f"{address} answers but does not show the text. {remedy}")
        lcd.show(("",) * LCD_ROWS)
        lcd.flush(clock.now_ms() + _LCD_LIMIT_MS)

    def _meter(self) -> Iterator[Finding]:
        wiring, spi, clock = self._wiring.meter, self._hardware.spi, self._hardware.clock
        if not wiring or not spi:
            return
        meter, count = MeterDisplay(spi, wiring), len(wiring.shows)
        digits = DIGITS_PER_CHIP * wiring.chips // count
        counting = "1234567890" * DIGITS_PER_CHIP
        patterns = {
            ("8." * digits,) * count: "Not every segment lights. Check its 5 V supply, DIN, CLK "
            "and LOAD.",
            tuple(counting[at * digits :][:digits] for at in range(count)): "The digits are out "
            "of order. The chip nearest the Pi must have the rightmost digits, with DIG 0 on the "
            "right.",
        }
        finding = Finding("meter", "ok", f"SPI {wiring.bus}.{wiring.device}")
        for pattern, remedy in patterns.items():
            meter.show(*pattern)
            meter.step(clock.now_ms())
            if not self._technician.sees("meter", meter_lines(wiring.shows, pattern)):
                finding = Finding("meter", "wrong", remedy)
                break
        meter.show("")
        meter.step(clock.now_ms())
        yield finding

    def _drive(self, lit: int) -> None:
        self._probe.lines.drive(lit)
        self._probe.wait(self._wiring.scan_ms)  # a scan repeats a write that failed

    def _await(self, until: Callable[[], bool]) -> bool:
        return self._probe.wait(PATIENCE_S * 1000, until)

    def _unreachable(self, line: GpioLine) -> Finding:
        return Finding(self._names[line], "dead", f"{pin_text(line)} is on a chip that is dead.")
