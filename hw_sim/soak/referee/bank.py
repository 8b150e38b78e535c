"""The jackpot, in exact fractions of a cent."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import floor
from typing import Final

from controller.settings.model import JackpotRules
from hw_sim.soak.referee.poker import HANDS

MILLIONTH: Final = Fraction(1, 10**6)


@dataclass
class Balances:
    meter: Fraction
    reserve: Fraction
    seed: int
    """The seed in force. A raised one waits for the next prize from the meter."""
    flows: dict[str, Fraction] = field(default_factory=lambda: defaultdict(Fraction))
    """All that has come in, or gone out, by its cause."""

    def copy(self) -> "Balances":
        return replace(self, flows=defaultdict(Fraction, self.flows))

    def add(self, cause: str, amount: Fraction | int) -> None:
        self.meter += amount
        self.flows[cause] += amount

    def bring_up_to(self, level: int) -> None:
        if self.meter < level:
            self.move_to_reserve(-min(self.reserve, level - self.meter))
            self.add("top_up", level - self.meter)

    def move_to_reserve(self, amount: Fraction) -> None:
        self.meter -= amount
        self.reserve += amount


class Bank:
    def __init__(self, rules: JackpotRules, balances: Balances) -> None:
        self._rules = rules
        self.balances = self._opening = self._closing = balances
        self._stakes: tuple[int, dict[int, str]] = (0, {})
        self.awards: dict[int, int] = {}

    @property
    def meter(self) -> int:
        return floor(self.balances.meter)

    def start_round(self) -> None:
        self._opening = self._closing = self.balances
        self._stakes, self.awards = (0, {}), {}

    def post(self, bets: int, winners: dict[int, str]) -> None:
        """Work the round out from its opening balances. An adjustment made since then stands."""
        if (bets, winners) == self._stakes:
            return
        self._stakes, self.awards = (bets, winners), {}
        was, closing = self._closing, self._opening.copy()
        if bets:
            self._contribute(closing, bets)
            self._pay(closing, winners)
            closing.bring_up_to(closing.seed)
        self._closing = closing
        if self.balances == was:
            self.balances = closing
        elif closing != was:
            balances = self.balances.copy()
            balances.meter += closing.meter - was.meter
            balances.reserve += closing.reserve - was.reserve
            for cause in {*closing.flows, *was.flows}:
                balances.flows[cause] += closing.flows.get(cause, 0) - was.flows.get(cause, 0)
            if balances.reserve < 0:
                balances.move_to_reserve(-balances.reserve)
            self._adopt(balances)

    def adjust(self, meter: int) -> None:
        balances = self.balances.copy()
        balances.add("adjustment", meter - self.meter)
        self._adopt(balances)

    def _adopt(self, balances: Balances) -> None:
        self._apply_cap(balances, self.balances.meter)
        balances.bring_up_to(balances.seed)
        self.balances = balances

    def _apply_cap(self, balances: Balances, was: Fraction) -> None:
        cap = self._rules.cap
        if cap is not None and (excess := min(balances.meter - cap, balances.meter - was)) > 0:
            balances.move_to_reserve(excess)

    def _contribute(self, balances: Balances, bets: int) -> None:
        rules, was = self._rules, balances.meter
        staked = bets * rules.bet * MILLIONTH
        balances.add("contribution", staked * (rules.meter_rate_ppm + rules.reserve_rate_ppm))
        balances.move_to_reserve(staked * rules.reserve_rate_ppm)
        self._apply_cap(balances, was)

    def _pay(self, balances: Balances, winners: dict[int, str]) -> None:
        rules = self._rules
        prizes = {str(hand): prize for hand, prize in rules.prizes.items()}
        shares: dict[int, Fraction] = {}
        for seat in sorted(winners, reverse=True):
            prize = prizes[winners[seat]]
            if prize.share_ppm:
                shares[seat] = prize.share_ppm * MILLIONTH
            elif rules.fixed_prizes_from == "meter":
                balances.bring_up_to(prize.amount)
                self._award(balances, seat, prize.amount)
            else:
                self.awards[seat] = prize.amount

        if rules.order == "seat_order":
            turns = [[seat] for seat in shares]
        else:
            parts = [seat for seat in shares if shares[seat] < 1]
            parts.sort(key=lambda seat: HANDS.index(winners[seat]))
            turns = [[seat] for seat in parts] + [[seat for seat in shares if shares[seat] == 1]]
        for seats in filter(None, turns):
            share = shares[seats[0]]
            each = floor(balances.meter * share / len(seats))
            for seat in seats:
                self._award(balances, seat, each)
            if share == 1:
                balances.move_to_reserve(-balances.reserve)
                balances.bring_up_to(balances.seed)

    def _award(self, balances: Balances, seat: int, amount: int) -> None:
        self.awards[seat] = amount
        balances.add("prize", -amount)
        balances.seed = self._rules.seed
