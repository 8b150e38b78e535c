"""From REVEAL to the last seat, or to the end of a void's list."""

from collections.abc import Iterator
from typing import Final

from controller.names import DEALER, PAYOUT
from controller.table import actions as act
from controller.table.events import Pressed
from hw_sim.soak.careless_world import patiently
from hw_sim.soak.people.menu_paths import give_pin
from hw_sim.soak.people.stage import Stage
from hw_sim.soak.referee.orders import NOTHING, is_whole, seat_orders
from hw_sim.soak.referee.poker import DECK
from hw_sim.soak.referee.seat import PrizeRuling
from hw_sim.soak.referee.violation import ViolationError

AMENDED: Final = 0.04
"""The chance that a finished round is overruled."""


class PayingStage(Stage):
    def play(self) -> Iterator[None]:
        """Ends back in `betting`."""
        world, truth = self._world, self._truth
        for _ in patiently("finish the round"):
            if world.rig.view.round is not None:
                yield
            self._answers.answer()
            world.books.follow_pool()
            truth.post()
            if world.rig.view.round is None:
                break
            if unread := truth.unread():
                world.expect_alarm("unread_card", "held")
                self._answers.supply(*unread[0])
            elif world.rig.state == "verifying":
                self._verify()
            else:
                self._settle()
        self._reshuffle()
        if truth.void:
            yield from self._put_back()
        world.expected_outputs.state("betting")
        world.expected_outputs.meters()
        self._supervisor.check_standing()

    def amend(self) -> Iterator[None]:
        """Sometimes overrule the finished round."""
        world, truth = self._world, self._truth
        odds = 0.3 if truth.rejected() else AMENDED
        if not (truth.void or world.is_offline) and world.blunder("overruled", odds):
            self._interruptions.amend()
            yield from self.play()

    def look_back(self) -> None:
        """Page through the finished round, which the referee watches for any order."""
        world = self._world
        world.press("back")
        for _ in patiently("page through the last round"):
            if world.rig.view.review is None:
                break
            world.press("next")

    def _verify(self) -> None:
        world, truth = self._world, self._truth
        number, meter = world.expected_outputs.payment(truth)
        if world.chance(0.1):
            self._interruptions.overrule()
            return
        if self._supervisor.change_config(0.03):
            return
        if not world.rig.view.paying_later and world.blunder("void_begun", 0.05):
            self._supervisor.begin_to_void()
        if not world.rig.key_on and world.blunder("no_key", 0.05):
            world.refused("next")
            world.wait_for_display()
        world.key(True)
        if self._answers.dispute() or not self._approve(number):
            return
        seat = truth.seats[number]
        seat.approved = truth.most_won(number)
        if meter != PAYOUT:
            hand = truth.prizes(truth.told)[number, meter]
            seat.rulings[meter] = PrizeRuling(hand, truth.bank.award(number, meter))
        world.tally.options["large_payout" if meter == PAYOUT else "prize_confirmed"] += 1
        world.key(False)

    def _approve(self, number: int) -> bool:
        """Try once to approve the payment. Says whether that has confirmed it."""
        world, say = self._world, self._world.lcd_parser.say
        prompt = world.expected_outputs.lcd()[3].strip()
        if world.name and world.blunder("no_name", 0.1):
            world.refused_at_console(Pressed("next"), "needs_name")
        if prompt == say("lcd.second_approver"):
            world.supervisor = list(world.rig.settings.web.supervisors).index(world.books.approver)
            world.refused_at_console(Pressed("next"), "same_approver", by=world.name)
            world.supervisor += 1
        world.books.read()
        world.books.confirmed.clear()
        if prompt == say("lcd.two_approvers") and world.chance(0.2):
            self._supervisor.give(act.ApproveAlone("no_second_supervisor"))
            self._supervisor.leave()
        else:
            with world.using(console=not world.may_use_buttons()):
                world.press("next")
            give_pin(world)
        world.books.check_approvers(self._truth, number, world.rig.settings)
        return bool(world.books.confirmed)

    def _settle(self) -> None:
        world, truth, dealer = self._world, self._truth, self._dealer
        world.expected_outputs.state("settling")
        order, lcd = dealer.shown, world.expected_outputs.lcd()
        world.expected_outputs.screen(truth, order)
        if self._interruptions.strike() or self._answers.dispute():
            return
        if self._stub and not world.rig.view.amending and world.blunder("stub_drawn", 0.005):
            self._draw_stub()
        elif world.chance(0.005):
            world.move(lift=sorted(world.chips)[::2])
        elif world.lcd_parser.hand_shown(lcd) == DEALER and not world.lcd_parser.antes(lcd):
            truth.five_are_passed = True
            world.check_outputs()
            world.press("next")
        elif not is_whole(order):
            self._read_on()
        elif dealer.finish() and any(each.due != NOTHING for each in seat_orders(order)):
            self._interruptions.end_run()

    def _read_on(self) -> None:
        """The order has more pages, or else the console has all of it."""
        world = self._world
        if world.rig.settings.wiring.lcd and world.chance(0.8):
            self._dealer.turn_page()
        elif not self._answers.dispute_at_console():
            self._dealer.finish_at_console()

    def _draw_stub(self) -> None:
        drawn = self._world.dice.choice((1, len(self._stub)))
        self._world.draw(self._stub[:drawn])
        self._truth.stub_drawn += drawn
        self._truth.deck_was_checked = False
        del self._stub[:drawn]

    def _reshuffle(self) -> None:
        """A card drawn after REVEAL may be the next round's, unless it was part of a full count."""
        world, truth = self._world, self._truth
        is_partial = truth.stub_drawn and len(truth.readings) + truth.stub_drawn != len(DECK)
        # A fault may have cut a check short.
        is_unchecked = not truth.deck_was_checked or "early_card" in world.rig.alarms
        if is_partial and is_unchecked and not truth.manual:
            world.expect_alarm("early_card", "betting")
            with world.calm():
                world.press("next")
        truth.stub_drawn = 0

    def _put_back(self) -> Iterator[None]:
        world, dealer = self._world, self._dealer
        world.wait_for_display()
        if dealer.shown is None:
            raise ViolationError("payout", "a void does not say what to put back")
        for _ in patiently("put back a void round"):
            yield
            world.wait_for_display()
            if world.rig.view.review is None:
                break
            if dealer.shown is None:
                world.press("next")  # a page that is done
            elif not (self._interruptions.strike() or self._answers.dispute()):
                dealer.finish()
