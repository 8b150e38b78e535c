"""The table as someone standing at it would see it: read from the chips, not the controller."""

from collections import Counter
from typing import Any

from controller.bets.deal_order import HAND_SIZE, deal_order
from controller.table.view import View
from controller.web.public import view_json
from hw_sim.rig import Rig
from hw_sim.scenario.model import Press


def look(rig: Rig) -> dict[str, Any]:
    """Safe from any thread, while a verb runs."""
    board, wiring = rig.board, rig.settings.wiring
    powered = rig.running
    return {
        "powered": powered,
        "view_at_cut": None if powered else view_json(rig.view),  # the cards stay where they lie
        "seats": [
            {
                "seat": seat,
                "covered": [
                    spot for spot in rig.settings.game.spots if (seat, spot) in rig.covered
                ],
                "lamp": board.seat_lamp(seat),
            }
            for seat in wiring.seats
        ],
        "cards": _cards_out(rig.view),
        "key_on": rig.key_on,
        "pressed": next((last.button for last in rig.steps[-1:] if isinstance(last, Press)), None),
        "lamps": {name: board.lamp(name) for name in wiring.lamps},
        "buzzer": board.buzzer,
        "lcd": board.lcd_lines() if wiring.lcd else None,
        "segments": board.meter_segments() if wiring.meter else None,
    }


def _cards_out(view: View) -> dict[int, int]:
    """How many cards lie in front of each seat, and of the dealer."""
    order = deal_order((seat.seat for seat in view.seats if seat.playing), view.game.rules)
    if view.round is None:
        return {}
    if view.cards_drawn >= view.cards_needed:
        return dict.fromkeys(order, HAND_SIZE)
    return Counter(order[: view.cards_drawn])
