"""Reading the same orders from the public view, which the dealer's console is drawn from."""

from controller.table.view import Move, View
from hw_sim.soak.referee.orders import Cash, Line, Order, PutBackOrder


def read_console(view: View) -> Order | PutBackOrder | None:
    if view.shows_put_back and view.last and (listed := view.last.put_back):
        lines = (
            Line(seat, _cash(line.move) if line.move else Cash(bets_returned=1), bool(line.option))
            for line in listed.lines[listed.done :]
            if line.move or line.bet != "ante"
            for seat in line.seats
        )
        return PutBackOrder(tuple(lines), listed.in_doubt)
    if view.state != "settling" or not view.showing:
        return None
    result = view.seat(view.showing).result
    assert result is not None
    order = result.order
    due = Cash(bets_returned=len(order.due.returns))
    for move in order.due.moves:
        due = due.plus(_cash(move))
    return Order(
        view.showing,
        due,
        in_doubt=bool(order.undo),
        folded=order.stage == "first" and result.outcome == "fold",
        returns_stakes=order.stage == "first" and result.outcome == "void",
        capped=result.capped,
        may_cap=result.may_cap,
    )


def _cash(move: Move) -> Cash:
    return Cash(move.amount, move.antes) if move.bet == "ante" else Cash(jackpot=move.amount)
