"""The `rules` section, the section of each felt bet, and the game that they make."""

from functools import cached_property
from typing import Annotated, Any, Final, Literal, cast

from msgspec import Struct, field, structs

from controller.felt_bets import FELT_BETS, FeltBet
from controller.locales import Translator
from controller.money import MAX_AMOUNT, Cents, Currency
from controller.names import Bet, Spot
from controller.poker.hands import HandName
from controller.poker.settlement import PAYS_MAX, RAISE_ANTES
from controller.settings import chips
from controller.settings.jackpot import JackpotRules
from controller.settings.keys import (
    AMOUNTS,
    EVERY_KEY,
    NOT_A_KEY,
    ConfigSection,
    ConflictError,
    Odds,
    OddsOrMax,
    PositiveAmount,
    parsed_by,
    whole_number,
    written,
)
from controller.settings.values import switch_text
from controller.settings.words import quoted

MAX_BURN: Final = 12
"""What a deck has left after seven seats and the dealer."""

_UP_CARDS: Final = {"first": 1, "last": 5, **{str(number): number for number in range(1, 6)}}


def _parse_up_card(text: str) -> int:
    if text.lower() not in _UP_CARDS:
        raise ValueError(f"{quoted(text)} is not a dealer's card; use 1 to 5, first or last")
    return _UP_CARDS[text.lower()]


class Rules(ConfigSection, frozen=True, omit_defaults=True):
    paytable: Annotated[dict[HandName, OddsOrMax], EVERY_KEY]
    max_raise_payout: PositiveAmount | None
    """Once it is loaded, an amount that the chips can make."""
    deal: Literal["singles", "packets"]
    up_card: Annotated[int, parsed_by(_parse_up_card)]
    """Which of the dealer's cards is face up, from 1 to 5."""
    burn: Annotated[int, whole_number(0, MAX_BURN, when_off=0)]
    ante_min: PositiveAmount
    ante_max: PositiveAmount
    fixed_ante: PositiveAmount | None
    max_round_payout: PositiveAmount | None = None
    chips: Annotated[tuple[PositiveAmount, ...], AMOUNTS] = ()
    """The values of the house's chips, smallest first. With none named, any amount can be made."""
    blind_hands: bool = False
    """A raise that is down before DEAL is taken as made."""

    def __post_init__(self) -> None:
        structs.force_setattr(self, "chips", tuple(sorted(set(self.chips))))

    def round_down_to_chips(self, amount: Cents) -> Cents:
        """The largest amount that the chips can make, at or under this one."""
        return chips.round_down(amount, self.chips) if self.chips else amount

    def chips_can_make(self, amount: Cents) -> bool:
        return self.round_down_to_chips(amount) == amount

    @property
    def ante_limits(self) -> tuple[Cents, Cents]:
        """The least and the greatest ante that the table takes."""
        return self.fixed_ante or self.ante_min, self.fixed_ante or self.ante_max

    @property
    def seat_cap(self) -> Cents | None:
        """The most that the raise can win at a seat that plays alone."""
        cap = min(filter(None, (self.max_raise_payout, self.max_round_payout)), default=None)
        return cap and self.round_down_to_chips(cap)

    def check(self, currency: Currency) -> None:
        self._check_limits(currency)
        self._check_paytable(currency)
        if self.chips:
            self._check_chips(currency)

    def _check_limits(self, currency: Currency) -> None:
        lowest, highest = currency.text(self.ante_min), currency.text(self.ante_max)
        if self.ante_min > self.ante_max:
            problem = (
                f"ante_min {lowest} is above ante_max {highest}; lower the one or raise the other"
            )
            raise ConflictError(problem, "ante_min", "ante_max")
        if self.fixed_ante is not None and not self.ante_min <= self.fixed_ante <= self.ante_max:
            problem = (
                f"fixed_ante {currency.text(self.fixed_ante)} is outside the limits, "
                f"{lowest} to {highest}; change it, or ante_min and ante_max"
            )
            limit = "ante_min" if self.fixed_ante < self.ante_min else "ante_max"
            raise ConflictError(problem, "fixed_ante", limit)

    def _check_paytable(self, currency: Currency) -> None:
        raised = RAISE_ANTES * self.ante_max
        for hand, odds in self.paytable.items():
            if odds == PAYS_MAX and self.max_raise_payout is None:
                problem = (
                    f"{hand} pays the maximum, but there is none; "
                    "set max_raise_payout, or give the hand its odds"
                )
                raise ConflictError(problem, f"paytable.{hand}", "max_raise_payout")
            earned = MAX_AMOUNT if odds == PAYS_MAX else raised * odds
            winnings = min(earned, self.max_raise_payout or MAX_AMOUNT)
            if self.ante_max + max(winnings, raised) > MAX_AMOUNT:
                problem = (
                    f"one hand at an ante of {currency.text(self.ante_max)} could come to more "
                    f"than {currency.text(MAX_AMOUNT)}; lower ante_max, or set max_raise_payout"
                )
                raise ConflictError(problem, "ante_max", f"paytable.{hand}", "max_raise_payout")

    def _check_chips(self, currency: Currency) -> None:
        if chips.remainders(self.chips) > chips.MAX_REMAINDERS:
            problem = "these are not the round values that chips have; check them for a typing slip"
            raise ConflictError(problem, "chips")
        for key in ("ante_min", "ante_max", "fixed_ante"):
            self.require_chips_for(getattr(self, key), currency, key, "chips")
        for key in ("max_raise_payout", "max_round_payout"):
            if (cap := getattr(self, key)) and cap < self.chips[0]:
                problem = f"{key} {currency.text(cap)} is less than the smallest chip; raise it"
                raise ConflictError(problem, key, "chips")

    def require_chips_for(self, stake: Cents | None, currency: Currency, *keys: str) -> None:
        """The first of the keys is the one that gives the stake."""
        if stake and not self.chips_can_make(stake):
            problem = (
                f"{keys[0]} {currency.text(stake)} cannot be made from the chips; "
                "change it, or add a chip"
            )
            raise ConflictError(problem, *keys)


