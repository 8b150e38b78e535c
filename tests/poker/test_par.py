import random
import subprocess
import sys
from fractions import Fraction

import pytest
from msgspec.structs import replace

from controller.jackpot import meter as jackpot
from controller.money import MILLION
from controller.office.par import returns as par
from controller.office.par.main_game import par_sheet
from controller.office.par.meter_returns import meter_par
from controller.poker.frequencies import HAND_COUNTS
from controller.settings.load import load_settings
from controller.settings.model import ListedPrize

GAME = load_settings("standard").game
RICH_PAYTABLE = GAME.rules.paytable | {"two_pair": 4}


def jackpot_with(**changes):
    return replace(GAME.jackpot, **changes)


def warnings_with(**changes):
    return par.warnings(replace(GAME, rules=replace(GAME.rules, **changes)))


def test_the_standard_bet_breaks_even_at_the_published_meter():
    meter = par.break_even(GAME.jackpot)
    assert meter == 218_047_37
    assert (
        par.jackpot_return(GAME.jackpot, meter - 1) < 1 <= par.jackpot_return(GAME.jackpot, meter)
    )


def test_a_flush_or_better_hits():
    assert par.hit_rate(GAME.jackpot) == Fraction(4 + 36 + 624 + 3744 + 5108, 2_598_960)


def test_fixed_prizes_alone_break_even_always_or_never():
    assert par.break_even(jackpot_with(prizes={"flush": ListedPrize(amount=50_00)})) is None
    assert par.break_even(jackpot_with(prizes={"flush": ListedPrize(amount=600_00)})) == 0


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"reserve_rate_ppm": 0},
        {"reserve_rate_ppm": 200_000},
        {"fixed_prizes_from": "meter"},
        {"fixed_prizes_from": "meter", "meter_rate_ppm": 0},
    ],
)
def test_the_estimated_funding_is_what_the_ledger_spends(changes):
    common = {"three_of_a_kind": ListedPrize(share_ppm=MILLION), "pair": ListedPrize(amount=30)}
    rules = jackpot_with(prizes=common, seed=10_00, **changes)
    hands = random.Random(1).choices(list(HAND_COUNTS), list(HAND_COUNTS.values()), k=20_000)
    _, pool = jackpot.open_meter(rules.meters["main"])
    paid = 0
    for hand in hands:
        working = jackpot.work_out(
            pool, rules.meters["main"], jackpot.Stakes(1, {1: hand} if hand in common else {})
        )
        pool, paid = working.closing, paid + sum(working.awards.values())
    assert paid / len(hands) == pytest.approx(meter_par(rules.meters["main"]).paid, abs=2)


@pytest.mark.parametrize("profile", ["standard", "portugal", "multi-level"])
def test_the_shipped_profiles_raise_no_warning(profile):
    assert par.warnings(load_settings(profile).game) == []


def test_the_safe_paytable_favours_the_house():
    assert par_sheet(par.SAFE_PAYTABLE).house_edge > 0


def test_the_lean_paytable_is_not_absurd():
    assert par_sheet(par.LEAN_PAYTABLE).house_edge < par.MOST_EDGE


def test_an_ordinary_paytable_is_cleared_without_counting_deals():
    script = (
        "import sys; from controller.settings.load import load_settings;"
        "from controller.office.par.returns import warnings;"
        "print(warnings(load_settings().game), 'numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[] False\n"


def test_a_paytable_that_favours_the_player_is_named():
    (warning,) = warnings_with(paytable=RICH_PAYTABLE)
    assert "favours the player, by 4.57% of the ante" in warning
    assert "rules.paytable" in warning


def test_a_richer_paytable_that_still_favours_the_house_passes():
    assert warnings_with(paytable=GAME.rules.paytable | {"two_pair": 3}) == []


def test_a_cap_saves_a_paytable_only_if_it_bites_at_the_smallest_ante():
    capped = {"paytable": RICH_PAYTABLE, "max_raise_payout": 400_00}
    assert len(warnings_with(**capped)) == 1
    (warning,) = warnings_with(**capped, fixed_ante=100_00)
    assert "keeps 10.55% of the ante" in warning


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"meter_rate_ppm": 700_000}, "contributions 72.0%"),
        ({"bet": 50}, "prizes from the house 72.5%"),
        ({"seed": 250_000_00}, "reseeding 4"),
        ({"envy": {"flush": 50_00}}, "envy at a full table 59.0%"),
    ],
)
def test_a_jackpot_that_costs_more_than_its_bets_is_named(changes, cause):
    (warning,) = par.warnings(replace(GAME, jackpot=jackpot_with(**changes)))
    assert cause in warning


def test_prizes_from_the_meter_are_not_counted_twice():
    rules = jackpot_with(meter_rate_ppm=700_000, fixed_prizes_from="meter")
    assert par.warnings(replace(GAME, jackpot=rules)) == []
