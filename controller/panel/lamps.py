"""The lamps, the meter and the buzzer, made from the public view alone."""

from collections.abc import Iterable
from typing import Final

from controller.locales import Translator
from controller.names import LAMPS, Lamp
from controller.panel.display import lcd, pad
from controller.panel.outputs import Panel, Pattern
from controller.table.view import SeatView, View

_EVERY_SEGMENT: Final = "888888.88"


def panel(view: View, say: Translator) -> Panel:
    meters, (seat_lamps, lamps) = _meters(view), lamp_patterns(view)
    return Panel(
        lcd(view, say), meters, seat_lamps, lamps, view.sound, view.sound_count, _prize(view)
    )


def lamp_patterns(view: View) -> tuple[dict[int, Pattern], dict[Lamp, Pattern]]:
    """Those of the seats' lamps, and of the table's."""
    if _is_testing(view):
        return {seat.seat: "on" for seat in view.seats}, dict.fromkeys(LAMPS, "on")
    seat_lamps = {seat.seat: _seat_lamp(seat, view) for seat in view.seats}
    patterns = seat_lamps.values()
    return seat_lamps, {
        "bets_open": "on" if view.state == "betting" else "off",
        "dealer_qualifies": "on" if view.dealer and view.dealer.qualifies else "off",
        "jackpot": "fast" if "fast" in patterns else "slow" if "slow" in patterns else "off",
        "alarm": _alarm_lamp(view),
    }


def _is_testing(view: View) -> bool:
    return view.menu is not None and view.menu.lamp_test


def no_records_panel(say: Translator, seats: Iterable[int], *, damaged: bool) -> Panel:
    """For a table that cannot open its journal, and so has no view and no meter to show."""
    cause = "lcd.records_damaged" if damaged else "lcd.nothing_is_saved"
    lines = [say("lcd.alarm.storage_fault"), "", say(cause), say("lcd.call_technician")]
    lamps: dict[Lamp, Pattern] = {lamp: "on" if lamp == "alarm" else "off" for lamp in LAMPS}
    return Panel(pad(lines), {}, dict.fromkeys(seats, "off"), lamps)


def _seat_lamp(seat: SeatView, view: View) -> Pattern:
    """Steady for a bet, slow for a fixed prize, fast for a share or one that awaits a ruling."""
    if not seat.jackpot:
        return "off"
    if (result := seat.result) is None:
        return "on"
    rules = view.game.jackpot
    prizes = [prize for prize in result.prizes if prize.status != "rejected"]
    if not prizes:
        return "off" if rules.is_forfeited(result.outcome) else "on"
    if result.hand is None or any(prize.drawn or prize.status != "won" for prize in prizes):
        return "fast"
    return "fast" if rules.paid_hands[result.hand][1].share_ppm else "slow"


def _alarm_lamp(view: View) -> Pattern:
    if view.alarms:
        return "fast" if view.alarms[0].holds else "slow"
    return "on" if view.state == "held" or view.key_on else "off"


def _meters(view: View) -> dict[str, str | None]:
    if _is_testing(view):
        return dict.fromkeys(view.meters, _EVERY_SEGMENT)
    text = view.game.currency.text
    return {name: None if amount is None else text(amount) for name, amount in view.meters.items()}


def _prize(view: View) -> tuple[str, str] | None:
    payment = view.payment if view.state == "verifying" else None
    if payment and payment.source in view.meters and payment.amount is not None:
        return payment.source, view.game.currency.text(payment.amount)
    return None
