"""A real process is killed over and over, and the next one carries on with its records."""

import json
import os
import random
import signal
import subprocess
import sys
import time
from collections import Counter

from click.testing import CliRunner

from controller.cli import main
from controller.journal.store.reader import Reader
from controller.table.records import PrizeConfirmed

KILLS = 100
OPENING_CENTS = 90_000_000

# Every round moves the meter twice, so that a prize or a bet counted again would show.
ROUND = """
  - dealer: 9c 9d 5c 2d Kd
    seats:
      2: {ante: 10, jackpot: yes, cards: 4h 5h 6h 7h 8h, play: raise}
      5: {ante: 10, jackpot: yes, cards: Jc 8d 6s 4s 2c, play: fold}
"""
SCENARIO = f"""
config: {{jackpot: {{seed: 100, prizes: {{straight_flush: 1%}}}}}}
meter: {OPENING_CENTS // 100}
rounds: {ROUND * 3}
"""

# Each line of input starts a bench. Forking spares each of them the imports.
LAUNCHER = """
import os, signal, sys
import controller.cli.bench, hw_sim.bench.files, hw_sim.bench.run
while sys.stdin.readline():
    if (pid := os.fork()) == 0:
        print(os.getpid(), flush=True)
        controller.cli.main(sys.argv[1:])
    os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    print("ended", flush=True)
    sys.stdin.readline()  # until then its id cannot pass to another process
    print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
"""


def run(launcher, kill_after=None):
    """Kill a bench (lines, seconds) into its output. Returns its timed rounds and exit code."""
    print(file=launcher.stdin, flush=True)
    pid = int(launcher.stdout.readline())
    began = time.monotonic()
    lines = iter(launcher.stdout.readline, "ended\n")
    rounds = []

    def read(most):
        for _, line in zip(range(most), lines, strict=False):
            rounds.append((time.monotonic() - began, json.loads(line)))

    if kill_after:
        read(kill_after[0])
        time.sleep(kill_after[1])
        os.kill(pid, signal.SIGKILL)
    read(sys.maxsize)
    print(file=launcher.stdin, flush=True)
    return rounds, int(launcher.stdout.readline())


def cents(text):
    return int(text.replace(".", ""))


def test_no_round_is_lost_or_paid_twice_over_a_hundred_kills(tmp_path):
    (tmp_path / "rounds.yaml").write_text(SCENARIO)
    data = tmp_path / "data"
    command = [sys.executable, "-c", LAUNCHER, "--log-level", "error", "bench", "--json"]
    command += ["--data", data, tmp_path / "rounds.yaml"]
    chance = random.Random(1)
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as bench:
        timed, code = run(bench)
        assert code == 0
        start_s, round_s = timed[0][0], timed[2][0] - timed[1][0]
        kills = 0
        while kills < KILLS:
            # One in five falls in start-up and recovery, and the others anywhere in a round.
            early = chance.random() < 0.2
            moment = (0, chance.uniform(0, start_s)) if early else (1, chance.uniform(0, round_s))
            rounds, code = run(bench, moment)
            assert code in (-signal.SIGKILL, 0)
            kills += code != 0
            timed += rounds
        rounds, code = run(bench)
        assert code == 0
    reported = [round_ for _, round_ in timed + rounds]

    printed = CliRunner().invoke(main, ["history", "--json", "--data", data]).stdout
    history = [json.loads(line) for line in printed.splitlines()]
    assert [round_["round"] for round_ in history] == list(range(1, len(history) + 1))
    assert all(round_ == history[round_["round"] - 1] for round_ in reported)
    assert max(Counter(round_["round"] for round_ in reported).values()) == 1
    assert {round_["status"] for round_ in history} == {"settled", "void"}

    meter = OPENING_CENTS
    for round_ in history:
        prize = 0
        if round_["status"] == "settled":
            meter += 2 * 35
            prize = meter // 100
            meter -= prize
        assert (cents(round_["seats"][0]["jackpot_won"]), cents(round_["meter"])) == (prize, meter)
    with Reader(data) as reader:
        confirmed = sum(1 for _ in reader.each(PrizeConfirmed))
    assert confirmed == sum(round_["status"] == "settled" for round_ in history)
    assert CliRunner().invoke(main, ["verify", "--data", data]).exit_code == 0
