"""Faults that need more than a wire in the wrong place."""

from controller.devices.selftest.checks import Checks
from controller.settings.model import GpioLine
from hw_sim.rehearsal import Rehearsal
from tests.devices.bench import standard, upside_down, wired


def faults(settings, technician, *parts):
    checks = Checks(settings, technician.hardware, technician)
    checks.begin()
    return {each.name: each for each in checks.run(parts) if each.verdict != "ok"}


def test_any_wiring_passes_when_it_is_sound():
    settings = upside_down()
    assert faults(settings, Rehearsal(settings), "spots", "buttons", "lamps", "displays") == {}


def test_two_wires_that_touch():
    class Touching(Rehearsal):
        def operate(self, wire, active):
            super().operate(wire, active)
            if wire.name == "next":
                self.board.set_button("back", active)

    [found] = faults(standard(), Touching(standard()), "buttons").values()
    assert (found.name, found.verdict) == ("next", "shorted")
    assert "back (BCM 16)" in found.detail


def test_a_wire_on_a_pin_that_the_config_does_not_use():
    class OnePinOver(Rehearsal):
        def operate(self, wire, active):
            self.board.set_line(
                GpioLine(0x20, 1, True) if wire.name == "ante-1" else wire.line, active
            )

    settings = wired(seats={1: standard().wiring.seats[1]})
    [found] = faults(settings, OnePinOver(settings), "spots").values()
    assert "a spare pin (0x20 GPA1) answered in place of 0x20 GPA0" in found.detail


def test_a_button_that_jams_spoils_no_later_check():
    class Jamming(Rehearsal):
        def operate(self, wire, active):
            super().operate(wire, active or wire.name == "deal")

    found = faults(standard(), Jamming(standard()), "buttons")
    assert {name: each.verdict for name, each in found.items()} == {"deal": "stuck"}


def test_an_input_with_no_pull_resistor():
    class Floating(Rehearsal):
        def clear_table(self):
            self.hardware.gpio.setup(5, self.hardware.gpio.IN)

    found = faults(standard(), Floating(standard()), "buttons")
    assert {name: each.verdict for name, each in found.items()} == {"deal": "noisy"}


def test_a_dead_bus_fails_everything_on_it_and_nothing_else():
    rehearsal = Rehearsal(standard())
    rehearsal.board.i2c_down = True
    found = faults(standard(), rehearsal, "spots", "buttons", "lamps", "displays", "shoe")
    assert {"expander_0x20", "expander_0x21", "ante-1", "lamp-7", "lcd"} <= set(found)
    assert len(found) == 2 + 21 + 7 + 1


def test_a_shoe_that_misreads():
    class Misread(Rehearsal):
        def drew(self, card):
            return False

    assert faults(standard(), Misread(standard()), "shoe")["shoe"].verdict == "wrong"
