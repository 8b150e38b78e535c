"""What an order says besides its sums. It is decided here, so each display only has to word it."""

from controller.poker.hands import Outcome
from controller.table.view import Order, Stage, Step, Transfer


def complete_order(
    stage: Stage,
    due: Transfer,
    undo: tuple[Transfer, ...],
    *,
    outcome: Outcome,
    net_antes: int,
    unaided: bool,
) -> Order:
    """With `unaided`, the dealer has settled by hand a bet that the table now has a result for."""
    undoes, moves_ante = unaided and stage != "done", due.on("ante") is not None
    loses_only_ante = outcome in ("fold", "forfeit") and net_antes == -1
    needed: dict[Step, bool] = {
        "undo_by_hand": undoes and outcome != "fold",
        "undo_main_by_hand": undoes and outcome == "fold",
        "return_bets": outcome == "void" and (stage == "first" or (undoes and not moves_ante)),
        "return_raise": loses_only_ante and stage == "first" and moves_ante,
    }
    moved = tuple(each for each in undo if each.moves or each.returns)
    is_repeat = all((each.moves, each.returns) == (due.moves, due.returns) for each in moved)
    steps = tuple(step for step, is_needed in needed.items() if is_needed)
    return Order(stage, due, undo, () if is_repeat else moved, steps)
