"""Raising and clearing alarms, and the alarms that simply follow a condition."""

from controller.names import ALARMS, AlarmName
from controller.table.core import Core
from controller.table.progress import live_seats, unread
from controller.table.records import AlarmCleared, AlarmRaised
from controller.table.state import Alarm


def active(core: Core, name: AlarmName) -> list[Alarm]:
    return [alarm for alarm in core.state.alarms if alarm.name == name]


def raise_(core: Core, alarm: Alarm, detail: str = "") -> None:
    """Raise an alarm, or change whether a standing one holds the table."""
    alarms = core.state.alarms
    if alarm in alarms:
        return
    twins = [old for old in active(core, alarm.name) if _same_cause(old, alarm)]
    if twins:
        alarms.remove(twins[0])
    else:
        core.record(AlarmRaised(alarm.name, alarm.seat, detail))
        core.note("alarm", alarm.seat, alarm.name)
    alarms.append(alarm)
    alarms.sort(key=lambda each: (not each.holds, ALARMS.index(each.name), each.seat))
    if alarm.holds or not twins:
        core.sound("alarm")
    if alarm.holds and alarm.name != "unread_card":
        core.state.menu = None  # the menu would hide it


def _same_cause(one: Alarm, other: Alarm) -> bool:
    return (one.name, one.seat, one.spot) == (other.name, other.seat, other.spot)


def clear(core: Core, alarms: list[Alarm], by: str = "") -> None:
    for alarm in list(alarms):
        core.state.alarms.remove(alarm)
        core.record(AlarmCleared(alarm.name, alarm.seat, by))
        core.note("cleared", alarm.seat, alarm.name, by)


def watch(core: Core) -> None:
    """Bring the alarms that follow a condition into line with it."""
    wanted = _unread_cards(core)
    watched = {"unread_card"}
    if core.senses.stale is not None:
        wanted += _late_bets(core) + _sensor_fault(core)
        watched |= {"late_bet", "sensor_fault"}
    if not wanted and not core.state.alarms:
        return
    gone = [
        alarm
        for alarm in core.state.alarms
        if alarm.name in watched and not any(_same_cause(alarm, other) for other in wanted)
    ]
    clear(core, gone)
    for alarm in wanted:
        raise_(core, alarm)


def _unread_cards(core: Core) -> list[Alarm]:
    round_ = core.state.round
    if round_ is None:
        return []
    seats = sorted({seat for seat, _ in unread(round_)})
    return [Alarm("unread_card", seat, holds=round_.revealed) for seat in seats]


def _late_bets(core: Core) -> list[Alarm]:
    round_ = core.state.round
    if round_ is None or round_.revealed:
        return []
    seats = {
        seat
        for seat, spot in core.covered
        if seat not in round_.seats or (spot == "jackpot" and not round_.seats[seat].jackpot)
    }
    return [Alarm("late_bet", seat) for seat in sorted(seats)]


def _sensor_fault(core: Core) -> list[Alarm]:
    seats = {seat for seat, _ in core.stale}
    if not seats:
        return []
    round_ = core.state.round
    if round_ is not None and not round_.revealed:
        affected = [round_.seats[seat] for seat in live_seats(round_) if seat in seats]
        if affected and all(seat.decision for seat in affected):
            return []
    return [Alarm("sensor_fault", min(seats) if len(seats) == 1 else 0)]
