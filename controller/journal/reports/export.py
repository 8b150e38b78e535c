"""Amounts as text, and a finished round in the JSON shape that `history` and `bench` print."""

from typing import Any

from controller.money import MILLION, Currency
from controller.table.records import RoundPlayed, SeatResult


def money(cents: int | None, currency: Currency) -> str | None:
    """An amount as text, or None when it is not known."""
    return None if cents is None else currency.text(cents)


def exact_money(microcents: int, currency: Currency) -> str:
    """A ledger amount as text, with any fraction of a cent, so that its sums can be checked."""
    cents, fraction = divmod(abs(microcents), MILLION)
    text = ("-" if microcents < 0 else "") + currency.text(cents)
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
        "net_antes": seat.net_antes,
        "jackpot_bet": seat.jackpot_bet,
        "jackpot_won": money(seat.jackpot_won, currency),
        **({"capped": True} if seat.capped else {}),
    }


def round_json(played: RoundPlayed, currency: Currency) -> dict[str, Any]:
    dealer = played.dealer
    return {
        "type": "round",
        "round": played.number,
        "status": played.status,
        "meter": money(played.meter, currency),
        "dealer": {"cards": list(dealer.cards), "hand": dealer.hand, "qualifies": dealer.qualifies},
        "seats": [seat_json(seat, currency) for seat in played.seats],
    }
