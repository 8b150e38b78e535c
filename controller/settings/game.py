"""The `rules` and `bonus` sections: what the bets on the felt pay."""

from collections.abc import Callable
from typing import Final, Literal, TypeVar

from controller.money import MAX_AMOUNT, Currency
from controller.poker.hands import HANDS, HandName
from controller.settings.model import BonusRules, Rules
from controller.settings.node import Node, last_written
from controller.settings.values import parse_integer, parse_odds, parse_stake, parse_switch
from controller.settings.words import quoted

_T = TypeVar("_T")

MAX_BURN: Final = 12
"""What a deck has left after seven seats and the dealer."""

_DEALS: Final[tuple[Literal["singles", "packets"], ...]] = ("singles", "packets")
_UP_CARDS: Final = {"first": 1, "last": 5, **{str(number): number for number in range(1, 6)}}
BEST_FIRST: Final = HANDS[::-1]


def read_rules(node: Node, currency: Currency) -> Rules:
    keys = node.fields(Rules.__struct_fields__)
    odds = keys["paytable"].fields(BEST_FIRST)
    rules = Rules(
        paytable={hand: odds[hand].read(parse_odds) for hand in BEST_FIRST},
        max_raise_payout=keys["max_raise_payout"].optional(parse_stake, currency),
        deal=keys["deal"].choice(_DEALS),
        up_card=keys["up_card"].read(_parse_up_card),
        burn=keys["burn"].optional(parse_integer, 0, MAX_BURN) or 0,
        ante_min=keys["ante_min"].read(parse_stake, currency),
        ante_max=keys["ante_max"].read(parse_stake, currency),
        fixed_ante=keys["fixed_ante"].optional(parse_stake, currency),
        max_round_payout=keys["max_round_payout"].optional(parse_stake, currency),
    )
    lowest, highest = currency.text(rules.ante_min), currency.text(rules.ante_max)
    if rules.ante_min > rules.ante_max:
        raise last_written(keys["ante_min"], keys["ante_max"]).error(
            f"ante_min {lowest} is above ante_max {highest}; lower the one or raise the other"
        )
    if rules.fixed_ante is not None and not rules.ante_min <= rules.fixed_ante <= rules.ante_max:
        limit = keys["ante_min" if rules.fixed_ante < rules.ante_min else "ante_max"]
        raise last_written(keys["fixed_ante"], limit).error(
            f"fixed_ante {currency.text(rules.fixed_ante)} is outside the limits, "
            f"{lowest} to {highest}; change it, or ante_min and ante_max"
        )
    best = max(rules.paytable, key=rules.paytable.__getitem__)
    winnings = min(2 * rules.ante_max * rules.paytable[best], rules.max_raise_payout or MAX_AMOUNT)
    if max(rules.ante_max + winnings, 3 * rules.ante_max) > MAX_AMOUNT:
        raise last_written(keys["ante_max"], odds[best]).error(
            f"one hand at an ante of {highest} could come to more than "
            f"{currency.text(MAX_AMOUNT)}; lower ante_max, or set max_raise_payout"
        )
    return rules


def read_bonus(node: Node, currency: Currency) -> BonusRules | None:
    if node.is_off:
        return None
    keys = node.fields(("enabled", *BonusRules.__struct_fields__))
    bonus = BonusRules(
        paytable=by_hand(keys["paytable"], parse_odds, 0),
        min=keys["min"].read(parse_stake, currency),
        max=keys["max"].read(parse_stake, currency),
    )
    if bonus.min > bonus.max:
        raise last_written(keys["min"], keys["max"]).error(
            f"min {currency.text(bonus.min)} is above max {currency.text(bonus.max)}; "
            "lower the one or raise the other"
        )
    if not keys["enabled"].read(parse_switch):
        return None
    if not bonus.paytable:
        raise keys["paytable"].error("pays no hand; give one its odds, or set bonus.enabled to no")
    if bonus.max * max(bonus.paytable.values()) > MAX_AMOUNT:
        raise last_written(keys["max"], keys["paytable"]).error(
            f"one bonus could win more than {currency.text(MAX_AMOUNT)}; lower max or the odds"
        )
    return bonus


def by_hand(node: Node, parse: Callable[[str], _T], nothing: _T) -> dict[HandName, _T]:
    """The hands that pay, best first."""
    if node.is_off:
        return {}
    keys = node.fields(optional=BEST_FIRST)
    written = {hand: keys[hand].optional(parse) for hand in BEST_FIRST if hand in keys}
    return {hand: pays for hand, pays in written.items() if pays is not None and pays != nothing}


def _parse_up_card(text: str) -> int:
    if text.lower() not in _UP_CARDS:
        raise ValueError(f"{quoted(text)} is not a dealer's card; use 1 to 5, first or last")
    return _UP_CARDS[text.lower()]
