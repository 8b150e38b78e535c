"""From the last card to REVEAL."""

from typing import Final

from controller.names import DEALER
from controller.table import actions as act
from hw_sim.soak.floor import Floor
from hw_sim.soak.people.betting import can_go_blind
from hw_sim.soak.people.live_round import LiveRound
from hw_sim.soak.people.supervisor import Supervisor
from hw_sim.soak.referee.truth import Truth

_RAISE_STANDS_MS: Final = 2100


class Deciding:
    def __init__(
        self, floor: Floor, supervisor: Supervisor, live: LiveRound, truth: Truth, stub: list[str]
    ) -> None:
        self._floor = floor
        self._supervisor = supervisor
        self._round = live
        self._truth = truth
        self._stub = stub
        self._up = truth.game.rules.up_card - 1

    def play(self) -> None:
        """Ends with the round revealed or void."""
        self._think()
        self._decide()
        if not (self._truth.void or self._truth.revealed):
            self._round.look()
            self._floor.expected_outputs.kept_hands(self._truth)
            self._press_reveal()
        self._truth.post()

    def _think(self) -> None:
        floor, truth = self._floor, self._truth
        is_misread = truth.told[DEALER][self._up] != truth.felt[DEALER][self._up]
        if is_misread and not truth.manual and floor.chance(0.8):
            self._supervisor.correct_card(truth, DEALER, self._up)
            self._round.look()
        if self._stub and not truth.manual and floor.blunder("extra_card", 0.02):
            truth.extra.append(self._stub.pop())
            floor.draw(truth.extra[-1:])
            self._round.look("extra_card", held=True)
            floor.resume()
        thinking = [n for n in truth.live if (n, "raise") not in floor.rig.covered]
        if thinking and floor.blunder("early_reveal", 0.03):
            floor.refused("reveal")
        if thinking and floor.blunder("restacked_chips", 0.03):
            floor.move(lift=[(thinking[0], "ante")])
            floor.move(place=[(thinking[0], "ante")])
            with floor.calm():
                floor.move(place=[(thinking[0], "raise")])
                floor.move(lift=[(thinking[0], "raise")])
            self._round.look()
        if floor.blunder("late_bet", 0.02):
            self._round.bet_late()
        bonuses = [number for number, seat in truth.live.items() if seat.bonus]
        if bonuses and floor.blunder("bonus_removed", 0.03):
            self._round.remove((floor.dice.choice(bonuses), "bonus"))
        if floor.has_options and floor.chance(0.02):
            self._supervisor.set_limits()
        if floor.chance(0.3):
            self._supervisor.correct_amounts(truth)

    def _move_stakes(self, left: int | None = None) -> None:
        """Raises go down, and the dealer takes each folded ante but the one that is `left`."""
        folds = {n: seat for n, seat in self._truth.live.items() if not seat.raised and n != left}
        self._floor.move(self._round.raises(), [(number, "ante") for number in folds])
        for seat in folds.values():
            seat.take_folded_ante()

    def _decide(self) -> None:
        floor, truth = self._floor, self._truth
        if floor.faults and floor.chance(0.02):
            self._decide_unsaved()
            return
        if floor.faults and truth.live and can_go_blind(floor) and floor.chance(0.02):
            self._decide_blind()
            return
        left = next((number for number, seat in truth.live.items() if not seat.raised), None)
        if left and floor.blunder("fold_not_taken", 0.015):
            self._supervisor.order(act.EnterDecision(left, "fold"))
            self._move_stakes(left)
        else:
            self._move_stakes()
        if (raises := self._round.raises()) and floor.blunder("raise_removed", 0.02):
            floor.rig.wait(_RAISE_STANDS_MS)
            self._round.remove(floor.dice.choice(raises))
        unswept = [number for number, seat in truth.live.items() if seat.jackpot and not seat.swept]
        if unswept:
            floor.refused("reveal", naming=unswept[0])
        self._round.sweep()
        if floor.blunder("exposed_card", 0.02):
            self._round.void()

    def _decide_unsaved(self) -> None:
        """The spots count as they were at REVEAL, however long it takes to save it."""
        floor = self._floor
        self._round.sweep()
        before = floor.chance(0.5)
        if before:
            self._move_stakes()
        with floor.fault(floor.dice.choice(("disk_full", "disk_read_only"))):
            if not before:
                self._move_stakes()
            self._press_reveal()
            floor.move(lift=self._round.raises())

    def _decide_blind(self) -> None:
        floor, truth = self._floor, self._truth
        self._round.sweep()
        with floor.fault("i2c_down"):
            self._move_stakes()
            floor.refused("reveal")
            if floor.chance(0.6):
                for number, seat in truth.live.items():
                    decision = act.EnterDecision(number, "raise" if seat.raised else "fold")
                    self._supervisor.order(decision, console=True)
                self._press_reveal()

    def _press_reveal(self) -> None:
        floor, truth = self._floor, self._truth
        if truth.told[DEALER][self._up]:
            truth.trust(DEALER, self._up)
        unseen = truth.hidden(truth.told)
        floor.watch.secret = {card for number in unseen for card in truth.told[number] if card}
        floor.watch.revealed = truth.revealed = True
        floor.press("reveal")
        for seat in truth.live.values():
            seat.fold_is_unconfirmed = False
