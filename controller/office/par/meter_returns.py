"""What one meter pays in the long run, and what it costs the house. Bets come one at a time."""

import math
import random
from fractions import Fraction
from typing import Final, NamedTuple

from controller.money import MILLION
from controller.poker.frequencies import chance
from controller.settings.model import MeterRules

SAMPLED_HITS: Final = 200_000
_SLIGHT_DRAIN: Final = 0.1
"""Lesser shares that take under this part of its growth seldom bring a meter back to its seed."""


class MeterPar(NamedTuple):
    """The costs are cents a bet, and add up to what the meter pays."""

    hit_rate: Fraction
    contributions: float
    """Those that are won in the end. Any others pile up for ever."""
    house_prizes: float = 0
    reseeding: float = 0
    make_up: float = 0
    """What the house adds to shares that fall short of their least amounts."""
    estimates: tuple[str, ...] = ()
    """The costs that are not exact, by name."""

    @property
    def paid(self) -> float:
        return self.contributions + self.house_prizes + self.reseeding + self.make_up

    @property
    def average_prize(self) -> float | None:
        return self.paid / self.hit_rate if self.hit_rate else None


def meter_par(rules: MeterRules, sampled_hits: int = SAMPLED_HITS) -> MeterPar:
    if rules.must_hit_by is not None:
        return _must_hit_by(rules, rules.must_hit_by)
    prizes = rules.prizes
    fixed = sum(chance(hand) * each.amount for hand, each in prizes.items() if not each.share_ppm)
    from_meter = fixed if rules.fixed_prizes_from == "meter" else 0
    par = MeterPar(sum(map(chance, prizes), Fraction()), _put_in(rules), float(fixed - from_meter))
    shares = [(chance(hand), each.share_ppm) for hand, each in prizes.items() if each.share_ppm]
    if not shares:
        covered = min(par.contributions, float(from_meter))
        return par._replace(contributions=covered, reseeding=float(from_meter) - covered)

    is_limited = any(each.most for each in prizes.values())
    # What a limit holds back may pile up, so such a meter cannot be counted on to restart.
    resets = 0 if is_limited else sum(rate for rate, share in shares if share == MILLION)
    lesser = sum(rate * share for rate, share in shares if share < MILLION) * rules.seed / MILLION
    growth = rules.bet * rules.meter_rate_ppm / MILLION
    has_formula = resets and rules.cap is None and lesser <= _SLIGHT_DRAIN * growth
    needs_make_up = any(
        each.share_ppm and each.share_ppm * rules.seed < each.amount * MILLION
        for each in prizes.values()
    )
    if needs_make_up or not has_formula:
        reseeding, make_up, unspent = _sample(rules, float(from_meter), sampled_hits)
        par = par._replace(make_up=make_up, estimates=("make_up",) if needs_make_up else ())
    if not has_formula:
        par = par._replace(reseeding=reseeding, estimates=("reseeding", *par.estimates))
        if resets or not (unspent or is_limited):
            return par
        estimates = ("contributions", *par.estimates)
        return par._replace(contributions=par.contributions - unspent, estimates=estimates)
    if drain := lesser + from_meter:
        reseeding = _seeds_with_drain(rules, float(resets), float(drain))
        return par._replace(reseeding=reseeding, estimates=("reseeding", *par.estimates))
    return par._replace(reseeding=_seeds(rules, float(resets)))


def _put_in(rules: MeterRules) -> float:
    return rules.bet * (rules.meter_rate_ppm + rules.reserve_rate_ppm) / MILLION


def _must_hit_by(rules: MeterRules, ceiling: int) -> MeterPar:
    """Each bet from the seed is as likely as another to hit, and the last takes what is left."""
    growth, room = rules.bet * rules.meter_rate_ppm, (ceiling - rules.seed) * MILLION
    before_last = (room - 1) // growth
    each, last = Fraction(growth, room), Fraction(room - before_last * growth, room)
    bets = each * before_last * (before_last + 1) / 2 + last * (before_last + 1)
    grown = each * _whole_cents_grown(growth, before_last) + last * (ceiling - rules.seed)
    paid = float((rules.seed + grown) / bets)
    # Whatever is put in and not paid goes to the reserve, which funds nothing but seeds.
    covered = min(paid, _put_in(rules))
    return MeterPar(1 / bets, covered, reseeding=paid - covered)


def _whole_cents_grown(growth: int, bets: int) -> int:
    """The sum of the growth after each of these bets, rounded down as a prize is."""
    period = MILLION // math.gcd(growth, MILLION)
    periods, rest = divmod(bets, period)
    fractions = periods * MILLION * (period - 1) // 2
    fractions += sum(bet * growth % MILLION for bet in range(1, rest + 1))
    return (growth * bets * (bets + 1) // 2 - fractions) // MILLION


def _seeds(rules: MeterRules, resets: float) -> float:
    """The wait for a reset is geometric, and the reserve saved in it pays for up to one seed."""
    saved = rules.bet * rules.reserve_rate_ppm / MILLION
    if not saved:
        return resets * rules.seed
    bets, rest = divmod(rules.seed, saved)
    longer = (1 - resets) ** bets
    return max(0, resets * (rules.seed - rest * longer) - saved * (1 - longer))


def _seeds_with_drain(rules: MeterRules, resets: float, drain: float) -> float:
    """The same, roughly, where lesser prizes come off the meter at their average rate."""
    seeds = resets * rules.seed
    shortfall = max(0, drain - rules.bet * rules.meter_rate_ppm / MILLION)
    spare = rules.bet * rules.reserve_rate_ppm / MILLION - shortfall
    return seeds - spare if spare <= 0 else seeds + spare * math.expm1(-seeds / spare)


def _sample(rules: MeterRules, drain: float, hits: int) -> tuple[float, float, float]:
    """The top-ups, make-up and unspent money of one long run from share to share, a bet.

    These depend on where the meter stands at each hit, for which there is no formula.
    """
    shares = {hand: prize for hand, prize in rules.prizes.items() if prize.share_ppm}
    weights = [float(chance(hand)) for hand in shares]
    growth = rules.bet * rules.meter_rate_ppm / MILLION - drain
    saved, log_miss = (
        rules.bet * rules.reserve_rate_ppm / MILLION,
        math.log1p(-min(sum(weights), 1 - 1e-12)),
    )
    seed, cap, draw = float(rules.seed), rules.cap or math.inf, random.Random(0)
    meter, reserve, top_ups, make_up, paid, played = seed, 0.0, 0.0, 0.0, 0.0, 0
    for prize in draw.choices(list(shares.values()), weights, k=hits):
        bets = 1 + int(math.log(1 - draw.random()) / log_miss)
        grown = meter + bets * growth
        meter = max(seed, min(grown, max(cap, meter)))
        reserve += bets * saved + grown - meter
        taken = min(meter * prize.share_ppm / MILLION, prize.most or math.inf)
        make_up += max(0, prize.amount - taken)
        paid, left = paid + taken, meter - taken
        meter = max(seed, left + reserve if prize.share_ppm == MILLION else left)
        reserve -= meter - left
        if reserve < 0:
            top_ups, reserve = top_ups - reserve, 0
        played += bets
    unspent = reserve / played
    if all(prize.most for prize in shares.values()):  # then the meter too may grow for ever
        unspent = max(0, growth + saved + top_ups / played - paid / hits * sum(weights))
    return top_ups / played, make_up / played, unspent
