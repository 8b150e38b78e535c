"""A simulated technician at a simulated table, whose wires may have been put in wrong."""

from collections.abc import Iterable
from typing import Final, Literal

from controller.devices.selftest import wires
from controller.devices.selftest.technician import meter_lines
from controller.devices.selftest.wires import Input
from controller.errors import StudtableError
from controller.settings.model import Settings
from hw_sim.board import Board
from hw_sim.clock import VirtualClock
from hw_sim.serial_line import VirtualLine
from hw_sim.shoe import SimShoe

_CARD: Final = "Qh"


class Rehearsal:
    """The technician knows only what is on the felt, and never what the check expects."""

    def __init__(self, settings: Settings, faults: Iterable[str] = ()) -> None:
        wiring = settings.wiring
        self.board = Board(wiring, VirtualClock(0))
        self._cable = VirtualLine()
        self._shoe = SimShoe(settings.shoe, self._cable)
        self.hardware = self.board.hardware(self._cable.open)
        self._inputs = {
            wire.name: wire.line for wire in wires.spots(wiring) + wires.controls(wiring)
        }
        self._outputs = wires.outputs(wiring)
        fitted = {"lcd": wiring.lcd, "meter": wiring.meter, "shoe": settings.shoe.fitted}
        self._devices = [name for name, device in fitted.items() if device]
        self._faults: dict[str, str] = {}
        for fault in faults:
            self._plant(fault)
        self.board.lcd_dead = "lcd" in self._faults

    def clear_table(self) -> None:
        for name, line in self._inputs.items():
            self.board.set_line(line, self._through_wire(name, False))

    def operate(self, wire: Input, active: bool) -> None:
        self.board.set_line(self._inputs[wire.name], self._through_wire(wire.name, active))

    def see_outputs(self, expected: frozenset[str]) -> frozenset[str]:
        return frozenset(
            name
            for name, line in self._outputs.items()
            if self._through_wire(name, self.board.is_on(line))
        )

    def sees(self, display: Literal["lcd", "meter"], lines: tuple[str, ...]) -> bool:
        meters = self.board.meter_texts()
        on_meters = meter_lines(list(meters), meters.values())
        shown = tuple(self.board.lcd_lines()) if display == "lcd" else on_meters
        return display not in self._faults and shown == lines

    def draw_card(self) -> None:
        if "shoe" not in self._faults:
            self._shoe.draw(_CARD)

    def drew(self, card: str) -> bool:
        return card == _CARD

    def _through_wire(self, name: str, active: bool) -> bool:
        outcomes = {"dead": False, "stuck": True, "inverted": not active}
        return outcomes.get(self._faults.get(name, ""), active)

    def _plant(self, fault: str) -> None:
        kind, _, names = fault.lower().partition(":")
        wire_names = [*self._inputs, *self._outputs]
        match kind, names.split(","):
            case "swapped", [one, other] if one != other:
                for lines in (self._inputs, self._outputs):
                    if one in lines and other in lines:
                        lines[one], lines[other] = lines[other], lines[one]
                        return
            case "dead" | "stuck" | "inverted", [name]:
                if name in wire_names or (kind == "dead" and name in self._devices):
                    self._faults[name] = kind
                    return
        raise StudtableError(
            f"Cannot plant {fault!r}. Write dead:WIRE, stuck:WIRE, inverted:WIRE, or "
            f"swapped:WIRE,WIRE for two inputs or two outputs. The wires are "
            f"{', '.join(wire_names)}. These can be dead too: {', '.join(self._devices)}."
        )
