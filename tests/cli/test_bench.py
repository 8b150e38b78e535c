import json
import re
import subprocess
import sys
import urllib.request
from datetime import datetime
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from controller.cli import main
from tests.journal.plain import tamper

WIN = """\
rounds:
  - dealer: 9c 9d 5h 2s Kd
    seats:
      1: {ante: 10, jackpot: yes, cards: Qh Qd 7c 7s 3d, play: raise,
          expect: {net: 50}}
"""
WRONG = WIN.replace("net: 50", "net: 60")
LOCKED = """\
steps:
  - place: {seat: 1, spot: ante}
  - place: {seat: 1, spot: jackpot}
  - press: deal
  - look: locked
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in (("win", WIN), ("wrong", WRONG), ("locked", LOCKED)):
        (tmp_path / f"{name}.yaml").write_text(text)
    return tmp_path


def bench(*arguments):
    return CliRunner().invoke(main, ["bench", *arguments])


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_round_as_json():
    result = bench("win.yaml", "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    [round_] = objects(result)
    assert round_.pop("seats") == [
        {
            "seat": 1,
            "cards": ["Qh", "Qd", "7c", "7s", "3d"],
            "hand": "two_pair",
            "outcome": "win",
            "ante": "10.00",
            "net": "50.00",
            "net_antes": 5,
            "jackpot_bet": True,
            "jackpot_won": "0.00",
            "awards": [],
        }
    ]
    assert datetime.fromisoformat(round_.pop("at")).tzinfo
    assert round_ == {
        "type": "round",
        "round": 1,
        "dealer_name": "",
        "status": "settled",
        "meter": "10000.35",
        "meters": {"main": "10000.35"},
        "dealer": {"cards": ["9c", "9d", "5h", "2s", "Kd"], "hand": "pair", "qualifies": True},
    }


def test_a_look_as_json():
    [look] = objects(bench("locked.yaml", "--json"))
    assert [len(line) for line in look.pop("lcd")] == [20] * 4
    assert look == {
        "type": "look",
        "label": "locked",
        "state": "dealing",
        "alarms": [],
        "meter_display": "10000.00",
        "seat_lamps": {"1": "on"} | dict.fromkeys("234567", "off"),
    }


def test_for_people_it_shows_rounds_looks_and_a_count():
    shown = " ".join(bench("win.yaml", "locked.yaml").stdout.split())
    for phrase in (
        "Qh Qd 7c 7s 3d Two pair wins 2:1",
        "+50.00",
        "Look: locked",
        "seat lamps: 1 on",
    ):
        assert phrase in shown
    assert shown.endswith("PASS locked.yaml 2 passed, 0 failed")


def test_a_label_stays_text(folder):
    (folder / "label.yaml").write_text('steps: [{look: "[red]\\e[2J"}]')
    assert r"Look: [red]\x1b[2J" in bench("label.yaml").stdout


def test_a_wrong_expect_shows_both_values_the_line_and_a_timeline():
    result = bench("wrong.yaml", "win.yaml", "--json")
    assert result.exit_code == 1
    assert 'wrong.yaml:5: seat 1 net: expected "60.00", actual "50.00"' in result.stderr
    assert "round: press REVEAL" in result.stderr
    assert "PAY 50.00" in result.stderr
    assert [round_["round"] for round_ in objects(result)] == [1, 1]


def test_a_long_scenario_that_fails_prints_only_its_last_steps(tmp_path):
    file = tmp_path / "long.yaml"
    file.write_text(f"steps: [{'wait: 1s, ' * 100}expect: {{state: dealing}}]")
    printed = bench(str(file)).stderr
    assert "The last 12 of 101 steps" in printed
    assert len(printed.splitlines()) < 70


def test_a_timeline_names_no_card_that_is_still_hidden(folder):
    (folder / "stuck.yaml").write_text(
        "config: {rules: {burn: 3}}\n" + WIN.replace("Qh Qd", '"?? Qd').replace("3d,", '3d",')
    )
    result = bench("stuck.yaml", "--json")
    assert result.exit_code == 1
    assert "stuck.yaml:3: the dealer expected REVEAL to give a result" in result.stderr
    assert set(re.findall(r"\b[2-9TJQKA][CDHS]\b", result.stderr.upper())) <= {"KD"}


def test_a_bad_file_stops_everything_before_anything_is_played_or_made(folder):
    (folder / "bad.yaml").write_text(WIN.replace("Qh", "Qx"))
    result = bench("win.yaml", "bad.yaml", "--json", "--data", "data", "--junit", "out.xml")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "bad.yaml:4" in result.stderr
    assert not (folder / "data").exists()
    assert not (folder / "out.xml").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.yaml"], "missing.yaml"),
        (["empty"], "holds no scenarios"),
        (["win.yaml", "--port", "0"], "add --realtime"),
        (["win.yaml", "--junit", "win.yaml/out.xml"], "--junit"),
        (["win.yaml", "--junit", "win.yaml"], "--junit"),
        (["win.yaml", "--config", "nowhere"], "nowhere"),
    ],
)
def test_bad_arguments(folder, arguments, message):
    (folder / "empty").mkdir()
    result = bench(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert (folder / "win.yaml").read_text() == WIN


def test_a_folder_passes_over_configs_and_writes_junit(folder):
    (folder / "house.yaml").write_text("rules: {deal: packets}")
    (folder / "more").mkdir()
    (folder / "more" / "packets.yml").write_text("config: ../house.yaml\n" + WIN)
    assert bench(".", "--junit", "reports/out.xml").exit_code == 1
    [suite] = ElementTree.parse(folder / "reports" / "out.xml").getroot()
    assert (suite.get("tests"), suite.get("failures")) == ("4", "1")
    assert [case.get("name") for case in suite] == ["locked", "packets", "win", "wrong"]
    assert 'expected "60.00"' in suite.find("testcase[@name='wrong']/failure").get("message")


def test_a_misspelt_scenario_in_a_folder_is_not_passed_over(folder):
    (folder / "typo.yaml").write_text(LOCKED.replace("steps", "stesp"))
    assert bench(".").exit_code == 2


def test_config_overrides_the_scenarios_own(folder):
    (folder / "rich.yaml").write_text("config: {rules: {paytable: {two_pair: 9}}}\n" + WIN)
    assert bench("rich.yaml").exit_code == 1
    assert bench("rich.yaml", "--config", "standard").exit_code == 0


def test_a_data_folder_carries_on_and_keeps_its_meter(folder):
    (folder / "opening.yaml").write_text("meter: 20000\n" + WIN)
    rounds = objects(bench("opening.yaml", "opening.yaml", "--json", "--data", "data"))
    assert [(each["round"], each["meter"]) for each in rounds] == [(1, "20000.35"), (2, "20000.70")]
    history = CliRunner().invoke(main, ["history", "--json", "--data", "data"])
    assert objects(history) == rounds


def test_a_round_left_unfinished_in_a_data_folder_is_voided_with_a_warning(caplog):
    result = bench("locked.yaml", "win.yaml", "--json", "--data", "data")
    assert [each.get("status") for each in objects(result)] == [None, "void", "settled"]
    assert "data resumes in state held" in caplog.text


def test_a_table_that_was_closed_is_not_opened_unasked(folder):
    (folder / "close.yaml").write_text("steps: [key: on, supervise: close_table]")
    result = bench("close.yaml", "win.yaml", "--data", "data")
    assert result.exit_code == 1
    assert "open for bets, but the table is in state closed" in result.stderr


def test_in_real_time_it_serves_the_screens_and_gives_the_same_results():
    command = [sys.executable, "-m", "controller", "bench", "win.yaml", "--json", "--realtime"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--port", "0"], **pipes) as process:
        url = process.stderr.readline().split()[-1].rstrip("/")
        with urllib.request.urlopen(f"{url}/api/state", timeout=30) as response:
            assert json.load(response)["meter"].startswith("10000.")
        printed, _ = process.communicate(timeout=120)
    assert process.returncode == 0
    assert json.loads(printed) | {"at": ""} == json.loads(bench("win.yaml", "--json").stdout) | {
        "at": ""
    }


@pytest.mark.parametrize("command", ["bench win.yaml", "demo --rounds 1"])
def test_a_folder_that_takes_no_records_is_exit_2_and_not_a_failed_check(folder, command):
    bench("win.yaml", "--data", "data")
    refuse = "CREATE TRIGGER refuse BEFORE INSERT ON records BEGIN SELECT RAISE(ABORT, 'no'); END"
    tamper(folder / "data", refuse)
    result = CliRunner().invoke(main, [*command.split(), "--data", "data"])
    assert result.exit_code == 2
    assert "could not save its records in data" in result.stderr


def test_long_odds_and_large_stakes_do_not_run_into_the_next_column(tmp_path):
    (tmp_path / "royal.yaml").write_text(
        "config: {rules: {paytable: {royal_flush: 1000}, ante_max: 1000}, bonus: {enabled: yes}}\n"
        "rounds: [{dealer: 9c 9d 5h 2s Kd, seats: {1: "
        "{ante: 1000, jackpot: yes, bonus: 5, cards: As Ks Qs Js Ts, play: raise}}}]"
    )
    printed = CliRunner().invoke(main, ["bench", str(tmp_path / "royal.yaml")]).stdout
    assert "wins 1000:1 ante 1,000.00 JP" in " ".join(printed.split())
    assert "wins 1000:1 bet 5.00" in " ".join(printed.split())
