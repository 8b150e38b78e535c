"""From the last card to REVEAL."""

from collections.abc import Iterator
from typing import Final

from controller.names import DEALER, Place
from controller.table import actions as act
from hw_sim.soak.people.betting_stage import can_go_blind
from hw_sim.soak.people.live_round import SWAP_MS
from hw_sim.soak.people.stage import Stage

SLIPS: Final = 0.025
"""The chance of each mistake while the players decide."""
_FOLD_IS_FINAL_MS: Final = 10_100


class DecidingStage(Stage):
    def play(self) -> Iterator[None]:
        """Ends with the round revealed or void."""
        world, truth = self._world, self._truth
        if self._stub and not truth.manual and world.blunder("extra_card", SLIPS):
            self._round.draw_extra(self._stub.pop())
            self._round.look("extra_card", held=True)
            self._answers.answer()
        if not truth.void:
            self._think()
        if not truth.void:
            self._decide()
        if not (truth.void or truth.revealed):
            self._round.look()
            world.expected_outputs.kept_hands(truth)
            yield
            self.press_reveal()
        truth.post()

    def _think(self) -> None:
        world, truth = self._world, self._truth
        if (DEALER, truth.up) in truth.unread() and world.chance(0.8):
            self._supervisor.correct_card(truth, DEALER, truth.up)
            self._round.look()
        if world.chance(0.1):
            world.rig.wait(SWAP_MS)
            self._round.look()
        thinking = [n for n in truth.playing if (n, "raise") not in world.rig.covered]
        if thinking and world.blunder("early_reveal", SLIPS):
            world.refused("reveal")
        if thinking and world.blunder("restacked_chips", 2 * SLIPS):
            self._restack(thinking[0])
        if world.blunder("late_bet", SLIPS):
            self._round.bet_late()
        if world.has_options and world.chance(0.02):
            self._supervisor.set_limits()
        if world.rig.view.count is None and world.blunder("needless_ruling", SLIPS):
            self._answers.try_needless_ruling()
        if world.chance(0.05):
            self._enter_again(world.dice.choice(list(truth.seats)))
        self._supervisor.change_config(0.01)

    def _restack(self, number: int) -> None:
        """No sensor can tell if the stack is not as it was, so that is left to the seat's order."""
        world, seat = self._world, self._truth.seats[number]
        with world.calm():
            world.move(lift=[(number, "ante")])
            world.move(place=[(number, "ante")])
            world.move(place=[(number, "raise")])
            world.move(lift=[(number, "raise")])
        seat.swapped = bool(seat.entered) and seat.raised and world.blunder("chips_added", 0.5)
        self._round.look()

    def _enter_again(self, number: int) -> None:
        """The dealer enters an ante, whether or not it needs it."""
        if not self._truth.game.rules.fixed_ante:
            self._supervisor.correct_amount(self._truth, number, "ante")

    def _move_stakes(self, left: int | None = None) -> None:
        """Raises go down, and the dealer takes each folded ante. One seat's spots may be `left`."""
        playing = self._truth.playing
        folds = {n: seat for n, seat in playing.items() if not seat.raised and n != left}
        raises = [at for at in self._round.raises() if at[0] != left]
        self._world.move(raises, [(number, "ante") for number in folds])
        for seat in folds.values():
            seat.take_folded_ante()
        for seat in playing.values():
            seat.has_decided = True

    def _decide(self) -> None:
        world, truth = self._world, self._truth
        if world.faults and world.chance(0.02):
            self._decide_unsaved()
            return
        if world.faults and truth.playing and can_go_blind(world) and world.chance(0.02):
            self._decide_blind()
            return
        thinking = [n for n in truth.playing if (n, "raise") not in world.rig.covered]
        if thinking and world.blunder("decision_unsensed", SLIPS):
            self._decide_unsensed(world.dice.choice(thinking))
        else:
            self._move_stakes()
        self._touch_bets()
        unswept = [number for number, seat in truth.live.items() if seat.jackpot and not seat.swept]
        if unswept:
            world.refused("reveal", naming=unswept[0])
        self._round.sweep()
        blind = [number for number, seat in truth.playing.items() if seat.blind]
        if blind and world.blunder("blind_hand_folded", 4 * SLIPS):
            self._fold_blind_hand(world.dice.choice(blind))
        self._supervisor.change_config(0.01)
        if world.blunder("exposed_hand", SLIPS):
            self._round.spoil()

    def _decide_unsensed(self, number: int) -> None:
        """A folded ante is left lying, or a sensor misses a raise."""
        self._move_stakes(left=number)
        self._world.refused("reveal")
        raised = self._truth.seats[number].raised
        self._supervisor.order(act.EnterDecision(number, "raise" if raised else "fold"))

    def _touch_bets(self) -> None:
        world, truth, covered = self._world, self._truth, self._world.rig.covered
        raises = [at for at in self._round.raises() if at in covered]
        stakes = [
            at for at in self._round.stakes() if at[1] == "bonus" or (at[0], "raise") in raises
        ]
        if stakes and world.blunder("stake_removed", 2 * SLIPS):
            world.rig.wait(SWAP_MS)
            self._round.remove(world.dice.choice(raises + stakes))
        folds = [n for n, seat in truth.playing.items() if seat.fold_is_unconfirmed]
        if folds and world.blunder("fold_reversed", SLIPS):
            self._reverse_fold(world.dice.choice(folds))

    def _fold_blind_hand(self, number: int) -> None:
        """Its player has seen the cards, and the dealer takes it for an ordinary fold."""
        world = self._world
        chips: list[Place] = [(number, "ante"), (number, "raise")]
        with world.calm():
            world.move(lift=chips)
            world.rig.wait(_FOLD_IS_FINAL_MS)
            self._round.look("bet_removed")
            world.press("next")
            world.refused("reveal", naming=number)
        for spot in chips:
            self._round.put_back_late(spot)
        self._round.look()

    def _reverse_fold(self, number: int) -> None:
        world, seat = self._world, self._truth.seats[number]
        chips: list[Place] = [(number, "ante"), (number, "raise")]
        with world.calm():
            world.rig.wait(_FOLD_IS_FINAL_MS)
            world.move(place=chips)
            world.provoked.add("touched_bet")
            self._round.look("late_bet")
            if world.chance(0.5):
                self._supervisor.order(act.EnterDecision(number, "raise"))
                seat.revive()
            else:
                world.move(lift=chips)
        self._round.look()

    def _decide_unsaved(self) -> None:
        """The spots count as they were at REVEAL, however long it takes to save it."""
        world = self._world
        self._round.sweep()
        before = world.chance(0.5)
        if before:
            self._move_stakes()
        with world.fault(world.dice.choice(("disk_full", "disk_read_only"))):
            if not before:
                self._move_stakes()
            self.press_reveal()
            world.move(lift=self._round.raises())

    def _decide_blind(self) -> None:
        world, truth = self._world, self._truth
        self._round.sweep()
        with world.fault("i2c_down"):
            self._move_stakes()
            world.refused("reveal")
            if world.chance(0.6):
                for number, seat in truth.playing.items():
                    decision = act.EnterDecision(number, "raise" if seat.raised else "fold")
                    self._supervisor.order(decision, console=True)
                self.press_reveal()

    def press_reveal(self) -> None:
        world, truth = self._world, self._truth
        if truth.told[DEALER][truth.up]:
            truth.trust(DEALER, truth.up)
        if truth.unread():
            world.excused.add("unread_card")
        truth.revealed = True
        world.watch.reveal(truth, truth.told)
        world.press("reveal")
        for seat in truth.live.values():
            seat.fold_is_unconfirmed = False
