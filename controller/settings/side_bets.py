"""The section of a side bet that is staked on a spot of its own, and the 5+1 bonus's."""

from typing import ClassVar, Final

from controller.money import MAX_AMOUNT, Currency
from controller.poker.hands import HandName
from controller.settings.keys import ConfigSection, ConflictError, Odds, PositiveAmount


class SideBetRules(ConfigSection, frozen=True):
    """A subclass declares the bet's keys. Every such section also has `enabled`, off by default."""

    wiring_key: ClassVar[str]
    """The key of `wiring` that gives the bet's spot at each seat."""

    @property
    def odds_by_hand(self) -> dict[HandName, int]:
        """Empty for a bet that is not paid by its poker hand."""
        return {}


class BonusRules(SideBetRules, frozen=True):
    wiring_key: ClassVar[str] = "bonuses"

    paytable: dict[HandName, Odds]
    min: PositiveAmount
    max: PositiveAmount

    @property
    def odds_by_hand(self) -> dict[HandName, int]:
        return self.paytable

    def check(self, currency: Currency) -> None:
        if self.min > self.max:
            problem = (
                f"min {currency.text(self.min)} is above max {currency.text(self.max)}; "
                "lower the one or raise the other"
            )
            raise ConflictError(problem, "min", "max")
        if not self.paytable:
            problem = "pays no hand; give one its odds, or set bonus.enabled to no"
            raise ConflictError(problem, "paytable")
        if self.max * max(self.paytable.values()) > MAX_AMOUNT:
            most = currency.text(MAX_AMOUNT)
            problem = f"one bonus could win more than {most}; lower max or the odds"
            raise ConflictError(problem, "max", "paytable")


SIDE_BET_SECTIONS: Final[dict[str, type[SideBetRules]]] = {"bonus": BonusRules}
"""By the name of the bet, which is also that of its section and of its spot. A bet that is declared
elsewhere adds itself here before a config is read."""
