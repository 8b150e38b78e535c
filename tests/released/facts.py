"""What a release says of its own records. Today's code is asked the same, and must agree."""

import json

from tests.released.folder import run, studtable

SLIP_LISTS = ("slips", "envy_slips", "cancelled_slips")
SLIP = ("number", "seat", "amount", "confirmed_by", "first_approved_by")
PLAY = ("rounds", "void_rounds", "hands", "antes", "handle", "win", "unknown_hands")


def picked(whole, keys):
    return {key: whole[key] for key in keys}


def verdict(data):
    found = json.loads(run("verify", "--json", "--data", data).stdout)
    return picked(found, ("ok", "records", "rounds", "head")) | {"losses": len(found["losses"])}


def totals(data):
    report = json.loads(studtable("report", "--all", "--json", "--data", data))
    return {
        "head": report["head"],
        "play": picked(report["play"], PLAY),
        "jackpot": report["jackpot"],
    }


def slips(data, rounds):
    """Those of these finished rounds, under the name of the list that `recall` has them in."""
    recalled = [
        json.loads(studtable("recall", played["round"], "--json", "--data", data))
        for played in rounds
    ]
    return {
        name: [picked(slip, SLIP) for each in recalled for slip in each[name]]
        for name in SLIP_LISTS
    }


def standing(view):
    """What a table remembers as it starts, less any amount that has no chips under it."""
    seats = {
        seat.seat: {
            "ante": seat.ante if seat.playing or "ante" in seat.covered else None,
            "bonus": seat.amounts.get("bonus") if seat.playing or "bonus" in seat.covered else None,
            "side_bets": list(seat.side_bets),
            "out_of_service": list(seat.out_of_service),
        }
        for seat in view.seats
    }
    payment = getattr(view, "payment", view)  # release 0.2.0 has the approvals on the view itself
    return {
        "round": view.round,
        "cards_drawn": view.cards_drawn,
        "closed": view.phase == "closed",
        "amending": view.amending,
        "no_shoe": view.manual,
        "dealer_name": view.dealer_name,
        "ante_limits": [view.game.rules.ante_min, view.game.rules.ante_max],
        "meters": dict(view.meters),
        "dropped_levels": dict(view.dropped_levels),
        "approvals": (payment and payment.approvals) or 0,
        "open_prizes": [[each.round, each.seat, each.amount] for each in view.open_prizes],
        "seats": {
            seat: kept
            for seat, known in seats.items()
            if (kept := {name: value for name, value in known.items() if value})
        },
    }


def stoppages(view):
    """What keeps play from going on. A later release may add to it, but never forgets one."""
    return [alarm.name for alarm in view.alarms] + (["held"] if view.state == "held" else [])
