"""The supervisor: gives each order once, and keeps the truth in step with it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from random import Random
from typing import Final

from controller.money import Cents
from controller.names import Bet
from controller.settings.model import Game
from controller.table import actions as act
from controller.table.actions import Action
from controller.table.events import AnteEntered
from controller.table.forms import ROUND_REASONS
from controller.table.view import View
from hw_sim.soak.careless_world import CarelessWorld, patiently
from hw_sim.soak.people.felt_layout import pick_stake
from hw_sim.soak.people.menu_paths import UNREAD, give_pin, work_menu
from hw_sim.soak.referee.round_books import needs_name
from hw_sim.soak.referee.seat import PrizeRuling
from hw_sim.soak.referee.truth import CountRuling, Truth
from hw_sim.soak.referee.violation import ViolationError

BY_MENU: Final = 0.25
"""The rest are given at the console."""


class SoakSupervisor:
    def __init__(self, world: CarelessWorld) -> None:
        self._world, self._layout = world, world.layout

    def next_game(self) -> Game:
        """What the table's next entry is held to. New rules begin once the round has ended."""
        if self._world.rig.view.round is None:
            self._layout.adopt(self._world.rig.settings.game)
        return self._layout.game

    def check_standing(self) -> None:
        world, rules = self._world, self.next_game().rules
        world.expected_outputs.standing(self._layout.amounts, rules, world.lifted)

    def change_config(self, odds: float = 1) -> bool:
        """Perhaps have the table restarted with another config."""
        world = self._world
        others = [each for each in world.configs if each is not world.rig.settings]
        if changes := bool(others) and world.blunder("new_config", odds):
            self.next_game()
            world.restart(world.dice.choice(others))
            self.next_game()
        return changes

    def order(self, action: Action, *, amending: bool = False, console: bool = False) -> None:
        """Give an order and let play go on. With `amending`, reopen the round if it has ended."""
        world = self._world
        world.key(True)
        for _ in patiently(f"have {action!r} recorded"):
            if amending and world.rig.view.round is None:
                self.next_game()
                self.give(act.AmendLastRound())
            elif self.give(action, console=console):
                break
        self.leave()

    def reopen(self) -> None:
        self._world.key(True)
        self._give_until_recorded(act.AmendLastRound())

    def change_over_unaided(self) -> None:
        """The dealer signs on or records a deck with no key, in their menu or on the console."""
        self.give_unaided(pick_change_over(self._world.dice))

    def give_unaided(self, action: Action, *, by_menu: bool = False) -> None:
        with self._world.using(console=False) if by_menu else nullcontext():
            self._give_until_recorded(action)
        self.leave()

    def _give_until_recorded(self, action: Action) -> None:
        for _ in patiently(f"have {action!r} recorded"):
            if self.give(action):
                break

    def set_limits(self) -> None:
        world, rules = self._world, self._world.rig.settings.game.rules
        if rules.fixed_ante:
            return
        low, high = sorted(pick_stake(world.dice, world.rig.settings.game) for _ in range(2))
        high = world.dice.choice((high, rules.ante_max))
        limits = Cents(low), Cents(high)
        self.order(act.SetLimits(*limits))
        self._layout.next_limits = limits
        if world.rig.view.round is None:
            self.check_standing()

    def give(self, action: Action, *, console: bool = False) -> bool:
        """Try once. Says whether the order is on record."""
        world = self._world
        world.books.read()
        world.books.orders.clear()
        has_menu = world.rig.settings.wiring.lcd is not None
        by_menu = has_menu and not (console or world.at_console(1 - BY_MENU))
        if needs_name(action, revealed=world.watch.revealed) and world.name:
            by_menu = by_menu and world.may_use_buttons()
            if world.blunder("no_name", 0.1):
                world.refused_at_console(action, "needs_name")
        if by_menu:
            work_menu(world, action)
        else:
            world.supervise(action)
        world.books.read()
        if world.books.orders not in ([], [action]):
            raise ViolationError("record", f"{action!r} is recorded as {world.books.orders}")
        if world.books.orders:
            world.tally.actions[str(action.__struct_config__.tag)] += 1
            if isinstance(action, act.ChangeDealer):
                self._layout.let_lapse(world.lifted)
        return bool(world.books.orders)

    def leave(self) -> None:
        world = self._world
        for _ in patiently("leave the menu"):
            if world.rig.view.menu is None:
                break
            world.press("hold")
        world.resume()
        world.key(False)

    def set_amount(
        self, truth: Truth, number: int, bet: Bet, amount: int | None, *, by_dealer: bool
    ) -> None:
        """Change an amount of this round. It stands for the next, unless a later one does."""
        world, layout, stake = self._world, self._layout, truth.staked(number, bet)
        assert stake is not None
        self.next_game()
        if world.rig.view.round is None or world.rig.view.amending:
            stands = layout.amounts[bet].get(number) == stake.entered
            stands &= amount is None or layout.allows(bet, amount)
        else:
            stands = True
        if stands:
            layout.let_stand(bet, number, amount)
            world.lifted.discard((number, bet))
        with world.unwatched():
            if by_dealer:
                self._enter_late(truth, number, bet, amount, changes=amount != stake.entered)
            else:
                assert amount is not None
                correct = act.CorrectAnte if bet == "ante" else act.CorrectBonus
                self.order(correct(number, Cents(amount)), amending=not truth.void)
            truth.seats[number].repriced |= truth.void and stake.entered is None
            stake.entered, stake.swapped = amount, False

    def enter_for_next_round(self, number: int, bet: Bet, amount: int | None) -> None:
        self.next_game()
        self._world.enter(number, amount, bet=bet)
        self._layout.let_stand(bet, number, amount)

    def _enter_late(
        self, truth: Truth, number: int, bet: Bet, amount: int | None, *, changes: bool
    ) -> None:
        world, view, was_on = self._world, self._world.rig.view, self._world.rig.key_on
        round_ = view.round or world.books.rounds + 1
        is_late = changes and (truth.readings or truth.manual)
        if is_late and world.rig.settings.controls.late_amounts == "key":
            entry = AnteEntered(number, None if amount is None else Cents(amount), round_, bet)
            if not was_on:
                world.refused_at_console(entry, "needs_key")
            world.key(True)
            world.refused_at_console(entry, "needs_pin", may_use_key=False)
            if world.name:
                world.refused_at_console(entry, "needs_name")
        world.enter(number, amount, round_, bet)
        world.key(was_on)

    def correct_amount(self, truth: Truth, number: int, bet: Bet) -> None:
        view, stake = self._world.rig.view, truth.staked(number, bet)
        assert stake is not None
        by_dealer = not view.amending and (view.round or truth.void) and self._world.chance(0.7)
        self.set_amount(truth, number, bet, stake.stake, by_dealer=bool(by_dealer))

    def rule_on_count(self, truth: Truth, action: Action, ruling: CountRuling) -> None:
        world, hands = self._world, truth.laid_out(*ruling)
        truth.in_question = True
        world.excused.update(("check_deal", "unread_card"))
        if truth.revealed:
            world.watch.reveal(truth, hands)
        else:
            world.watch.expect_up_card(truth, hands)
        self.order(action)
        truth.rule_on_count(ruling)

    def key_in_hand(self, truth: Truth, number: int, wrong: str | None = None) -> None:
        """A hand that is keyed in again needs another ruling."""
        world, seat, cards = self._world, truth.seats[number], [*truth.felt[number]]
        if wrong:
            cards[world.dice.randrange(5)] = wrong
        keyed = truth.cards_barred_to(number)
        if keyed and world.rig.view.round is not None and world.chance(0.5):
            world.key(True)
            shared = act.KeyInHand(number, (*cards[1:], world.dice.choice(keyed)))
            world.refused_at_console(shared, "card_is_keyed", by=world.name)
        world.watch.secret.difference_update(cards)
        self.order(act.KeyInHand(number, tuple(cards)), amending=True)
        truth.told[number] = [*cards]
        seat.rulings = {meter: each for meter, each in seat.rulings.items() if each.hand is None}
        truth.post()

    def correct_card(self, truth: Truth, hand: int, place: int, wrong: str | None = None) -> None:
        card = wrong or truth.felt[hand][place]
        reason = UNREAD if truth.told[hand][place] is None else self._reason()
        # The reading that it replaces is then in no hand.
        secret = self._world.watch.secret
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
        self._world.watch.secret.difference_update(truth.told[number], truth.felt[number])
        with self._ruling(truth, act.EnterDecision(number, "fold" if seat.raised else "raise")):
            seat.raised = not seat.raised

    def reject_prize(self, truth: Truth, number: int) -> None:
        prizes = truth.prizes(truth.told)
        meter, source = self._pick_prize(truth, number, prizes)
        self.order(act.RejectPrize(number, self._reason(), source), amending=True)
        truth.seats[number].rulings[meter] = PrizeRuling(prizes[number, meter], None)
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
        meter = self._world.dice.choice(meters)
        return meter, meter

    def void_hand(self, truth: Truth, number: int) -> None:
        with self._ruling(truth, act.VoidHand(number, self._reason())):
            truth.seats[number].void = True

    def forfeit_hand(self, truth: Truth, number: int) -> None:
        seat = truth.seats[number]
        with self._ruling(truth, act.ForfeitHand(number, self._reason())):
            seat.forfeited = True
            if not seat.has_decided:
                seat.raised = (number, "raise") in self._world.chips

    def void_round(self, truth: Truth) -> None:
        world, view = self._world, self._world.rig.view
        world.key(True)
        by_buttons = world.chance(0.5) and (not truth.revealed or world.may_use_buttons())
        if view.round is None or view.amending or view.menu or not by_buttons:
            self.order(act.VoidRound(self._reason()), amending=True)
        else:
            for _ in patiently("void the round"):
                if world.rig.view.round is None:
                    break
                world.press("void")
                give_pin(world)
            world.key(False)
            world.tally.actions["void_round"] += 1
        truth.void = True
        for seat in truth.seats.values():
            seat.void = True
        truth.post()

    def begin_to_void(self) -> None:
        """One press of VOID covers the display with a question, which NEXT must only take away."""
        world, before = self._world, _screen(self._world.rig.view)
        with world.calm(), world.using(console=False):  # a restart would take it away as well
            world.key(True)
            world.press("void")
            world.press("next")
            if _screen(world.rig.view) != before:
                message = "NEXT has confirmed what VOID's question covered"
                raise ViolationError("payout", message)
            world.key(False)

    @contextmanager
    def _ruling(
        self, truth: Truth, action: act.EnterDecision | act.VoidHand | act.ForfeitHand
    ) -> Iterator[None]:
        """Rule on a hand and its stake. The dealer looks up only once the truth has followed."""
        with self._world.unwatched():
            self.order(action, amending=True)
            truth.seats[action.seat].swapped = False
            yield
            truth.post()

    def _reason(self) -> str:
        return self._world.dice.choice(ROUND_REASONS)


def _screen(view: View) -> object:
    return view.state, view.showing, view.order_page, view.payment, view.menu


def pick_change_over(dice: Random) -> Action:
    change = act.ChangeDealer if dice.random() < 0.5 else act.ChangeDeck
    return change(f"{dice.randrange(10_000):04}")
