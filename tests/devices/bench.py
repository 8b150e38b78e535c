"""A rack on simulated chips, with no table behind it."""

from functools import cache

from msgspec.structs import replace

from controller.devices.rack import Rack
from controller.panel.outputs import Panel
from controller.settings.load import load_settings
from controller.settings.model import GpioLine, SeatWiring
from controller.table.events import ShoeConnected, SpotsRead
from hw_sim.board import Board
from hw_sim.clock import VirtualClock
from hw_sim.serial_line import VirtualLine
from hw_sim.shoe import SimShoe


@cache
def standard():
    return load_settings()


def wired(**changes):
    return replace(standard(), wiring=replace(standard().wiring, **changes))


def upside_down():
    """Two seats. Spots on the Pi, controls among lamps on one expander, only lamps on another."""
    return wired(
        seats={
            seat: SeatWiring(
                {
                    spot: GpioLine(None, 3 * seat + 2 + index, active_low=seat == 2)
                    for index, spot in enumerate(("ante", "raise", "jackpot"))
                },
                lamp=GpioLine(0x22, 7 + seat, active_low=seat == 1),
            )
            for seat in (1, 2)
        },
        buttons={
            button: GpioLine(0x24, pin, active_low=pin % 2 == 0)
            for pin, button in enumerate(standard().wiring.buttons)
        },
        key=GpioLine(0x24, 8, active_low=False),
        lamps={
            "alarm": GpioLine(0x24, 7, active_low=True),
            "jackpot": GpioLine(0x24, 6, active_low=False),
        },
        buzzer=GpioLine(None, 20, active_low=True),
    )


def panel(*lines, meter="10000.00", seats=None, lamps=None, sound=None, sound_count=0):
    lcd = tuple(line.ljust(20) for line in (*lines, "", "", "", "")[:4])
    return Panel(lcd, {"main": meter}, seats or {}, lamps or {}, sound, sound_count)


def spots(*covered, stale=()):
    return SpotsRead(frozenset(covered), frozenset(stale))


class Bench:
    def __init__(self, settings=None):
        self.settings = settings or standard()
        self.clock = VirtualClock(0)
        self.board = Board(self.settings.wiring, self.clock)
        self.line = VirtualLine()
        self.shoe = SimShoe(self.settings.shoe, self.line)
        self.start()

    def start(self):
        """Begin a new process on the same chips."""
        self.events = []
        self.rack = Rack(self.settings, self.board.hardware(self.line.open), self.events.append)

    def ready(self):
        self.settle()
        self.take()
        return self

    def take(self):
        events = [event for event in self.events if event != ShoeConnected()]
        self.events.clear()
        return events

    def run(self, duration_ms, watch=lambda: None):
        """Scan as in real time, and give what `watch` saw after each scan."""
        seen = []
        for _ in range(duration_ms // 10):
            started_ms = self.clock.now_ms()
            self.rack.step()
            seen.append(watch())
            self.clock.advance_to(started_ms + 10)
        return seen

    def settle(self):
        """Skip every scan that the rack does not ask for."""
        for _ in range(500):
            self.rack.step()
            if self.rack.quiet:
                return
            self.clock.advance_to(self.rack.due_ms())
        raise AssertionError("the rack never went quiet")

    def show(self, *lines, **fields):
        self.rack.show(panel(*lines, **fields))
        self.settle()

    def tap(self, button):
        self.board.set_button(button, True)
        self.run(40)
        self.board.set_button(button, False)

    def chatter(self, place, duration_ms):
        for flip in range(duration_ms // 50):
            self.board.set_spot(*place, flip % 2 == 0)
            self.run(50)

    @property
    def lcd(self):
        return [line.rstrip() for line in self.board.lcd_lines()]

    def places(self):
        return [
            (seat, spot) for seat, wires in self.board.wiring.seats.items() for spot in wires.spots
        ]
