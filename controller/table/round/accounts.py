"""What has changed hands with each seat. Every order comes from here, and nothing else writes it.

An order may have been acted on from the moment that it is displayed, and is known to have been at
NEXT. The table says after every event what is on the display. An order that leaves it in any other
way becomes a doubt, and the seat's next order says to undo it first.
"""

from collections.abc import Container, Iterable
from typing import Final, Literal

from controller.bets.arithmetic import SIDE_BETS, outlives_fold
from controller.bets.main_game import worth
from controller.bets.results import SeatResult, total
from controller.money import NO_CENTS, Cents
from controller.names import Bet, Place, SideBetName
from controller.table.round.orders import complete_order
from controller.table.state import Account, Accounts, Displayed, Position, Round
from controller.table.view import Move, Order, PutBackLine, Transfer

OnDisplay = tuple[int, ...] | Literal["put_back", "by_hand"] | None
"""Some seats' orders, a void round's list, or the order to settle with no shoe."""

_BETS: Final[tuple[Bet, ...]] = ("ante", *SIDE_BETS)
_UNTOUCHED: Final = Position()
_ANTE_TAKEN: Final = Position(net_antes=-1, stakes_moved={"ante": -1})


def open_accounts(seats: Iterable[int]) -> Accounts:
    return Accounts({seat: Account() for seat in seats})


def see_ante(round_: Round, seat: int, *, taken: bool) -> None:
    """Before REVEAL no order is given: the sensors say whether a folded ante has been taken."""
    round_.accounts.seats[seat].settled = _ANTE_TAKEN if taken else None


def see_void(round_: Round, seat: int, covered: Iterable[Place]) -> None:
    """Note how the felt lies when a hand is voided before REVEAL."""
    account, spots = round_.accounts.seats[seat], {spot for at, spot in covered if at == seat}
    account.unswept = tuple(bet for bet in SIDE_BETS if bet in spots and SIDE_BETS[bet].swept)
    if account.settled is None and ("ante" not in spots or seat in round_.folded):
        account.doubts = [_ANTE_TAKEN]  # it has gone, but no one saw a fold


def lose_records(round_: Round) -> None:
    """Play may have gone further than the records do, so any order may have been carried out."""
    accounts = round_.accounts
    if round_.played is not None and round_.played.status == "void":
        accounts.put_back_in_doubt = has_put_back(round_)
    else:
        accounts.records_lost = accounts.may_repeat = True
        accounts.put_back_in_doubt = True  # it may have been voided, and now be voided again
        accounts.by_hand_in_doubt = round_.manual
        _doubt_every_order(round_)


def _doubt_every_order(round_: Round) -> None:
    """This goes on until the round has its result and its draws, and every prize its price."""
    result = round_.result
    if result is None:
        return
    for seat, account in round_.accounts.seats.items():
        _doubt(account, _target(round_, seat))
    waiting = [prize for _, prize in result.prizes("pending", "open")]
    unpriced = any(prize.status == "open" or prize.amount is None for prize in waiting)
    round_.accounts.records_lost = unpriced or round_.pricing.awaits_draw


def _doubt(account: Account, position: Position) -> None:
    if position not in (account.settled, *account.doubts):
        account.doubts.append(position)


def display(round_: Round, what: OnDisplay) -> bool:
    """Say what is now on the display. True if that is a change, which interrupts all that was."""
    accounts = round_.accounts
    if accounts.records_lost:
        _doubt_every_order(round_)
    if accounts.may_repeat and isinstance(what, tuple):
        for seat in what:
            _doubt(accounts.seats[seat], _target(round_, seat))
    if what == "by_hand":
        for seat, account in accounts.seats.items():
            account.by_hand = tuple(dict.fromkeys((*account.by_hand, *_unaided(round_, seat))))
    shown = _displayed(round_, what) if isinstance(what, tuple) else what
    if shown == accounts.displayed:
        return False
    for earlier in _seats_displayed(accounts):
        _doubt(accounts.seats[earlier.seat], earlier.position)
    # With no shoe the table never learns which seats were settled, even at NEXT.
    accounts.by_hand_in_doubt |= accounts.displayed == "by_hand"
    accounts.put_back_in_doubt |= accounts.displayed == "put_back"
    accounts.displayed = shown
    return True


def _seats_displayed(accounts: Accounts) -> tuple[Displayed, ...]:
    shown = accounts.displayed
    return (shown,) if isinstance(shown, Displayed) else shown if isinstance(shown, tuple) else ()


def _unaided(round_: Round, seat: int) -> tuple[Bet, ...]:
    """The bets that the dealer settles by hand, since no shoe read the cards."""
    stakes = _result(round_, seat).stakes_on_felt() if round_.manual else ()
    return tuple(stake.bet for stake in stakes if stake.net is None and not stake.net_stakes)


def _displayed(round_: Round, seats: Iterable[int]) -> tuple[Displayed, ...] | None:
    return tuple(_order_shown(round_, seat) for seat in seats if has_order(round_, seat)) or None


