"""The supervisor: gives each order once, and keeps the truth in step with it."""

from typing import Final

from controller.money import Cents
from controller.table import actions as act
from controller.table.actions import Action
from controller.table.forms import ROUND_REASONS
from hw_sim.soak.floor import Floor, patiently
from hw_sim.soak.people.menu import UNREAD, work_menu
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import ViolationError

BY_MENU: Final = 0.25
"""The rest are given at the console."""


class Supervisor:
    def __init__(self, floor: Floor, antes: dict[int, int]) -> None:
        self._floor = floor
        self._antes = antes

    def order(self, action: Action, *, amending: bool = False, console: bool = False) -> None:
        """Give an order and let play go on. With `amending`, reopen the round if it has ended."""
        floor = self._floor
        floor.key(True)
        for _ in patiently(f"have {action!r} recorded"):
            if amending and floor.rig.view.round is None:
                self.give(act.AmendLastRound())
            elif self.give(action, console=console):
                break
        self.leave()

    def give(self, action: Action, *, console: bool = False) -> bool:
        """Try once, with the key on. Says whether the order is on record."""
        floor = self._floor
        floor.books.read()
        floor.books.orders.clear()
        by_menu = not console and floor.chance(BY_MENU)
        if by_menu:
            work_menu(floor, action)
        else:
            floor.supervise(action)
        floor.books.read()
        if floor.books.orders not in ([], [action]):
            raise ViolationError("record", f"{action!r} is recorded as {floor.books.orders}")
        if floor.books.orders:
            floor.tally.actions[str(action.__struct_config__.tag)] += 1
        return bool(floor.books.orders)

    def leave(self) -> None:
        floor = self._floor
        for _ in patiently("leave the menu"):
            if floor.rig.view.menu is None:
                break
            floor.press("hold")
        floor.resume()
        floor.key(False)

    def correct_ante(self, truth: Truth, number: int) -> None:
        floor, seat = self._floor, truth.seats[number]
        in_play = floor.rig.view.round is not None and not floor.rig.view.amending
        if in_play and floor.chance(0.7):
            floor.enter(number, seat.stake)
        else:
            self.order(act.CorrectAnte(number, Cents(seat.stake)), amending=True)
        seat.entered = seat.stake
        if in_play:
            self._antes[number] = seat.stake

    def correct_antes(self, truth: Truth) -> bool:
        """Put one wrong ante right. This comes before any ruling, since each is priced by it."""
        wrong = [number for number, seat in truth.seats.items() if seat.misentered]
        if wrong:
            self.correct_ante(truth, wrong[0])
        return bool(wrong)

    def correct_card(self, truth: Truth, hand: int, place: int) -> None:
        card = truth.felt[hand][place]
        reason = UNREAD if truth.told[hand][place] is None else self._reason()
        self._floor.watch.secret.discard(card)
        self.order(act.CorrectCard(hand, place + 1, card, reason), amending=True)
        truth.told[hand][place] = card
        if truth.revealed:
            truth.trust(hand, place)
        truth.post()

    def overturn_decision(self, truth: Truth, number: int) -> None:
        seat = truth.seats[number]
        self._floor.watch.secret.difference_update(truth.told[number], truth.felt[number])
        self.order(act.EnterDecision(number, "fold" if seat.raised else "raise"), amending=True)
        seat.raised = not seat.raised
        truth.post()

    def reject_prize(self, truth: Truth, number: int) -> None:
        self.order(act.RejectPrize(number, self._reason()), amending=True)
        seat = truth.seats[number]
        seat.rejected, seat.confirmed = truth.winners(truth.told)[number], None
        truth.post()

    def reinstate_prize(self, truth: Truth, number: int) -> None:
        self.order(act.ReinstatePrize(number, self._reason()), amending=True)
        seat = truth.seats[number]
        seat.rejected = seat.confirmed = None
        truth.post()

    def void_hand(self, truth: Truth, number: int) -> None:
        self.order(act.VoidHand(number, self._reason()), amending=True)
        truth.seats[number].void = True
        truth.post()

    def void_round(self, truth: Truth) -> None:
        floor = self._floor
        if floor.rig.view.round is None or floor.rig.view.amending or floor.chance(0.5):
            self.order(act.VoidRound(self._reason()), amending=True)
        else:
            floor.key(True)
            for _ in patiently("void the round"):
                if floor.rig.view.round is None:
                    break
                floor.press("void")
            floor.key(False)
            floor.tally.actions["void_round"] += 1
        truth.void = True
        for seat in truth.seats.values():
            seat.void = True
        truth.post()

    def _reason(self) -> str:
        return self._floor.dice.choice(ROUND_REASONS)
