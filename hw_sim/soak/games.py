"""Different house rules for each seed, as the keys of a config."""

import random
import tempfile
from pathlib import Path
from typing import Any, Final

import yaml

from controller.locales import LANGUAGES
from controller.settings.load import load_settings
from controller.settings.model import Settings

_SHOES: Final[tuple[dict[str, Any], ...]] = (
    {"protocol": "beetek"},
    {"protocol": "angeleye"},
    {"protocol": "barcode"},
    {"protocol": "barcode", "prefix": "S1", "handshake": "yes"},
)
_CHOICES: Final[dict[tuple[str, str], tuple[Any, ...]]] = {
    ("table", "language"): LANGUAGES,
    ("controls", "late_amounts"): (None, "key"),
    ("rules", "deal"): (None, "packets"),
    ("rules", "burn"): (None, None, 1, 3),
    ("rules", "up_card"): (None, None, 1, 3),
    ("rules", "max_raise_payout"): (None, "5000", "750", "10000"),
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


def vary_game(seed: int) -> tuple[dict[str, Any], Settings]:
    dice = random.Random(f"{seed} game")
    config: dict[str, Any] = {"extends": "standard", "shoe": _SHOES[seed % len(_SHOES)]}
    for (section, key), choices in _CHOICES.items():
        if (value := dice.choice(choices)) is not None:
            config.setdefault(section, {})[key] = value
    with tempfile.TemporaryDirectory(prefix="studtable-") as folder:
        file = Path(folder, "game.yaml")
        file.write_text(yaml.safe_dump(config))
        return config, load_settings(str(file))
