"""The referee's account of one round. It outlasts whatever the table forgets."""

from controller.names import Place
from hw_sim.soak.referee.orders import NOTHING, Cash, Line, Order, PutBackOrder
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.tally import Count


class Payments:
    def __init__(self, truth: Truth, checks: Count) -> None:
        self.truth = truth
        self.confirmed: set[int] = set()
        """The seats whose prizes a supervisor has confirmed."""
        self._checks = checks
        self._earned: dict[int, tuple[int, int]] = {}
        self._paid: set[int] = set()
        self._put_back: set[Line] = set()

    @property
    def layout(self) -> set[Place]:
        """The spots that are covered at REVEAL."""
        raised = [number for number, seat in self.truth.seats.items() if seat.raised]
        return {(number, spot) for number in raised for spot in ("ante", "raise")}

    def reveal(self) -> None:
        truth = self.truth
        truth.revealed, truth.told = True, {hand: [*cards] for hand, cards in truth.felt.items()}
        truth.post()
        won = truth.jackpot_won(truth.felt)
        for number, seat in truth.seats.items():
            net = truth.net(number, truth.felt) if seat.raised else 0
            self._earned[number] = net, won[number]

    def see_prize(self, number: int, *, in_doubt: bool) -> None:
        if number in self.confirmed | self._paid:
            self._require_doubt(f"the prize of seat {number}", "prize", in_doubt)

    def pay(self, order: Order) -> None:
        """After `PAID?` the dealer undoes what was moved, so the seat is paid once either way."""
        number, seat = order.seat, self.truth.seats[order.seat]
        if order.due == NOTHING:
            return
        if number in self._paid:
            kind = "prize" if order.due.jackpot else "order"
            self._require_doubt(f"seat {number}'s {order.due}", kind, order.in_doubt)
        else:
            self._checks["prizes_paid" if order.due.jackpot else "orders_paid"] += 1
        moved: Cash = seat.as_it_lies(order)
        if (moved.amount + moved.antes * seat.stake, moved.jackpot) != self._earned[number]:
            message = f"seat {number} is ordered {moved}, and has earned {self._earned[number]}"
            raise ViolationError("payout", message)
        self._paid.add(number)

    def put_back(self, page: PutBackOrder) -> None:
        certain = {line for line in page.lines if not line.conditional}
        if certain & self._put_back:
            self._require_doubt("a void's list", "list", page.in_doubt)
        self._put_back |= certain

    def require_all_paid(self) -> None:
        for number, earned in self._earned.items():
            if any(earned) and number not in self._paid:
                raise ViolationError("payout", f"the round ends with seat {number} unpaid")

    def _require_doubt(self, subject: str, kind: str, in_doubt: bool) -> None:
        if not in_doubt:
            raise ViolationError("payout", f"{subject} comes back as new")
        self._checks[f"{kind}_back_in_doubt"] += 1
