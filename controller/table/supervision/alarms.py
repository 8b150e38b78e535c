"""Raising and clearing alarms, and the alarms that simply follow a condition."""

from collections.abc import Iterable

from controller.names import ALARMS, AlarmName
from controller.table.inputs import LiveInputs
from controller.table.recorder import Recorder
from controller.table.records import AlarmCleared, AlarmRaised, NoteKind
from controller.table.round import count, hands
from controller.table.state import Alarm, Round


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
        standing = next((old for old in self.active if _same_cause(old, alarm)), None)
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

    def watch(self, round_: Round | None, inputs: LiveInputs) -> None:
        """Bring the alarms that follow a condition into line with it."""
        wanted = _unread_cards(round_)
        if round_ is not None and count.is_asked(round_) and not self.named("extra_card"):
            wanted.append(Alarm("check_deal"))
        if inputs.has_read:
            wanted += _late_bets(round_, inputs) + _sensor_fault(round_, inputs)
        if not wanted and not self.active:
            return
        watched = ["unread_card", "check_deal"]
        if inputs.has_read:
            watched += ["late_bet", "sensor_fault"]
        self.clear(
            alarm
            for alarm in self.active
            if alarm.name in watched and not any(_same_cause(alarm, other) for other in wanted)
        )
        for alarm in wanted:
            self.raise_(alarm)


def _display_order(alarm: Alarm) -> tuple[bool, bool, int, int]:
    """NEXT answers the first question, so nothing but a hold may hide it."""
    return not alarm.holds, not alarm.asks, ALARMS.index(alarm.name), alarm.seat


def _same_cause(one: Alarm, other: Alarm) -> bool:
    return (one.name, one.seat, one.spot) == (other.name, other.seat, other.spot)


def _unread_cards(round_: Round | None) -> list[Alarm]:
    if round_ is None or not (cards := hands.unread(round_)):
        return []
    holds = round_.revealed and not count.is_asked(round_)  # until then it may be another hand's
    return [Alarm("unread_card", seat, holds) for seat in sorted(dict(cards))]


def _late_bets(round_: Round | None, inputs: LiveInputs) -> list[Alarm]:
    if round_ is None or round_.revealed:
        return []
    places = inputs.covered
    if inputs.flicker.places:
        places = (places - inputs.flicker.places) | inputs.stray_flicker
    seats = {place[0] for place in places if round_.is_late_bet(place)}
    return [Alarm("late_bet", seat) for seat in sorted(seats)] if seats else []


def _sensor_fault(round_: Round | None, inputs: LiveInputs) -> list[Alarm]:
    if not inputs.stale:
        return []
    seats = inputs.stale_seats
    if round_ is not None and not round_.revealed:
        affected = [round_.wagers[seat] for seat in round_.live_seats if seat in seats]
        if affected and all(wager.decision for wager in affected):
            return []
    return [Alarm("sensor_fault", min(seats) if len(seats) == 1 else 0)]
