"""The soak with storage faults passes a sound table, and finds bugs planted in it."""

import json

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.journal.copies.mirror_copies import MirrorCopies
from controller.journal.store import high_water
from controller.table.round import accounts
from hw_sim.soak.storage import incidents, storage_shift


@pytest.fixture(autouse=True)
def frequent_incidents(monkeypatch):
    monkeypatch.setattr(storage_shift, "INCIDENTS_AN_ACT", 0.5)


def soak(*words):
    return CliRunner().invoke(main, ["soak", "--storage-faults", "--json", "--seed", "2", *words])


def test_a_short_run_loses_records_and_pays_nothing_twice():
    result = soak("--rounds", "60", "--config", "multi-level")
    assert result.exit_code == 0, result.output
    reached = json.loads(result.stdout)["reached"]
    assert reached["outcomes"]["held_by_mark"] > 0
    assert any(name.startswith("mirror_harmed") for name in reached["conditions"])
    checks = {name for name, count in reached["checks"].items() if count}
    assert {"prize_back_in_doubt", "restored", "no_false_alarm"} <= checks
    assert {"bonuses_paid", "corrections_paid", "good_copy_restores_whole"} <= checks


def nothing(*_, **__):
    return None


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
        monkeypatch.setattr(storage_shift, "_WRONG_ANTES", 1)
        monkeypatch.setattr(storage_shift, "_MOMENTS", {"correction_paid": 1})
    result = soak("--rounds", "300", "--config", "multi-level")
    violation = json.loads(result.stdout.splitlines()[0])
    assert (result.exit_code, violation["invariant"]) == (1, invariant)
    assert "Play it again: studtable soak --rounds 300 --seed 2 --storage-faults" in result.stderr


def test_it_never_damages_a_folder_that_it_is_given(tmp_path):
    result = soak("--data", str(tmp_path))
    assert (result.exit_code, "Leave out --data" in result.stderr) == (2, True)
    assert not any(tmp_path.iterdir())
