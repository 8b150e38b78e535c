"""What can be seen of a simulated table."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Final, Literal

from controller.names import LAMPS, AlarmName, Lamp, State
from hw_sim.rig.cabinet import Cabinet
from hw_sim.scenario.model import Wait

LampLook = Literal["on", "off", "flash"]

WATCH_MS: Final = 550
"""Longer than the slowest flash stays lit or dark."""


class Readings(Cabinet):
    """All but the state and the alarms come from the pins and chips."""

    @property
    def state(self) -> State | Literal["off"]:
        return self.view.state if self.running else "off"

    @property
    def alarms(self) -> list[AlarmName]:
        return sorted({alarm.name for alarm in self.view.alarms}) if self.running else []

    @property
    def lcd(self) -> str:
        return "\n".join(self.board.lcd_lines())

    @property
    def is_dialling_pin(self) -> bool:
        menu = self.view.menu
        return bool(self.running and menu and menu.asks_pin and menu.lines[1].endswith("_"))

    def lcd_without_pin(self) -> list[str]:
        """The display's lines for a report, with any digit of a PIN masked."""
        lines = self.board.lcd_lines()
        if self.is_dialling_pin:
            return [re.sub(r"^(>\**)[0-9]", r"\1_", line) for line in lines]
        return lines

    @property
    def meter(self) -> str:
        return self.board.meter_text().strip()

    def seat_lamp(self, seat: int) -> LampLook:
        return self._watch({"seat": partial(self.board.seat_lamp, seat)})["seat"]

    def lamp(self, name: Lamp) -> LampLook:
        return self._watch({name: partial(self.board.lamp, name)})[name]

    def look(self, *, lamps: bool = True) -> dict[str, Any]:
        """The table as its pins and chips show it. Time passes only if lamps are watched."""
        with self.lock:
            report: dict[str, Any] = {
                "state": self.state,
                "alarms": self.alarms,
                "meter_display": self.meter,
                "lcd": self.lcd_without_pin(),
            }
            if len(displays := self.board.meter_texts()) > 1:
                report["meter_displays"] = displays
            if lamps:
                seats = self.settings.wiring.seats
                pins = {str(seat): partial(self.board.seat_lamp, seat) for seat in seats}
                seen = self._watch(pins | {name: partial(self.board.lamp, name) for name in LAMPS})
                report["seat_lamps"] = {seat: seen[seat] for seat in pins}
                report["lamps"] = {name: seen[name] for name in LAMPS}
            return report

    def _watch(self, pins: Mapping[str, Callable[[], bool]]) -> dict[str, LampLook]:
        """Watch some lamps for long enough to tell a flash from a steady light."""
        seen: dict[str, set[bool]] = {name: set() for name in pins}

        def glance() -> None:
            for name, is_lit in pins.items():
                seen[name].add(is_lit())

        with self.lock:
            self.steps.append(Wait(WATCH_MS))
            glance()
            self._pass(WATCH_MS, glance)
        return {
            name: "flash" if len(levels) > 1 else "on" if True in levels else "off"
            for name, levels in seen.items()
        }
