"""The supervisor: gives each order once, and keeps the truth in step with it."""

from random import Random
from typing import Final

from controller.money import Cents
from controller.table import actions as act
from controller.table.actions import Action
from controller.table.events import AnteEntered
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
        self.antes = antes
        """The amounts that should stand for the next round."""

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

    def reopen(self) -> None:
        floor = self._floor
        floor.key(True)
        for _ in patiently("reopen the last round"):
            if self.give(act.AmendLastRound()):
                break

    def change_over_unaided(self) -> None:
        """The dealer signs on or records a deck with no key, in their menu or on the console."""
        action = pick_change_over(self._floor.dice)
        for _ in patiently(f"have {action!r} recorded"):
            if self.give(action):
                break
        self.leave()

    def give(self, action: Action, *, console: bool = False) -> bool:
        """Try once. Says whether the order is on record."""
        floor = self._floor
        floor.books.read()
        floor.books.orders.clear()
        if not (console or floor.at_console(1 - BY_MENU)):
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

    def set_ante(self, truth: Truth, number: int, amount: int | None, *, by_dealer: bool) -> None:
        """The dealer's entry reaches only a round in play. Any entry stands for the next round."""
        floor, seat, view = self._floor, truth.seats.get(number), self._floor.rig.view
        in_play = view.round is not None and not view.amending
        if by_dealer and not (seat and in_play):
            floor.enter(number, amount)
            self._let_stand(number, amount)
            return
        assert seat is not None
        # An amendment gives way to an amount that has been entered since, for the next round.
        if in_play or self.antes.get(number) == seat.entered:
            self._let_stand(number, amount)
        with floor.unwatched():
            if by_dealer:
                self._enter_late(number, amount, changes=amount != seat.entered)
            else:
                assert amount is not None
                self.order(act.CorrectAnte(number, Cents(amount)), amending=True)
            seat.entered = amount

    def _enter_late(self, number: int, amount: int | None, *, changes: bool) -> None:
        floor, view, was_on = self._floor, self._floor.rig.view, self._floor.rig.key_on
        if changes and view.cards_drawn and floor.rig.settings.controls.late_amounts == "key":
            entry = AnteEntered(number, None if amount is None else Cents(amount), view.round)
            if not was_on:
                floor.refused_at_console(entry, "needs_key")
            floor.key(True)
            floor.refused_at_console(entry, "needs_pin", may_use_key=False)
        floor.enter(number, amount, view.round)
        floor.key(was_on)

    def _let_stand(self, number: int, amount: int | None) -> None:
        self.antes.pop(number, None)
        self.antes.update({number: amount} if amount else {})

    def correct_ante(self, truth: Truth, number: int) -> None:
        view = self._floor.rig.view
        by_dealer = view.round is not None and not view.amending and self._floor.chance(0.7)
        self.set_ante(truth, number, truth.seats[number].stake, by_dealer=by_dealer)

    def correct_antes(self, truth: Truth) -> bool:
        """Put one wrong ante right, if there is one."""
        wrong = [number for number, seat in truth.seats.items() if seat.misentered]
        if wrong:
            self.correct_ante(truth, wrong[0])
        return bool(wrong)

    def correct_card(self, truth: Truth, hand: int, place: int, wrong: str | None = None) -> None:
        card = wrong or truth.felt[hand][place]
        reason = UNREAD if truth.told[hand][place] is None else self._reason()
        # The reading that it replaces is then in no hand.
        self._floor.watch.secret -= {card, truth.told[hand][place]}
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
        # The list prices the antes that have moved, and a void round cannot be amended.
        for number, seat in truth.seats.items():
            if seat.misentered and seat.account.antes:
                self.correct_ante(truth, number)
        view = floor.rig.view
        if view.round is None or view.amending or view.menu or floor.chance(0.5):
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


def pick_change_over(dice: Random) -> Action:
    change = act.ChangeDealer if dice.random() < 0.5 else act.ChangeDeck
    return change(f"{dice.randrange(10_000):04}")
