"""The dealer's hands. They know what they read, and what they have moved since a seat's NEXT."""

from hw_sim.soak.careless_world import CarelessWorld
from hw_sim.soak.referee.console_reader import read_console, read_console_claims
from hw_sim.soak.referee.order_log import OrderLog
from hw_sim.soak.referee.orders import (
    NOTHING,
    AnteList,
    Cash,
    PutBackOrder,
    Shown,
    ShownLine,
    ShownOrder,
    is_whole,
    seat_orders,
)
from hw_sim.soak.referee.question_parser import QuestionParser
from hw_sim.soak.referee.seat import TrueSeat
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import ViolationError


class ObedientDealer:
    def __init__(self, world: CarelessWorld, truth: Truth) -> None:
        self._world = world
        self._truth = truth
        self._seats = truth.seats
        self._bet = truth.game.jackpot.bet
        self._log = OrderLog(truth, world.lcd_parser)
        self._question_parser = QuestionParser(world.lcd_parser, truth)
        self._put_back: dict[ShownLine, Cash] = {}
        """What has moved for each line of a void's list that is not yet confirmed."""
        self._by_hand_since: int | None = None
        """While the display says to settle by hand, the start of the table that it has since."""
        self.shown: Shown | None = None

    def glance(self, lcd: list[str]) -> None:
        """At any sight of an order, the dealer may carry it out, begin to, or leave it."""
        world = self._world
        shown = self._log.see(lcd, world.watch.starts, world.rig.view.order_page)
        is_new, self.shown = shown != self.shown, shown
        if self._truth.manual and not self._log.is_closed:
            self._settle_by_hand(lcd)
        if shown is None or not world.chance(0.5 if is_new else 0.2):
            return
        if not self._truth.agrees_with(self._question_parser.claims(lcd)):
            return
        at_console = is_whole(shown) and world.chance(0.15) and self._console_agrees()
        order = self._from_console(shown) if at_console else shown
        if order.in_doubt and world.chance(0.4):
            self._undo(order)
        else:
            self._follow(order, "at_sight")

    def finish(self) -> bool:
        """Carry out the order on display if that is still to do, and confirm it, or try to."""
        world, order = self._world, self.shown
        assert order is not None
        at_console = (
            world.chance(0.3 if isinstance(order, PutBackOrder) else 0.1) and self._console_agrees()
        )
        return self._finish(
            self._from_console(order) if at_console else order, at_console=at_console
        )

    def turn_page(self) -> None:
        """Any antes that this page lists are paid first."""
        if self.shown:
            self._follow(self.shown, "before_page_turned")
        self._world.tally.orders["page_turned"] += 1
        self._world.press("next")

    def finish_at_console(self) -> bool:
        """The console has the whole of an order that takes the display several pages."""
        order = read_console(self._world.rig.view)
        assert order is not None
        self._log.see_whole(order)
        return self._finish(order, at_console=True)

    def _finish(self, order: Shown, *, at_console: bool) -> bool:
        self._follow(order, "before_next")
        taken = self._world.confirm(at_console=at_console)
        if taken:
            self._log.confirm(order)
            self._forget(order)
            if isinstance(order, AnteList):
                self._truth.five_are_passed = True
                self._world.tally.orders["antes_in_doubt" if order.in_doubt else "antes"] += 1
        self._world.check_outputs()
        return taken

    def _settle_by_hand(self, rows: list[str]) -> None:
        """The dealer does it at first sight, and all over again unless the display says not to."""
        say, starts = self._world.lcd_parser.say, self._world.watch.starts
        is_ordered = self._world.lcd_parser.is_by_hand(rows)
        is_new, self._by_hand_since = self._by_hand_since != starts, starts if is_ordered else None
        in_doubt = say("lcd.maybe_paid") in " ".join(rows)
        for number, seat in self._seats.items() if is_ordered else ():
            for bet in self._truth.by_hand(number):
                if not seat.by_hand[bet] or (is_new and not in_doubt):
                    seat.by_hand[bet] += 1
                    self._world.tally.orders["by_hand"] += 1

    def close_round(self) -> None:
        self._log.is_closed = True
        for seat in self._seats.values():
            seat.write_off()

    def reopen_round(self) -> None:
        self._log.is_closed = False

    def _console_agrees(self) -> bool:
        """It asks about the whole of a void's list at once, and the display by the page."""
        view = self._world.rig.view
        return not view.shows_put_back or self._truth.agrees_with(read_console_claims(view))

    def _from_console(self, shown: Shown) -> Shown:
        order = read_console(self._world.rig.view)
        if isinstance(order, PutBackOrder) and isinstance(shown, PutBackOrder):
            self._log.check_list(order)
            agrees = shown[:2] == (order.lines[: len(shown.lines)], order.in_doubt)
        elif isinstance(order, AnteList) and isinstance(shown, AnteList):
            dues = [[each[:2] for each in listed.orders] for listed in (order, shown)]
            agrees = dues[0] == dues[1] and order.in_doubt == shown.in_doubt
        else:
            agrees = isinstance(order, ShownOrder) and shown[:6] == order[:6]
        if order is None or not agrees:
            raise ViolationError("payout", f"the display says {shown}, and the console {order}")
        self._world.tally.orders["read_on_console"] += 1
        return order

    def _undo(self, order: Shown) -> None:
        tally = self._world.tally.orders
        if isinstance(order, PutBackOrder):
            while self._put_back:
                line, moved = self._put_back.popitem()
                self._move(self._seats[line.seat], moved.reversed())
                tally["list_undone"] += 1
        for each in seat_orders(order):
            if each.in_doubt and (seat := self._seats.get(each.seat)) and seat.moved != NOTHING:
                self._move(seat, seat.moved.reversed())
                seat.moved = NOTHING
                tally["undone" if each.undo is None else "undone_as_named"] += 1

    def _follow(self, order: Shown, when: str) -> None:
        if order.in_doubt:
            self._undo(order)
        if isinstance(order, PutBackOrder):
            for line in order.lines:
                self._follow_line(line)
            for each in self._seats.values() if order.undoes_by_hand else ():
                each.by_hand.clear()
        for seat_order in seat_orders(order):
            self._follow_at_seat(seat_order, when)

    def _follow_at_seat(self, order: ShownOrder, when: str) -> None:
        if (seat := self._seats.get(order.seat)) is None:
            return
        for bet in order.undoes_by_hand:
            del seat.by_hand[bet]
        if seat.moved == NOTHING:
            if seat.swapped and any(order.due.on_main_game()) and not order.returns_stakes:
                raise ViolationError("payout", f"seat {order.seat} is settled on a swapped stake")
            seat.moved = seat.as_it_lies(order)
            self._move(seat, seat.moved)
            self._world.tally.orders[when] += 1

    def _follow_line(self, line: ShownLine) -> None:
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
        self._world.tally.orders["if_settled" if line.conditional else "put_back"] += 1

    def _forget(self, order: Shown) -> None:
        for each in seat_orders(order):
            self._seats[each.seat].moved = NOTHING
        for line in order.lines if isinstance(order, PutBackOrder) else ():
            moved, seat = self._put_back.pop(line, NOTHING), self._seats[line.seat]
            if line.conditional:
                seat.moved = seat.moved.plus(moved)

    def _move(self, seat: TrueSeat, cash: Cash) -> None:
        seat.chips = seat.chips.plus(cash)
