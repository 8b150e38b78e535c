import importlib

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.devices.selftest import wires
from hw_sim.rehearsal import Rehearsal
from tests.devices.bench import standard


def selftest(*arguments, typed=None):
    return CliRunner().invoke(main, ["selftest", *arguments], input=typed)


def failures(result):
    summary = result.stdout.partition("checks failed")[2].splitlines()[1:]
    return [" ".join(line.split()[:2]) for line in summary]


def test_a_sound_table_passes_and_shows_its_raw_pins():
    result = selftest("--simulate")
    assert result.exit_code == 0
    assert "0x20 GPA0=1 GPA1=1" in result.stdout
    assert "0x20 GPA0 [high -> low]" in result.stdout
    assert result.stdout.endswith("All 46 checks passed on the simulator.\n")


@pytest.mark.parametrize(
    ("fault", "named"),
    [
        ("swapped:ante-1,raise-2", ["SWAPPED ante-1", "SWAPPED raise-2"]),
        ("swapped:lamp-7,alarm", ["SWAPPED lamp-7", "SWAPPED alarm"]),
        ("dead:jackpot-3", ["DEAD jackpot-3"]),
        ("stuck:deal", ["STUCK deal"]),
        ("inverted:key", ["INVERTED key"]),
        ("dead:buzzer", ["DEAD buzzer"]),
        ("stuck:bets-open", ["STUCK bets-open"]),
        ("inverted:lamp-2", ["INVERTED lamp-2"]),
        ("dead:lcd", ["DEAD lcd"]),
        ("dead:meter", ["WRONG meter"]),
        ("dead:shoe", ["DEAD shoe"]),
    ],
)
def test_a_planted_fault_is_named_and_nothing_else_is(fault, named):
    result = selftest("--simulate", "--plant", fault)
    assert (result.exit_code, failures(result)) == (1, named)


def test_a_swap_names_both_pins():
    result = selftest("--simulate", "--only", "buttons", "--plant", "swapped:deal,void")
    assert "void (BCM 26) answered in place of BCM 5" in result.stdout
    assert "ante-1" not in result.stdout


@pytest.mark.parametrize("fault", ["dead:ante-8", "swapped:deal,alarm", "stuck:lcd", "\x1b[2J"])
def test_a_fault_that_cannot_be_planted_lists_those_that_can(fault):
    result = selftest("--simulate", "--plant", fault)
    assert result.exit_code == 2
    assert "ante-1, raise-1" in result.stderr
    assert "\x1b" not in result.output


def test_off_a_pi_it_points_to_the_rehearsal():
    result = selftest()
    assert result.exit_code == 2
    assert "selftest --simulate" in result.stderr


def test_a_person_answers_at_the_terminal(monkeypatch):
    command = importlib.import_module("controller.cli.selftest")
    monkeypatch.setattr(command, "open_pi", lambda settings: Rehearsal(settings).hardware)
    agreed = [""] * (len(wires.outputs(standard().wiring)) - 2)
    typed = ["", "", "the red one", "Lamp-2", "none", *agreed, "y", "y", "n"]
    result = selftest("--only", "lamps", "--only", "displays", typed="\n".join(typed) + "\n")
    assert "Type none, or any of: lamp-1" in result.output
    assert failures(result) == ["SWAPPED lamp-1", "DEAD lamp-2", "WRONG meter"]
