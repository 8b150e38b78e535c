"""The house rules of a storage soak: each seed's own, with levels and the bonus always on."""

from typing import Any, Final

from controller.settings.model import Settings
from hw_sim.soak.house_configs import load_game, vary_game

_LEVELS: Final = {
    "major": {"seed": "1000", "meter_rate": "5%", "prizes": {"four_of_a_kind": "100%"}},
    "minor": {"seed": "200", "meter_rate": "3%", "prizes": {"full_house": "50% or 100.25"}},
    # With its ceiling this near its seed, about one bet in ten hits.
    "mystery": {"seed": "100", "meter_rate": "7.77%", "must_hit_by": "101.50"},
}


def storage_game(seed: int) -> tuple[dict[str, Any], Settings]:
    config, _ = vary_game(seed, options=False)
    config = config | {
        "jackpot": config.get("jackpot", {}) | {"levels": _LEVELS},
        "bonus": {"enabled": "yes"},
    }
    return config, load_game(config)
