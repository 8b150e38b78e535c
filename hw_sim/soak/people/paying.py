"""From REVEAL to the last seat. The dealer moves exactly the chips that the display says to."""

from hw_sim.soak.floor import Floor, patiently
from hw_sim.soak.people.supervisor import Supervisor
from hw_sim.soak.referee.lcd_parser import Orders
from hw_sim.soak.referee.truth import Cash, Truth
from hw_sim.soak.referee.violation import ViolationError


class Paying:
    def __init__(self, floor: Floor, supervisor: Supervisor, truth: Truth, stub: list[str]) -> None:
        self._floor = floor
        self._supervisor = supervisor
        self._truth = truth
        self._stub = stub
        self._void_read = False

    def play(self) -> None:
        """Ends back in `betting`."""
        floor, truth = self._floor, self._truth
        for _ in patiently("finish the round"):
            if floor.rig.view.round is None:
                break
            if unread := truth.unread():
                floor.provoked.add("unread_card")
                floor.expected_outputs.state("held", ["unread_card"])
                self._supervisor.correct_card(truth, *unread[0])
            elif floor.rig.state == "verifying":
                self._verify()
            else:
                self._settle()
        if truth.void and not self._void_read:
            self._put_back()
        floor.expected_outputs.state("betting")
        floor.expected_outputs.meter()

    def amend(self) -> None:
        """Put right whatever went unnoticed in the round, and sometimes overrule it."""
        if not self._truth.void and self._floor.chance(0.3 if self._truth.rejected() else 0.04):
            self._overrule()
            self.play()
        while not self._truth.void and self._correct():
            self.play()

    def look_back(self) -> None:
        """Page through the finished round, which must not ask for any chips to move again."""
        floor = self._floor
        floor.press("back")
        for page in self._pages()[1:]:
            orders = floor.lcd_parser.seat_orders(page)
            if orders.main.size or orders.jackpot or orders.return_bet:
                raise ViolationError("payout", f"the last round would settle {page[0]} again")

    def _verify(self) -> None:
        floor, truth = self._floor, self._truth
        number = floor.expected_outputs.prize(truth)
        if floor.chance(0.5) and self._correct():
            return
        if floor.chance(0.1):
            self._overrule()
            return
        if not floor.rig.key_on and floor.blunder("no_key", 0.05):
            floor.refused("next")
        floor.key(True)
        floor.press("next")
        truth.seats[number].confirmed = truth.winners(truth.told)[number], truth.bank.awards[number]
        if floor.rig.state != "verifying":
            floor.key(False)

    def _settle(self) -> None:
        floor, truth = self._floor, self._truth
        floor.expected_outputs.state("settling")
        orders = floor.expected_outputs.screen(truth)
        if orders:
            self._take_back(orders)
        if orders and orders.capped and truth.seats[orders.seat].entered is None:
            self._supervisor.correct_ante(truth, orders.seat)
        elif floor.chance(0.2) and self._correct():
            pass
        elif floor.chance(0.012):
            self._overrule(orders)
        elif orders and floor.blunder("back_in_settling", 0.01):
            floor.press("back")
        elif floor.chance(0.01):
            self._interrupt()
        else:
            if orders:
                self._pay(orders)
            floor.press("next")

    def _take_back(self, orders: Orders) -> None:
        """Asked whether it was paid, undo what moved unconfirmed: the order starts from before."""
        seat = self._truth.seats[orders.seat]
        if orders.in_doubt and seat.before_last:
            seat.cash = seat.before_last
        seat.before_last = None

    def _pay(self, orders: Orders) -> None:
        seat = self._truth.seats[orders.seat]
        cents, (main, jackpot, returned, settled) = orders.main.cents(seat.stake), seat.cash
        if cents < 0 and seat.entered and not settled:
            cents = cents * seat.stake // seat.entered  # a loss is taken as it lies on the felt
        seat.cash = Cash(main + cents, jackpot + orders.jackpot, returned + orders.return_bet, True)

    def _interrupt(self) -> None:
        floor = self._floor
        if self._stub and not floor.rig.view.amending and floor.blunder("stub_drawn", 0.5):
            floor.draw(self._stub)
            self._stub.clear()
        elif floor.chance(0.5):
            floor.move(lift=sorted(floor.rig.covered)[::2])
        else:
            floor.press("hold")
            floor.resume()

    def _correct(self) -> bool:
        """Put one wrong ante or card right, if there is one."""
        if self._supervisor.correct_antes(self._truth):
            return True
        if misread := self._truth.misread():
            self._supervisor.correct_card(self._truth, *misread[0])
        return bool(misread)

    def _overrule(self, shown: Orders | None = None) -> None:
        floor, truth, supervisor = self._floor, self._truth, self._supervisor
        if supervisor.correct_antes(truth):
            return
        if shown and floor.blunder("ruling_before_next", 0.5):
            seat = truth.seats[shown.seat]
            seat.before_last = seat.cash
            self._pay(shown)
        winners = list(truth.winners(truth.told))
        if rejected := truth.rejected():
            supervisor.reinstate_prize(truth, rejected[0])
        elif winners and floor.chance(0.4):
            supervisor.reject_prize(truth, floor.dice.choice(winners))
        elif truth.live and floor.chance(0.7):
            ruling = supervisor.void_hand if floor.chance(0.5) else supervisor.overturn_decision
            ruling(truth, floor.dice.choice(winners + list(truth.live)))
        else:
            supervisor.void_round(truth)

    def _pages(self) -> list[list[str]]:
        floor, pages = self._floor, []
        for _ in patiently("page through the last round"):
            if floor.rig.view.review is None:
                break
            pages.append(floor.expected_outputs.lcd())
            floor.press("next")
        return pages

    def _put_back(self) -> None:
        floor, pages = self._floor, self._pages()
        if not pages:
            raise ViolationError("payout", "a void does not say what to put back")
        for orders in floor.lcd_parser.void_orders(pages):
            seat = self._truth.seats[orders.seat]
            if seat.before_last or not orders.in_doubt:
                self._pay(orders)
        self._void_read = True
