"""Every meter that the jackpot bet feeds, and the draws of the round in hand."""

from collections.abc import Collection, Mapping
from fractions import Fraction

from controller.names import MAIN
from controller.settings.model import JackpotRules, Level
from controller.table.view import View
from hw_sim.soak.referee.exact_meter import ExactBalances, ExactMeter


def levels(rules: JackpotRules) -> dict[str, Level]:
    """The terms of each meter, main first. A hand that a level names leaves main."""
    if not rules.enabled:
        return {}
    named = {hand for level in rules.levels.values() for hand in level.prizes}
    left = {hand: prize for hand, prize in rules.prizes.items() if hand not in named}
    main = Level(rules.seed, rules.meter_rate_ppm, rules.reserve_rate_ppm, rules.cap, left)
    return {MAIN: main, **rules.levels}


class Bank:
    def __init__(self, rules: JackpotRules, balances: Mapping[str, ExactBalances]) -> None:
        self.draws: dict[str, dict[int, bool]] = {}
        """Each bet's hit or miss by level, as the table first showed it."""
        self.waiting: set[tuple[int, str]] = set()
        """The prizes that a pool was out of reach to price, by seat and meter."""
        self._open(rules, balances)

    def next_round(self, rules: JackpotRules) -> "Bank":
        """These rules must have the same meters and seeds."""
        return Bank(rules, {name: meter.balances for name, meter in self.meters.items()})

    def _open(self, rules: JackpotRules, balances: Mapping[str, ExactBalances]) -> None:
        terms = levels(rules)
        self.meters = {
            name: ExactMeter(rules, level, balances[name]) for name, level in terms.items()
        }
        self.paid_on = {str(hand): name for name, level in terms.items() for hand in level.prizes}
        """The meter that each winning hand is paid on."""
        self._drawn = [name for name, level in terms.items() if level.must_hit_by]

    @property
    def meter(self) -> int | None:
        return self.meters[MAIN].reading if self.meters else None

    def held(self) -> dict[str, tuple[Fraction, Fraction]]:
        return {name: (it.balances.meter, it.balances.reserve) for name, it in self.meters.items()}

    def readings(self, view: View) -> Mapping[str, int | None]:
        """What each meter must show. It is None for a pool's that is out of reach."""
        return {name: meter.reading for name, meter in self.meters.items()}

    @property
    def awaits_draws(self) -> bool:
        return bool(self._drawn) and not self.draws

    def post(self, bettors: Collection[int], prizes: Mapping[tuple[int, str], str | None]) -> None:
        """`prizes` gives the hand, if any, of each that stands, by its seat and meter."""
        for name, meter in self.meters.items():
            if bettors and name in self._drawn and not self.draws:
                continue  # REVEAL is not yet saved, or the pool has yet to answer
            winners = {seat: hand for (seat, source), hand in prizes.items() if source == name}
            meter.post(bettors, winners, self.draws.get(name, {}))

    def is_share(self, name: str, hand: str | None) -> bool:
        prizes = self.meters[name].level.prizes
        return any(prize.share_ppm for each, prize in prizes.items() if each == hand)

    def award(self, seat: int, name: str) -> int:
        return self.meters[name].awards[seat]
