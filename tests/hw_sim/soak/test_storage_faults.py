"""The soak with storage faults passes a sound table, and finds bugs planted in it."""

import json

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.journal.copies.mirror_copies import MirrorCopies
from controller.journal.store import high_water
from controller.table.round import accounts
from controller.table.supervision.losses import Losses
from hw_sim.soak import careless_world, run
from hw_sim.soak.careless_shift import CarelessShift
from hw_sim.soak.house_configs import load_game, vary_game
from hw_sim.soak.people import betting_stage, interruptions, paying_stage
from hw_sim.soak.plan import Plan
from hw_sim.soak.referee.orders import Cash
from hw_sim.soak.referee.seat import TrueSeat
from hw_sim.soak.storage import harm, incidents, site
from hw_sim.soak.tally import Tally
from tests.hw_sim.soak.houses import (
    PRINTED_RULES,
    assert_printed_rules_decided,
    seeds_with_every_option,
)

HOUSE = """
extends: multi-level
table: {seats: 2}
jackpot: {prizes: {pair: 3, two_pair: 4}, verify_from: pair}
"""


@pytest.fixture(autouse=True)
def frequent_incidents(monkeypatch, tmp_path):
    monkeypatch.setattr(site, "PREPARED_A_STEP", 0.5)
    monkeypatch.setattr(site, "AT_ANY_OTHER", 0.2)
    monkeypatch.setattr(careless_world, "FAULTS_AN_ACT", 0.005)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "house.yaml").write_text(HOUSE)


def soak(*words):
    return CliRunner().invoke(main, ["soak", "--storage-faults", "--json", "--seed", "2", *words])


def test_a_short_run_loses_records_and_pays_nothing_twice():
    result = soak("--rounds", "50", "--config", "house.yaml")
    assert result.exit_code == 0, result.output
    reached = json.loads(result.stdout)["reached"]
    assert any(name.startswith("mirror_harmed") for name in reached["conditions"])
    assert {"verifying", "prize_paid", "between_rounds"} <= set(reached["moments"])
    assert {"held_by_mark", "restored", "no_false_alarm"} <= set(reached["checks"])
    assert {"paid_in_lost_records", "good_copy_restores_whole"} <= set(reached["checks"])
    assert reached["options"]["bonus_won"] > 0
    assert reached["actions"]["correct_ante"] > 0


@pytest.mark.parametrize("seed", seeds_with_every_option())
def test_every_house_option_meets_a_loss_of_records_in_mid_round(seed, monkeypatch):
    monkeypatch.setattr(incidents, "TO_THE_MIRROR", 0)
    outcome = run.soak(Plan(vary_game(seed).settings, seed, True, storage_faults=True), 12)
    assert outcome.violation is None, outcome.violation
    assert {"restored", "round_resumed"} <= set(outcome.tally.checks)


def test_rules_as_printed_decide_rounds_while_records_are_lost():
    outcome = run.soak(Plan(load_game(PRINTED_RULES), 1, True, storage_faults=True), 25)
    assert outcome.violation is None, outcome.violation
    assert outcome.tally.checks["round_resumed"] > 0
    assert_printed_rules_decided(outcome.tally)


def test_a_void_may_list_an_order_that_the_dealer_never_saw(monkeypatch):
    """The table doubts every order here, as it does after a start without its mirror."""
    display = accounts.display

    def doubting(round_, what):
        round_.accounts.records_lost = round_.played is None
        return display(round_, what)

    monkeypatch.setattr(accounts, "display", doubting)
    monkeypatch.setattr(interruptions, "FIRST", 0.7)
    monkeypatch.setattr(interruptions, "ON_A_LIST", 0.7)
    outcome = run.soak(Plan(load_game({"bonus": {"enabled": "yes"}}), 1, False), 25)
    assert outcome.violation is None, outcome.violation
    assert outcome.tally.outcomes["void"] > 0


def test_a_table_may_come_back_to_a_voids_list_with_a_reshuffle_still_asked_for(tmp_path):
    with CarelessShift(
        Plan(load_game({}), 1, False, storage_faults=True), tmp_path, Tally()
    ) as shift:
        while shift.moment != "void_list":
            shift.step()
        with shift.losing_records():
            shift.rig.draw(["As"])
        while not shift.step():
            pass
        assert (shift.rig.alarms, shift.world.tally.checks["round_resumed"]) == ([], 1)


def test_a_seed_meets_the_same_faults_with_the_same_results():
    first, second = (json.loads(soak("--rounds", "12").stdout)["reached"] for _ in range(2))
    assert first == second
    assert first["checks"]["good_copy_restores_whole"] > 3


