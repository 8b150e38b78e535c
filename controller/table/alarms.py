"""Raising and clearing alarms."""

from collections.abc import Iterable

from controller.names import ALARMS, AlarmName
from controller.table.recorder import Recorder
from controller.table.records import AlarmCleared, AlarmRaised, NoteKind
from controller.table.state import Alarm


class Alarms:
    """The active alarms, those that hold play first."""

    def __init__(self, active: list[Alarm], log: Recorder) -> None:
        self.active = active
        self._log = log
        self.interrupting = False
        """The event in hand has raised an alarm that a menu must not hide."""

    @property
    def holding(self) -> list[Alarm]:
        return [alarm for alarm in self.active if alarm.holds]

    def named(self, name: AlarmName) -> list[Alarm]:
        return [alarm for alarm in self.active if alarm.name == name]

    def raise_(self, alarm: Alarm, detail: str = "") -> None:
        """Raise an alarm, or change whether a standing one holds the table."""
        if alarm in self.active:
            return
        standing = next((old for old in self.active if old.cause == alarm.cause), None)
        if standing:
            self.active.remove(standing)
        else:
            if not self._is_repeat(alarm, "alarm"):
                self._log.record(AlarmRaised(alarm.name, alarm.seat, detail))
            self._log.note("alarm", alarm.seat, alarm.name)
        self.active.append(alarm)
        self.active.sort(key=_display_order)
        if alarm.holds or alarm.asks or not standing:
            self._log.play("alarm")
        self.interrupting |= alarm.holds and alarm.name != "unread_card"

    def clear(self, alarms: Iterable[Alarm], by: str = "") -> None:
        for alarm in list(alarms):
            self.active.remove(alarm)
            if not self._is_repeat(alarm, "cleared"):
                self._log.record(AlarmCleared(alarm.name, alarm.seat, by))
            self._log.note("cleared", alarm.seat, alarm.name, by)

    def _is_repeat(self, alarm: Alarm, kind: NoteKind) -> bool:
        """A chip that comes and goes is one record a round. The timeline has each time."""
        about_a_chip = alarm.name in ("late_bet", "bet_removed")
        return about_a_chip and self._log.has_noted(kind, alarm.seat, alarm.name)


def _display_order(alarm: Alarm) -> tuple[bool, bool, int, int]:
    """NEXT answers the first question, so nothing but a hold may hide it."""
    return not alarm.holds, not alarm.asks, ALARMS.index(alarm.name), alarm.seat
