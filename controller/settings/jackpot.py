"""The `jackpot` section: the bet, its main meter, and any levels beside it."""

import re
from functools import cached_property
from typing import Annotated, Final, Literal

from msgspec import field, structs

from controller.money import MILLION, Cents, Currency
from controller.names import ENVY, MAIN, Decision
from controller.poker.hands import HandName, Outcome
from controller.settings.keys import (
    BEST_FIRST,
    Amount,
    ConfigSection,
    ConflictError,
    PositiveAmount,
    Rate,
    parsed_by,
)
from controller.settings.prizes import ListedPrize, Prize
from controller.settings.values import rate_text
from controller.settings.words import fold, quoted

MAX_LEVELS: Final = 3
LONGEST_NAME: Final = 10
"""A level's name shares a line of the dealer's display with a seat or an amount."""


def _parse_level_name(text: str) -> str:
    name = fold(text)
    if name in (MAIN, ENVY):
        raise ValueError(f"{quoted(name)} is taken; give the level another name")
    if not re.fullmatch(rf"[a-z][a-z0-9_]{{0,{LONGEST_NAME - 1}}}", name):
        raise ValueError(
            f"{quoted(text)} cannot name a level; begin with a letter, and use at most "
            f"{LONGEST_NAME} unaccented letters or digits"
        )
    return name


_LevelName = Annotated[str, parsed_by(_parse_level_name)]
_Prizes = dict[HandName, Prize]


def _check_cap(seed: Cents, cap: Cents | None, currency: Currency) -> None:
    if cap is not None and cap < seed:
        problem = (
            f"cap {currency.text(cap)} is under seed {currency.text(seed)}; "
            "raise the cap or lower the seed"
        )
        raise ConflictError(problem, "cap", "seed")


class Level(ConfigSection, frozen=True, omit_defaults=True):
    """A meter beside the main one, as the config gives it."""

    seed: Amount
    meter_rate_ppm: Rate
    reserve_rate_ppm: Rate = 0
    cap: PositiveAmount | None = None
    prizes: _Prizes = field(default_factory=dict)
    must_hit_by: PositiveAmount | None = None

    def check(self, currency: Currency) -> None:
        _check_cap(self.seed, self.cap, currency)
        if self.must_hit_by is None:
            if not self.prizes:
                problem = "no one can win this level; give it prizes or must_hit_by"
                raise ConflictError(problem, "seed", "prizes", "must_hit_by")
            return
        if self.must_hit_by <= self.seed:
            problem = (
                f"must_hit_by {currency.text(self.must_hit_by)} is not above seed "
                f"{currency.text(self.seed)}; raise must_hit_by or lower the seed"
            )
            raise ConflictError(problem, "must_hit_by", "seed")
        for key in ("prizes", "cap"):
            if getattr(self, key):
                problem = f"a must-hit-by level has no {key}; take out the one or the other"
                raise ConflictError(problem, "must_hit_by", key)
        if not self.meter_rate_ppm:
            problem = "a must-hit-by level that never grows never hits; raise it"
            raise ConflictError(problem, "meter_rate")


class MeterRules(Level, frozen=True, kw_only=True):
    """All that one meter goes by."""

    name: str
    bet: Cents
    fixed_prizes_from: Literal["house", "meter"]
    order: Literal["lowest_first", "seat_order"]


class JackpotRules(ConfigSection, frozen=True, omit_defaults=True, dict=True):
    bet: PositiveAmount
    seed: Amount
    cap: PositiveAmount | None
    meter_rate_ppm: Rate
    reserve_rate_ppm: Rate
    prizes: _Prizes
    fixed_prizes_from: Literal["house", "meter"]
    verify_from: HandName
    order: Literal["lowest_first", "seat_order"]
    envy: dict[HandName, Amount]
    """What the house pays each other jackpot bettor when a seat hits this hand."""
    enabled: bool = True
    fold_forfeits: bool = True
    levels: dict[_LevelName, Level] = field(default_factory=dict)

    def is_forfeited(self, play: Decision | Outcome | None) -> bool:
        """Whether a hand that was played like this can no longer win on its cards."""
        return play == "forfeit" or (self.fold_forfeits and play == "fold")

    @cached_property
    def meters(self) -> dict[str, MeterRules]:
        """The rules of each meter that the bet feeds, by name. With no jackpot there is none."""
        if not self.enabled:
            return {}
        elsewhere = {hand for level in self.levels.values() for hand in level.prizes}
        prizes = {hand: prize for hand, prize in self.prizes.items() if hand not in elsewhere}
        main = Level(self.seed, self.meter_rate_ppm, self.reserve_rate_ppm, self.cap, prizes)
        return {
            name: MeterRules(
                *structs.astuple(level),
                name=name,
                bet=self.bet,
                fixed_prizes_from=self.fixed_prizes_from,
                order=self.order,
            )
            for name, level in ({MAIN: main} | self.levels).items()
        }

    @cached_property
    def paid_hands(self) -> dict[HandName, tuple[str, ListedPrize]]:
        """The meter and the prize of each hand that wins one, best first."""
        paid = {
            hand: (name, prize)
            for name, meter in self.meters.items()
            for hand, prize in meter.prizes.items()
        }
        return {hand: paid[hand] for hand in BEST_FIRST if hand in paid}

    def check(self, currency: Currency) -> None:
        _check_cap(self.seed, self.cap, currency)
        if extra := list(self.levels)[MAX_LEVELS:]:
            problem = f"is one level too many; keep {MAX_LEVELS} beside the main meter"
            raise ConflictError(problem, f"levels.{extra[0]}")
        self._check_rates()
        self._check_one_level_a_hand()
        for hand in self.envy if self.enabled else ():
            if hand not in self.paid_hands:
                problem = (
                    f"{hand} has an envy bonus but no prize; "
                    "give it a prize, or set its envy to none"
                )
                raise ConflictError(problem, f"envy.{hand}", "prizes", "levels")

    def _check_rates(self) -> None:
        meters: dict[str, Level | JackpotRules] = {"": self}
        meters |= {f"levels.{name}.": level for name, level in self.levels.items()}
        together = sum(meter.meter_rate_ppm + meter.reserve_rate_ppm for meter in meters.values())
        if together > MILLION:
            whose = " of all the levels" if self.levels else ""
            raise ConflictError(
                f"meter_rate and reserve_rate{whose} come to {rate_text(together)} of the bet; "
                "lower them to 100% or less together",
                *(heading + key for heading in meters for key in ("meter_rate", "reserve_rate")),
            )

    def _check_one_level_a_hand(self) -> None:
        first: dict[HandName, str] = {}
        for name, level in self.levels.items():
            for hand in level.prizes:
                if (other := first.setdefault(hand, name)) != name:
                    raise ConflictError(
                        f"{hand} is a prize of both {other} and {name}; take it out of one of them",
                        *(f"levels.{each}.prizes.{hand}" for each in (other, name)),
                    )
