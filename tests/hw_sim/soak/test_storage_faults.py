"""The soak with storage faults passes a sound table, and finds bugs planted in it."""

import json

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.journal.copies import mirror
from controller.journal.store import high_water
from controller.table.round import accounts
from hw_sim.soak.storage import shift


@pytest.fixture(autouse=True)
def frequent_incidents(monkeypatch):
    monkeypatch.setattr(shift, "INCIDENTS_AN_ACT", 0.5)


def soak(*words):
    return CliRunner().invoke(main, ["soak", "--storage-faults", "--json", "--seed", "2", *words])


def test_a_short_run_loses_records_and_pays_nothing_twice():
    result = soak("--rounds", "30")
    assert result.exit_code == 0, result.output
    reached = json.loads(result.stdout)["reached"]
    assert reached["outcomes"]["held_by_mark"] > 0
    assert {"prize_back_in_doubt", "restored", "no_false_alarm"} <= reached["checks"].keys()


@pytest.mark.parametrize(
    ("target", "name", "invariant"),
    [
        (accounts, "lose_records", "payout"),
        (high_water, "find_loss", "loss"),
        (mirror._Copies, "_keep", "copy"),
    ],
    ids=["no doubt after a loss", "the mark is ignored", "the mirror keeps no state"],
)
def test_a_planted_bug_is_found(monkeypatch, target, name, invariant):
    monkeypatch.setattr(target, name, lambda *_, **__: None)
    result = soak("--rounds", "60")
    violation = json.loads(result.stdout.splitlines()[0])
    assert (result.exit_code, violation["invariant"]) == (1, invariant)
    assert "Play it again: studtable soak --rounds 60 --seed 2 --storage-faults" in result.stderr


def test_it_never_damages_a_folder_that_it_is_given(tmp_path):
    result = soak("--data", str(tmp_path))
    assert (result.exit_code, "Leave out --data" in result.stderr) == (2, True)
    assert not any(tmp_path.iterdir())
