"""The table as someone standing at it would see it. No card that is face down is named."""

from typing import Any, Final

from controller.bets.deal_order import BURN
from controller.money import Cents
from controller.names import DEALER, Spot
from controller.table.view import SeatView, View
from controller.web.public import view_json
from hw_sim.board import Board
from hw_sim.rig import Rig, menu
from hw_sim.scenario.model import Press
from hw_sim.virtual_table.world import DealtCards, Faces, World

FACE_DOWN: Final = "down"


def look(rig: Rig, world: World) -> dict[str, Any]:
    """Safe from any thread, while a verb runs."""
    board, wiring, view, deal = rig.board, rig.settings.wiring, rig.view, world.deal
    powered = rig.running
    lcd = rig.lcd_without_pin()
    seats = [
        {
            "seat": seat,
            "chips": {
                spot: _worth(view, world, seat, spot)
                for spot in rig.settings.game.spots
                if (seat, spot) in rig.covered
            },
            "lamp": board.seat_lamp(seat),
            **_hand(deal, view.seat(seat), (seat, "ante") in rig.covered),
        }
        for seat in wiring.seats
    ]
    return {
        "powered": powered,
        "view_at_cut": None if powered else view_json(view),
        "spots": rig.settings.game.spots,
        "seats": seats,
        "dealer": _dealers_hand(deal, view, world.scripted) if deal else [],
        "dealt": len(deal.cards) if deal else 0,
        "discards": len([*world.discards, *world.checked, *(deal.hand(BURN) if deal else ())]),
        "in_packets": view.game.rules.deal == "packets",
        "to_draw": world.to_draw,
        "key_on": rig.key_on,
        "pressed": next((last.button for last in rig.steps[-1:] if isinstance(last, Press)), None),
        "lamps": {name: board.lamp(name) for name in wiring.lamps},
        "buzzer": board.buzzer,
        "lcd": lcd if wiring.lcd else None,
        "dialling": menu.is_dialling(lcd),
        "meters": _meters(board),
    }


def peek(world: World, seat: int) -> Faces:
    """A player's own cards. They come from the felt, and never from the controller."""
    return world.deal.hand(seat) if world.deal else []


def _worth(view: View, world: World, seat: int, spot: Spot) -> str | None:
    if spot == "jackpot":
        return view.game.currency.text(view.game.jackpot.bet)
    raised = spot == "raise"
    stake = world.stakes.get((seat, "ante" if raised else spot))
    if spot in ("ante", "raise"):
        stake = view.game.rules.fixed_ante or stake
    return None if stake is None else view.game.currency.text(Cents(stake * (2 if raised else 1)))


def _dealers_hand(deal: DealtCards, view: View, scripted: bool) -> Faces:
    """A scenario's deal may be miscounted, so its up card is turned when the sign shows it."""
    up_card = None if scripted and view.up_card is None else view.game.rules.up_card
    return [
        card if deal.turned or position == up_card else FACE_DOWN
        for position, card in enumerate(deal.hand(DEALER), 1)
    ]


def _hand(deal: DealtCards | None, seat: SeatView, has_ante: bool) -> dict[str, Any]:
    """A folded hand is taken away, unless it stays for a side bet."""
    if deal is None:
        return {"cards": [], "folded": False, "stacked": None}
    cards = deal.hand(seat.seat)
    if deal.antes_at_reveal is not None:
        has_ante = seat.seat in deal.antes_at_reveal
    is_dealt = bool(cards) and len(deal.cards) == len(deal.order)
    folded = is_dealt and not has_ante and seat.decision != "raise"
    if folded and not seat.stays:
        cards = []
    elif seat.void or seat.forfeited or not deal.turned:
        cards = [FACE_DOWN] * len(cards)
    stacked = deal.stacked.name if deal.stacked and deal.stacked.seat == seat.seat else None
    return {"cards": cards, "folded": folded, "stacked": stacked}


def _meters(board: Board) -> list[dict[str, Any]]:
    """Each has an equal part of the chain."""
    texts, segments = board.meter_texts(), board.meter_segments()
    width = len(segments) // max(1, len(texts))
    return [
        {"name": name, "text": text, "segments": segments[at * width : (at + 1) * width]}
        for at, (name, text) in enumerate(texts.items())
    ]
