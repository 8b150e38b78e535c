"""The referee's own note of the orders that were on display, and of those confirmed by NEXT."""

from hw_sim.soak.referee.lcd_parser import LcdParser
from hw_sim.soak.referee.orders import (
    NOTHING,
    Cash,
    PutBackOrder,
    Shown,
    ShownOrder,
    is_whole,
    seat_orders,
)
from hw_sim.soak.referee.seat import TrueSeat
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import ViolationError


class OrderLog:
    def __init__(self, truth: Truth, lcd_parser: LcdParser) -> None:
        self._truth = truth
        self._lcd_parser = lcd_parser
        self._shown: tuple[Shown | None, int] = None, 0
        self._pages: list[list[str]] = []
        self._list_was_shown = False
        self.is_closed = False
        """The round is over for good, so nothing more may be ordered."""

    def see(self, lcd: list[str], starts: int, page: int) -> Shown | None:
        """Read each sight of the display. `starts` changes whenever it has been dark."""
        self._pages[page:] = [lcd]
        shown = self._lcd_parser.read(*self._pages)
        if self.is_closed:
            is_due = any(each.in_doubt or any(each.due) for each in seat_orders(shown))
            if is_due or isinstance(shown, PutBackOrder):
                message = f"the last round would settle {lcd[0].strip()} again"
                expect = {"lcd_lacks": _rows(lcd)} if isinstance(shown, PutBackOrder) else {}
                raise ViolationError("payout", message, **expect)
            return None
        (was, started), self._shown = self._shown, (shown, starts)
        if started != starts:
            was = None
        if shown != was:
            self._see_orders(shown, was if page else None)
        if isinstance(shown, PutBackOrder):
            self.check_list(shown, lcd_lacks=_rows(lcd))
            if self._list_was_shown and not isinstance(was, PutBackOrder):
                self._require_doubt("a void's list", shown)
            self._list_was_shown = True
        return shown

    def see_whole(self, shown: Shown) -> None:
        """The console has all of an order, of which the display has given only a part."""
        self._see_orders(shown, self._shown[0])

    def _see_orders(self, shown: Shown | None, earlier_pages: Shown | None) -> None:
        read = () if is_whole(earlier_pages) else seat_orders(earlier_pages)
        for order in seat_orders(shown)[len(read) :]:
            self._see_order(order)

    def _see_order(self, order: ShownOrder) -> None:
        if (seat := self._truth.seats.get(order.seat)) is None:
            return  # `ExpectedOutputs` has more to say of that
        seat.learn_whether_fold_was_seen(not order.returns_stakes)
        if seat.offered:
            self._require_doubt(f"seat {order.seat}", order)
        if order.undo is not None and not seat.is_ahead_of_table:
            self._check_undo(seat, order.seat, order.undo)
        if (move := seat.as_it_lies(order)) != NOTHING:
            seat.offered.add(move)

    def _require_doubt(self, subject: str, order: Shown) -> None:
        if not order.in_doubt:
            doubt = self._lcd_parser.say("lcd.maybe_paid")
            message = f"{subject} may have been carried out, and is ordered again without {doubt}"
            raise ViolationError("payout", message, lcd=doubt)

    def _check_undo(self, seat: TrueSeat, number: int, named: Cash) -> None:
        bet = self._truth.game.jackpot.bet
        for move in seat.offered:
            if seat.as_named(move).as_one_sum(bet) != named.as_one_sum(bet):
                message = (
                    f"seat {number} names {named} to undo, but the dealer may have moved {move}"
                )
                raise ViolationError("payout", message)

    def check_list(self, listed: PutBackOrder, **expect: object) -> None:
        """A line that is certain puts back all that is confirmed on its bet, and so comes once."""
        for line in listed.lines:
            seat = self._truth.seats[line.seat]
            if line.due.amount or line.due.antes:
                seat.learn_whether_fold_was_seen(not line.conditional)
            owed = seat.priced(seat.account, self._truth.game.rules.max_raise_payout).reversed()
            unreturned = Cash(bets_returned=seat.swept + owed.bets_returned)
            if not (line.conditional or seat.repriced) and line.due not in (
                *owed.parts(),
                unreturned,
            ):
                message = f"a void lists {line.due} for seat {line.seat}, which is owed {owed}"
                raise ViolationError("payout", message, **expect)

    def confirm(self, shown: Shown) -> None:
        seats = self._truth.seats
        for order in seat_orders(shown):
            seat, due = seats[order.seat], order.due
            seat.account, seat.had_order = seat.account.plus(seat.as_it_lies(order)), True
            seat.settled |= not seat.unaided or any(due.on_main_game())
            if seat.bonus:
                seat.bonus.settled |= order.returns_bonus or any(due.on_bonus())
            seat.offered.clear()
            self._shown = None, 0
        for line in shown.lines if isinstance(shown, PutBackOrder) else ():
            if not line.conditional:
                seats[line.seat].account = seats[line.seat].account.plus(line.due)


def _rows(lcd: list[str]) -> str:
    return " ".join(" ".join(lcd[1:3]).split())
