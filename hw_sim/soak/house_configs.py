"""Different house rules for each seed, as the keys of a config."""

import random
import tempfile
from copy import deepcopy
from pathlib import Path
from typing import Any, Final, NamedTuple

import yaml

from controller.locales import LANGUAGES
from controller.settings.load import load_settings
from controller.settings.model import Settings
from hw_sim.soak.referee.reading import check_reading

_SHOES: Final[tuple[dict[str, Any], ...]] = (
    {"protocol": "beetek"},
    {"protocol": "angeleye"},
    {"protocol": "barcode"},
    {"protocol": "barcode", "prefix": "S1", "handshake": "yes"},
)
_CHOICES: Final[dict[tuple[str, str], tuple[Any, ...]]] = {
    ("table", "language"): LANGUAGES,
    ("controls", "late_amounts"): (None, "dealer"),
    ("rules", "deal"): (None, "packets"),
    ("rules", "burn"): (None, None, 1, 3),
    ("rules", "up_card"): (None, None, 1, 3),
    ("rules", "max_raise_payout"): (None, "5000", "750.25", "10000"),
    ("rules", "fixed_ante"): (None, None, None, None, None, "25"),
    ("rules", "paytable"): (None, None, {"straight": 5, "flush": 8, "full_house": 10}),
    ("jackpot", "bet"): (None, None, "2.50"),
    ("jackpot", "cap"): (None, None, "10010", "25000"),
    ("jackpot", "meter_rate"): (None, "33.33%", "70%"),
    ("jackpot", "reserve_rate"): (None, None, "0%", "7.25%"),
    ("jackpot", "prizes"): (None, None, {"four_of_a_kind": "1%", "straight": "25"}),
    ("jackpot", "fixed_prizes_from"): (None, "meter"),
    ("jackpot", "verify_from"): (None, None, "flush", "royal_flush"),
    ("jackpot", "order"): (None, "seat_order"),
    ("jackpot", "envy"): (None, {"royal_flush": "1000", "straight_flush": "250"}),
}
"""None leaves a key as the standard profile has it."""

_MAJOR: Final = {"seed": "1000", "meter_rate": "5%", "prizes": {"four_of_a_kind": "100%"}}
_MINOR: Final = {
    "seed": "200",
    "meter_rate": "3.33%",
    "reserve_rate": "1%",
    "cap": "201",
    "prizes": {"full_house": "50% or 100.25", "flush": "10%", "three_of_a_kind": "15"},
}
# With ceilings this near their seeds, one bet in ten or twenty hits.
_MYSTERY: Final = {"seed": "100", "meter_rate": "7.77%", "must_hit_by": "102"}
_QUICK: Final = {"seed": "20", "meter_rate": "2%", "reserve_rate": "1.5%", "must_hit_by": "20.75"}
PINS: Final = {
    "scrypt:b39919c52aa5ec0d3b7e0bc156a68c62:"
    "f9c0ef7814ca84ea1ba6dddc53d5599f0ca762b19fee4bf99eaddfa4d5f37951": "48291",
    "scrypt:d4f13edada5d7e4643021f777b9c47b0:"
    "0a26ecb90ca704878529af6ae6f08043668041d17d3cb66cb3283420477c33bc": "73056",
}
"""The simulated supervisors' PINs, by their hashes."""
_PAIR: Final = dict(zip(("Day", "Night"), PINS, strict=True))
_OPTIONS: Final[dict[tuple[str, ...], tuple[Any, ...]]] = {
    ("jackpot", "enabled"): ("no",) * 3,
    ("jackpot", "fold_forfeits"): ("no",) * 8,
    ("jackpot", "prizes", "straight_flush"): ("10% or 5000", "10% or 1000.50", "10% or 401 for 1")
    * 3,
    ("jackpot", "levels"): (
        {"major": _MAJOR},
        {"major": _MAJOR, "minor": _MINOR},
        {"mystery": _MYSTERY},
        {"major": _MAJOR, "mystery": _MYSTERY},
        {"minor": _MINOR, "mystery": _MYSTERY, "quick_draw": _QUICK},
    )
    * 3,
    ("jackpot", "prizes", "royal_flush"): ("100% up to 10001.50", "100% up to 4000") * 3,
    ("jackpot", "prizes", "full_house"): ("100 for 1", "99 to 1", "1% up to 100.01") * 3,
    ("bonus", "enabled"): ("yes",) * 12,
    ("bonus", "uses_up_card"): ("no",) * 9,
    ("rules", "paytable", "royal_flush"): ("max",) * 10,
    ("rules", "paytable", "full_house"): ("max",) * 5,
    ("rules", "max_round_payout"): ("150", "1000.01", "7500") * 2,
    ("rules", "chips"): (["1", "5", "25", "100"], ["1", "2.50", "5", "10", "25", "100"]) * 4,
    ("rules", "blind_hands"): ("yes",) * 8,
    ("shoe", "protocol"): ("none",) * 3,
    ("controls", "supervisor_from"): ("none", "300", "1000") * 3,
    ("web", "supervisors"): (_PAIR, _PAIR, _PAIR, {"Day": _PAIR["Day"]}) * 3,
}
"""The house options, and the values that each takes in a run of seeds. In the rest it is off."""
_RUN: Final = 20
_CHANGES: Final = 3
_UNCHANGED: Final = (
    ("table", "language"),
    ("wiring", "meter"),
    *(("jackpot", key) for key in ("enabled", "levels", "cap")),
)
"""What a new config leaves as it was, along with the shoe."""


