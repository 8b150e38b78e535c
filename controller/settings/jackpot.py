"""The `jackpot` section: the bet, its main meter, and any levels beside it."""

import re
from collections.abc import Mapping
from typing import Final, Literal

from controller.money import MILLION, NO_CENTS, Cents, Currency
from controller.names import ENVY, MAIN
from controller.poker.hands import HandName
from controller.settings.game import BEST_FIRST, by_hand
from controller.settings.model import JackpotRules, Level, Prize
from controller.settings.node import Node, last_written
from controller.settings.values import parse_money, parse_rate, parse_stake, parse_switch, rate_text
from controller.settings.words import quoted

MAX_LEVELS: Final = 3
LONGEST_NAME: Final = 10
"""A level's name shares a line of the dealer's display with a seat or an amount."""

_PAYERS: Final[tuple[Literal["house", "meter"], ...]] = ("house", "meter")
_ORDERS: Final[tuple[Literal["lowest_first", "seat_order"], ...]] = ("lowest_first", "seat_order")
_RATES: Final = ("meter_rate", "reserve_rate")

_Keys = Mapping[str, Node]


def read_jackpot(node: Node, currency: Currency) -> JackpotRules:
    keys = node.fields([name.removesuffix("_ppm") for name in JackpotRules.__struct_fields__])
    written = _level_keys(keys["levels"])
    main = _read_meter(keys, currency)
    jackpot = JackpotRules(
        bet=keys["bet"].read(parse_stake, currency),
        seed=main.seed,
        cap=main.cap,
        meter_rate_ppm=main.meter_rate_ppm,
        reserve_rate_ppm=main.reserve_rate_ppm,
        prizes=main.prizes,
        fixed_prizes_from=keys["fixed_prizes_from"].choice(_PAYERS),
        verify_from=keys["verify_from"].choice(BEST_FIRST),
        order=keys["order"].choice(_ORDERS),
        envy=by_hand(keys["envy"], lambda text: parse_money(text, currency), NO_CENTS),
        enabled=keys["enabled"].read(parse_switch),
        fold_forfeits=keys["fold_forfeits"].read(parse_switch),
        levels={name: _read_level(each, currency) for name, each in written.items()},
    )
    _check_rates([keys, *written.values()])
    _check_one_level_a_hand(jackpot.levels, written)
    for hand in jackpot.envy if jackpot.enabled else ():
        if hand not in jackpot.paid_hands:
            raise last_written(keys["envy"].folded()[hand], keys["prizes"]).error(
                f"{hand} has an envy bonus but no prize; give it a prize, or set its envy to none"
            )
    return jackpot


def _level_keys(node: Node) -> dict[str, _Keys]:
    levels: dict[str, _Keys] = {}
    for name, level in ({} if node.is_off else node.folded()).items():
        if level.is_off:
            continue
        if name in (MAIN, ENVY):
            raise level.error(f"{quoted(name)} is taken; give the level another name")
        if not re.fullmatch(rf"[a-z][a-z0-9_]{{0,{LONGEST_NAME - 1}}}", name):
            raise level.error(
                f"{quoted(level.key)} cannot name a level; begin with a letter, and use at most "
                f"{LONGEST_NAME} unaccented letters or digits"
            )
        if len(levels) == MAX_LEVELS:
            raise level.error(f"is one level too many; keep {MAX_LEVELS} beside the main meter")
        levels[name] = level.fields(
            ("seed", "meter_rate"), optional=("reserve_rate", "cap", "prizes", "must_hit_by")
        )
    return levels


def _read_meter(keys: _Keys, currency: Currency) -> Level:
    def amount(key: str) -> Cents | None:
        return keys[key].optional(parse_stake, currency) if key in keys else None

    def prize(text: str) -> Prize:
        return _parse_prize(text, currency)

    meter = Level(
        seed=keys["seed"].read(parse_money, currency),
        meter_rate_ppm=keys["meter_rate"].read(parse_rate),
        reserve_rate_ppm=keys["reserve_rate"].read(parse_rate) if "reserve_rate" in keys else 0,
        cap=amount("cap"),
        prizes=by_hand(keys["prizes"], prize, Prize()) if "prizes" in keys else {},
        must_hit_by=amount("must_hit_by"),
    )
    if meter.cap is not None and meter.cap < meter.seed:
        raise last_written(keys["cap"], keys["seed"]).error(
            f"cap {currency.text(meter.cap)} is under seed {currency.text(meter.seed)}; "
            "raise the cap or lower the seed"
        )
    return meter


def _read_level(keys: _Keys, currency: Currency) -> Level:
    level = _read_meter(keys, currency)
    if level.must_hit_by is None:
        if not level.prizes:
            raise keys["seed"].error("no one can win this level; give it prizes or must_hit_by")
        return level
    ceiling = keys["must_hit_by"]
    if level.must_hit_by <= level.seed:
        raise last_written(ceiling, keys["seed"]).error(
            f"must_hit_by {currency.text(level.must_hit_by)} is not above seed "
            f"{currency.text(level.seed)}; raise must_hit_by or lower the seed"
        )
    for key in ("prizes", "cap"):
        if getattr(level, key):
            raise last_written(ceiling, keys[key]).error(
                f"a must-hit-by level has no {key}; take out the one or the other"
            )
    if not level.meter_rate_ppm:
        raise keys["meter_rate"].error("a must-hit-by level that never grows never hits; raise it")
    return level


def _check_rates(meters: list[_Keys]) -> None:
    rates = [keys[name] for keys in meters for name in _RATES if name in keys]
    if (together := sum(rate.read(parse_rate) for rate in rates)) > MILLION:
        whose = "meter_rate and reserve_rate" + (" of all the levels" if meters[1:] else "")
        raise last_written(*rates).error(
            f"{whose} come to {rate_text(together)} of the bet; lower them to 100% or less together"
        )


def _check_one_level_a_hand(levels: Mapping[str, Level], written: Mapping[str, _Keys]) -> None:
    first: dict[HandName, str] = {}
    for name, level in levels.items():
        for hand in level.prizes:
            if (other := first.setdefault(hand, name)) != name:
                both = (written[each]["prizes"].folded()[hand] for each in (other, name))
                raise last_written(*both).error(
                    f"{hand} is a prize of both {other} and {name}; take it out of one of them"
                )


def _parse_prize(text: str, currency: Currency) -> Prize:
    parts = re.split(r"(?i)\s+or\s+", text)
    shares = [parse_rate(part) for part in parts if "%" in part]
    amounts = [parse_money(part, currency) for part in parts if "%" not in part]
    if shares[1:] or amounts[1:]:
        raise ValueError(
            f"{quoted(text)} is not a prize; write an amount, a share, or one of each: 10% or 5000"
        )
    return Prize(Cents(sum(amounts)), sum(shares))