def _order_shown(round_: Round, seat: int) -> Displayed:
    wager, awards = round_.wagers[seat], tuple(each.status for each in _result(round_, seat).awards)
    return Displayed(seat, _target(round_, seat), wager.ante, wager.amounts, awards)


def is_due_only_ante(round_: Round, seat: int) -> bool:
    """Whether its whole order is to pay the ante 1 to 1, with no other order to undo first."""
    account, result = round_.accounts.seats[seat], _result(round_, seat)
    if result.outcome != "no_qualify" or account.settled is not None or result.side_results:
        return False
    shown = (each.position for each in _seats_displayed(round_.accounts) if each.seat == seat)
    is_same = all(earlier == _target(round_, seat) for earlier in (*account.doubts, *shown))
    return is_same and all(award.status == "rejected" for award in result.awards)


def confirm(round_: Round, seat: int) -> None:
    """The seat's order has been carried out."""
    account = round_.accounts.seats[seat]
    account.settled, account.doubts = _target(round_, seat), []
    account.by_hand = tuple(bet for bet in account.by_hand if bet in _unaided(round_, seat))
    round_.accounts.displayed = None


def confirm_put_back(round_: Round, lines: int) -> None:
    """A console shows the whole list, so any doubt stays until its last line is confirmed."""
    accounts = round_.accounts
    accounts.put_back, accounts.displayed = lines, None
    accounts.put_back_in_doubt &= has_put_back(round_)


def revise_put_back(round_: Round, listed: tuple[PutBackLine, ...]) -> None:
    """The lines that are done stand, and the rest of the list makes up the difference."""
    accounts, lines = round_.accounts, _whole_list(round_)
    done = listed[: accounts.put_back]
    owed: dict[tuple[int, Bet, int], Move] = {}
    for sign, line in (*((1, line) for line in lines), *((-1, line) for line in done)):
        if move := line.move:
            key = (line.seats[0], line.bet, line.option)
            was = owed.get(key, Move(line.bet, NO_CENTS))
            amount = Cents(was.amount + sign * move.amount)
            owed[key] = Move(line.bet, amount, was.antes + sign * move.antes)
    rest = [
        _put_back_line(round_, seat, part, option)
        for (seat, _, option), move in owed.items()
        for part in _apart([move])
    ]
    rest += [line for line in lines if line.move is None and line not in done]
    accounts.revised_list = (*done, *rest)
    accounts.put_back_in_doubt |= accounts.revised_list != listed


def may_have_taken(round_: Round, bet: Bet, seat: int) -> bool:
    """Whether chips have moved as they lay, so that putting them back depends on the amount."""
    account = round_.accounts.seats[seat]
    positions = (account.settled or _UNTOUCHED, *account.doubts)
    return any(each.stakes_moved.get(bet) for each in positions)


def has_order(round_: Round, seat: int) -> bool:
    account = round_.accounts.seats[seat]
    return bool(account.doubts) or (account.settled or _UNTOUCHED) != _target(round_, seat)


def has_put_back(round_: Round) -> bool:
    """Whether this is a void round whose list has not all been carried out."""
    is_void = round_.played is not None and round_.played.status == "void"
    return is_void and round_.accounts.put_back < len(put_back_lines(round_))


def order(round_: Round, seat: int) -> Order:
    account, target = round_.accounts.seats[seat], _target(round_, seat)
    settled, result, unaided = account.settled, _result(round_, seat), _unaided(round_, seat)
    outcome = result.outcome
    only_folded = settled == _ANTE_TAKEN and outcome in ("fold", "forfeit") and not result.raised
    is_done = settled == target and not (only_folded and unaided)
    was_by_hand = any(bet not in unaided for bet in account.by_hand)
    return complete_order(
        stage="done" if is_done else "first" if settled is None or only_folded else "correction",
        due=_transfer(round_, seat, target),
        undo=tuple(_transfer(round_, seat, doubt, as_ordered=True) for doubt in account.doubts),
        outcome=outcome,
        net_antes=result.net_antes,
        unaided=was_by_hand or (outcome == "void" and round_.manual and round_.revealed),
    )


def put_back_lines(round_: Round) -> tuple[PutBackLine, ...]:
    return round_.accounts.revised_list or _whole_list(round_)


def _whole_list(round_: Round) -> tuple[PutBackLine, ...]:
    """What a void round has to undo, highest seat first, and then the stakes to return."""
    orders = {seat: order(round_, seat) for seat in round_.wagers}
    lines = []
    for seat, given in reversed(orders.items()):
        undos = filter(None, (_undone(round_, doubt) for doubt in given.undo))
        for option, moves in enumerate((given.due.moves, *undos)):
            lines += [_put_back_line(round_, seat, move, option) for move in _apart(moves)]
    swept = [bet for bet in SIDE_BETS if SIDE_BETS[bet].swept]
    for bet in swept:
        if seats := tuple(seat for seat, given in orders.items() if bet in given.due.returns):
            lines.append(PutBackLine(seats, bet))
    # Whether a stake is still on the felt is plain to see, so no line names one to be returned.
    on_felt = tuple(
        seat
        for seat, given in orders.items()
        if given.stage == "first" or any(bet not in swept for bet in given.due.returns)
    )
    return (*lines, PutBackLine(on_felt, "ante", unaided=round_.manual and round_.revealed))


