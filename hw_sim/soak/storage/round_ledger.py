"""The referee's account of one round. It outlasts whatever the table forgets."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from controller.names import Place
from controller.table.view import View
from hw_sim.soak.referee.bank import Bank
from hw_sim.soak.referee.exact_meter import ExactBalances
from hw_sim.soak.referee.orders import PutBackOrder, ShownLine, ShownOrder
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.tally import Count


class Winnings(NamedTuple):
    """In cents, on each bet."""

    main_game: int = 0
    jackpot: int = 0
    bonus: int = 0

    def less(self, other: "Winnings") -> "Winnings":
        return Winnings(*(mine - theirs for mine, theirs in zip(self, other, strict=True)))


_UNPAID: Final = Winnings()


def bank_from(truth: Truth, opening: Mapping[str, ExactBalances]) -> Bank:
    return Bank(truth.game.jackpot, {name: each.copy() for name, each in opening.items()})


class RoundLedger:
    def __init__(self, truth: Truth, checks: Count, losses: int) -> None:
        self.truth = truth
        self.confirmed: set[tuple[int, str]] = set()
        """The prizes that a supervisor has confirmed, by seat and meter."""
        self.real_antes: dict[int, int] = {}
        """Of the winners whose ante was entered wrongly."""
        self._checks = checks
        self._losses = losses
        self._opening = {name: meter.balances.copy() for name, meter in truth.bank.meters.items()}
        self._earned: dict[int, Winnings] = {}
        self._held = {number: [_UNPAID] for number in truth.seats}
        """All that each seat has had after an order, and last what it has now."""
        self._put_back: set[ShownLine] = set()

    @property
    def layout(self) -> set[Place]:
        """The spots that are covered at REVEAL."""
        seats = self.truth.seats
        raised = [number for number, seat in seats.items() if seat.raised]
        bonuses: set[Place] = {(number, "bonus") for number, seat in seats.items() if seat.bonus}
        return bonuses | {(number, spot) for number in raised for spot in ("ante", "raise")}

    def work_out(self, view: View, losses: int) -> None:
        """What each seat earns on the antes as entered. Only a loss may change a draw."""
        truth, drawn = self.truth, self.truth.bank.draws
        truth.bank = bank_from(truth, self._opening)
        truth.bank.see(view)
        if truth.revealed and truth.bank.draws != drawn:
            if losses == self._losses:
                raise ViolationError("payout", "a must-hit-by level is drawn a second time")
            self._checks["drawn_again_after_a_loss"] += 1
        self._losses = losses
        truth.revealed, truth.told = True, {hand: [*cards] for hand, cards in truth.felt.items()}
        for number, seat in truth.seats.items():
            seat.entered = view.seat(number).ante
            if seat.entered not in (seat.stake, self.real_antes.get(number, seat.stake)):
                raise ViolationError("payout", f"seat {number} has an ante that nobody entered")
        truth.post()
        won = truth.jackpot_won(truth.felt)
        for number, seat in truth.seats.items():
            net = truth.net(number, truth.felt, as_entered=True) if seat.raised else 0
            bonus = truth.bonus_odds(number, truth.felt) * seat.bonus.stake if seat.bonus else 0
            self._earned[number] = Winnings(net, won[number], bonus)

    def see_prize(self, number: int, meter: str, *, in_doubt: bool) -> None:
        if (number, meter) in self.confirmed:
            self._require_doubt(f"the {meter} prize of seat {number}", "prize", in_doubt)

    def pay(self, order: ShownOrder) -> None:
        """An order must start from what the seat now has, or else say `PAID?`.

        The dealer then undoes what was moved since, so the seat is paid once either way.
        """
        number, seat, due = order.seat, self.truth.seats[order.seat], order.due
        moved = Winnings(
            due.amount + due.antes * (seat.entered or 0),
            due.jackpot,
            due.bonus + due.bonus_stakes * (seat.bonus.stake if seat.bonus else 0),
        )
        if not (any(moved) or order.in_doubt):
            return
        earned, held = self._earned[number], self._held[number]
        start = earned.less(moved)
        if start not in held:
            message = f"seat {number} is ordered {moved}. It has {held[-1]}, and earned {earned}"
            raise ViolationError("payout", message)
        kind = "correction" if start != _UNPAID else "prize" if moved.jackpot else "order"
        if start != held[-1]:
            self._require_doubt(f"seat {number}'s {kind} of {moved}", kind, order.in_doubt)
        elif any(moved):
            self._checks[f"{kind}s_paid"] += 1
            self._checks["bonuses_paid"] += moved.bonus > 0
        held.append(earned)

    def put_back(self, page: PutBackOrder) -> None:
        certain = {line for line in page.lines if not line.conditional}
        if certain & self._put_back:
            self._require_doubt("a void's list", "list", page.in_doubt)
        self._put_back |= certain

    def require_all_paid(self) -> None:
        for number, earned in self._earned.items():
            if earned not in self._held[number]:
                raise ViolationError("payout", f"the round ends with seat {number} unpaid")

    def _require_doubt(self, subject: str, kind: str, in_doubt: bool) -> None:
        if not in_doubt:
            raise ViolationError("payout", f"{subject} comes back as new")
        self._checks[f"{kind}_back_in_doubt"] += 1
