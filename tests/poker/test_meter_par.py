"""The par sheet's figures for one meter, against what the ledger pays in seeded play."""

import math
import random
import statistics

import pytest

from controller.jackpot import meter
from controller.money import MILLION
from controller.office.par.meter_returns import meter_par
from controller.poker.frequencies import chance
from controller.settings.load import load_settings
from controller.settings.model import ListedPrize, MeterRules

MULTI_LEVEL = load_settings("multi-level").game.jackpot.meters
WHOLE, HALF = ListedPrize(share_ppm=MILLION), ListedPrize(share_ppm=MILLION // 2)
BATCHES, HITS_A_BATCH = 20, 300


def rules_with(**changes):
    usual = {"seed": 20_00, "meter_rate_ppm": 100_000, "fixed_prizes_from": "house"}
    return MeterRules(name="main", bet=100, order="lowest_first", **usual | changes)


def play(rules):
    """Each batch's bets, prizes and top-ups. The bets between two hits are posted together."""
    draw, (_, balances) = random.Random(1), meter.open_meter(rules)
    weights = [float(chance(hand)) for hand in rules.prizes]
    for _ in range(BATCHES):
        played, paid, before = 0, 0, balances.top_ups
        for hand in draw.choices(list(rules.prizes), weights, k=HITS_A_BATCH):
            bets = 1 + int(math.log(1 - draw.random()) / math.log(1 - sum(weights)))
            done = meter.work_out(balances, rules, meter.Stakes(bets, {1: hand}))
            balances, played, paid = done.closing, played + bets, paid + done.awards[1]
        yield played, paid, (balances.top_ups - before) / MILLION


def agrees(figure, batches):
    """Within four standard errors of the batches' mean."""
    error = statistics.stdev(batches) / math.sqrt(len(batches))
    return figure == pytest.approx(statistics.mean(batches), abs=4 * error + 1e-9)


@pytest.mark.parametrize(
    ("rules", "estimates"),
    [
        (MULTI_LEVEL["major"], ()),
        (rules_with(prizes={"two_pair": WHOLE}, seed=1_00, reserve_rate_ppm=70_000), ()),
        (rules_with(prizes={"flush": ListedPrize(200_00)}, fixed_prizes_from="meter"), ()),
        (rules_with(prizes={"flush": ListedPrize(50_00)}), ()),
        (rules_with(prizes={"flush": WHOLE}, cap=40_00), ("reseeding",)),
        (rules_with(prizes={"flush": ListedPrize(80_00, MILLION)}), ("make_up",)),
        (rules_with(prizes={"flush": WHOLE, "straight": HALF}), ("reseeding",)),
        (
            rules_with(prizes={"flush": ListedPrize(0, MILLION, 90_00)}),
            ("contributions", "reseeding"),
        ),
        (
            rules_with(prizes={"flush": ListedPrize(0, MILLION, 30_00)}),
            ("contributions", "reseeding"),
        ),
        (
            rules_with(prizes={"flush": HALF}, reserve_rate_ppm=50_000),
            ("contributions", "reseeding"),
        ),
        (
            rules_with(
                prizes={
                    hand: MULTI_LEVEL["main"].prizes[hand]
                    for hand in ("royal_flush", "straight_flush")
                },
                seed=10_000_00,
                meter_rate_ppm=300_000,
                reserve_rate_ppm=20_000,
            ),
            ("reseeding", "make_up"),
        ),
    ],
)
def test_the_figures_are_what_the_ledger_pays(rules, estimates):
    par, batches = meter_par(rules, 20_000), list(play(rules))
    assert par.estimates == estimates
    assert agrees(float(1 / par.hit_rate), [bets / HITS_A_BATCH for bets, _, _ in batches])
    assert agrees(par.average_prize, [paid / HITS_A_BATCH for _, paid, _ in batches])
    assert agrees(par.reseeding, [top_ups / bets for bets, _, top_ups in batches])


@pytest.mark.parametrize("rate", [100_000, 33_300, 1_000_000])
def test_must_hit_by_is_exact_over_every_bet_that_could_hit(rate):
    rules = rules_with(meter_rate_ppm=rate, must_hit_by=20_95)
    _, balances = meter.open_meter(rules)
    stakes, unhit, bets, prize, top_up = meter.Stakes(1, entrants=(1,)), 1, 0, 0, 0
    while unhit:
        hits = unhit * min(1, 100 * rate / (20_95 * MILLION - balances.meter))
        won = meter.work_out(balances, rules, stakes, {1: True})
        bets, prize = bets + unhit, prize + hits * won.awards[1]
        top_up += hits * won.closing.top_ups / MILLION
        balances, unhit = meter.work_out(balances, rules, stakes, {1: False}).closing, unhit - hits
    par = meter_par(rules)
    assert (1 / par.hit_rate, par.average_prize, par.reseeding) == pytest.approx(
        (bets, prize, top_up / bets), rel=1e-12
    )


def test_a_must_hit_by_reserve_beyond_its_seeds_is_never_returned():
    lean, rich = (
        meter_par(rules_with(seed=1_00, must_hit_by=9_00, reserve_rate_ppm=rate))
        for rate in (0, 500_000)
    )
    assert (rich.paid, rich.reseeding) == (pytest.approx(lean.paid), 0)
