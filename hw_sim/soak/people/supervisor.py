"""The supervisor: gives each order once, and keeps the truth in step with it."""

from collections.abc import Iterable
from contextlib import nullcontext
from random import Random
from typing import Final

from controller.money import Cents
from controller.names import Bet
from controller.settings.model import Game
from controller.table import actions as act
from controller.table.actions import Action
from controller.table.events import AnteEntered
from controller.table.forms import ROUND_REASONS
from hw_sim.soak.floor import Floor, patiently
from hw_sim.soak.people.layout import Layout, pick_stake
from hw_sim.soak.people.menu import UNREAD, work_menu
from hw_sim.soak.referee.seat import Ruling
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import ViolationError

BY_MENU: Final = 0.25
"""The rest are given at the console."""


class Supervisor:
    def __init__(self, floor: Floor, layout: Layout) -> None:
        self._floor = floor
        self._layout = layout

    def next_game(self) -> Game:
        """What the table's next entry is held to. New limits begin once the round has ended."""
        view = self._floor.rig.view
        if view.round is None or view.amending:
            self._layout.adopt_limits()
        return self._layout.game(self._floor.rig.settings.game)

    def check_standing(self) -> None:
        rules = self.next_game().rules
        self._floor.expected_outputs.standing(self._layout.amounts, rules)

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
        self.give_unaided(pick_change_over(self._floor.dice))

    def give_unaided(self, action: Action, *, by_menu: bool = False) -> None:
        for _ in patiently(f"have {action!r} recorded"):
            with self._floor.using(console=False) if by_menu else nullcontext():
                if self.give(action):
                    break
        self.leave()

    def set_limits(self) -> None:
        floor, rules = self._floor, self._floor.rig.settings.game.rules
        if rules.fixed_ante:
            return
        low, high = sorted(pick_stake(floor.dice, floor.rig.settings.game) for _ in range(2))
        high = floor.dice.choice((high, rules.ante_max))
        limits = Cents(low), Cents(high)
        self.order(act.SetLimits(*limits))
        self._layout.next_limits = limits
        if floor.rig.view.round is None:
            self.check_standing()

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

    def set_amount(
        self, truth: Truth, number: int, bet: Bet, amount: int | None, *, by_dealer: bool
    ) -> None:
        """The dealer's entry reaches only a round in play. Any entry stands for the next round."""
        floor, stake, view = self._floor, truth.staked(number, bet), self._floor.rig.view
        if not (in_play := view.round is not None and not view.amending):
            self._layout.adopt_limits()
        if by_dealer and not (stake and in_play):
            floor.enter(number, amount, bet=bet)
            self._layout.let_stand(bet, number, amount)
            return
        assert stake is not None
        # An amendment gives way to a later entry for the next round, and to new limits.
        is_allowed = bet != "ante" or self._layout.allows(amount or 0)
        if in_play or (self._layout.amounts[bet].get(number) == stake.entered and is_allowed):
            self._layout.let_stand(bet, number, amount)
        with floor.unwatched():
            if by_dealer:
                self._enter_late(number, bet, amount, changes=amount != stake.entered)
            else:
                assert amount is not None
                correct = act.CorrectAnte if bet == "ante" else act.CorrectBonus
                self.order(correct(number, Cents(amount)), amending=True)
            stake.entered = amount

    def _enter_late(self, number: int, bet: Bet, amount: int | None, *, changes: bool) -> None:
        floor, view, was_on = self._floor, self._floor.rig.view, self._floor.rig.key_on
        is_late = changes and (view.cards_drawn or view.manual)
        if is_late and floor.rig.settings.controls.late_amounts == "key":
            entry = AnteEntered(number, None if amount is None else Cents(amount), view.round, bet)
            if not was_on:
                floor.refused_at_console(entry, "needs_key")
            floor.key(True)
            floor.refused_at_console(entry, "needs_pin", may_use_key=False)
        floor.enter(number, amount, view.round, bet)
        floor.key(was_on)

    def correct_amount(self, truth: Truth, number: int, bet: Bet) -> None:
        view, stake = self._floor.rig.view, truth.staked(number, bet)
        assert stake is not None
        by_dealer = view.round is not None and not view.amending and self._floor.chance(0.7)
        self.set_amount(truth, number, bet, stake.stake, by_dealer=by_dealer)

    def correct_amounts(self, truth: Truth) -> bool:
        """Put one wrong ante or bonus right, if there is one."""
        for bet in self._layout.amounts:
            for number in truth.seats:
                if (stake := truth.staked(number, bet)) and stake.misentered:
                    self.correct_amount(truth, number, bet)
                    return True
        return False

    def key_in_hand(self, truth: Truth, number: int, wrong: str | None = None) -> None:
        """A hand that is keyed in again needs another ruling."""
        floor, seat, cards = self._floor, truth.seats[number], [*truth.felt[number]]
        if wrong:
            cards[floor.dice.randrange(5)] = wrong
        keyed = truth.cards_barred_to(number)
        if keyed and floor.rig.view.round is not None and floor.chance(0.5):
            floor.key(True)
            shared = act.KeyInHand(number, (*cards[1:], floor.dice.choice(keyed)))
            floor.refused_at_console(shared, "card_is_keyed")
        floor.watch.secret.difference_update(cards)
        self.order(act.KeyInHand(number, tuple(cards)), amending=True)
        truth.told[number] = [*cards]
        seat.rulings = {meter: each for meter, each in seat.rulings.items() if each.hand is None}
        truth.post()

    def correct_card(self, truth: Truth, hand: int, place: int, wrong: str | None = None) -> None:
        card = wrong or truth.felt[hand][place]
        reason = UNREAD if truth.told[hand][place] is None else self._reason()
        # The reading that it replaces is then in no hand.
        secret = self._floor.watch.secret
        secret -= {card, truth.told[hand][place]}
        if truth.revealed:  # it may make a folded hand a winner
            after = {**truth.told, hand: [*truth.told[hand]]}
            after[hand][place] = card
            for number in truth.seats.keys() - truth.hidden(after):
                secret.difference_update(after[number])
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
        prizes = truth.prizes(truth.told)
        meter, source = self._pick_prize(truth, number, prizes)
        self.order(act.RejectPrize(number, self._reason(), source), amending=True)
        truth.seats[number].rulings[meter] = Ruling(prizes[number, meter], None)
        truth.post()

    def reinstate_prize(self, truth: Truth, number: int) -> None:
        meter, source = self._pick_prize(truth, number, truth.rejected())
        self.order(act.ReinstatePrize(number, self._reason(), source), amending=True)
        del truth.seats[number].rulings[meter]
        truth.post()

    def _pick_prize(
        self, truth: Truth, number: int, among: Iterable[tuple[int, str]]
    ) -> tuple[str, str]:
        """Its meter, and the same again if the seat has several and so it must be named."""
        meters = [meter for seat, meter in among if seat == number]
        if sum(seat == number for seat, _ in truth.hits(truth.told)) == 1:
            return meters[0], ""
        meter = self._floor.dice.choice(meters)
        return meter, meter

    def void_hand(self, truth: Truth, number: int) -> None:
        self.order(act.VoidHand(number, self._reason()), amending=True)
        truth.seats[number].void = True
        truth.post()

    def void_round(self, truth: Truth) -> None:
        floor = self._floor
        # The list prices the stakes that have moved, and a void round cannot be amended.
        for number, seat in truth.seats.items():
            if seat.misentered and seat.account.antes:
                self.correct_amount(truth, number, "ante")
            if seat.bonus and seat.bonus.misentered and seat.account.bonus_stakes:
                self.correct_amount(truth, number, "bonus")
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