class House(NamedTuple):
    config: dict[str, Any]
    settings: Settings


def vary_game(seed: int) -> House:
    config = _config(seed)
    return House(config, load_game(config))


def new_configs(seed: int, *, same_jackpot: bool = False) -> tuple[House, ...]:
    """Those that may replace a seed's own while it is played: the next seeds' rules."""
    own, houses = _config(seed), []
    for other in range(seed + 1, seed + 1 + _CHANGES):
        config = _config(other) | {"shoe": own["shoe"]}
        if same_jackpot:  # a pool takes no bets under other settings than its own
            config["jackpot"] = deepcopy(own.get("jackpot", {}))
        for section, key in _UNCHANGED:
            config.get(section, {}).pop(key, None)
            if key in own.get(section, {}):
                config.setdefault(section, {})[key] = own[section][key]
        houses.append(House(config, load_game(config)))
    return tuple(houses)


def _config(seed: int) -> dict[str, Any]:
    dice = random.Random(f"{seed} game")
    config: dict[str, Any] = {"extends": "standard", "shoe": _SHOES[seed % len(_SHOES)]}
    for (section, key), choices in _CHOICES.items():
        if (value := dice.choice(choices)) is not None:
            config.setdefault(section, {})[key] = value
    return _with_options(deepcopy(config), seed, dice)


def load_game(config: dict[str, Any]) -> Settings:
    with tempfile.TemporaryDirectory(prefix="studtable-") as folder:
        file = Path(folder, "game.yaml")
        file.write_text(yaml.safe_dump(config))
        settings = load_settings(str(file))
    check_reading(config, settings.game)
    return settings


def _with_options(config: dict[str, Any], seed: int, dice: random.Random) -> dict[str, Any]:
    run, place = divmod(seed - 1, _RUN)
    for (*sections, key), values in _OPTIONS.items():
        drawn = random.Random(f"{run} {sections} {key}").sample(range(_RUN), _RUN)[place]
        if drawn < len(values):
            section = config
            for name in sections:
                section = section.setdefault(name, {})
            section[key] = values[drawn]
    rules = config.get("rules", {})
    if rules.get("paytable", {}).get("full_house") == "max":
        rules.setdefault("max_raise_payout", "750")
    if "paytable" in rules and "max_raise_payout" not in rules:
        rules["paytable"] = {
            hand: odds for hand, odds in rules["paytable"].items() if odds != "max"
        }
    if config["shoe"]["protocol"] == "none":
        config["shoe"] = {"protocol": "none"}
    if config.get("web", {}).get("supervisors") == _PAIR and dice.random() < 0.7:
        config.setdefault("controls", {})["second_approver_from"] = dice.choice(("500", "10000"))
    jackpot = config.get("jackpot", {})
    if "levels" in jackpot and "enabled" not in jackpot and dice.random() < 0.7:
        names = ["main", *jackpot["levels"]]
        shows = dice.sample(names, dice.randint(2, len(names)))
        config["wiring"] = {"meter": {"chips": len(shows), "shows": shows}}
    return config


def has_options(settings: Settings) -> bool:
    """Only at such a table does the supervisor also set limits and do without the shoe."""
    game, jackpot = settings.game, settings.game.jackpot
    is_plain = jackpot.enabled and jackpot.fold_forfeits and settings.shoe.fitted
    return bool(jackpot.levels or game.bonus or game.rules.max_round_payout or not is_plain)
