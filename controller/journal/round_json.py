"""Amounts as text, and a finished round in the JSON shape that `history` and `bench` print."""

from typing import Any

from controller.bets.results import LateAnte, SeatResult, SideResult
from controller.journal.days import Calendar
from controller.money import MILLION, Cents, Currency, Microcents
from controller.table.records import RoundPlayed


def money(cents: Cents | None, currency: Currency) -> str | None:
    """An amount as text, or None when it is not known."""
    return None if cents is None else currency.text(cents)


def exact_money(microcents: Microcents, currency: Currency) -> str:
    """A ledger amount as text, with any fraction of a cent, so that its sums can be checked."""
    cents, fraction = divmod(abs(microcents), MILLION)
    text = ("-" if microcents < 0 else "") + currency.text(Cents(cents))
    if not fraction:
        return text
    return text + ("" if currency.decimals else ".") + f"{fraction:06}".rstrip("0")


def seat_json(seat: SeatResult, currency: Currency) -> dict[str, Any]:
    return {
        "seat": seat.seat,
        "cards": list(seat.cards),
        "hand": seat.hand,
        "outcome": seat.outcome,
        "ante": money(seat.ante, currency),
        "net": money(seat.net, currency),
        "net_antes": None if seat.outcome == "manual" else seat.net_antes,
        "jackpot_bet": seat.jackpot_bet,
        "jackpot_won": money(seat.jackpot_won, currency),
        "awards": [
            {"from": award.source, "amount": money(award.amount, currency)}
            for award in seat.awards
            if award.status not in ("rejected", "open")
        ],
        **({"capped": True} if seat.capped else {}),
        **({"late_ante": _late_json(seat.late, currency)} if seat.late else {}),
        **({"keyed": True} if seat.keyed else {}),
        **{bet: _side_json(side, currency) for bet, side in seat.side_results.items()},
    }


def _side_json(side: SideResult, currency: Currency) -> dict[str, Any]:
    return {
        "bet": money(side.stake, currency),
        "hand": side.hand,
        "net": money(side.net, currency),
        **({"late": _late_json(side.late, currency)} if side.late else {}),
    }


def _late_json(late: LateAnte, currency: Currency) -> dict[str, Any]:
    return {"was": money(late.ante, currency), "net_was": money(late.net, currency)}


def round_json(played: RoundPlayed, currency: Currency, calendar: Calendar) -> dict[str, Any]:
    dealer = played.dealer
    return {
        "type": "round",
        "round": played.number,
        "at": calendar.text(played.started_ms),
        "dealer_name": played.dealer_name,
        "status": played.status,
        "meter": money(played.meter, currency),
        "meters": {name: money(meter, currency) for name, meter in played.meters.items()},
        "dealer": {"cards": list(dealer.cards), "hand": dealer.hand, "qualifies": dealer.qualifies},
        "seats": [seat_json(seat, currency) for seat in played.seats],
    }
