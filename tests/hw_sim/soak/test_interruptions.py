"""A clean soak means little unless its orders were interrupted in every way and order."""

from itertools import product

import pytest

from controller.settings.load import load_settings
from hw_sim.soak import careless_world
from hw_sim.soak.people import interruptions, paying_stage
from hw_sim.soak.plan import Plan
from hw_sim.soak.run import soak

HOUSE = """
table: {seats: 3}
jackpot: {prizes: {high_card: 2, pair: 3, two_pair: 4}}
"""
FAMILIES = (
    *("back", "hold", "menu", "ante", "ruling", "void"),
    *("alarm", "stale", "storage", "restart", "restore"),
)
ROUTED = (
    *("back", "page_back", "hold", "menu", "dealers_menu", "check_deck"),
    *("correct_card", "enter_decision", "reject_prize", "reinstate_prize"),
    *("forfeit_hand", "void_hand", "void_round", "amend_last_round"),
    *map(
        "{0[0]}_ante_{0[1]}_seat_by_supervisor".format,
        product(("wrong", "right", "ruled"), ("this", "other")),
    ),
)
UNROUTED = (
    *("duplicate_card", "early_card", "stale_command", "deal_too_soon", "storage_fault"),
    *("power_cut", "restart", "restore", "restore_in_round", "void_begun"),
    *(
        f"{amount}_ante_{seat}_seat_by_dealer"
        for amount, seat in product(("wrong", "right", "unknown"), ("this", "other"))
    ),
)


@pytest.fixture(scope="module")
def tally(tmp_path_factory):
    """Of a soak that does little but interrupt."""
    config = tmp_path_factory.mktemp("soak") / "house.yaml"
    config.write_text(HOUSE)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(careless_world, "FAULTS_AN_ACT", 0)
        patch.setattr(paying_stage, "AMENDED", 0.9)
        for name in ("FIRST", "ANOTHER", "ON_A_LIST"):
            patch.setattr(interruptions, name, 0.8)
        outcome = soak(Plan(load_settings(str(config)), 2, faults=True), 130)
    assert outcome.violation is None, outcome.violation
    return outcome.tally


def test_every_interruption_comes_by_each_of_its_routes(tally):
    routed = {f"{kind}/{route}" for kind in ROUTED for route in ("buttons", "console")}
    assert set(tally.interruptions) == routed | set(UNROUTED)


def test_every_family_follows_every_other(tally):
    pairs = set(product(FAMILIES, FAMILIES))
    # A restore in a round ends it, so only a void's list can follow one, and that takes no ruling.
    pairs -= {("restore", "ruling"), ("restore", "void")}
    assert {f"{first}>{second}" for first, second in pairs} - set(tally.pairs) == set()
    assert any(pair.startswith("amendment>") for pair in tally.pairs)


def test_the_dealer_meets_orders_in_every_way_and_the_console_is_refused_in_each(tally):
    assert set(tally.orders) == {
        *("at_sight", "before_next", "undone", "undone_as_named", "read_on_console"),
        *("put_back", "if_settled", "list_undone", "page_turned", "antes", "antes_in_doubt"),
        *("confirmed_by_next", "confirmed_on_console", "confirmed_list_on_console"),
    }
    assert {"moved_on", "round_is_over", "needs_key", "needs_pin", "put_back_first"} < set(
        tally.mistakes
    )
