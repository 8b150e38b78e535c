"""From REVEAL to the last seat, or to the end of a void's list."""

from typing import Final

from hw_sim.soak.floor import Floor, patiently
from hw_sim.soak.people.dealer import Dealer
from hw_sim.soak.people.interruptions import Interruptions
from hw_sim.soak.people.supervisor import Supervisor
from hw_sim.soak.referee.orders import NOTHING, Order
from hw_sim.soak.referee.seat import Ruling
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import ViolationError

AMENDED: Final = 0.04
"""The chance that a finished round is overruled."""


class Paying:
    def __init__(
        self, floor: Floor, supervisor: Supervisor, dealer: Dealer, truth: Truth, stub: list[str]
    ) -> None:
        self._floor = floor
        self._supervisor = supervisor
        self._dealer = dealer
        self._truth = truth
        self._stub = stub
        self._interruptions = Interruptions(floor, supervisor, dealer, truth, stub)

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
        if truth.void:
            self._put_back()
        floor.expected_outputs.state("betting")
        floor.expected_outputs.meters()
        self._supervisor.check_standing()

    def amend(self) -> None:
        """Put right whatever went unnoticed in the round, and sometimes overrule it."""
        truth = self._truth
        if not truth.void and self._floor.chance(0.3 if truth.rejected() else AMENDED):
            self._interruptions.amend()
            self.play()
        while not truth.void and self._correct():
            self.play()

    def look_back(self) -> None:
        """Page through the finished round, which the referee watches for any order."""
        floor = self._floor
        floor.press("back")
        for _ in patiently("page through the last round"):
            if floor.rig.view.review is None:
                break
            floor.press("next")

    def _verify(self) -> None:
        floor, truth = self._floor, self._truth
        floor.wait_for_display()
        number, meter = floor.expected_outputs.prize(truth)
        if floor.chance(0.5) and self._correct():
            return
        if floor.chance(0.1):
            self._interruptions.overrule()
            return
        if not floor.rig.key_on and floor.blunder("no_key", 0.05):
            floor.refused("next")
        floor.key(True)
        floor.press("next")
        hand = truth.prizes(truth.told)[number, meter]
        truth.seats[number].rulings[meter] = Ruling(hand, truth.bank.award(number, meter))
        if floor.rig.state != "verifying":
            floor.key(False)

    def _settle(self) -> None:
        floor, truth = self._floor, self._truth
        floor.wait_for_display()
        floor.expected_outputs.state("settling")
        order = self._dealer.shown
        assert order is None or isinstance(order, Order)
        floor.expected_outputs.screen(truth, order)
        notices = 0.7 if truth.manual else 0.2
        if self._interruptions.strike() or (floor.chance(notices) and self._correct()):
            return
        if floor.chance(0.01):
            self._clear_up()
        elif order is None:
            floor.press("next")
        elif order.may_cap:
            self._supervisor.correct_amount(truth, order.seat, "ante")
        elif self._dealer.finish() and order.due != NOTHING:
            self._interruptions.end_run()

    def _clear_up(self) -> None:
        floor = self._floor
        if self._stub and not floor.rig.view.amending and floor.blunder("stub_drawn", 0.5):
            floor.draw(self._stub)
            self._stub.clear()
        else:
            floor.move(lift=sorted(floor.rig.covered)[::2])

    def _correct(self) -> bool:
        """Put one wrong amount or card right, or key in a jackpot hand, if there is one."""
        if self._supervisor.correct_amounts(self._truth):
            return True
        if self._truth.manual:
            if waiting := self._truth.to_key_in():
                self._supervisor.key_in_hand(self._truth, waiting[0])
            return bool(waiting)
        if misread := self._truth.misread():
            self._supervisor.correct_card(self._truth, *misread[0])
        return bool(misread)

    def _put_back(self) -> None:
        floor, dealer = self._floor, self._dealer
        floor.wait_for_display()
        if dealer.shown is None:
            raise ViolationError("payout", "a void does not say what to put back")
        for _ in patiently("put back a void round"):
            floor.wait_for_display()
            if floor.rig.view.review is None:
                break
            if dealer.shown is None:
                floor.press("next")  # a page that is done
            elif not self._interruptions.strike():
                dealer.finish()
