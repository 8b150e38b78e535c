"""A few of the soak's own houses, which between them have every option."""

from functools import reduce

from hw_sim.soak.house_configs import _OPTIONS, vary_game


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