def _put_back_line(round_: Round, seat: int, move: Move, option: int) -> PutBackLine:
    stake = round_.wagers[seat].stake(move.bet) if may_have_taken(round_, move.bet, seat) else None
    return PutBackLine((seat,), move.bet, move, option, stake=stake)


def _apart(moves: Iterable[Move]) -> list[Move]:
    """A line of the list has room for one sum, in money or in antes."""
    parts = ((Move(m.bet, m.amount), Move(m.bet, NO_CENTS, m.antes)) for m in moves)
    return [part for pair in parts for part in pair if part.amount or part.antes]


def _undone(round_: Round, transfer: Transfer) -> list[Move]:
    """The moves that reverse a transfer, with any stake that it returned."""
    moves = {move.bet: Move(move.bet, Cents(-move.amount), -move.antes) for move in transfer.moves}
    for bet in transfer.returns:
        if SIDE_BETS[bet].swept:  # any other never left the player's side
            moved = moves[bet].amount if bet in moves else NO_CENTS
            moves[bet] = Move(bet, Cents(moved - SIDE_BETS[bet].limits(round_.game)[0]))
    return [move for move in moves.values() if move.amount or move.antes]


def _result(round_: Round, seat: int) -> SeatResult:
    assert round_.result is not None
    return round_.result.seats[seat]


def _target(round_: Round, seat: int) -> Position:
    """Where the seat's account stands once its result has been paid."""
    account, result = round_.accounts.seats[seat], _result(round_, seat)
    settled, is_void = account.settled or _UNTOUCHED, result.outcome == "void"
    stakes_moved: dict[Bet, int] = {}
    money_moved: dict[Bet, Cents] = {}
    unaided = _unaided(round_, seat)
    for bet, stake, _, net_stakes, net in result.stakes_on_felt():
        moved = settled.stakes_moved.get(bet)
        if moved is None and (bet in unaided or (is_void and bet != "ante")):
            continue
        if stake is None or (moved is None and net_stakes < 0):
            stakes_moved[bet] = net_stakes
        else:
            stakes_moved[bet] = moved or 0
            money_moved[bet] = Cents((net or 0) - _worth(round_, bet, stakes_moved[bet], stake))
    for bet in {award.bet for award in result.awards}:
        awards = [award for award in result.awards if award.bet == bet]
        money_moved[bet] = total(award for award in awards if award.status != "open")
        # While a prize is open, whatever has been paid on the bet stays paid.
        if bet in settled.money_moved and any(award.status == "open" for award in awards):
            money_moved[bet] = settled.money_moved[bet]
    stays = result.outcome == "fold" and outlives_fold(round_.game, result.side_bets)
    return Position(
        net_antes=result.net_antes,
        stakes_moved=stakes_moved,
        money_moved={bet: amount for bet, amount in money_moved.items() if amount},
        returned=_to_return(result, account, stakes_moved) if is_void else (),
        checked=stays and not round_.manual,
    )


def _to_return(
    result: SeatResult, account: Account, moved: Container[Bet]
) -> tuple[SideBetName, ...]:
    """A void hand gets back the side bets that were swept, and those that lie untouched."""
    return tuple(
        bet
        for bet in result.side_bets
        if bet not in (account.unswept if SIDE_BETS[bet].swept else moved)
    )


def _worth(round_: Round, bet: Bet, stakes: int, stake: Cents) -> Cents:
    return worth(stakes, stake, round_.game.rules) if bet == "ante" else Cents(stakes * stake)


def _transfer(round_: Round, seat: int, end: Position, *, as_ordered: bool = False) -> Transfer:
    """What takes the seat's account from where it is known to stand to another position.

    It is in money where the stake is known. An earlier order is given `as_ordered`, but for the
    stakes that it took as they lay, which are named in money too.
    """
    start, moves = round_.accounts.seats[seat].settled or _UNTOUCHED, []
    for bet in _BETS:
        amount = end.money_moved.get(bet, 0) - start.money_moved.get(bet, 0)
        was, now = start.stakes_moved.get(bet, 0), end.stakes_moved.get(bet, 0)
        stakes, took = now - was, bet not in start.stakes_moved and now < 0
        stake = round_.wagers[seat].stake(bet) if stakes else None
        if stake is not None and (took or not as_ordered):
            amount += _worth(round_, bet, now, stake) - _worth(round_, bet, was, stake)
            stakes = 0
        if amount or stakes:
            moves.append(Move(bet, Cents(amount), stakes))
    returns = tuple(bet for bet in end.returned if bet not in start.returned)
    return Transfer(tuple(moves), returns, end.net_antes - start.net_antes)
