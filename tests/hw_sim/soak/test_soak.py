import json
import re
import subprocess
import sys
from collections import Counter
from random import Random

import pytest
from click.testing import CliRunner

from controller.bets import main_game
from controller.cli import main
from controller.journal.store.reader import Reader
from controller.locales import LANGUAGES
from controller.names import ALARMS, STATES
from controller.poker import qualifies
from controller.table.events import Pressed
from hw_sim.scenario.model import FAULTS
from hw_sim.soak import jobs
from hw_sim.soak.dealers_console import DealersConsole
from hw_sim.soak.fault_injector import FaultInjector
from hw_sim.soak.house_configs import vary_game
from hw_sim.soak.tally import Tally


def soak(*arguments):
    return CliRunner().invoke(main, ["soak", *map(str, arguments)])


def summary(*arguments):
    result = soak("--json", *arguments)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout.splitlines()[-1])


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_short_soak_with_faults_reaches_every_state_alarm_and_fault():
    found = summary("--rounds", 200, "--seed", 1, "--faults", "--config", "standard")
    reached = found["reached"]
    assert (found["rounds"], found["violations"]) == (200, 0)
    assert found["faults"] == sum(reached["faults"].values())
    assert found["rounds_per_second"] > 0
    assert set(reached["states"]) == set(STATES)
    assert set(reached["alarms"]) == {*ALARMS, "touched_bet"} - {"copy_unchecked"}  # no mirror
    assert set(reached["faults"]) > set(FAULTS)
    assert {"royal_flush", "straight_flush", "four_of_a_kind"} < set(reached["hands"])
    assert len(reached["outcomes"]) == 7


def test_a_seed_plays_the_same_rounds_to_the_millisecond(tmp_path):
    played = []
    for folder, seed in (("a", 2), ("b", 2), ("c", 6)):
        summary("--rounds", 6, "--seed", seed, "--faults", "--data", folder)
        with Reader(tmp_path / folder) as reader:
            played.append([(stored.at_ms, stored.fact) for stored in reader.rounds()])
    assert played[0] == played[1] != played[2]


def test_jobs_play_the_next_seeds_as_each_would_alone_and_add_them_up():
    options = ("--rounds", 3, "--faults")
    found = summary(*options, "--seed", 7, "--jobs", 2)
    alone = [summary(*options, "--seed", seed) for seed in (7, 8)]
    for each in (*alone, *found["jobs"]):
        del each["rounds_per_second"]
    assert found["jobs"] == alone
    assert (found["seed"], found["rounds"], found["config"]) == (7, 6, None)
    for kind, counts in found["reached"].items():
        assert Counter(counts) == sum((Counter(each["reached"][kind]) for each in alone), Counter())


