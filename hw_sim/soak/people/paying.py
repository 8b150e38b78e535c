"""From REVEAL to the last seat, or to the end of a void's list."""

from typing import Final

from controller.names import DEALER, PAYOUT
from controller.table import actions as act
from controller.table.events import Pressed
from hw_sim.soak.floor import Floor, patiently
from hw_sim.soak.people.dealer import Dealer
from hw_sim.soak.people.interruptions import Interruptions
from hw_sim.soak.people.menu import give_pin
from hw_sim.soak.people.questions import Questions
from hw_sim.soak.people.supervisor import Supervisor
from hw_sim.soak.referee.orders import NOTHING, Order
from hw_sim.soak.referee.poker import DECK
from hw_sim.soak.referee.seat import Ruling
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import ViolationError

AMENDED: Final = 0.04
"""The chance that a finished round is overruled."""


class Paying:
    def __init__(
        self,
        floor: Floor,
        supervisor: Supervisor,
        questions: Questions,
        dealer: Dealer,
        truth: Truth,
        stub: list[str],
    ) -> None:
        self._floor = floor
        self._supervisor = supervisor
        self._questions = questions
        self._dealer = dealer
        self._truth = truth
        self._stub = stub
        self._interruptions = Interruptions(floor, supervisor, dealer, truth, stub)

    def play(self) -> None:
        """Ends back in `betting`."""
        floor, truth = self._floor, self._truth
        for _ in patiently("finish the round"):
            self._questions.answer()
            if floor.rig.view.round is None:
                break
            if unread := truth.unread():
                floor.provoked.add("unread_card")
                floor.expected_outputs.state("held", ["unread_card"])
                self._questions.supply(*unread[0])
            elif floor.rig.state == "verifying":
                self._verify()
            else:
                self._settle()
        self._reshuffle()
        if truth.void:
            self._put_back()
        floor.expected_outputs.state("betting")
        floor.expected_outputs.meters()
        self._supervisor.check_standing()

    def amend(self) -> None:
        """Sometimes overrule the finished round."""
        odds = 0.3 if self._truth.rejected() else AMENDED
        if not self._truth.void and self._floor.blunder("overruled", odds):
            self._interruptions.amend()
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
        number, meter = floor.expected_outputs.payment(truth)
        if floor.chance(0.1):
            self._interruptions.overrule()
            return
        if self._supervisor.change_config(0.03):
            return
        if not floor.rig.key_on and floor.blunder("no_key", 0.05):
            floor.refused("next")
            floor.wait_for_display()
        floor.key(True)
        if self._questions.dispute() or not self._approve(number):
            return
        seat = truth.seats[number]
        seat.approved = truth.most_won(number)
        if meter != PAYOUT:
            hand = truth.prizes(truth.told)[number, meter]
            seat.rulings[meter] = Ruling(hand, truth.bank.award(number, meter))
        floor.tally.options["large_payout" if meter == PAYOUT else "prize_confirmed"] += 1
        floor.key(False)

    def _approve(self, number: int) -> bool:
        """Try once to approve the payment. Says whether that has confirmed it."""
        floor, say = self._floor, self._floor.lcd_parser.say
        prompt = floor.expected_outputs.lcd()[3].strip()
        if floor.name and floor.blunder("no_name", 0.1):
            floor.refused_at_console(Pressed("next"), "needs_name")
        if prompt == say("lcd.second_approver"):
            floor.supervisor = list(floor.rig.settings.web.supervisors).index(floor.books.approver)
            floor.refused_at_console(Pressed("next"), "same_approver", by=floor.name)
            floor.supervisor += 1
        floor.books.read()
        floor.books.confirmed.clear()
        if prompt == say("lcd.two_approvers") and floor.chance(0.2):
            self._supervisor.give(act.ApproveAlone("no_second_supervisor"))
            self._supervisor.leave()
        else:
            with floor.using(console=not floor.may_use_buttons()):
                floor.press("next")
            give_pin(floor)
        floor.books.check_approvers(self._truth, number, floor.rig.settings)
        return bool(floor.books.confirmed)

    def _settle(self) -> None:
        floor, truth, dealer = self._floor, self._truth, self._dealer
        floor.expected_outputs.state("settling")
        order, seat = dealer.shown, floor.lcd_parser.hand_shown(floor.expected_outputs.lcd())
        assert order is None or isinstance(order, Order)
        floor.expected_outputs.screen(truth, order)
        if self._interruptions.strike() or self._questions.dispute():
            return
        if self._stub and not floor.rig.view.amending and floor.blunder("stub_drawn", 0.005):
            self._draw_stub()
        elif floor.chance(0.005):
            floor.move(lift=sorted(floor.chips)[::2])
        elif seat == DEALER:
            truth.five_are_passed = True
            floor.check_outputs()
            floor.press("next")
        elif order is None:
            self._read_on()
        elif dealer.finish() and order.due != NOTHING:
            self._interruptions.end_run()

    def _read_on(self) -> None:
        """The order has more pages, or else the console has all of it."""
        floor = self._floor
        if floor.rig.settings.wiring.lcd and floor.chance(0.8):
            floor.tally.orders["page_turned"] += 1
            floor.press("next")
        else:
            self._dealer.finish_at_console()

    def _draw_stub(self) -> None:
        drawn = self._floor.dice.choice((1, len(self._stub)))
        self._floor.draw(self._stub[:drawn])
        self._truth.stub_drawn += drawn
        self._truth.deck_was_checked = False
        del self._stub[:drawn]

    def _reshuffle(self) -> None:
        """A card drawn after REVEAL may be the next round's, unless it was part of a full count."""
        floor, truth = self._floor, self._truth
        is_partial = truth.stub_drawn and len(truth.readings) + truth.stub_drawn != len(DECK)
        # A fault may have cut a check short.
        is_unchecked = not truth.deck_was_checked or "early_card" in floor.rig.alarms
        if is_partial and is_unchecked and not truth.manual:
            floor.provoked.add("early_card")
            floor.expected_outputs.state("betting", ["early_card"])
            with floor.calm():
                floor.press("next")
        truth.stub_drawn = 0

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
            elif not (self._interruptions.strike() or self._questions.dispute()):
                dealer.finish()
