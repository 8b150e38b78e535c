"""Reading the same orders from the public view, which the dealer's console is drawn from."""

from typing import Final

from controller.names import Bet
from controller.table.view import Move, PutBackLine, View
from hw_sim.soak.referee.orders import (
    AnteList,
    Cash,
    Claims,
    PutBackOrder,
    Shown,
    ShownLine,
    ShownOrder,
)

_UNDONE_BY_HAND: Final[dict[str, tuple[Bet, ...]]] = {
    "undo_by_hand": ("ante", "bonus"),
    "undo_main_by_hand": ("ante",),
}


def read_console(view: View) -> Shown | None:
    if view.shows_put_back and view.last and (listed := view.last.put_back):
        lines = (
            _line(seat, line)
            for line in listed.lines[listed.done :]
            if line.move or line.bet != "ante"
            for seat in line.seats
        )
        return PutBackOrder(tuple(lines), listed.in_doubt, listed.lines[-1].unaided)
    if view.antes_to_pay:
        return AnteList.of(
            (seat, Cash(each.ante) if each.ante else Cash(antes=1), bool(each.order.undo))
            for seat, each in view.results_shown.items()
        )
    if view.state != "settling" or not view.showing:
        return None
    result = view.seat(view.showing).result
    assert result is not None
    order = result.order
    due = Cash(bets_returned=int("jackpot" in order.due.returns))
    for move in order.due.moves:
        due = due.plus(_cash(move))
    undone = tuple(bet for step in order.steps for bet in _UNDONE_BY_HAND.get(step, ()))
    return ShownOrder(
        view.showing,
        due,
        in_doubt=bool(order.undo),
        returns_stakes="return_bets" in order.steps,
        undoes_by_hand=undone,
        returns_bonus="bonus" in order.due.returns,
        capped=result.capped,
    )


def read_console_claims(view: View) -> Claims:
    """The stakes that the console's list of antes, or of a void, gives for checking."""
    if view.antes_to_pay:
        listed = view.results_shown.items()
        return Claims(stakes=tuple((seat, "ante", each.ante) for seat, each in listed))
    lines = _void_list(view)
    return Claims(
        stakes=tuple((line.seats[0], line.bet, line.stake) for line in lines if line.stake)
    )


def seats_to_put_back(view: View) -> set[int]:
    """Those for which a void's list moves chips, or may."""
    return {line.seats[0] for line in _void_list(view) if line.move}


def _void_list(view: View) -> tuple[PutBackLine, ...]:
    return view.last.put_back.lines if view.last and view.last.put_back else ()


def _line(seat: int, line: PutBackLine) -> ShownLine:
    if line.move:
        return ShownLine(seat, _cash(line.move), bool(line.option))
    return ShownLine(seat, Cash(bets_returned=1))


def _cash(move: Move) -> Cash:
    if move.bet == "bonus":
        return Cash(bonus=move.amount, bonus_stakes=move.antes)
    return Cash(move.amount, move.antes) if move.bet == "ante" else Cash(jackpot=move.amount)
