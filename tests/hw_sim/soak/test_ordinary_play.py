"""The guards against carelessness cost a careful table no alarm and no press."""

import os
from collections import Counter
from random import Random

import pytest

from hw_sim.rig import VirtualRig
from hw_sim.scenario.model import Press
from hw_sim.soak.house_configs import load_game
from hw_sim.soak.referee.poker import DECK, HANDS, strength

ROUNDS = int(os.environ.get("ORDINARY_ROUNDS", "15"))
ANTES = (500, 1000, 1250, 2500, 10000)
PAUSES_MS = (0, 0, 0, 300, 1000, 2500, 4800)
RESTACKS_MS = (0, 500, 1700)


class CarefulTable:
    def __init__(self, rig):
        self.rig, self.dice, self.antes, self.facts = rig, Random(1), {}, Counter()
        rig.runtime.watch(lambda view, records: self.facts.update(map(self.kind, records)))

    @staticmethod
    def kind(record):
        return getattr(record.fact, "alarm", type(record.fact).__name__)

    def play_round(self):
        """Gives how many presses it needs: DEAL, REVEAL, and NEXT for each screen."""
        rig, dice = self.rig, self.dice
        jackpots = self.take_bets()
        rig.press("deal")
        for seat in jackpots:
            rig.lift(seat, "jackpot")
        hands = self.deal()
        raised = [seat for seat in self.antes if strength(hands[seat]).qualifies]
        for seat in self.antes:
            rig.wait(dice.choice((0, 3000, 20_000)))
            self.restack(seat, "ante")
            if seat in raised:
                rig.place(seat, "raise")
                rig.wait(dice.choice((0, 3000)))
                self.restack(seat, dice.choice(("ante", "raise")))
            else:
                rig.lift(seat, "ante")
        rig.press("reveal")
        lowest = HANDS.index(rig.settings.game.jackpot.verify_from)
        prizes = [
            seat for seat in raised if seat in jackpots and strength(hands[seat]).level >= lowest
        ]
        for _ in prizes:
            rig.key(True)
            rig.press("next")
            rig.key(False)
        while rig.state == "settling":
            rig.press("next")
        for seat in raised:
            rig.lift(seat, "raise")
        paid_on = rig.settings.game.jackpot.paid_hands
        winners = [s for s in raised if s in jackpots and strength(hands[s]).hand in paid_on]
        return 3 + len(prizes) + len(raised if strength(hands[0]).qualifies else winners)

    def take_bets(self):
        """An amount is entered only when it changes."""
        rig, dice = self.rig, self.dice
        rig.wait(dice.choice((0, 10_000, 60_000)))
        for seat in rig.settings.wiring.seats:
            if seat > 1 and dice.random() < 0.1 and self.antes.pop(seat, None):
                rig.lift(seat, "ante")
            elif dice.random() < 0.1 or (seat == 1 and seat not in self.antes):
                self.antes[seat] = dice.choice(ANTES)
                rig.place(seat, "ante", self.antes[seat])
            elif seat in self.antes:
                rig.place(seat, "ante")
        assert {seat: rig.view.seat(seat).ante for seat in self.antes} == self.antes
        jackpots = [seat for seat in self.antes if dice.random() < 0.7]
        for seat in jackpots:
            rig.place(seat, "jackpot")
        return jackpots

    def deal(self):
        rules, owners = self.rig.settings.game.rules, [*sorted(self.antes), 0]
        order = (
            owners * 5 if rules.deal == "singles" else [each for each in owners for _ in range(5)]
        )
        hands = {owner: [] for owner in (*owners, None)}
        for owner, card in zip(
            [None] * rules.burn + order, self.dice.sample(DECK, 52), strict=False
        ):
            self.rig.wait(self.dice.choice(PAUSES_MS))
            self.rig.draw([card])
            hands[owner].append(card)
        return hands

    def restack(self, seat, spot):
        rig = self.rig
        if self.dice.random() < 0.3:
            rig.lift(seat, spot)
            rig.wait(self.dice.choice(RESTACKS_MS))
            assert rig.alarms == [] or (spot, rig.alarms) == ("raise", ["bet_removed"])
            rig.place(seat, spot)
        assert rig.alarms == []


@pytest.mark.parametrize("rules", [{}, {"deal": "packets", "up_card": 1, "burn": 1}])
def test_ordinary_play_has_no_question_and_no_extra_press(rules, tmp_path):
    with VirtualRig(load_game({"rules": rules}), tmp_path, seed=1, sync=False) as rig:
        table = CarefulTable(rig)
        for _ in range(ROUNDS):
            rig.steps.clear()
            needed = table.play_round()
            assert rig.state == "betting"
            assert sum(isinstance(step, Press) for step in rig.steps) == needed
    assert table.facts["RoundPlayed"] == ROUNDS
    assert table.facts.keys().isdisjoint({"check_deal", "late_bet", "early_card", "BetTouched"})
