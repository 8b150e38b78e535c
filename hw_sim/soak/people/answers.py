"""Answering the display's questions. Nowhere else do the people compare the table with the felt."""

from typing import Final

from controller.names import DEALER, Bet
from controller.table import actions as act
from controller.table.events import Pressed
from hw_sim.soak.careless_world import CarelessWorld, patiently
from hw_sim.soak.people.roles import InRound
from hw_sim.soak.referee.console_reader import read_console_claims
from hw_sim.soak.referee.orders import Claims
from hw_sim.soak.referee.question_parser import QuestionParser
from hw_sim.soak.referee.truth import CountRuling, Truth
from hw_sim.soak.referee.violation import ViolationError

_MISREAD_AT_MOST: Final = 2
"""If more of the dealer's five differ, the supervisor takes the deal to be miscounted."""
_BLOCK_REVEAL: Final = {"up_card": "check_deal", "stake": "check_stake"}


class Answers(InRound):
    def __init__(self, world: CarelessWorld, truth: Truth) -> None:
        super().__init__(world, truth)
        self._parser = QuestionParser(world.lcd_parser, truth)
        self._could_be_saved = False

    def answer(self) -> None:
        """Answer all that is asked before there is a result: about the count, and about stakes."""
        world, truth = self._world, self._truth
        for _ in patiently("answer the display's questions"):
            world.wait_for_display()
            asked = self._parser.question(world.expected_outputs.lcd())
            if truth.void or asked is None or (asked.kind == "count" and not truth.is_dealt):
                break
            world.tally.questions[asked.kind] += 1
            if asked.kind in _BLOCK_REVEAL and world.rig.state == "deciding" and world.chance(0.3):
                world.refused_at_console(Pressed("reveal"), _BLOCK_REVEAL[asked.kind])
            if asked.kind == "count":
                self._rule_on_misdeal()
            elif asked.kind == "stake":
                self._put_right(asked.claims)
                world.press("next")
            elif truth.agrees_with(asked.claims):
                self._say_yes(asked.kind)
            else:
                self._put_right(asked.claims)
        is_due = truth.revealed or (truth.up_card_proves_count and not truth.cards_short)
        if truth.in_question and is_due and not truth.void:
            raise ViolationError(
                "alarm", "a sign of a miscount is not asked about", alarms=["check_deal"]
            )

    def dispute(self) -> bool:
        """Compare what a hand, a payment or a void's list asks about, and mend any difference."""
        world, truth = self._world, self._truth
        world.wait_for_display()
        lcd = world.expected_outputs.lcd()
        asks_for_hands = world.lcd_parser.say("lcd.jackpot_hand") in "\n".join(lcd)
        if asks_for_hands and (hands := truth.to_key_in()):
            self._supervisor.key_in_hand(truth, hands[0])
            return True
        if differs := not truth.agrees_with(claims := self._parser.claims(lcd)):
            self._put_right(claims)
        return differs

    def dispute_at_console(self) -> bool:
        """The console asks about every ante of a list at once."""
        view = self._world.rig.view
        if not view.antes_to_pay:
            return False
        claims = self._parser.with_listed_hands(read_console_claims(view), view.prompt_key)
        if differs := not self._truth.agrees_with(claims):
            self._put_right(claims)
        return differs

    def _say_yes(self, kind: str) -> None:
        world, truth = self._world, self._truth
        world.key(world.rig.state == "held")
        if kind == "five":
            truth.in_question, truth.five_are_passed = False, True
        elif kind == "up_card" and truth.up_card_proves_count:
            truth.in_question = False
        world.press("next")
        world.key(False)
        truth.post()

    def _put_right(self, claims: Claims) -> None:
        """Mend the first thing, if any, on which the display and the felt disagree."""
        truth = self._truth
        for hand, cards in claims.cards:
            if hand == DEALER and truth.differences(hand, cards):
                self._doubt_dealer(truth.differences(hand, cards))
                return
            if not truth.agrees_with(Claims(cards=((hand, cards),))):
                self._world.tally.questions["cards_differ"] += 1
                self.supply(hand, next(iter(truth.differences(hand, cards)), 0))
                return
        for seat, bet, amount in claims.stakes:
            if self._restore_stake(seat, bet, amount):
                return

    def supply(self, hand: int, place: int) -> None:
        """Key in the card that lies there. A hand that is long or short is void instead."""
        if self._truth.manual:
            self._supervisor.key_in_hand(self._truth, hand)
        elif len(self._truth.felt[hand]) == 5:
            self._supervisor.correct_card(self._truth, hand, place)
        else:
            self._supervisor.void_hand(self._truth, hand)

    def _restore_stake(self, seat: int, bet: Bet, amount: int | None) -> bool:
        """The supervisor finds out what was down at DEAL, and has it put back and entered."""
        stake, tally = self._truth.staked(seat, bet), self._world.tally.questions
        assert stake is not None
        if stake.swapped:
            tally["stake_was_swapped"] += 1
            stake.swapped = False
        if is_wrong := amount not in (None, stake.stake):
            tally["void_list_differs" if self._truth.void else "stake_differs"] += 1
            self._supervisor.correct_amount(self._truth, seat, bet)
        return is_wrong

    def _doubt_dealer(self, places: list[int]) -> None:
        world, truth = self._world, self._truth
        world.tally.questions["five_differ" if truth.revealed else "up_card_differs"] += 1
        for _ in patiently("hold the table"):  # clearing a fault's alarm ends a hold too
            if world.rig.state == "held":
                break
            world.key(False)
            world.press("hold")
        looks_sound = not (self._odd_hands() or truth.has_unsensed_seat)
        if truth.revealed:
            is_misread = truth.five_are_passed or (looks_sound and len(places) <= _MISREAD_AT_MOST)
        else:  # one card cannot tell a misreading from a miscount
            is_misread = looks_sound and self._ruling() is None and world.chance(0.5)
        if is_misread:
            self._supervisor.correct_card(truth, DEALER, places[0])
        else:
            self._rule_on_misdeal()

    def _odd_hands(self) -> dict[int, int]:
        """The size of each that is long or short, and has not been ruled so."""
        truth = self._truth
        sizes = {seat: len(truth.felt[seat]) for seat in truth.seats if seat not in truth.packets}
        return {seat: size for seat, size in sizes.items() if size != 5}

    def _ruling(self) -> tuple[act.Action, CountRuling] | None:
        """One that the table offers and the felt calls for, if it leaves cards for every hand."""
        truth, count, odd = self._truth, self._world.rig.view.count, self._odd_hands()
        if count is None or truth.has_unsensed_seat or truth.count_is_ruled:
            return None
        action: act.Action
        if len(odd) == 1 and "miscounted_hand" in count.rulings:
            action = act.MiscountedHand(*min(odd.items()), "miscounted_cards")
            ruling = CountRuling(truth.readings, odd)
        elif not odd and count.unread and "drop_unread_card" in count.rulings:
            action = act.DropUnreadCard(*count.unread, "equipment_fault")
            ruling = CountRuling([card for card in truth.readings if card], {})
        else:
            return None
        is_short = len(ruling.readings) < len(truth.dealing_order(ruling.packets))
        return None if is_short else (action, ruling)

    def try_needless_ruling(self) -> None:
        """A ruling shows another up card, so one that is not called for must be refused."""
        world, was_on = self._world, self._world.rig.key_on
        ruling = act.MiscountedHand(min(self._truth.seats), 4, "other")
        world.key(True)
        world.refused_at_console(ruling, "not_applicable", by=world.name)
        world.key(was_on)

    def _rule_on_misdeal(self) -> None:
        truth, tally = self._truth, self._world.tally.questions
        self._could_be_saved |= truth.saving_ruling() is not None
        if found := self._ruling():
            self._supervisor.rule_on_count(truth, *found)
            tally["misdeal_ruled"] += 1
        elif self._could_be_saved:
            raise ViolationError("payout", "a round must be voided that a ruling could have saved")
        else:
            if truth.count_is_ruled:
                self.try_needless_ruling()
            self._supervisor.void_round(truth)
            tally["misdeal_voided"] += 1