class FeltBetRules(ConfigSection, frozen=True, omit_defaults=True):
    """The section of a bet in `FELT_BETS`. It also has `enabled`, and the bet's own switches."""

    paytable: dict[HandName, Odds]
    min: PositiveAmount
    max: PositiveAmount
    switches: Annotated[dict[str, bool], NOT_A_KEY] = field(default_factory=dict)
    """Only those that are not at their defaults."""

    def check(self, currency: Currency) -> None:
        if self.min > self.max:
            problem = (
                f"min {currency.text(self.min)} is above max {currency.text(self.max)}; "
                "lower the one or raise the other"
            )
            raise ConflictError(problem, "min", "max")
        if not self.paytable:
            problem = "pays no hand; give one its odds, or set enabled to no"
            raise ConflictError(problem, "paytable")
        if self.max * max(self.paytable.values()) > MAX_AMOUNT:
            most = currency.text(MAX_AMOUNT)
            problem = f"one bet could win more than {most}; lower max or the odds"
            raise ConflictError(problem, "max", "paytable")


class Game(Struct, frozen=True, omit_defaults=True, dict=True):
    """Everything that decides what a round pays."""

    currency: Currency
    rules: Rules
    jackpot: JackpotRules
    bonus: FeltBetRules | None = None
    other_bets: dict[str, FeltBetRules] = {}
    """The felt bets that are on are stored in these two fields. Read them through `felt_bets`."""

    @cached_property
    def felt_bets(self) -> dict[str, FeltBetRules]:
        return ({"bonus": self.bonus} if self.bonus else {}) | self.other_bets

    def with_felt_bets(self, bets: dict[str, FeltBetRules]) -> "Game":
        others = dict(bets)
        return structs.replace(self, bonus=others.pop("bonus", None), other_bets=others)

    def as_played(self, name: str) -> FeltBet:
        """A felt bet that is on, as its switches have it."""
        bet = FELT_BETS[name]
        for key in self.felt_bets[name].switches:
            bet = bet.switches[key].flip(bet)
        return bet

    def written_felt_bet(self, name: str) -> dict[str, Any]:
        rules = self.felt_bets[name]
        switches = {key: each.default for key, each in FELT_BETS[name].switches.items()}
        keys = {key: switch_text(on) for key, on in (switches | rules.switches).items()}
        return written(rules, self.currency) | keys

    def translator(self, language: str) -> Translator:
        """One that calls the felt bets what this game does."""
        switched = (name for name, rules in self.felt_bets.items() if rules.switches)
        names = tuple((name, self.as_played(name).words_in(language)) for name in switched)
        return Translator(language, self.currency, names)

    def check(self) -> None:
        """As a section's, for the values of different sections."""
        for name, bet in self.felt_bets.items():
            for key, stake in (("min", bet.min), ("max", bet.max)):
                self.rules.require_chips_for(stake, self.currency, f"{name}.{key}", "rules.chips")

    def limits(self, bet: Bet) -> tuple[Cents, Cents] | None:
        """The least and greatest stake of a bet that the dealer enters, and None for any other."""
        if bet == "ante":
            return self.rules.ante_limits
        return (rules.min, rules.max) if (rules := self.felt_bets.get(bet)) else None

    @cached_property
    def spots(self) -> tuple[Spot, ...]:
        """Those that each seat needs."""
        jackpot = ["jackpot"] if self.jackpot.enabled else []
        return cast("tuple[Spot, ...]", ("ante", "raise", *jackpot, *self.felt_bets))
