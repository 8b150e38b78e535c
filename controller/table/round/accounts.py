"""What has changed hands with each seat. Every order comes from here, and nothing else writes it.

An order may have been acted on from the moment that it is displayed, and is known to have been at
NEXT. The table says after every event what is on the display. An order that leaves it in any other
way becomes a doubt, and the seat's next order says to undo it first.
"""

from collections.abc import Iterable
from typing import Final, Literal

from controller.bets.arithmetic import SIDE_BETS
from controller.bets.main_game import worth
from controller.bets.results import SeatResult, total
from controller.money import NO_CENTS, Cents
from controller.names import Bet, Place
from controller.table.state import Account, Accounts, Displayed, Position, Round
from controller.table.view import Move, Order, PutBackLine, Transfer

_BETS: Final[tuple[Bet, ...]] = ("ante", *SIDE_BETS)
_UNTOUCHED: Final = Position()
_ANTE_TAKEN: Final = Position(net_antes=-1, by_felt=-1)


def open_accounts(seats: Iterable[int]) -> Accounts:
    return Accounts({seat: Account() for seat in seats})


def see_ante(round_: Round, seat: int, *, taken: bool) -> None:
    """Before REVEAL no order is given: the sensors say whether a folded ante has been taken."""
    round_.accounts.seats[seat].settled = _ANTE_TAKEN if taken else None


def see_void(round_: Round, seat: int, covered: Iterable[Place]) -> None:
    """Note how the felt lies when a hand is voided before REVEAL."""
    account, spots = round_.accounts.seats[seat], {spot for at, spot in covered if at == seat}
    account.unswept = tuple(bet for bet in SIDE_BETS if bet in spots)
    if account.settled is None and "ante" not in spots:
        account.doubts = [_ANTE_TAKEN]  # it has gone, but no one saw a fold


def lose_records(round_: Round) -> None:
    """Play may have gone further than the records do, so any order may have been carried out."""
    accounts = round_.accounts
    if round_.played is not None and round_.played.status == "void":
        accounts.put_back_in_doubt = has_put_back(round_)
    else:
        accounts.records_lost = True
        _doubt_every_order(round_)


def _doubt_every_order(round_: Round) -> None:
    """This goes on until the round has its result, and every prize its price."""
    result = round_.result
    if result is None:
        return
    for seat, account in round_.accounts.seats.items():
        _doubt(account, _target(round_, seat))
    waiting = [prize for _, prize in result.prizes("pending", "open")]
    round_.accounts.records_lost = any(p.status == "open" or p.amount is None for p in waiting)


def _doubt(account: Account, position: Position) -> None:
    if position not in (account.settled, *account.doubts):
        account.doubts.append(position)


def display(round_: Round, what: int | Literal["put_back"] | None) -> bool:
    """Say which seat's order, or list, is now on the display. True if that interrupts another."""
    accounts = round_.accounts
    if accounts.records_lost:
        _doubt_every_order(round_)
    shown = _displayed(round_, what) if isinstance(what, int) else what
    was, accounts.displayed = accounts.displayed, shown
    if was is None or was == shown:
        return False
    if isinstance(was, Displayed):
        _doubt(accounts.seats[was.seat], was.position)
    else:
        accounts.put_back_in_doubt = True
    return True


def _displayed(round_: Round, seat: int) -> Displayed | None:
    if not has_order(round_, seat):
        return None
    return Displayed(seat, _target(round_, seat), round_.wagers[seat].ante)


def confirm(round_: Round, seat: int) -> None:
    """The seat's order has been carried out."""
    account = round_.accounts.seats[seat]
    account.settled, account.doubts = _target(round_, seat), []
    round_.accounts.displayed = None


def confirm_put_back(round_: Round, lines: int) -> None:
    """A console shows the whole list, so any doubt stays until its last line is confirmed."""
    accounts = round_.accounts
    accounts.put_back, accounts.displayed = lines, None
    accounts.put_back_in_doubt &= has_put_back(round_)


def has_order(round_: Round, seat: int) -> bool:
    account = round_.accounts.seats[seat]
    return bool(account.doubts) or account.settled != _target(round_, seat)


def has_put_back(round_: Round) -> bool:
    """Whether this is a void round whose list has not all been carried out."""
    is_void = round_.played is not None and round_.played.status == "void"
    return is_void and round_.accounts.put_back < len(put_back_lines(round_))


