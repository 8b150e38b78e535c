"""A finished round as the `expect_round` step sees it."""

from typing import Any, Final

from controller.felt_bets import FELT_BETS
from controller.journal.round_json import money, seat_json
from controller.money import Currency
from controller.table.records import RoundPlayed
from hw_sim.scenario.expectations import Expected
from hw_sim.scenario.model import ExpectRound

_SEAT_FIELDS: Final = ("outcome", "ante", "net", "net_antes")
_FELT_BET_FIELDS: Final = ("bet", "hand", "net")


def round_report(played: RoundPlayed, currency: Currency) -> dict[str, Any]:
    """A round as the step names its parts."""
    return {
        "status": played.status,
        "meters": {name: money(meter, currency) for name, meter in played.meters.items()},
        "dealer": list(played.dealer.cards),
        "seats": {seat.seat: seat_json(seat, currency) for seat in played.seats},
    }


def expectation(played: RoundPlayed, currency: Currency) -> ExpectRound:
    """All that a replay must repeat. What a shared pool pays is not the table's to repeat."""
    report, own = round_report(played, currency), not played.linked
    wanted = {"status": True, "meters": own and played.meters, "dealer": played.dealer.hand}
    seats = {}
    for number, seat in report["seats"].items():
        bets = [bet for bet in FELT_BETS if bet in seat]
        for bet in bets:
            seat[bet] = {field: seat[bet][field] for field in _FELT_BET_FIELDS}
        fields = {"cards": seat["hand"]} | dict.fromkeys(_SEAT_FIELDS, True)
        fields |= {"awards": own and seat["jackpot_bet"]} | dict.fromkeys(bets, True)
        seats[number] = _expected(seat, fields)
    return ExpectRound(played.number, _expected(report, wanted), seats)


def _expected(report: dict[str, Any], wanted: dict[str, Any]) -> tuple[Expected, ...]:
    return tuple(Expected(field, report[field]) for field, applies in wanted.items() if applies)
