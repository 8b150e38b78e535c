"""The lamps, the meter and the buzzer, made from the public view alone."""

from collections.abc import Iterable
from typing import Final

from controller.names import LAMPS, Lamp
from controller.panel.outputs import Panel, Pattern
from controller.table import words
from controller.table.display import lcd, pad
from controller.table.view import SeatView, View
from controller.table.voice import Voice

_EVERY_SEGMENT: Final = "888888.88"


def panel(view: View, say: Voice) -> Panel:
    seat_lamps: dict[int, Pattern]
    lamps: dict[Lamp, Pattern]
    if view.menu is not None and view.menu.lamp_test:
        meter: str | None = _EVERY_SEGMENT
        seat_lamps = {seat.seat: "on" for seat in view.seats}
        lamps = dict.fromkeys(LAMPS, "on")
    else:
        meter = _meter(view)
        seat_lamps = {seat.seat: _seat_lamp(seat, view) for seat in view.seats}
        patterns = seat_lamps.values()
        lamps = {
            "bets_open": "on" if view.state == "betting" else "off",
            "dealer_qualifies": "on" if view.dealer and view.dealer.qualifies else "off",
            "jackpot": "fast" if "fast" in patterns else "slow" if "slow" in patterns else "off",
            "alarm": _alarm_lamp(view),
        }
    return Panel(lcd(view, say), meter, seat_lamps, lamps, view.sound, view.sound_count)


def no_records_panel(say: Voice, seats: Iterable[int], *, damaged: bool) -> Panel:
    """For a table that cannot open its journal, and so has no view and no meter to show."""
    cause = words.RECORDS_DAMAGED if damaged else words.NOTHING_IS_SAVED
    lines = [say(words.ALARM_TITLES["storage_fault"]), "", say(cause), say(words.CALL_TECHNICIAN)]
    lamps: dict[Lamp, Pattern] = {lamp: "on" if lamp == "alarm" else "off" for lamp in LAMPS}
    return Panel(pad(lines), None, dict.fromkeys(seats, "off"), lamps)


def _seat_lamp(seat: SeatView, view: View) -> Pattern:
    """Steady for a bet, slow for a fixed prize, fast for a share or one that awaits a ruling."""
    result = seat.result
    if not seat.jackpot or (result is not None and result.outcome == "fold"):
        return "off"
    if result is None or result.hand is None or result.prize_status in (None, "rejected"):
        return "on"
    is_share = view.game.jackpot.prizes[result.hand].share_ppm
    return "fast" if is_share or result.prize_status != "won" else "slow"


def _alarm_lamp(view: View) -> Pattern:
    if view.alarms:
        return "fast" if view.alarms[0].holds else "slow"
    return "on" if view.state == "held" or view.key_on else "off"


def _meter(view: View) -> str | None:
    amount = view.meter
    if view.state == "verifying":
        result = next(seat.result for seat in view.seats if seat.seat == view.showing)
        if result is not None and result.prize is not None:
            amount = result.prize
    return None if amount is None else view.game.currency.text(amount)
