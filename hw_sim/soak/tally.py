"""Counts of what a soak reached, so that a clean one can show that it tried."""

from collections import Counter
from dataclasses import dataclass, field

from controller.names import MAIN
from hw_sim.soak.referee.truth import Truth

Count = Counter[str]


@dataclass
class Tally:
    states: Count = field(default_factory=Counter)
    alarms: Count = field(default_factory=Counter)
    faults: Count = field(default_factory=Counter)
    mistakes: Count = field(default_factory=Counter)
    actions: Count = field(default_factory=Counter)
    hands: Count = field(default_factory=Counter)
    outcomes: Count = field(default_factory=Counter)
    options: Count = field(default_factory=Counter)
    """How often each house option decided something."""
    questions: Count = field(default_factory=Counter)
    """What the display asked, and what the people found when they looked."""
    orders: Count = field(default_factory=Counter)
    """How and when the dealer acted on them."""
    interruptions: Count = field(default_factory=Counter)
    pairs: Count = field(default_factory=Counter)
    """Families of interruption that came one after the other, with no order confirmed between."""
    moments: Count = field(default_factory=Counter)
    """When in a round each storage or network fault struck."""
    conditions: Count = field(default_factory=Counter)
    """How the table and its mirror stood when the damage was done."""
    checks: Count = field(default_factory=Counter)
    """What came of those faults, and what the referee could then require."""

    def count_round(self, truth: Truth) -> None:
        felt, hidden = truth.felt, truth.hidden(truth.felt)
        for number, seat in truth.seats.items():
            result = truth.result(number, felt)
            self.outcomes[truth.result(number, truth.told).outcome] += 1
            if result.hand and not seat.void:
                self.hands[str(result.hand)] += 1
            if odds := truth.bonus_odds(number, felt):
                self.options["bonus_won" if odds > 0 else "bonus_lost"] += 1
            if result.maximum:
                self.options["maximum_won"] += 1
            if not (seat.raised or number in hidden):
                self.options["folded_hand_won"] += 1
            if truth.net(number, felt) != result.net(seat.stake, truth.game.rules.max_raise_payout):
                self.options["round_capped"] += 1
        standing = truth.prizes(felt)
        for (_, meter), hand in standing.items():
            if hand and (truth.manual or meter != MAIN):
                self.options["keyed_prize" if truth.manual else "level_prize"] += 1
        for level, draws in truth.bank.draws.items():
            for number in (number for number, hit in draws.items() if hit):
                self.options["draw_won" if (number, level) in standing else "draw_reserved"] += 1
