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
class Purse:
    meter: Fraction
    reserve: Fraction
    seed: int
    """The seed in force. A raised one waits for the next prize from the meter."""
    flows: dict[str, Fraction] = field(default_factory=lambda: defaultdict(Fraction))
    """All that has come in, or gone out, by its cause."""

    def copy(self) -> "Purse":
        return replace(self, flows=defaultdict(Fraction, self.flows))

    def add(self, cause: str, amount: Fraction | int) -> None:
        self.meter += amount
        self.flows[cause] += amount

    def bring_up_to(self, level: int) -> None:
        if self.meter < level:
            self.put_by(-min(self.reserve, level - self.meter))
            self.add("top_up", level - self.meter)

    def put_by(self, amount: Fraction) -> None:
        self.meter -= amount
        self.reserve += amount


class Bank:
    def __init__(self, rules: JackpotRules, purse: Purse) -> None:
        self._rules = rules
        self.purse = self._opening = self._closing = purse
        self._stakes: tuple[int, dict[int, str]] = (0, {})
        self.awards: dict[int, int] = {}

    @property
    def meter(self) -> int:
        return floor(self.purse.meter)

    def start_round(self) -> None:
        self._opening = self._closing = self.purse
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
        if self.purse == was:
            self.purse = closing
        elif closing != was:
            purse = self.purse.copy()
            purse.meter += closing.meter - was.meter
            purse.reserve += closing.reserve - was.reserve
            for cause in {*closing.flows, *was.flows}:
                purse.flows[cause] += closing.flows.get(cause, 0) - was.flows.get(cause, 0)
            if purse.reserve < 0:
                purse.put_by(-purse.reserve)
            self._adopt(purse)

    def adjust(self, meter: int) -> None:
        purse = self.purse.copy()
        purse.add("adjustment", meter - self.meter)
        self._adopt(purse)

    def _adopt(self, purse: Purse) -> None:
        self._apply_cap(purse, self.purse.meter)
        purse.bring_up_to(purse.seed)
        self.purse = purse

    def _apply_cap(self, purse: Purse, was: Fraction) -> None:
        cap = self._rules.cap
        if cap is not None and (excess := min(purse.meter - cap, purse.meter - was)) > 0:
            purse.put_by(excess)

    def _contribute(self, purse: Purse, bets: int) -> None:
        rules, was = self._rules, purse.meter
        staked = bets * rules.bet * MILLIONTH
        purse.add("contribution", staked * (rules.meter_rate_ppm + rules.reserve_rate_ppm))
        purse.put_by(staked * rules.reserve_rate_ppm)
        self._apply_cap(purse, was)

    def _pay(self, purse: Purse, winners: dict[int, str]) -> None:
        rules = self._rules
        prizes = {str(hand): prize for hand, prize in rules.prizes.items()}
        shares: dict[int, Fraction] = {}
        for seat in sorted(winners, reverse=True):
            prize = prizes[winners[seat]]
            if prize.share_ppm:
                shares[seat] = prize.share_ppm * MILLIONTH
            elif rules.fixed_prizes_from == "meter":
                purse.bring_up_to(prize.amount)
                self._award(purse, seat, prize.amount)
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
            each = floor(purse.meter * share / len(seats))
            for seat in seats:
                self._award(purse, seat, each)
            if share == 1:
                purse.put_by(-purse.reserve)
                purse.bring_up_to(purse.seed)

    def _award(self, purse: Purse, seat: int, amount: int) -> None:
        self.awards[seat] = amount
        purse.add("prize", -amount)
        purse.seed = self._rules.seed
