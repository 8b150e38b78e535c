"""All of the table's hardware behind one step: events come out, and a panel goes in."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from controller.devices.hardware import Hardware
from controller.devices.inputs import Inputs
from controller.devices.lcd import SHORTEST_STEP_MS, Lcd
from controller.devices.lines import GpioLines
from controller.devices.meter import MeterDisplay
from controller.devices.shoe.reader import ShoeReader
from controller.devices.signals import Signals
from controller.locales.lines import LCD_ROWS
from controller.panel.outputs import Panel
from controller.settings.model import GpioLine, Settings
from controller.table.events import Console, Event

_CLOSE_WITHIN_MS: Final = 250


class Rack:
    """One thread calls `step`. Any thread may call the rest, but for `due_ms` and `close`."""

    def __init__(
        self, settings: Settings, hardware: Hardware, emit: Callable[[Event], None]
    ) -> None:
        wiring = settings.wiring
        self._hardware = hardware
        self._clock = hardware.clock
        self._scan_ms = wiring.scan_ms
        self._lines = GpioLines(wiring, hardware)
        self._inputs = Inputs(wiring, self._lines, hardware.clock, emit)
        self.wires = self._inputs.wires
        self._signals = Signals(wiring, self._lines)
        self._shoe = ShoeReader(settings.shoe, hardware.open_serial, hardware.clock)
        self._has_shoe = settings.shoe.fitted
        self._lcd: Lcd | None = None
        self._meter: MeterDisplay | None = None
        if wiring.lcd and hardware.i2c:
            self._lcd = Lcd(hardware.i2c, wiring.lcd.address, hardware.clock)
        if wiring.meter and hardware.spi:
            self._meter = MeterDisplay(hardware.spi, wiring.meter)
        self._displays = [display for display in (self._lcd, self._meter) if display]
        self._commands: deque[Console] = deque()
        self._panel: Panel | None = None
        self._painted: Panel | None = None
        self._lamp_test: GpioLine | None = None
        self._lamp_tests: deque[GpioLine | None] = deque()
        self._sound_count = 0
        self._settled = self._written = self._closed = False
        self.scans = 0

    def show(self, panel: Panel) -> None:
        if self._panel is None:  # its sound belongs to the time before this start
            self._sound_count = panel.sound_count
        self._panel = panel

    def submit(self, event: Console) -> None:
        """Have a command from the dealer's screen wait for the spots, as a press does."""
        self._commands.append(event)

    def light_alone(self, line: GpioLine | None) -> None:
        """Test one lamp, or with None end any test."""
        if line or self._lamp_test:
            self._lamp_test = line
            self._lamp_tests.append(line)

    @property
    def shoe_idle_ms(self) -> float | None:
        heard_ms = self._shoe.heard_ms
        return None if heard_ms is None else self._clock.now_ms() - heard_ms

    def step(self) -> None:
        """Set the lamps, scan the inputs and the shoe, and give the displays the time left."""
        now_ms = self._clock.now_ms()
        while self._lamp_tests:
            self._signals.light_alone(self._lamp_tests.popleft(), now_ms)
        if self._panel is not self._painted or now_ms >= self._signals.due_ms:
            self._signal(now_ms)
        commands = len(self._commands)  # a later one might follow a chip that this scan misses
        self._inputs.scan(now_ms)
        for _ in range(commands):
            self._settled = False
            self._inputs.command(self._commands.popleft(), now_ms)
        self._inputs.deliver(self._shoe.poll(), now_ms)
        if self._meter and now_ms >= self._meter.due_ms:
            self._meter.step(now_ms)
        if self._lcd and now_ms >= self._lcd.due_ms:
            self._write_lcd(self._lcd, min(now_ms + self._scan_ms, self._inputs.due_ms()))
        self._settled = self._inputs.quiet
        self._written = (not self._lcd or self._lcd.written) and (
            not self._meter or self._meter.written
        )
        self.scans += 1

    @property
    def settled(self) -> bool:
        """No input is settling, and no event is waiting."""
        return not self._commands and self._settled

    @property
    def quiet(self) -> bool:
        """The inputs have settled, and the displays that work are written."""
        return self._panel is self._painted and self._written and self.settled

    def due_ms(self) -> float:
        """When a step would next do something if no input changed. Never in the past."""
        now_ms = self._clock.now_ms()
        if self._panel is not self._painted or self._commands or self._lamp_tests:
            return now_ms
        due_ms = self._signals.due_ms
        for display in self._displays:
            if display.due_ms <= now_ms:
                return now_ms
            due_ms = min(due_ms, display.due_ms)
        return max(now_ms, min(due_ms, self._inputs.due_ms(), self._shoe.due_ms()))

    def health(self) -> dict[str, bool]:
        """Whether each fitted device works. The meter cannot be read, so only its bus is judged."""
        health = self._lines.health()
        health["spots"] = not self._inputs.stale
        if self._has_shoe:
            health["shoe"] = self._shoe.connected
        if self._lcd:
            health["lcd"] = self._lcd.working
        if self._meter:
            health["meter"] = self._meter.working
        return health

    def close(self) -> None:
        """Leave everything dark and silent, so that a stopped table does not look open."""
        if self._closed:
            return
        self._closed = True
        self._lines.close()
        self._shoe.close()
        if self._meter:
            self._meter.show("")
            self._meter.step(self._clock.now_ms())
        if self._lcd:
            self._lcd.show(("",) * LCD_ROWS)
            self._lcd.flush(self._clock.now_ms() + _CLOSE_WITHIN_MS)
        for bus in (self._hardware.i2c, self._hardware.spi):
            if bus:
                with suppress(OSError):
                    bus.close()

    def _signal(self, now_ms: float) -> None:
        panel = self._panel
        if panel is not None and panel is not self._painted:
            self._written = False
            self._signals.show(panel, now_ms)
            if panel.sound and panel.sound_count != self._sound_count:
                self._signals.play(panel.sound, now_ms)
            self._sound_count = panel.sound_count
            if self._lcd:
                self._lcd.show(panel.lcd)
            if self._meter:
                self._meter.show_panel(panel)
        if now_ms >= self._signals.due_ms:
            self._signals.step(now_ms)
        self._painted = panel

    def _write_lcd(self, lcd: Lcd, next_scan_ms: float) -> None:
        """Write one block, and more while they fit before the next scan. Lamps go before each."""
        now_ms = self._clock.now_ms()
        while True:
            if self._panel is not self._painted:
                self._signal(now_ms)
                now_ms = self._clock.now_ms()
            lcd.step(now_ms, next_scan_ms)
            now_ms = self._clock.now_ms()
            if now_ms < lcd.due_ms or now_ms + SHORTEST_STEP_MS > next_scan_ms:
                return
