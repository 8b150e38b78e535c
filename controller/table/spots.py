"""Chips coming and going."""

from typing import Final

from controller.names import Place
from controller.table import alarms, results
from controller.table.core import Core
from controller.table.events import SpotsRead
from controller.table.progress import is_dealt
from controller.table.state import Alarm, Round

RAISE_STANDS_AFTER_MS: Final = 2000


def read(core: Core, event: SpotsRead) -> None:
    senses = core.senses
    first_seen = senses.unseen - event.stale
    senses.unseen -= first_seen
    changed = (event.covered ^ senses.covered) | first_seen
    senses.covered, senses.stale = event.covered, event.stale

    round_ = core.state.round
    if round_ is None or round_.revealed:
        return
    for place in sorted(changed.difference(core.state.out_of_service)):
        covered = place in event.covered
        if place[0] not in round_.seats or covered == (place in round_.covered):
            continue
        if place in first_seen and is_dealt(round_):
            alarms.raise_(core, Alarm("power_lost", holds=True), "a bet changed during the restart")
        if covered:
            _placed(core, round_, place)
        else:
            _lifted(core, round_, place, watched=place not in first_seen)


def _placed(core: Core, round_: Round, place: Place) -> None:
    seat, spot = place
    round_.covered.append(place)
    core.note("placed", seat, spot)
    if spot == "raise":
        core.senses.raise_down_ms[seat] = core.moment.now_ms
    elif spot == "ante" and not round_.seats[seat].void:
        round_.seats[seat].paid = None
    removed = alarms.active(core, "bet_removed")
    alarms.clear(core, [alarm for alarm in removed if (alarm.seat, alarm.spot) == place])


def _lifted(core: Core, round_: Round, place: Place, *, watched: bool) -> None:
    seat, spot = place
    round_.covered.remove(place)
    core.note("lifted", seat, spot)
    if not watched or round_.seats[seat].void:
        return
    if spot == "ante" and core.state.state == "deciding" and (seat, "raise") not in round_.covered:
        round_.seats[seat].paid = results.ante_taken(round_.seats[seat])
    if is_dealt(round_):
        # A raise that was down before a restart has stood long enough.
        down_ms = core.moment.now_ms - core.senses.raise_down_ms.get(seat, float("-inf"))
        removed = spot == "raise" and down_ms >= RAISE_STANDS_AFTER_MS
    else:
        removed = spot == "ante"
    if removed:
        alarms.raise_(core, Alarm("bet_removed", seat, spot=spot), spot)
