"""The alarms that simply follow a condition: they stand while it does."""

from controller.table.alarms import Alarms
from controller.table.inputs import LiveInputs
from controller.table.round import count, hands
from controller.table.state import Alarm, Round


def follow(alarms: Alarms, round_: Round | None, inputs: LiveInputs) -> None:
    """Bring the alarms that follow a condition into line with it."""
    wanted = _unread_cards(round_)
    if round_ is not None and count.is_asked(round_) and not alarms.named("extra_card"):
        wanted.append(Alarm("check_deal"))
    if inputs.has_read:
        wanted += _late_bets(round_, inputs) + _sensor_fault(round_, inputs)
    if not wanted and not alarms.active:
        return
    watched = ["unread_card", "check_deal"]
    if inputs.has_read:
        watched += ["late_bet", "sensor_fault"]
    alarms.clear(
        alarm
        for alarm in alarms.active
        if alarm.name in watched and not any(alarm.cause == other.cause for other in wanted)
    )
    for alarm in wanted:
        alarms.raise_(alarm)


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
