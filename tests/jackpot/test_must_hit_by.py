"""The draws over 100,000 hits. Each test is Pearson's chi-square, at the 0.1% level."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from controller.jackpot.meter import Stakes, draw, open_meter, post_round, work_out
from controller.settings.load import load_settings

HITS = 100_000
SEED, STEP, CEILING = 100_00, 10, 101_00
RULES = replace(
    load_settings("multi-level").game.jackpot.meters["mystery"],
    meter_rate_ppm=100_000,
    must_hit_by=CEILING,
)
SEATS = tuple(range(1, 8))
FULL_TABLE = Stakes(len(SEATS), entrants=SEATS)


@pytest.fixture(scope="module")
def hits():
    """The seat and prize of each. A round depends only on its opening meter and its draws."""
    randrange, balances, found, worked = random.Random(1).randrange, open_meter(RULES)[1], [], {}
    while len(found) < HITS:
        draws = draw(balances, RULES, FULL_TABLE, randrange)
        case = balances.meter, *draws.values()
        if case not in worked:
            worked[case] = work_out(balances, RULES, FULL_TABLE, draws)
        found += worked[case].awards.items()
        balances = worked[case].closing
    return found


def chi_square(counts, kinds):
    expected = counts.total() / len(kinds)
    return sum((counts[kind] - expected) ** 2 / expected for kind in kinds)


def test_prizes_are_even_between_the_seed_and_the_ceiling_and_never_pass_it(hits):
    prizes, possible = Counter(prize for _, prize in hits), range(SEED + STEP, CEILING + 1, STEP)
    assert set(prizes) == set(possible)
    assert chi_square(prizes, possible) < 27.88  # nine degrees of freedom


def test_no_seat_is_favoured(hits):
    assert chi_square(Counter(seat for seat, _ in hits), SEATS) < 22.46  # six


def test_what_would_pass_the_ceiling_is_reserved():
    rules, one_bet = replace(RULES, must_hit_by=SEED + 4), Stakes(1, entrants=(3,))
    opening = open_meter(rules)[1]
    draws = draw(opening, rules, one_bet, lambda _: pytest.fail("a sure hit needs no draw"))
    worked = work_out(opening, rules, one_bet, draws)
    assert worked.awards == {3: SEED + 4}
    assert (worked.closing.meter, worked.closing.top_ups) == (SEED * 10**6, (SEED - 6) * 10**6)


def test_a_round_is_not_posted_without_its_draws():
    with pytest.raises(ValueError, match="each bet needs its draw"):
        post_round(open_meter(RULES)[1], RULES, FULL_TABLE)
