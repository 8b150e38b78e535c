"""Real `studtable bench` processes on one pool."""

import json
import random
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

from controller.settings.load import load_settings
from hw_sim.people import People
from hw_sim.rig import VirtualRig
from tests.hw_sim.learner import Learner, replay
from tests.link.books import assert_reconciled
from tests.link.floor import eventually
from tests.link.rounds import ORDINARY, ROYAL
from tests.link.stand_in import claim


@contextmanager
def bench(floor, name, rounds, **config):
    scenario = floor.folder / f"{name}.yaml"
    scenario.write_text("rounds:" + rounds)
    options = ["--json", "--data", floor.folder / name, "--config", floor.config(name, **config)]
    with subprocess.Popen(
        [sys.executable, "-m", "controller", "bench", scenario, *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def play_together(floor, **rounds):
    """Hold the pool until every table has a first round for it, so that they truly overlap."""
    with ExitStack() as running:
        with floor.pool_held():
            processes = [running.enter_context(bench(floor, *each)) for each in rounds.items()]
            eventually(lambda: floor.waiting_for_the_pool() == len(processes))
        outputs = [process.communicate(timeout=120) for process in processes]
    assert [process.returncode for process in processes] == [0] * len(processes), outputs
    assert_reconciled(floor, **{name: floor.folder / name for name in rounds})
    return [[json.loads(line) for line in output.splitlines()] for output, _ in outputs]


def test_two_tables_at_once_reconcile_to_the_cent(bench_floor):
    played = play_together(bench_floor, T1=ORDINARY * 12, T2=ORDINARY * 9)
    assert [len(rounds) for rounds in played] == [12, 9]
    status = json.loads(bench_floor.command("status", "--json").stdout)
    assert (status["meter"], status["reserve"]) == ("10014.70", "0.84")
    assert [table["contributions"] for table in status["tables"]] == ["8.88", "6.66"]


def test_royals_on_two_tables_at_the_same_instant(bench_floor):
    bench_floor.table("T3", simulated=True).send(claim(bets=7))
    played = play_together(bench_floor, T1=ROYAL, T2=ROYAL)
    won = sorted(rounds[-1]["seats"][0]["jackpot_won"] for rounds in played)
    assert won == ["10000.35", "10002.80"]
    assert bench_floor.status().meter == "10000.00"


def test_a_table_killed_at_random_moments_loses_nothing_and_counts_nothing_twice(bench_floor):
    dice, folder = random.Random(1), bench_floor.folder / "T1"
    settings = load_settings(bench_floor.config())
    for _ in range(4):
        with bench(bench_floor, "T1", (ORDINARY + ROYAL) * 100) as process:
            assert process.stdout.readline(), process.stderr.read()
            time.sleep(dice.uniform(0, 0.1))
        with VirtualRig(settings, folder) as table:
            People(table).recover()
        assert_reconciled(bench_floor, T1=folder)


def test_the_bench_names_a_refusal_and_exits_2(floor):
    with bench(floor, "T1", ORDINARY) as process:
        output, errors = process.communicate(timeout=120)
    assert (process.returncode, output) == (2, "")
    assert errors.count("This pool is live") == 1
    assert "Traceback" not in errors


def test_the_demo_names_a_refusal_once(floor):
    demo = [sys.executable, "-m", "controller", "demo", "--config", floor.config("T1")]
    refused = subprocess.run(demo, capture_output=True, text=True, timeout=120, check=False)
    assert (refused.returncode, refused.stderr.count("This pool is live")) == (2, 1)


def test_a_linked_virtual_table_saves_the_pools_draws_and_no_server(bare_floor, monkeypatch):
    monkeypatch.setattr("controller.link.session.randbelow", lambda stop: 0)
    levels = {"mystery": {"seed": 100, "meter_rate": "3%", "must_hit_by": 500}}
    bare_floor.open_pool(simulated=True, levels=levels)
    with VirtualRig(bare_floor.settings(levels=levels), bare_floor.folder / "T1") as rig:
        learner = Learner(rig)
        learner.follow_until("settling")
        learner.follow_until("betting")
        text = learner.recording.scenario()
    [played], [again] = rig.rounds, replay(text, bare_floor.folder)
    assert again.draws == played.draws == {"mystery": {2: True, 5: True}}
    assert "postgres" not in text
