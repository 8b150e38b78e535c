"""One meter, in exact fractions of a cent."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import floor
from typing import Final

from controller.settings.model import JackpotRules, Level
from hw_sim.soak.referee.poker import HANDS
from hw_sim.soak.referee.violation import ViolationError

MILLIONTH: Final = Fraction(1, 10**6)


@dataclass
class ExactBalances:
    meter: Fraction
    reserve: Fraction
    seed: int
    """The seed in force. A raised one waits for the next prize from the meter."""
    ceiling: int = 0
    """An earlier `must_hit_by`. If it is the higher, it holds until the next hit."""
    flows: dict[str, Fraction] = field(default_factory=lambda: defaultdict(Fraction))
    """All that has come in, or gone out, by its cause."""

    def copy(self) -> "ExactBalances":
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


class ExactMeter:
    def __init__(self, rules: JackpotRules, level: Level, balances: ExactBalances) -> None:
        self._rules = rules
        self.level = level
        self.balances = self._opening = self._closing = balances
        self._stakes: object = None
        self.awards: dict[int, int] = {}

    @property
    def reading(self) -> int:
        return floor(self.balances.meter)

    def post(
        self,
        bettors: Collection[int],
        winners: Mapping[int, str | None],
        draws: Mapping[int, bool] = {},
    ) -> None:
        """Work the round out from its opening balances. An adjustment made since then stands."""
        if (bettors, winners, draws) == self._stakes:
            return
        self._stakes, self.awards = (bettors, winners, draws), {}
        was, closing = self._closing, self._opening.copy()
        if self.level.must_hit_by:
            for seat in sorted({*bettors, *draws}):
                ceiling = max(closing.ceiling, self.level.must_hit_by)
                self._contribute(closing, seat in bettors)
                if draws.get(seat):
                    self._hit(closing, seat if seat in winners else None, ceiling)
                elif seat in bettors and closing.meter >= ceiling:
                    raise ViolationError("ledger", f"seat {seat} reached a ceiling and did not win")
        elif bettors:
            self._contribute(closing, len(bettors))
            self._pay(closing, {seat: str(hand) for seat, hand in winners.items()})
            closing.bring_up_to(closing.seed)
        self._closing = closing
        if self.balances == was:
            self.balances = closing
        elif closing != was:
            balances = replace(self.balances.copy(), seed=closing.seed)
            balances.meter += closing.meter - was.meter
            balances.reserve += closing.reserve - was.reserve
            for cause in {*closing.flows, *was.flows}:
                balances.flows[cause] += closing.flows.get(cause, 0) - was.flows.get(cause, 0)
            if balances.reserve < 0:
                balances.move_to_reserve(-balances.reserve)
            self._adopt(balances)

    def adjust(self, meter: int) -> None:
        balances = self.balances.copy()
        balances.add("adjustment", meter - self.reading)
        self._adopt(balances)

    def _adopt(self, balances: ExactBalances) -> None:
        self._apply_cap(balances, self.balances.meter)
        balances.bring_up_to(balances.seed)
        self.balances = balances

    def _apply_cap(self, balances: ExactBalances, was: Fraction) -> None:
        cap = self.level.cap
        if cap is not None and (excess := min(balances.meter - cap, balances.meter - was)) > 0:
            balances.move_to_reserve(excess)

    def _contribute(self, balances: ExactBalances, bets: int) -> None:
        level, was = self.level, balances.meter
        staked = bets * self._rules.bet * MILLIONTH
        balances.add("contribution", staked * (level.meter_rate_ppm + level.reserve_rate_ppm))
        balances.move_to_reserve(staked * level.reserve_rate_ppm)
        self._apply_cap(balances, was)

    def _hit(self, balances: ExactBalances, winner: int | None, ceiling: int) -> None:
        """With no winner the prize is void or rejected. All that is unpaid funds the seeds."""
        if winner is not None:
            self._award(balances, winner, min(ceiling, floor(balances.meter)))
        balances.move_to_reserve(balances.meter)
        balances.seed, balances.ceiling = self.level.seed, 0
        balances.bring_up_to(balances.seed)

    def _pay(self, balances: ExactBalances, winners: dict[int, str]) -> None:
        rules = self._rules
        prizes = {str(hand): prize for hand, prize in self.level.prizes.items()}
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
                prize = prizes[winners[seat]]
                taken = each if prize.most is None or each < prize.most else prize.most
                self._award(balances, seat, taken)
                self.awards[seat] = max(taken, prize.amount)  # the house adds to it
            if share == 1:
                balances.move_to_reserve(-balances.reserve)
                balances.bring_up_to(balances.seed)

    def _award(self, balances: ExactBalances, seat: int, amount: int) -> None:
        self.awards[seat] = amount
        balances.add("prize", -amount)
        balances.seed = self.level.seed
