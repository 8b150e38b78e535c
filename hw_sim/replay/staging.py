"""Bringing a simulated table to where the next recorded event can happen."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from controller.names import PAYOUT, AlarmName, Button, Spot
from controller.table.flicker import MAX_REST_MS
from hw_sim.people.routine import MOST_PRESSES
from hw_sim.rig import VirtualRig
from hw_sim.scenario.model import LastingFault

_GLANCE_MS: Final = 1000


class Staging:
    """Each method does nothing if the table is so already."""

    def __init__(self, rig: VirtualRig) -> None:
        self._rig = rig
        self._faults: set[LastingFault] = set()

    def cover(self, seat: int, spot: Spot, covered: bool) -> None:
        self.heal("i2c_down")
        if covered != ((seat, spot) in self._rig.covered):
            (self._rig.place if covered else self._rig.lift)(seat, spot)

    def turn_key(self, on: bool) -> None:
        if self._rig.key_on != on:
            self._rig.key(on)

    @contextmanager
    def key(self, on: bool = True) -> Iterator[None]:
        was = self._rig.key_on
        self.turn_key(on)
        yield
        self.turn_key(was)

    def press_with_key(self, button: Button) -> None:
        with self.key():
            self._rig.press(button)

    def fault(self, name: LastingFault) -> None:
        if name not in self._faults:
            self._faults.add(name)
            self._rig.fault(name)

    def heal(self, name: LastingFault) -> None:
        if name in self._faults:
            self._faults.remove(name)
            self._rig.heal(name)

    def fail_a_save(self) -> None:
        """A turn of the key is something to save that changes nothing else."""
        self.fault("disk_full")
        with self.key(not self._rig.key_on):
            self.heal("disk_full")
        self._rig.wait(_GLANCE_MS)

    def trust_sensors(self) -> None:
        self.heal("i2c_down")
        for _ in range(MAX_REST_MS // _GLANCE_MS):
            if "sensor_fault" in self._rig.alarms:
                self._rig.wait(_GLANCE_MS)

    def shows(self, name: str, seat: int) -> bool:
        return any((each.name, each.seat) == (name, seat) for each in self._rig.view.alarms)

    @property
    def holding(self) -> AlarmName | None:
        return next((each.name for each in self._rig.view.alarms if each.holds), None)

    def pass_count(self) -> None:
        self.run()  # an extra card's question is answered with its hold
        if "check_deal" in self._rig.alarms and self._rig.view.mode == "running":
            self._rig.press("next")

    def answer_questions(self) -> None:
        """The round's own table asked fewer, if it was of an earlier release."""
        for _ in range(MOST_PRESSES):
            if any(alarm.asks for alarm in self._rig.view.alarms):
                self._rig.press("next")

    def confirm(self, seat: int | None = None) -> None:
        """Confirm this seat's payment, and any that waits only under the bench's own limit."""
        self.pass_count()
        for _ in range(MOST_PRESSES):
            payment = self._rig.view.payment
            if payment is None or not (payment.seat == seat or payment.source == PAYOUT):
                return
            self.press_with_key("next")
            if payment.seat == seat:
                return

    def leave_menu(self) -> None:
        if self._rig.view.mode == "menu":
            self.press_with_key("hold")

    def clear_alarm(self) -> None:
        self.leave_menu()
        if self.holding == "shoe_lost":
            self.heal("shoe_unplugged")
        self.press_with_key("next")

    def run(self) -> None:
        """End every hold, but for an unread card's, which only its correction ends."""
        self.leave_menu()
        for _ in range(MOST_PRESSES):
            if self._rig.view.mode != "held" or self.holding == "unread_card":
                return
            if self.holding:
                self.clear_alarm()
            else:
                self._rig.press("next")
