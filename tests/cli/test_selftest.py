import importlib
from contextlib import closing

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.devices.selftest import wires
from controller.devices.shoe import adapters
from controller.journal.store.writer import Journal
from hw_sim.rehearsal import Rehearsal
from hw_sim.serial_line import PtyLine
from tests.devices.bench import standard
from tests.devices.shoe.cable import shoe_settings
from tests.devices.shoe.udev import plug_in, serial


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    """A machine with no table, no adapter and no rule."""
    monkeypatch.setenv("STUDTABLE_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("STUDTABLE_CONFIG", str(tmp_path / "table.yaml"))
    (tmp_path / "table.yaml").write_text(f"shoe: {{port: {tmp_path}/shoe}}")
    monkeypatch.setattr(adapters, "RULES_FILE", tmp_path / "rules")
    plug_in(tmp_path, monkeypatch)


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


def test_it_refuses_beside_a_running_table(tmp_path):
    with closing(Journal.open(tmp_path / "data", simulated=False)):
        result = selftest("--only", "lamps")
        assert selftest("--simulate", "--only", "shoe").exit_code == 0
    assert result.exit_code == 2
    assert "A table is running" in result.stderr


def test_and_beside_one_that_holds_the_shoe_from_another_folder(tmp_path):
    with closing(PtyLine(tmp_path)) as line:
        line.open(shoe_settings())
        assert "A table is running" in selftest().stderr


@pytest.mark.parametrize("named", [True, False])
def test_it_will_not_guess_between_two_adapters(tmp_path, monkeypatch, named):
    links = {"DEVLINKS": f"{tmp_path}/shoe"} if named else {}
    plug_in(tmp_path, monkeypatch, serial(0, "A10KZP45", **links), serial(1, "B77QQ012", **links))
    result = selftest()
    assert result.exit_code == 2
    assert "Several devices could be the shoe" in result.stderr
    assert result.stderr.count('SYMLINK+="studtable-shoe"') == 2


def test_it_offers_the_shoes_rule_until_that_is_installed(tmp_path, monkeypatch):
    shoe = serial(0, "A10KZP45", DEVLINKS=f"{tmp_path}/shoe")
    plug_in(tmp_path, monkeypatch, shoe, serial(1, "B77QQ012"))
    (rule,) = (line for line in selftest().stdout.splitlines() if "SYMLINK" in line)
    assert "A10KZP45" in rule
    (tmp_path / "rules").write_text(f"{rule}\n")
    result = selftest()
    assert (result.stdout, "Several" in result.stderr) == ("", False)


def test_a_table_with_the_bonus_and_a_split_chain():
    options = ("--simulate", "--config", "multi-level", "--plant", "swapped:bonus-2,jackpot-2")
    result = selftest(*options)
    assert "2 of 54 checks failed" in result.stdout
    assert failures(result) == ["SWAPPED jackpot-2", "SWAPPED bonus-2"]


def test_a_table_with_no_jackpot_and_no_shoe_is_asked_for_neither(tmp_path):
    (tmp_path / "table.yaml").write_text("jackpot: {enabled: no}\nshoe: {protocol: none}")
    result = selftest("--simulate")
    assert result.exit_code == 0
    assert [word for word in ("jackpot", "meter", "shoe", "lamp-") if word in result.stdout] == []
