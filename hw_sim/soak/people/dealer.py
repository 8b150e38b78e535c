"""The dealer's hands. They know what they read, and what they have moved since a seat's NEXT."""

from hw_sim.soak.floor import Floor
from hw_sim.soak.referee.console_reader import read_console
from hw_sim.soak.referee.order_log import OrderLog
from hw_sim.soak.referee.orders import NOTHING, Cash, Line, Order, PutBackOrder
from hw_sim.soak.referee.seat import Seat
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import ViolationError


class Dealer:
    def __init__(self, floor: Floor, truth: Truth) -> None:
        self._floor = floor
        self._seats = truth.seats
        self._bet = truth.game.jackpot.bet
        self._log = OrderLog(truth, floor.lcd_parser)
        self._put_back: dict[Line, Cash] = {}
        """What has moved for each line of a void's list that is not yet confirmed."""
        self.shown: Order | PutBackOrder | None = None

    def glance(self, lcd: list[str]) -> None:
        """At any sight of an order, the dealer may carry it out, begin to, or leave it."""
        floor = self._floor
        shown = self._log.see(lcd, floor.watch.starts)
        is_new, self.shown = shown != self.shown, shown
        if shown is None or not floor.chance(0.5 if is_new else 0.2):
            return
        order = self._from_console(shown) if floor.chance(0.15) else shown
        if order.in_doubt and floor.chance(0.4):
            self._undo(order)
        else:
            self._follow(order, "at_sight")

    def finish(self) -> bool:
        """Carry out the order on display if that is still to do, and confirm it, or try to."""
        floor, order = self._floor, self.shown
        assert order is not None
        at_console = floor.chance(0.1 if isinstance(order, Order) else 0.3)
        if at_console:
            order = self._from_console(order)
        self._follow(order, "before_next")
        taken = floor.confirm(at_console=at_console)
        if taken:
            self._log.confirm(order)
            self._forget(order)
        floor.check_outputs()
        return taken

    def close_round(self) -> None:
        self._log.is_closed = True

    def _from_console(self, shown: Order | PutBackOrder) -> Order | PutBackOrder:
        order = read_console(self._floor.rig.view)
        if isinstance(order, PutBackOrder) and isinstance(shown, PutBackOrder):
            self._log.check_list(order)
            agrees = shown == order._replace(lines=order.lines[: len(shown.lines)])
        else:
            agrees = isinstance(order, Order) and shown[:5] == order[:5]
        if order is None or not agrees:
            raise ViolationError("payout", f"the display says {shown}, and the console {order}")
        self._floor.tally.orders["read_on_console"] += 1
        return order

    def _undo(self, order: Order | PutBackOrder) -> None:
        tally = self._floor.tally.orders
        if isinstance(order, PutBackOrder):
            while self._put_back:
                line, moved = self._put_back.popitem()
                self._move(self._seats[line.seat], moved.reversed())
                tally["list_undone"] += 1
        elif (seat := self._seats.get(order.seat)) and seat.moved != NOTHING:
            self._move(seat, seat.moved.reversed())
            seat.moved = NOTHING
            tally["undone" if order.undo is None else "undone_as_named"] += 1

    def _follow(self, order: Order | PutBackOrder, when: str) -> None:
        if order.in_doubt:
            self._undo(order)
        if isinstance(order, PutBackOrder):
            for line in order.lines:
                self._follow_line(line)
        # Until the ante is entered, nobody can say what `CAP?` comes to.
        elif (seat := self._seats.get(order.seat)) and seat.moved == NOTHING and not order.may_cap:
            seat.moved = seat.as_it_lies(order)
            self._move(seat, seat.moved)
            self._floor.tally.orders[when] += 1

    def _follow_line(self, line: Line) -> None:
        seat, move = self._seats[line.seat], line.due
        if line in self._put_back:
            return
        if line.conditional:
            undone = move.reversed().as_one_sum(self._bet)
            on_bet = seat.moved.on_bonus() if any(move.on_bonus()) else seat.moved.on_main_game()
            parts = [seat.moved.on_jackpot()] if move.jackpot else on_bet.parts()
            moved = [part for part in parts if seat.as_named(part).as_one_sum(self._bet) == undone]
            if not moved:
                return
            move = moved[0].reversed()
        self._put_back[line] = move
        self._move(seat, move)
        self._floor.tally.orders["if_settled" if line.conditional else "put_back"] += 1

    def _forget(self, order: Order | PutBackOrder) -> None:
        if isinstance(order, Order):
            self._seats[order.seat].moved = NOTHING
            return
        for line in order.lines:
            moved, seat = self._put_back.pop(line, NOTHING), self._seats[line.seat]
            if line.conditional:
                seat.moved = seat.moved.plus(moved)

    def _move(self, seat: Seat, cash: Cash) -> None:
        seat.chips = seat.chips.plus(cash)
