"""From locked bets to the last card."""

import math
from collections.abc import Callable, Iterator
from typing import Final

from controller.names import DEALER, MAX_SEATS
from controller.table import actions as act
from hw_sim.soak.people.careless_deal import CarelessDeal, PlannedDraw
from hw_sim.soak.people.stage import RoundInHand, Stage
from hw_sim.soak.referee.poker import DECK, strength

SLIPS: Final = 0.02
"""The chance of each mistake that can interrupt a deal."""
_STALLS_MS: Final = 5000


class DealingStage(Stage):
    def __init__(self, round_: RoundInHand) -> None:
        super().__init__(round_)
        self._to_come: list[PlannedDraw] = []
        self._cards_out = 0
        self._last_card_ms = math.inf

    def play(self) -> Iterator[None]:
        world, truth = self._world, self._truth
        if truth.manual:
            world.watch.begin_deal(set())
        else:
            self._to_come = CarelessDeal(world, truth).plan(self._round.empty_seats())
            world.watch.begin_deal(set(DECK) - {truth.felt[DEALER][truth.up]})
        all_raise = len(truth.seats) == MAX_SEATS and world.chance(0.6)
        for number, seat in truth.seats.items():
            seat.swept = seat.jackpot and (number, "jackpot") not in world.chips
            value = strength(truth.felt[number])
            likes_hand = bool(value and value.qualifies) != world.chance(0.08)
            seat.raised = seat.blind or all_raise or likes_hand
        if not world.blunder("unswept_chips", 0.04):
            self._round.sweep()
        if truth.manual:
            self._deal_unread()
        else:
            yield from self._deal()
        if not truth.void:
            self._round.look()

    def _deal_unread(self) -> None:
        """A shoe that is switched off may still send cards, and even the same one twice."""
        self._round.forget_absent_amounts()
        self._truth.is_dealt = True
        if self._world.chance(0.2):
            self._world.draw([*self._truth.felt[DEALER], self._truth.felt[DEALER][0]])

    def _deal(self) -> Iterator[None]:
        world, truth = self._world, self._truth
        mistakes: dict[str, Callable[[], object]] = {
            "duplicate_card": self._duplicate,
            "late_bet": self._round.bet_late,
            "stake_removed": self._remove_stake,
            "early_reveal": self._reveal_early,
            "early_raise": self._raise_early,
            "dropped_card": self._hold,
            "exposed_card": self._round.spoil,
            "long_pause": self._pause,
        }
        made = [slip for name, slip in mistakes.items() if world.blunder(name, SLIPS)]
        if world.chance(SLIPS):
            made.append(self._supervisor.change_config)
        world.dice.shuffle(made)
        for slip in made:
            if left := min(len(self._to_come), truth.cards_short):
                self._draw(world.dice.randrange(left))
                if truth.cards_short:
                    self._round.look()
                    slip()
            if truth.void:
                return
        if truth.cards_short:
            yield
        self._draw(len(self._to_come))
        truth.is_dealt = True
        if truth.cards_short:
            self._find_deal_short()
        self._answers.answer()

    def _draw(self, count: int) -> None:
        """Make so many more of the deal's draws, or all that are left."""
        truth, left = self._truth, max(0, len(self._to_come) - count)
        while (wanted := len(self._to_come) - left) > 0:
            if not self._to_come[0].is_reported:
                self._take(1)
                continue
            reported = [draw.is_reported for draw in self._to_come[:wanted]]
            run = min([*reported, False].index(False), truth.cards_short)
            if not run:
                self._round.draw_extra(self._take(1)[0].reading)
            else:
                # The card that ends a misdeal comes alone, so that the referee knows when it came.
                ends_misdeal = run == truth.cards_short < len(self._to_come)
                self._report(max(1, run - ends_misdeal))

    def _take(self, count: int) -> list[PlannedDraw]:
        taken, self._to_come = self._to_come[:count], self._to_come[count:]
        self._cards_out += sum(draw.card is not None for draw in taken)
        return taken

    def _report(self, most: int) -> None:
        """A fault may stop the deal sooner. If it loses a card, the display has them counted."""
        world, truth = self._world, self._truth
        began_ms = world.rig.clock.now_ms()
        readings = [draw.reading for draw in self._to_come[:most]]
        world.watch.expect_up_card(truth, truth.laid_out([*truth.readings, *readings], {}))
        count, missed = world.deal(readings)
        self._take(count)
        self._hear(readings[: count - missed])
        for _ in range(
            min(self._cards_out - len(truth.readings), truth.cards_short) if missed else 0
        ):
            world.watch.expect_up_card(truth, truth.laid_out([*truth.readings, None], {}))
            self._supervisor.order(act.CountMissedCard())
            self._hear([None])
        if world.rig.clock.now_ms() - min(began_ms, self._last_card_ms) >= _STALLS_MS:
            world.excused.add("check_deal")
        self._last_card_ms = began_ms

    def _hear(self, readings: list[str | None]) -> None:
        if readings and not self._truth.readings:
            self._round.forget_absent_amounts()
        self._truth.hear(readings)
        if self._truth.unread():
            self._world.provoked.add("unread_card")

    def _find_deal_short(self) -> None:
        """Every card is out, and the display asks for another. One that is drawn is set aside."""
        world, short = self._world, self._truth.cards_short
        if len(self._stub) >= short and world.blunder("drew_when_asked", 0.4):
            self._to_come = [PlannedDraw(DEALER, card, card) for card in self._stub[-short:]]
            del self._stub[-short:]
            self._draw(short)
        elif world.chance(0.5):
            self._reveal_early()
        else:
            self._pause()

    def _pause(self) -> None:
        self._world.rig.wait(self._world.dice.choice((_STALLS_MS + 200, 30_000)))
        self._stand_still()

    def _reveal_early(self) -> None:
        if self._has_begun:
            with self._world.calm():
                self._world.press("reveal")
            self._stand_still()

    @property
    def _has_begun(self) -> bool:
        return len(self._truth.readings) > self._truth.game.rules.burn

    def _stand_still(self) -> None:
        if self._has_begun:
            self._round.doubt_count()
            self._world.wait_for_display()
            self._world.expected_outputs.asks("lcd.do_not_draw")

    def _deal_on_and_resume(self) -> None:
        """The dealer may not notice a hold at once."""
        world = self._world
        with world.calm():
            self._draw(world.dice.choice((0, 0, 1, 4, 40)))
        world.resume()

    def _duplicate(self) -> None:
        world = self._world
        if read := [card for card in self._truth.readings if card]:
            world.draw([world.dice.choice(read)])
            self._round.look("duplicate_card", held=True)
            world.refused("next")
            if world.chance(0.2):
                self._supervisor.void_round(self._truth)
            else:
                self._deal_on_and_resume()

    def _hold(self) -> None:
        with self._world.calm():
            self._world.press("hold")
        self._round.look(held=True)
        self._deal_on_and_resume()

    def _remove_stake(self) -> None:
        blind = [at for at in self._round.raises() if self._truth.seats[at[0]].blind]
        if stakes := self._round.stakes() + blind:
            self._round.remove(self._world.dice.choice(stakes))

    def _raise_early(self) -> None:
        self._world.move(place=self._round.raises()[:1])
        self._round.look()