def order(round_: Round, seat: int) -> Order:
    account, target = round_.accounts.seats[seat], _target(round_, seat)
    settled = account.settled
    return Order(
        stage="first" if settled is None else "done" if settled == target else "correction",
        due=_transfer(round_, seat, target, in_money=True),
        undo=tuple(
            # Stakes that were taken are named in money; all else is undone as it was ordered.
            _transfer(round_, seat, doubt, in_money=settled is None and doubt.by_felt < 0)
            for doubt in account.doubts
        ),
    )


def put_back_lines(round_: Round) -> tuple[PutBackLine, ...]:
    """What a void round has to undo, highest seat first, and then the stakes to return."""
    orders = {seat: order(round_, seat) for seat in round_.wagers}
    lines = []
    for seat, given in reversed(orders.items()):
        lines += [PutBackLine((seat,), move.bet, move) for move in _apart(given.due.moves)]
        undos = (_undone(round_, doubt) for doubt in given.undo)
        for option, moves in enumerate(filter(None, undos), 1):
            lines += [PutBackLine((seat,), move.bet, move, option) for move in _apart(moves)]
    for bet in SIDE_BETS:
        if seats := tuple(seat for seat, given in orders.items() if bet in given.due.returns):
            lines.append(PutBackLine(seats, bet))
    on_felt = tuple(seat for seat, given in orders.items() if given.stage == "first")
    return (*lines, PutBackLine(on_felt, "ante"))


def _apart(moves: Iterable[Move]) -> list[Move]:
    """A line of the list has room for one sum, in money or in antes."""
    parts = ((Move(m.bet, m.amount), Move(m.bet, NO_CENTS, m.antes)) for m in moves)
    return [part for pair in parts for part in pair if part.amount or part.antes]


def _undone(round_: Round, transfer: Transfer) -> list[Move]:
    """The moves that reverse a transfer, with any stake that it returned."""
    moves = {move.bet: Move(move.bet, Cents(-move.amount), -move.antes) for move in transfer.moves}
    for bet in transfer.returns:
        moved = moves[bet].amount if bet in moves else NO_CENTS
        moves[bet] = Move(bet, Cents(moved - SIDE_BETS[bet].stake(round_.game)))
    return [move for move in moves.values() if move.amount or move.antes]


def _result(round_: Round, seat: int) -> SeatResult:
    assert round_.result is not None
    return round_.result.seats[seat]


def _target(round_: Round, seat: int) -> Position:
    """Where the seat's account stands once its result has been paid."""
    account, result = round_.accounts.seats[seat], _result(round_, seat)
    settled = account.settled
    by_figure: dict[Bet, Cents] = {}
    if result.ante is None or result.net is None or (settled is None and result.net_antes < 0):
        by_felt = result.net_antes
    else:
        by_felt = settled.by_felt if settled else 0
        by_figure["ante"] = Cents(result.net - worth(by_felt, result.ante, round_.game.rules))
    for bet in result.side_bets:
        awards = [award for award in result.awards if award.bet == bet]
        payable = [award for award in awards if award.status != "open"]
        # While a prize is open, whatever has been paid on the bet stays paid.
        waits = settled is not None and payable != awards
        by_figure[bet] = (
            settled.by_figure.get(bet, NO_CENTS) if settled and waits else total(payable)
        )
    return Position(
        net_antes=result.net_antes,
        by_felt=by_felt,
        by_figure={bet: amount for bet, amount in by_figure.items() if amount},
        returned=tuple(
            bet
            for bet in (result.side_bets if result.outcome == "void" else ())
            if SIDE_BETS[bet].swept and bet not in account.unswept
        ),
    )


def _transfer(round_: Round, seat: int, end: Position, *, in_money: bool) -> Transfer:
    """What takes the seat's account from where it is known to stand to another position."""
    start = round_.accounts.seats[seat].settled or _UNTOUCHED
    ante, rules = round_.wagers[seat].ante, round_.game.rules
    moves = []
    for bet in _BETS:
        amount = end.by_figure.get(bet, 0) - start.by_figure.get(bet, 0)
        antes = end.by_felt - start.by_felt if bet == "ante" else 0
        if antes and in_money and ante is not None:
            amount += worth(end.by_felt, ante, rules) - worth(start.by_felt, ante, rules)
            antes = 0
        if amount or antes:
            moves.append(Move(bet, Cents(amount), antes))
    returns = tuple(bet for bet in end.returned if bet not in start.returned)
    return Transfer(tuple(moves), returns, end.net_antes - start.net_antes)
