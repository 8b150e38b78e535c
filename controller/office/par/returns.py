"""What the side bets return, and whether any bet is too good or too poor to be meant."""

from bisect import bisect_left
from collections.abc import Collection, Iterator
from fractions import Fraction
from typing import Final, NamedTuple

from controller.money import MILLION, Cents
from controller.names import MAIN, MAX_SEATS
from controller.office.par.meter_returns import MeterPar, meter_par
from controller.poker.frequencies import chance
from controller.poker.hands import HANDS, HandName
from controller.poker.settlement import PAYS_MAX, RAISE_ANTES
from controller.settings.model import Game, JackpotRules, ListedPrize, MeterRules, Rules

SAFE_PAYTABLE: Final[dict[HandName, int]] = dict(
    zip(HANDS, (1, 1, 2, 3, 5, 8, 12, 100, 250, 1000), strict=True)
)
"""A generous paytable that still favours the house, so any that pays no more does too."""
LEAN_PAYTABLE: Final[dict[HandName, int]] = dict(
    zip(HANDS, (1, 1, 2, 3, 4, 4, 4, 4, 4, 4), strict=True)
)
"""A mean paytable that is still within `MOST_EDGE`, so any that pays no less is too."""

MOST_EDGE: Final = 0.1
LEAST_JACKPOT_RETURN: Final = 0.5
LEAST_FELT_BET_RETURN: Final = 0.7
_HITS_FOR_A_WARNING: Final = 5000
_BEYOND_ANY_METER: Final = 2**62


class Funding(NamedTuple):
    """What the jackpot costs the house in the long run, as fractions of the bet."""

    contributions: float
    house_prizes: float
    reseeding: float
    make_up: float
    envy: float
    """With a jackpot bet on every seat."""

    @property
    def total(self) -> float:
        return sum(self)


def hit_rate(rules: JackpotRules) -> Fraction:
    """The chance that a jackpot bet wins a prize on its cards."""
    return sum(map(chance, rules.paid_hands), Fraction())


def jackpot_return(rules: JackpotRules, meter: int) -> Fraction:
    """A lone bettor's return with this much on the main meter, and any others at their seeds."""
    won = (_won(each, meter if name == MAIN else each.seed) for name, each in rules.meters.items())
    return sum(won, Fraction()) / rules.bet


def _won(rules: MeterRules, meter: int) -> Fraction:
    if rules.must_hit_by is not None:
        growth = Fraction(rules.bet * rules.meter_rate_ppm, MILLION)
        hits = min(Fraction(1), growth / (rules.must_hit_by - meter))
        return hits * min(rules.must_hit_by, int(meter + growth))
    prizes = (chance(hand) * _worth(prize, meter) for hand, prize in rules.prizes.items())
    return sum(prizes, Fraction())


def _worth(prize: ListedPrize, meter: int) -> Fraction | int:
    share = Fraction(prize.share_ppm * meter, MILLION)
    return max(prize.amount, min(share, prize.most or share))


def break_even(rules: JackpotRules) -> Cents | None:
    """The lowest main meter at which a lone bettor does not lose, or None if there is none."""
    meters = range(_BEYOND_ANY_METER)
    meter = bisect_left(meters, True, key=lambda at: jackpot_return(rules, at) >= 1)
    return Cents(meter) if meter < _BEYOND_ANY_METER else None


def funding(rules: JackpotRules, meters: Collection[MeterPar]) -> Funding:
    """The cost is also the bet's return."""
    envy = sum(chance(hand) * amount for hand, amount in rules.envy.items()) * (MAX_SEATS - 1)
    return Funding(
        contributions=sum(meter.contributions for meter in meters) / rules.bet,
        house_prizes=sum(meter.house_prizes for meter in meters) / rules.bet,
        reseeding=sum(meter.reseeding for meter in meters) / rules.bet,
        make_up=sum(meter.make_up for meter in meters) / rules.bet,
        envy=float(envy / rules.bet),
    )


def felt_bet_returns(name: str, game: Game) -> dict[HandName, Fraction]:
    """What each winning hand gives back, with the stake, as a fraction of the bet."""
    counts = game.as_played(name).counts
    return {
        hand: Fraction(counts[hand] * (odds + 1), sum(counts.values()))
        for hand, odds in game.felt_bets[name].paytable.items()
    }


def warnings(game: Game) -> list[str]:
    """A sentence for each bet that would lose the house money, or that returns absurdly little."""
    found = list(_paytable_warnings(game.rules))
    if game.jackpot.enabled:
        found += _jackpot_warnings(game.jackpot)
    for name in game.felt_bets:
        found += _felt_bet_warnings(name, game)
    return found


def _paytable_warnings(rules: Rules) -> Iterator[str]:
    # The smallest ante loses least to the cap.
    ante, cap = rules.ante_limits[0], rules.seat_cap
    is_uncapped = cap is None or cap >= RAISE_ANTES * ante * max(LEAN_PAYTABLE.values())
    if is_uncapped and all(
        odds != PAYS_MAX and LEAN_PAYTABLE[hand] <= odds <= SAFE_PAYTABLE[hand]
        for hand, odds in rules.paytable.items()
    ):
        return
    from controller.office.par.main_game import par_sheet

    edge = float(par_sheet(rules.paytable, ante, cap).house_edge)
    if edge < 0:
        yield (
            f"the main game favours the player, by {-edge:.2%} of the ante under best play; "
            "lower rules.paytable"
        )
    elif edge > MOST_EDGE:
        yield (
            f"the main game keeps {edge:.2%} of the ante even under best play; "
            "check rules.paytable and the payout caps"
        )


def _jackpot_warnings(rules: JackpotRules) -> Iterator[str]:
    cost = funding(rules, [meter_par(each, _HITS_FOR_A_WARNING) for each in rules.meters.values()])
    if cost.total > 1:
        yield (
            f"the jackpot favours the player, paying out about {cost.total:.1%} of its bets "
            f"(contributions {cost.contributions:.1%}, "
            f"prizes from the house {cost.house_prizes + cost.make_up:.1%}, "
            f"reseeding {cost.reseeding:.1%}, envy at a full table {cost.envy:.1%}); "
            "lower the rates, prizes or seed, or raise jackpot.bet"
        )
    elif cost.total < LEAST_JACKPOT_RETURN:
        yield (
            f"the jackpot returns only about {cost.total:.1%} of its bets; "
            "check the rates, the prizes and jackpot.bet"
        )


def _felt_bet_warnings(name: str, game: Game) -> Iterator[str]:
    returned = float(sum(felt_bet_returns(name, game).values()))
    if returned > 1:
        yield f"the {name} favours the player, returning {returned:.2%}; lower {name}.paytable"
    elif returned < LEAST_FELT_BET_RETURN:
        yield f"the {name} returns only {returned:.2%} of its bets; check {name}.paytable"