def test_jobs_share_a_config_that_reads_once_and_log_at_the_level_asked_for():
    arguments = ["--log-level=info", "soak", "--rounds=1", "--jobs=2", "--config=/dev/stdin"]
    command = [sys.executable, "-m", "controller", *arguments]
    result = subprocess.run(command, input="extends: portugal", capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert result.stderr.count("the shoe is connected") == 2
    assert "Seed 2: 1 round, " in result.stdout


def test_every_violation_among_the_jobs_is_told(monkeypatch):
    monkeypatch.setattr(jobs, "play_all", lambda soaks, progress: [s(progress) for s in soaks])
    monkeypatch.setattr(main_game, "qualifies", lambda value: not qualifies(value))
    result = soak("--rounds", 5, "--jobs", 2, "--config", "standard")
    assert result.exit_code == 1
    assert re.findall("bench (.*)", result.stderr) == ["soak-seed-1.yaml", "soak-seed-2.yaml"]
    *_, first, second, total = result.stdout.splitlines()
    assert (first[:7], second[:7]) == ("Seed 1:", "Seed 2:")
    assert re.match("In all: .* 2 violations", total)


@pytest.mark.parametrize(
    ("options", "named"),
    [(("--data", "table"), "--data"), (("--linked", 2), "--jobs"), (("--config", "nix"), "nix")],
)
def test_jobs_say_what_they_cannot_play(options, named):
    result = soak("--jobs", 2, *options)
    assert result.exit_code == 2
    assert named in result.stderr.splitlines()[-1]


def test_it_carries_on_from_records_kept_under_other_rules(tmp_path):
    for seed in (3, 4):
        assert summary("--rounds", 5, "--seed", seed, "--data", "table")["faults"] == 0
    with Reader(tmp_path / "table") as reader:
        assert reader.last_round() == 10


@pytest.mark.parametrize(
    "config",
    [
        "extends: portugal",
        "table: {seats: 1, currency: JPY}\njackpot: {bet: 100, seed: 1000000}",
        "wiring: {lcd: none, meter: none}",
        "wiring: {scan: 50ms, button_debounce: 900ms, spot_debounce: 50ms}",
    ],
)
def test_it_plays_a_config_of_ones_own(config, tmp_path):
    (tmp_path / "house.yaml").write_text(config)
    result = soak("--rounds", 8, "--faults", "--config", "house.yaml")
    assert result.exit_code == 0, result.output
    assert result.stdout.startswith("States ")
    assert "Seed 1: 8 rounds" in result.stdout
    assert result.stderr == ""


def test_twenty_seeds_try_every_shoe_and_each_side_of_every_rule():
    houses = [vary_game(seed)[1] for seed in range(1, 21)]
    assert {house.shoe.protocol for house in houses} == {"beetek", "angeleye", "barcode", "none"}
    assert {house.table.language for house in houses} == set(LANGUAGES)
    assert {house.controls.late_amounts for house in houses} == {"dealer", "key"}
    for name in ("deal", "burn", "up_card", "max_raise_payout", "fixed_ante"):
        assert len({getattr(house.game.rules, name) for house in houses}) > 1
    for name in ("cap", "fixed_prizes_from", "order", "envy", "prizes"):
        assert len({str(getattr(house.game.jackpot, name)) for house in houses}) > 1


def test_a_violation_is_json_too_and_its_scenario_replaces_no_file(tmp_path, monkeypatch):
    mine = tmp_path / "soak-seed-1.yaml"
    mine.write_text("mine")
    monkeypatch.setattr(main_game, "qualifies", lambda value: not qualifies(value))
    result = soak("--rounds", 5, "--json")
    violation, last = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, last["violations"], violation["seed"]) == (1, 1, 1)
    assert mine.read_text() == "mine"
    assert CliRunner().invoke(main, ["bench", violation["scenario"]]).exit_code == 1


def test_a_linked_table_is_refused(tmp_path):
    (tmp_path / "linked.yaml").write_text("link: {url: 'postgresql://table@localhost/pool'}")
    result = soak("--config", "linked.yaml")
    assert result.exit_code == 2
    assert "link.url" in result.stderr


def test_a_packet_waits_until_the_scanner_would_not_take_its_card_for_a_repeat(open_studtable):
    table = open_studtable(config={"shoe": {"protocol": "barcode", "repeat_window": "2s"}})
    injector = FaultInjector(table.rig, Random(1), Tally())
    table.draw("Ks")
    table.press("next")
    table.lock_bets([1])
    injector.draw_joined(["Ad", "Ks", "4h"])
    assert table.rig.view.cards_drawn == 3


def test_only_a_press_that_moves_nothing_but_the_display_may_be_forgotten(studtable):
    console = DealersConsole(studtable.rig)
    studtable.lock_bets([1])
    studtable.key("on")
    presses = ("hold", "back", "next", "hold", "reveal", "void", "void")
    forgettable = []
    for button in presses:
        console.send(Pressed(button))
        forgettable.append(console.only_moved_display)
    assert forgettable == [False, True, True, False, False, True, False]
    assert studtable.rig.rounds[-1].status == "void"
