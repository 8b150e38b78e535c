"""What the jackpot bet returns, and whether a game's settings favour the player."""

import math
from fractions import Fraction
from typing import Final, NamedTuple

from controller.money import MILLION, NO_CENTS, Cents
from controller.names import MAX_SEATS
from controller.poker.frequencies import ALL_HANDS, HAND_COUNTS
from controller.poker.hands import HANDS, HandName
from controller.settings.model import Game, JackpotRules, Rules

SAFE_PAYTABLE: Final[dict[HandName, int]] = dict(
    zip(HANDS, (1, 1, 2, 3, 5, 8, 12, 100, 250, 1000), strict=True)
)
"""A generous paytable that still favours the house, so any that pays no more does too."""


class Funding(NamedTuple):
    """What the jackpot costs the house in the long run, as fractions of the bet."""

    contributions: float
    house_prizes: float
    reseeding: float
    """An estimate."""
    envy: float
    """With a jackpot bet on every seat."""

    @property
    def total(self) -> float:
        return sum(self)


def chance(hand: HandName) -> Fraction:
    """Of being dealt a hand of this category."""
    return Fraction(HAND_COUNTS[hand], ALL_HANDS)


def hit_rate(rules: JackpotRules) -> Fraction:
    """The chance that a jackpot bet wins any prize."""
    return sum(map(chance, rules.prizes), Fraction())


def jackpot_return(rules: JackpotRules, meter: int) -> Fraction:
    """What a lone bettor gets back with this much on the meter, as a fraction of the bet."""
    return (_fixed_prizes(rules) + _meter_share(rules) * meter) / rules.bet


def break_even(rules: JackpotRules) -> Cents | None:
    """The lowest meter at which a lone bettor does not lose, or None if there is none."""
    shortfall = rules.bet - _fixed_prizes(rules)
    if shortfall <= 0:
        return NO_CENTS
    share = _meter_share(rules)
    return Cents(math.ceil(shortfall / share)) if share else None


def funding(rules: JackpotRules) -> Funding:
    """Everything put into the meter is won in the end, so the cost is also the bet's return."""
    by_house = _fixed_prizes(rules) if rules.fixed_prizes_from == "house" else 0
    envy = sum(chance(hand) * bonus for hand, bonus in rules.envy.items()) * (MAX_SEATS - 1)
    return Funding(
        contributions=(rules.meter_rate_ppm + rules.reserve_rate_ppm) / MILLION,
        house_prizes=float(by_house / rules.bet),
        reseeding=_reseeding(rules),
        envy=float(envy / rules.bet),
    )


def warnings(game: Game) -> list[str]:
    """A sentence for each bet that would lose the house money in the long run."""
    found = (_paytable_warning(game.rules), _funding_warning(game.jackpot))
    return [warning for warning in found if warning]


def _fixed_prizes(rules: JackpotRules) -> Fraction:
    """The cents that one bet wins in fixed prizes, on average."""
    return sum((chance(hand) * prize.amount for hand, prize in rules.prizes.items()), Fraction())


def _meter_share(rules: JackpotRules) -> Fraction:
    """The share of the meter that one bet wins, on average."""
    shares = (chance(hand) * prize.share_ppm for hand, prize in rules.prizes.items())
    return sum(shares, Fraction()) / MILLION


def _reseeding(rules: JackpotRules) -> float:
    """The house's top-ups: for lesser prizes that outrun the contributions, and for new seeds."""
    resets = sum(chance(hand) for hand, prize in rules.prizes.items() if prize.share_ppm == MILLION)
    drain = (_meter_share(rules) - resets) * rules.seed
    if rules.fixed_prizes_from == "meter":
        drain += _fixed_prizes(rules)
    seeds = float(resets * rules.seed / rules.bet)
    shortfall = max(0, float(drain / rules.bet) - rules.meter_rate_ppm / MILLION)
    spare = rules.reserve_rate_ppm / MILLION - shortfall
    if spare <= 0:
        return seeds - spare
    # The wait for a reset is exponential, and the reserve saved in it pays for up to one seed.
    return seeds + spare * math.expm1(-seeds / spare)


def _paytable_warning(rules: Rules) -> str | None:
    if all(odds <= SAFE_PAYTABLE[hand] for hand, odds in rules.paytable.items()):
        return None
    from controller.poker.odds import par_sheet

    # The smallest ante loses least to the cap.
    ante = rules.fixed_ante or rules.ante_min
    edge = par_sheet(rules.paytable, ante, rules.max_raise_payout).house_edge
    if edge >= 0:
        return None
    return (
        f"the main game favours the player, by {float(-edge):.2%} of the ante under best play; "
        "lower rules.paytable"
    )


def _funding_warning(rules: JackpotRules) -> str | None:
    cost = funding(rules)
    if cost.total <= 1:
        return None
    return (
        f"the jackpot favours the player, paying out about {cost.total:.1%} of its bets "
        f"(contributions {cost.contributions:.1%}, prizes from the house {cost.house_prizes:.1%}, "
        f"reseeding {cost.reseeding:.1%}, envy at a full table {cost.envy:.1%}); "
        "lower the rates, prizes or seed, or raise jackpot.bet"
    )