def test_a_seat_that_was_paid_in_lost_records_is_doubted_and_can_be_undone():
    seat, real = (TrueSeat(1000, 1000, jackpot=False) for _ in range(2))
    seat.chips = seat.account = Cash(bonus=1500)
    real.chips = Cash(bonus=3000)
    seat.go_back_from(real, by_hand=[])
    assert (seat.chips, seat.moved, seat.offered) == (real.chips, Cash(bonus=1500), {seat.moved})


def nothing(*_, **__):
    return None


def correct_an_ante(people):
    people._amount(max(people._truth.seats), "ante", "ruled", "this", "supervisor").do()


def lose_the_corrections_of_settled_seats(patch):
    """The journal goes back to the round's last order, once its first has been amended and paid."""
    prepare = incidents.Incidents.prepare

    def prepare_before_the_amendment(it):
        if it._rig.view.round is not None and not it._rig.view.amending:
            prepare(it)

    patch.setattr(incidents.Incidents, "prepare", prepare_before_the_amendment)
    patch.setattr(incidents, "RESTORES", 0)
    patch.setattr(betting_stage, "FULL_TABLE", 1)
    patch.setattr(paying_stage, "AMENDED", 1)
    patch.setattr(interruptions.Interruptions, "overrule", correct_an_ante)
    patch.setattr(harm, "TO_THE_REST", ("older_journal",))
    patch.setattr(harm, "TO_THE_LOG", ())
    patch.setattr(site, "PREPARED_A_STEP", 1)
    patch.setattr(site, "STRIKES", {"correction_paid": 1})
    patch.setattr(site, "AT_ANY_OTHER", 0)


def doubt_only_the_first_orders(round_, lose_records=accounts.lose_records):
    lose_records(round_)
    round_.accounts.may_repeat = False


@pytest.mark.parametrize(
    ("target", "name", "bug", "invariant"),
    [
        (accounts, "lose_records", nothing, "payout"),
        (accounts, "lose_records", doubt_only_the_first_orders, "payout"),
        (high_water, "find_loss", nothing, "loss"),
        (MirrorCopies, "_write_last_state", nothing, "copy"),
        (MirrorCopies, "read_back", lambda *_: True, "copy"),
    ],
    ids=[
        "no doubt after a loss",
        "no doubt on a correction",
        "the mark is ignored",
        "the mirror keeps no state",
        "the mirror is not read back",
    ],
)
def test_a_planted_bug_is_found(monkeypatch, target, name, bug, invariant):
    monkeypatch.setattr(target, name, bug)
    if invariant != "copy":  # only a loss that the mirror shares can bring these out
        monkeypatch.setattr(incidents, "MIRROR_LAGS", 1)
        monkeypatch.setattr(incidents, "TO_THE_MIRROR", 0)
    if bug is doubt_only_the_first_orders:
        lose_the_corrections_of_settled_seats(monkeypatch)
    result = soak("--rounds", "300", "--config", "house.yaml")
    violation = json.loads(result.stdout.splitlines()[0])
    assert (result.exit_code, violation["invariant"]) == (1, invariant)
    assert invariant != "payout" or "PAID?" in violation["message"]
    assert "Play it again: studtable soak --rounds 300 --seed 2 --storage-faults" in result.stderr


def test_it_finds_a_new_card_that_opens_at_the_seed_without_its_mirror(monkeypatch):
    monkeypatch.setattr(harm, "TO_THE_REST", ("dead_card",))
    monkeypatch.setattr(harm, "TO_THE_LOG", ())
    monkeypatch.setattr(incidents, "MIRROR_LAGS", 1)
    monkeypatch.setattr(incidents, "TO_THE_MIRROR", 0)
    monkeypatch.setattr(site, "STARTS_WITHOUT_MIRROR", 0)
    assert "new_card_waits_for_mirror" in soak("--rounds", "10", "--config", "house.yaml").stdout
    monkeypatch.setattr(Losses, "copy_status", nothing)
    assert "opens at the seed" in soak("--rounds", "10", "--config", "house.yaml").stderr


def test_it_finds_a_new_table_that_waits_for_its_mirror_too_little_or_too_long(monkeypatch):
    monkeypatch.setattr(site, "STARTS_WITHOUT_MIRROR", 1)
    assert "new_card_waits_for_mirror" in soak("--rounds", "1", "--config", "house.yaml").stdout
    status = Losses.copy_status
    monkeypatch.setattr(Losses, "copy_status", lambda it, news: news.compared or status(it, news))
    assert "copy_unchecked holds a sound" in soak("--rounds", "1", "--config", "house.yaml").stderr
    monkeypatch.setattr(Losses, "copy_status", nothing)
    assert "opens at the seed" in soak("--rounds", "1", "--config", "house.yaml").stderr


def test_it_never_damages_a_folder_that_it_is_given(tmp_path):
    (folder := tmp_path / "table").mkdir()
    result = soak("--data", str(folder))
    assert (result.exit_code, "Leave out --data" in result.stderr) == (2, True)
    assert not any(folder.iterdir())
