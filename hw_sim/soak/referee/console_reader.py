"""Reading the same orders from the public view, which the dealer's console is drawn from."""

from controller.table.view import Move, PutBackLine, View
from hw_sim.soak.referee.orders import Cash, Line, Order, PutBackOrder


def read_console(view: View) -> Order | PutBackOrder | None:
    if view.shows_put_back and view.last and (listed := view.last.put_back):
        lines = (
            _line(seat, line)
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
    due = Cash(bets_returned=int("jackpot" in order.due.returns))
    for move in order.due.moves:
        due = due.plus(_cash(move))
    by_hand = order.unaided and order.stage != "done" and not (due.amount or due.antes)
    return Order(
        view.showing,
        due,
        in_doubt=bool(order.undo),
        returns_stakes=result.outcome == "void" and (order.stage == "first" or by_hand),
        folded=result.outcome == "fold",
        returns_bonus="bonus" in order.due.returns,
        capped=result.capped,
        may_cap=result.may_cap,
    )


def _line(seat: int, line: PutBackLine) -> Line:
    if line.move:
        return Line(seat, _cash(line.move), bool(line.option))
    is_bonus = line.bet == "bonus"
    return Line(seat, Cash(bets_returned=int(not is_bonus)), returns_bonus=is_bonus)


def _cash(move: Move) -> Cash:
    if move.bet == "bonus":
        return Cash(bonus=move.amount, bonus_stakes=move.antes)
    return Cash(move.amount, move.antes) if move.bet == "ante" else Cash(jackpot=move.amount)
