"""The controller's end of the technician's page. It is asked only while that page is open."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from controller.devices.selftest import wires
from controller.devices.wire_watch import WireReading
from controller.names import CopyPlace, PrinterState
from controller.settings.model import Wiring
from controller.table.records import Record
from controller.table.view import View

if TYPE_CHECKING:
    from controller.runtime import Runtime


class ServiceReadings(Struct, frozen=True):
    inputs: list[WireReading]
    devices: dict[str, bool]
    shoe_idle_s: int | None
    """None if it has sent nothing since the table started. How much it sent could tell a card."""
    copies_behind_s: dict[CopyPlace, int | None]
    """For how long each copy has been behind since the table started. None if it is up to date."""
    printer: PrinterState
    may_light: bool


class ServiceProbe:
    def __init__(self, runtime: "Runtime", wiring: Wiring) -> None:
        self._runtime = runtime
        self._lamps = wires.outputs(wiring)
        self._behind_since_s: dict[CopyPlace, float] = {}
        self._follow(runtime.view, ())
        runtime.watch(self._follow)

    def answer(self, lamp: str | None) -> ServiceReadings:
        """Light any lamp that is named, if that is allowed now, and give the readings."""
        view, rack, now_s = self._runtime.view, self._runtime.rack, time.monotonic()
        if lamp in self._lamps and _may_light(view):
            rack.light_alone(self._lamps[lamp])
        idle_ms, since_s = rack.shoe_idle_ms, self._behind_since_s
        return ServiceReadings(
            inputs=rack.wires.readings(),
            devices=rack.health(),
            shoe_idle_s=None if idle_ms is None else int(idle_ms // 1000),
            copies_behind_s={
                place: int(now_s - since_s[place]) if place in since_s else None
                for place in view.copies
            },
            printer=view.printer,
            may_light=_may_light(view),
        )

    def _follow(self, view: View, records: Sequence[Record]) -> None:
        rack, now_s = self._runtime.rack, time.monotonic()
        rack.wires.hide_buttons(view.menu is not None and view.menu.asks_pin)
        if not _may_light(view):
            rack.light_alone(None)
        self._behind_since_s = {
            place: self._behind_since_s.get(place, now_s)
            for place, is_up_to_date in view.copies.items()
            if not is_up_to_date
        }


def _may_light(view: View) -> bool:
    """During a round a seat's lamp is the evidence of its bet."""
    return view.key_on and view.round is None
