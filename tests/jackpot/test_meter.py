from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from controller.jackpot.ledger import Balances, Entry
from controller.jackpot.meter import Stakes, open_meter, post_adjustment, post_round, work_out
from controller.money import MILLION
from controller.settings.load import load_settings

RULES = load_settings().game.jackpot.meters["main"]


def pool_at(meter, reserve=0, rules=RULES):
    return open_meter(rules, meter)[1].post([Entry("adjustment", 0, reserve * MILLION)])


def cents(pool):
    return pool.meter / MILLION, pool.reserve / MILLION


def test_fractions_of_a_cent_are_kept():
    rules = replace(RULES, meter_rate_ppm=333_333, reserve_rate_ppm=5000)
    closing = work_out(pool_at(1_000_000), rules, Stakes(1)).closing
    assert (closing.meter, closing.reserve) == (1_000_033_333_300, 500_000)


def test_growth_above_the_cap_goes_to_the_reserve():
    rules = replace(RULES, cap=1_000_050)
    assert cents(work_out(pool_at(1_000_000), rules, Stakes(2)).closing) == (1_000_050, 24)


def test_straight_flushes_are_paid_in_turn_and_royals_share_the_rest():
    winners = {1: "straight_flush", 2: "royal_flush", 4: "straight_flush", 7: "royal_flush"}
    working = work_out(pool_at(9_999_861), RULES, Stakes(4, winners))
    assert working.awards == {4: 1_000_000, 1: 900_000, 7: 4_050_000, 2: 4_050_000}
    assert cents(working.closing) == (1_000_000, 0)
    assert working.closing.top_ups == (1_000_000 - 1 - 8) * MILLION


def test_in_seat_order_a_winner_after_a_royal_takes_from_the_reseeded_meter():
    rules = replace(RULES, order="seat_order")
    working = work_out(
        pool_at(9_999_930), rules, Stakes(2, {3: "straight_flush", 6: "royal_flush"})
    )
    assert working.awards == {6: 10_000_000, 3: 100_000}


def test_the_whole_reserve_joins_the_meter_after_a_royal():
    closing = work_out(pool_at(5_000_000, 1_500_000), RULES, Stakes(1, {1: "royal_flush"})).closing
    assert (cents(closing), closing.top_ups) == ((1_500_002, 0), 0)


def test_the_reserve_reseeds_before_the_house_does():
    working = work_out(pool_at(999_965, 29_998), RULES, Stakes(1, {1: "straight_flush"}))
    assert (cents(working.closing), working.closing.top_ups) == ((1_000_000, 0), 70_000 * MILLION)


def test_fixed_prizes_come_from_the_house_or_the_meter():
    stakes = Stakes(1, {1: "four_of_a_kind"})
    from_meter = replace(RULES, fixed_prizes_from="meter")
    assert cents(work_out(pool_at(2_000_000), RULES, stakes).closing)[0] == 2_000_035
    assert cents(work_out(pool_at(2_000_000), from_meter, stakes).closing)[0] == 1_950_035


def test_a_raised_seed_waits_for_the_next_hit():
    raised = replace(RULES, seed=2_000_000)
    pool = work_out(pool_at(1_200_000), raised, Stakes(1)).closing
    assert cents(pool)[0] == 1_200_035
    assert cents(work_out(pool, raised, Stakes(1, {1: "royal_flush"})).closing)[0] == 2_000_000


def test_a_reversal_lets_a_later_award_stand():
    royal = Stakes(1, {1: "royal_flush"})
    first = post_round(pool_at(9_999_965), RULES, royal)
    second = post_round(first.balances, RULES, royal)
    rejected = post_round(second.balances, RULES, Stakes(1), first.calculation)
    assert second.calculation.awards == {1: 1_000_035}
    assert cents(rejected.balances) == (10_000_000, 2)


hands = st.sampled_from(sorted(RULES.prizes))
stakes = st.dictionaries(st.integers(1, 7), hands, max_size=3).map(lambda won: Stakes(7, won))
rules = st.builds(
    lambda **changes: replace(RULES, **changes),
    seed=st.sampled_from([0, 20_000, 1_000_000]),
    cap=st.sampled_from([None, 1_000_100]),
    order=st.sampled_from(["lowest_first", "seat_order"]),
    fixed_prizes_from=st.sampled_from(["house", "meter"]),
    meter_rate_ppm=st.integers(0, 900_000),
)


@given(rules, stakes, stakes)
def test_a_lone_rework_ends_as_if_the_round_had_been_right(rules, wrong, right):
    opening = open_meter(rules)[1]
    first = post_round(opening, rules, wrong)
    again = post_round(first.balances, rules, right, first.calculation)
    assert again.balances == post_round(opening, rules, right).balances
    assert first.balances.post(again.entries).with_floor(again.balances.floor) == again.balances


@given(rules, st.lists(st.tuples(st.integers(0, 3), stakes | st.just(Stakes())), max_size=8))
def test_the_ledger_balances_and_keeps_its_seed_through_any_reworking(rules, claims):
    pool, workings = open_meter(rules)[1], {}
    for round_, claimed in claims:
        posting = post_round(pool, rules, claimed, workings.get(round_))
        workings[round_] = posting.calculation
        pool = post_adjustment(posting.balances, rules, -round_ * MILLION)[1]
        for each in (posting.balances, pool):
            assert each.balanced
            assert each.meter >= rules.seed * MILLION
            assert each.reserve >= 0


seeds = st.sampled_from([0, 20_000, 1_000_000])
changes = st.tuples(st.integers(0, 3), seeds, stakes | st.just(Stakes()))


@settings(derandomize=True)
@given(rules, st.lists(changes, max_size=8))
def test_under_changing_seeds_the_house_is_never_owed_more_than_it_put_in(rules, changes):
    """Each round keeps the seed that it was first posted under, as it does in a pool."""
    pool, rounds, put_in = open_meter(rules)[1], {}, rules.seed * MILLION
    for round_, seed, claimed in changes:
        terms, earlier = rounds.get(round_, (replace(rules, seed=seed), None))
        posting = post_round(pool, terms, claimed, earlier)
        rounds[round_], pool = (terms, posting.calculation), posting.balances
        put_in += sum(max(0, each.meter) for each in posting.entries if each.kind == "top_up")
        assert 0 <= pool.house_seed <= min(pool.meter, put_in)
        if not any(calculation.awards for _, calculation in rounds.values()) and not pool.top_ups:
            assert pool.players_money == pool.contributions


def test_a_meter_that_release_0_2_0_lowered_under_its_old_seed_keeps_the_later_bets():
    lowered = Balances(floor=1000).post(
        [Entry("opening", 1000), Entry("adjustment", -900), Entry("contribution", 500)]
    )
    assert (lowered.house_seed, lowered.players_money) == (100, 500)
