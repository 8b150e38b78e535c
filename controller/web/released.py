"""Fields of the public view that release 0.1.0 gave and programs may read, made from today's."""

from typing import Any

from controller.bets.results import total
from controller.journal.reports.export import money
from controller.money import NO_CENTS, Currency
from controller.names import ENVY
from controller.table.view import ResultView, SeatView, Transfer, View


def released_fields(value: object, currency: Currency) -> dict[str, Any]:
    match value:
        case View():
            return {"meter": money(value.meter, currency)}
        case SeatView():
            return {"jackpot": value.jackpot}
        case ResultView():
            return _result(value, currency)
    return {}


def _result(result: ResultView, currency: Currency) -> dict[str, Any]:
    order, prize = result.order, next(iter(result.prizes), None)
    done, correction = order.stage == "done", order.stage == "correction"

    def due(transfer: Transfer, *, done: bool, correction: bool) -> dict[str, Any]:
        main, jackpot = transfer.on("ante"), transfer.on("jackpot")
        unknown = (main is not None and main.antes) or result.net is None
        return {
            "net": None if unknown else currency.text(main.amount if main else NO_CENTS),
            "net_antes": transfer.net_antes,
            "jackpot": currency.text(jackpot.amount if jackpot else NO_CENTS),
            "done": done,
            "correction": correction,
        }

    was_settled = order.stage != "first"
    return {
        "prize_status": prize.status if prize else None,
        "prize": money(prize.amount if prize else NO_CENTS, currency),
        "envy": currency.text(total(award for award in result.awards if award.source == ENVY)),
        "returns_jackpot_bet": "jackpot" in order.due.returns,
        "due": due(order.due, done=done, correction=correction),
        "unsure": due(order.undo[-1], done=False, correction=was_settled) if order.undo else None,
    }
