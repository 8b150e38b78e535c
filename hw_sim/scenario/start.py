"""What a scenario fixes that play alone cannot: a table's past, and its must-hit-by draws."""

import re
from typing import Any, Final

from msgspec import Struct

from controller.jackpot.ledger import Balances
from controller.journal.round_json import exact_money
from controller.money import (
    MAX_AMOUNT,
    NO_CENTS,
    NO_MICROCENTS,
    Cents,
    Currency,
    Microcents,
    microcents,
    whole_cents,
)
from controller.settings.model import MeterRules, Settings
from controller.settings.node import Node
from controller.settings.values import parse_integer
from controller.settings.words import quoted
from hw_sim.scenario.fields import parse_seat

MAX_ROUND: Final = 10**9
_FRACTION_DIGITS: Final = 6


class Opening(Struct, frozen=True):
    meter: Microcents
    reserve: Microcents
    seed: Microcents
    """The seed as it was when the meter last started."""
    ceiling: Cents = NO_CENTS
    """A higher `must_hit_by` than the config's, if one holds until the next hit."""

    @classmethod
    def of(cls, balances: Balances, rules: MeterRules) -> "Opening":
        is_higher = rules.must_hit_by is not None and balances.ceiling > rules.must_hit_by
        ceiling = balances.ceiling if is_higher else NO_CENTS
        return cls(balances.meter, balances.reserve, balances.floor, ceiling)


class Start(Struct, frozen=True):
    """How a new table opens. A meter that is not named opens at its seed."""

    round: int = 1
    meters: dict[str, Opening] = {}


def read_start(node: Node, settings: Settings) -> Start:
    keys = node.fields(optional=("round", "meters"))
    number = keys["round"].read(parse_integer, 1, MAX_ROUND) if "round" in keys else 1
    meters = settings.game.jackpot.meters
    given = _by_meter(keys["meters"], list(meters), "jackpot") if "meters" in keys else {}
    return Start(
        number, {name: _read_opening(each, meters[name], settings) for name, each in given.items()}
    )


def write_start(start: Start, currency: Currency) -> dict[str, Any]:
    meters = {
        name: {
            "meter": exact_money(opening.meter, currency),
            "reserve": exact_money(opening.reserve, currency),
            "seed": exact_money(opening.seed, currency),
            **({"ceiling": currency.text(opening.ceiling)} if opening.ceiling else {}),
        }
        for name, opening in start.meters.items()
    }
    return {"round": start.round, **({"meters": meters} if meters else {})}


def read_draws(node: Node, settings: Settings) -> dict[str, tuple[int, ...]]:
    drawn = [name for name, rules in settings.game.jackpot.meters.items() if rules.must_hit_by]
    return {
        name: tuple(item.read(parse_seat, settings) for item in seats.items())
        for name, seats in _by_meter(node, drawn, "must-hit-by level").items()
    }


def _by_meter(node: Node, names: list[str], kind: str) -> dict[str, Node]:
    if not names and node.entries():
        raise node.error(f"this table has no {kind}; take this out, or name its config")
    return node.fields(optional=names)


def _read_opening(node: Node, rules: MeterRules, settings: Settings) -> Opening:
    """An amount alone is the meter's."""
    is_bare = isinstance(node.value, str)
    others = ("reserve", "seed", "ceiling") if rules.must_hit_by else ("reserve", "seed")
    keys = {"meter": node} if is_bare else node.fields(["meter"], optional=others)
    given = {key: each.read(_parse_exact, settings) for key, each in keys.items()}
    return Opening(
        given["meter"],
        given.get("reserve", NO_MICROCENTS),
        given.get("seed", microcents(rules.seed)),
        whole_cents(given.get("ceiling", NO_MICROCENTS)),
    )


def _parse_exact(text: str, settings: Settings) -> Microcents:
    """Only a plain number may have fractions of a cent, and its point is the decimal mark."""
    plain = re.fullmatch(r"([0-9]{1,20})\.([0-9]+)", text)
    if plain is None:
        return microcents(settings.parse_money(text))
    currency = settings.game.currency
    digits = currency.decimals + _FRACTION_DIGITS
    if len(plain[2]) > digits:
        raise ValueError(f"{quoted(text)} is finer than a meter; use at most {digits} decimals")
    amount = Microcents(int(plain[1] + plain[2].ljust(digits, "0")))
    if amount > microcents(MAX_AMOUNT):
        raise ValueError(f"{quoted(text)} is too large; the most is {currency.text(MAX_AMOUNT)}")
    return amount
