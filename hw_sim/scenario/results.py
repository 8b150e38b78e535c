"""The `expect_round` step: what a finished round must have come to."""

from typing import Any, Final

from controller.journal.reports.export import money, seat_json
from controller.money import Currency
from controller.settings.model import Settings
from controller.settings.node import Node
from controller.settings.values import parse_integer, parse_money
from controller.table.records import RoundPlayed
from hw_sim.scenario.fields import by_seat, read_hand, read_result_expect
from hw_sim.scenario.model import Expected, ExpectRound
from hw_sim.scenario.start import MAX_ROUND

_BONUS_FIELDS: Final = ("bet", "hand", "net")


def read_expect_round(node: Node, settings: Settings) -> ExpectRound:
    keys = node.fields(["round"], optional=("status", "meters", "dealer", "seats"))
    number, seats = keys.pop("round"), keys.pop("seats", None)
    return ExpectRound(
        number.read(parse_integer, 1, MAX_ROUND),
        tuple(Expected(key, _value(key, at, settings), line=at.line) for key, at in keys.items()),
        {
            seat: read_result_expect(each, settings)
            for seat, each in (by_seat(seats, settings) if seats else {}).items()
        },
    )


def _value(field: str, node: Node, settings: Settings) -> object:
    if field == "status":
        return node.choice(("settled", "void"))
    if field == "dealer":
        return list(read_hand(node))
    currency, meters = settings.game.currency, node.fields(optional=settings.game.jackpot.meters)
    return {name: currency.text(each.read(parse_money, currency)) for name, each in meters.items()}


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
        if "bonus" in seat:
            seat["bonus"] = {field: seat["bonus"][field] for field in _BONUS_FIELDS}
        fields = {"cards": seat["hand"], "outcome": True, "net": True, "net_antes": True}
        fields |= {"awards": own and seat["jackpot_bet"], "bonus": "bonus" in seat}
        seats[number] = _expected(seat, fields)
    return ExpectRound(played.number, _expected(report, wanted), seats)


def _expected(report: dict[str, Any], wanted: dict[str, Any]) -> tuple[Expected, ...]:
    return tuple(Expected(field, report[field]) for field, applies in wanted.items() if applies)
