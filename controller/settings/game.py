"""The `rules` and `jackpot` sections: everything that decides what a round pays."""

from collections.abc import Callable
from typing import Final, Literal, TypeVar

from controller.money import MAX_AMOUNT, MILLION, NO_CENTS, Currency
from controller.poker.hands import HANDS, HandName
from controller.settings.model import JackpotRules, Prize, Rules
from controller.settings.node import Node, last_written
from controller.settings.values import (
    parse_integer,
    parse_money,
    parse_odds,
    parse_rate,
    parse_stake,
    rate_text,
)
from controller.settings.words import quoted

_T = TypeVar("_T")

MAX_BURN: Final = 12
"""What a deck has left after seven seats and the dealer."""

_DEALS: Final[tuple[Literal["singles", "packets"], ...]] = ("singles", "packets")
_PAYERS: Final[tuple[Literal["house", "meter"], ...]] = ("house", "meter")
_ORDERS: Final[tuple[Literal["lowest_first", "seat_order"], ...]] = ("lowest_first", "seat_order")
_UP_CARDS: Final = {"first": 1, "last": 5, **{str(number): number for number in range(1, 6)}}
_BEST_FIRST: Final = HANDS[::-1]


def read_rules(node: Node, currency: Currency) -> Rules:
    keys = node.fields(Rules.__struct_fields__)
    odds = keys["paytable"].fields(_BEST_FIRST)
    rules = Rules(
        paytable={hand: odds[hand].read(parse_odds) for hand in _BEST_FIRST},
        max_raise_payout=keys["max_raise_payout"].optional(parse_stake, currency),
        deal=keys["deal"].choice(_DEALS),
        up_card=keys["up_card"].read(_parse_up_card),
        burn=keys["burn"].optional(parse_integer, 0, MAX_BURN) or 0,
        ante_min=keys["ante_min"].read(parse_stake, currency),
        ante_max=keys["ante_max"].read(parse_stake, currency),
        fixed_ante=keys["fixed_ante"].optional(parse_stake, currency),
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


def read_jackpot(node: Node, currency: Currency) -> JackpotRules:
    keys = node.fields([name.removesuffix("_ppm") for name in JackpotRules.__struct_fields__])
    jackpot = JackpotRules(
        bet=keys["bet"].read(parse_stake, currency),
        seed=keys["seed"].read(parse_money, currency),
        cap=keys["cap"].optional(parse_stake, currency),
        meter_rate_ppm=keys["meter_rate"].read(parse_rate),
        reserve_rate_ppm=keys["reserve_rate"].read(parse_rate),
        prizes=_by_hand(keys["prizes"], lambda text: _parse_prize(text, currency), Prize()),
        fixed_prizes_from=keys["fixed_prizes_from"].choice(_PAYERS),
        verify_from=keys["verify_from"].choice(_BEST_FIRST),
        order=keys["order"].choice(_ORDERS),
        envy=_by_hand(keys["envy"], lambda text: parse_money(text, currency), NO_CENTS),
    )
    if jackpot.cap is not None and jackpot.cap < jackpot.seed:
        raise last_written(keys["cap"], keys["seed"]).error(
            f"cap {currency.text(jackpot.cap)} is under seed {currency.text(jackpot.seed)}; "
            "raise the cap or lower the seed"
        )
    if (together := jackpot.meter_rate_ppm + jackpot.reserve_rate_ppm) > MILLION:
        raise last_written(keys["meter_rate"], keys["reserve_rate"]).error(
            f"meter_rate and reserve_rate come to {rate_text(together)} of the bet; "
            "lower them to 100% or less together"
        )
    for hand in jackpot.envy:
        if hand not in jackpot.prizes:
            raise last_written(keys["envy"].folded()[hand], keys["prizes"]).error(
                f"{hand} has an envy bonus but no prize; give it a prize, or set its envy to none"
            )
    return jackpot


def _by_hand(node: Node, parse: Callable[[str], _T], nothing: _T) -> dict[HandName, _T]:
    """The hands that pay, best first."""
    if node.is_off:
        return {}
    keys = node.fields(optional=_BEST_FIRST)
    written = {hand: keys[hand].optional(parse) for hand in _BEST_FIRST if hand in keys}
    return {hand: pays for hand, pays in written.items() if pays is not None and pays != nothing}


def _parse_prize(text: str, currency: Currency) -> Prize:
    if "%" in text:
        return Prize(share_ppm=parse_rate(text))
    return Prize(amount=parse_money(text, currency))


def _parse_up_card(text: str) -> int:
    if text.lower() not in _UP_CARDS:
        raise ValueError(f"{quoted(text)} is not a dealer's card; use 1 to 5, first or last")
    return _UP_CARDS[text.lower()]
