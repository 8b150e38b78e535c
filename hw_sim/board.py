"""A table's chips, wired as its config says. People and faults touch it; drivers see only buses."""

from collections.abc import Callable
from threading import Lock

from controller.devices.hardware import Clock, Hardware, SerialPort
from controller.devices.lines import expander_addresses, input_lines
from controller.locales.lines import LCD_COLUMNS, LCD_ROWS
from controller.names import MAIN, Button, Lamp, Spot
from controller.settings.model import GpioLine, ShoeSettings, Wiring
from hw_sim.chips.gpio import HEADER_PINS, SimGpio
from hw_sim.chips.i2c import I2cWires, SimSMBus
from hw_sim.chips.max7219 import Max7219Chain, SimSpi
from hw_sim.chips.mcp23017 import Mcp23017
from hw_sim.chips.pcf8574 import Backpack
from hw_sim.chips.pins import SimPins


class Board:
    """Any thread may call any method. A display that is not fitted reads as blank."""

    def __init__(self, wiring: Wiring, clock: Clock) -> None:
        self.wiring = wiring
        self._clock = clock
        self._lock = Lock()
        self._header = SimPins(HEADER_PINS)
        self._expanders = {address: Mcp23017() for address in expander_addresses(wiring)}
        self._backpack = Backpack(clock.now_ms())
        self._meter = Max7219Chain(wiring.meter.chips if wiring.meter else 0)
        self._i2c = I2cWires()
        self._i2c.chips.update(self._expanders)
        if wiring.lcd:
            self._i2c.chips[wiring.lcd.address] = self._backpack
        self._in_reset = False
        for line in input_lines(wiring):
            self.set_line(line, False)

    def hardware(self, open_serial: Callable[[ShoeSettings], SerialPort]) -> Hardware:
        """A new process's handles on the same chips."""
        return Hardware(
            self._clock,
            SimGpio(self._header, self._lock, self._follow_reset_line),
            SimSMBus(self._i2c, self._clock, self._lock) if self._i2c.chips else None,
            SimSpi(self._meter, self._clock, self._lock) if self.wiring.meter else None,
            open_serial,
        )

    # What people do.

    def set_spot(self, seat: int, spot: Spot, covered: bool) -> None:
        self.set_line(self.wiring.seats[seat].spots[spot], covered)

    def set_button(self, button: Button, down: bool) -> None:
        self.set_line(self.wiring.buttons[button], down)

    def set_key(self, on: bool) -> None:
        self.set_line(self.wiring.key, on)

    def set_line(self, line: GpioLine, active: bool) -> None:
        """A contact is open at rest. An expander cannot pull down, so there a resistor does."""
        at_rest = False if line.expander is not None and not line.active_low else None
        with self._lock:
            self._pins(line).connect(line.pin, not line.active_low if active else at_rest)

    # What people see.

    def seat_lamp(self, seat: int) -> bool:
        return self.is_on(self.wiring.seats[seat].lamp)

    def lamp(self, name: Lamp) -> bool:
        return self.is_on(self.wiring.lamps.get(name))

    @property
    def buzzer(self) -> bool:
        return self.is_on(self.wiring.buzzer)

    def is_on(self, line: GpioLine | None) -> bool:
        """Whether an output is driven to its active level."""
        return line is not None and self._pins(line).output_level(line.pin) is (not line.active_low)

    def lcd_lines(self) -> list[str]:
        if self.lcd_dead:
            return [" " * LCD_COLUMNS] * LCD_ROWS
        with self._lock:
            return self._backpack.display.lines()

    def meter_text(self) -> str:
        """The main meter's digits, or the leftmost meter's if the main one has none."""
        texts = self.meter_texts()
        return texts.get(MAIN, next(iter(texts.values()), ""))

    def meter_texts(self) -> dict[str, str]:
        shows = self.wiring.meter.shows if self.wiring.meter else ()
        with self._lock:
            return {name: self._meter.text(at, len(shows)) for at, name in enumerate(shows)}

    def meter_segments(self) -> list[int]:
        """What is lit in each digit, leftmost first. From bit 7 down: the point, then A to G."""
        with self._lock:
            return self._meter.segments()

    @property
    def lcd_nibbles_ignored(self) -> int:
        """How many were sent while the display was busy. A correct driver sends none."""
        return self._backpack.display.ignored

    # What goes wrong.

    @property
    def i2c_down(self) -> bool:
        return self._i2c.down

    @i2c_down.setter
    def i2c_down(self, down: bool) -> None:
        self._i2c.down = down

    def slow_i2c(self, khz: float) -> None:
        """The bus follows the core clock of a Pi 3 or 4, and falls to 40 kHz on an idle Pi 4."""
        self._i2c.byte_ms = 9 / khz

    def fail_i2c(self, count: int) -> None:
        """Make the next transfers fail, a write after half of its bytes."""
        self._i2c.failures_to_come = count

    @property
    def lcd_dead(self) -> bool:
        """The display is unplugged. It comes back as from a power cut."""
        return not self._backpack.answers

    @lcd_dead.setter
    def lcd_dead(self, dead: bool) -> None:
        with self._lock:
            if self.lcd_dead and not dead:
                self._backpack.power_on(self._clock.now_ms())
            self._backpack.answers = not dead

    def reset_expanders(self) -> None:
        """A brown-out: they go on answering, with lamps dark and pull-ups gone."""
        with self._lock:
            for expander in self._expanders.values():
                expander.reset()

    def hang_expander(self, address: int) -> None:
        """It answers no more until its RESET line is pulsed or the power is cut."""
        self._expanders[address].answers = False

    def chatter(self, seat: int, spot: Spot, on: bool) -> None:
        """The spot reads differently each time, so that no scan rate can make it look steady."""
        line = self.wiring.seats[seat].spots[spot]
        with self._lock:
            self._pins(line).chatter(line.pin, on)

    def glitch_meter(self) -> None:
        with self._lock:
            self._meter.glitch()

    def glitch_lcd(self) -> None:
        with self._lock:
            self._backpack.lose_nibble()

    def power_cycle(self) -> None:
        """Every chip forgets everything. Chips on the felt stay where they are."""
        with self._lock:
            self._header.configure(0, 0, 0, 0)
            self._hold_in_reset(False)
            self._backpack.power_on(self._clock.now_ms())
            self._meter.power_on()

    def _pins(self, line: GpioLine) -> SimPins:
        return self._header if line.expander is None else self._expanders[line.expander].pins

    def _follow_reset_line(self) -> None:
        held = self.is_on(self.wiring.expander_reset)
        if held != self._in_reset:
            self._hold_in_reset(held)

    def _hold_in_reset(self, held: bool) -> None:
        self._in_reset = held
        for expander in self._expanders.values():
            expander.reset()
            expander.answers = not held
