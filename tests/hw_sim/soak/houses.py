"""A few of the soak's own houses, which between them have every option."""

from functools import reduce

from hw_sim.soak.house_configs import _OPTIONS, vary_game

PRINTED_RULES = {
    "table": {"seats": 4},
    "rules": {
        "blind_hands": "yes",
        "chips": ["1", "5", "25", "100"],
        "max_raise_payout": "752",
        "paytable": {"royal_flush": "max", "pair": "max"},
    },
    "bonus": {"enabled": "yes", "uses_up_card": "no"},
    "jackpot": {
        "prizes": {"high_card": "2 for 1", "pair": "1% up to 25", "two_pair": "1% or 150 to 1"}
    },
}
"""With hands so common that each of these rules decides something in a few rounds."""


def assert_printed_rules_decided(tally):
    assert {"blind_hand", "bonus_lost", "maximum_won", "prize_confirmed"} <= set(tally.options)


def options_in_play(seed):
    config, settings = vary_game(seed)
    is_off = {"jackpot": not settings.game.jackpot.enabled, "bonus": not settings.game.bonus}
    return {
        path
        for path, values in _OPTIONS.items()
        if reduce(lambda section, key: section.get(key, {}), path, config) in values
        if path[-1] == "enabled" or not is_off.get(path[0])
    }


def seeds_with_every_option():
    options, wanted, seeds = {n: options_in_play(n) for n in range(1, 21)}, set(_OPTIONS), []
    while wanted:
        seeds.append(max(options, key=lambda seed: len(options[seed] & wanted)))
        assert options[seeds[-1]] & wanted, f"no seed plays with {wanted}"
        wanted -= options[seeds[-1]]
    return seeds
