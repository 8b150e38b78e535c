import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
import urllib.request

import pytest
from click.testing import CliRunner

from controller.cli import main


def demo(*arguments):
    return CliRunner().invoke(main, ["demo", *arguments])


def test_a_seed_gives_the_same_rounds_and_another_seed_others():
    result = demo("--rounds", "3", "--seed", "1")
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout == demo("--rounds", "3", "--seed", "1").stdout
    assert result.stdout != demo("--rounds", "3", "--seed", "2").stdout
    assert max(map(len, result.stdout.splitlines())) < 80


def test_what_it_shows_is_what_the_table_recorded(tmp_path):
    shown = demo("--rounds", "6", "--seed", "1", "--data", tmp_path).stdout.replace(",", "")
    printed = CliRunner().invoke(main, ["history", "--json", "--data", tmp_path]).stdout
    history = [json.loads(line) for line in printed.splitlines()]
    *blocks, summary = shown.split("\n\n")
    assert len(history) == 6
    for round_, block in zip(history, blocks, strict=True):
        assert re.match(rf"Round {round_['round']} .* Jackpot {round_['meter']} USD", block)
        assert " ".join(round_["dealer"]["cards"]) in block
        for seat in round_["seats"]:
            assert re.search(
                rf"Seat {seat['seat']} +{' '.join(seat['cards'])} .*{seat['net']}", block
            )
    assert f"hands {sum(len(round_['seats']) for round_ in history)}." in summary


def test_it_shows_each_meter_and_bonus_that_was_recorded(tmp_path):
    shown = demo("--rounds", "4", "--seed", "1", "--config", "multi-level", "--data", tmp_path)
    printed = CliRunner().invoke(main, ["history", "--json", "--data", tmp_path]).stdout
    history = [json.loads(line) for line in printed.splitlines()]
    text = shown.stdout.replace(",", "")
    assert re.findall(r"Jackpot (\S+) USD\s+major (\S+) +mystery (\S+)", text) == [
        tuple(round_["meters"].values()) for round_ in history
    ]
    nets = [seat["bonus"]["net"] for each in history for seat in each["seats"] if "bonus" in seat]
    assert re.findall(r"Bonus .* \+?(\S+)\n", text) == nets != []


def test_it_plays_with_no_shoe_and_no_jackpot(tmp_path):
    config = tmp_path / "table.yaml"
    config.write_text("shoe: {protocol: none}\njackpot: {enabled: no}\nbonus: {enabled: yes}")
    result = demo("--rounds", "2", "--seed", "1", "--config", config)
    assert (result.exit_code, "by hand" in result.stdout) == (0, True)
    assert "jackpot" not in result.stdout.lower()


def test_it_plays_under_another_profile():
    assert "EUR" in demo("--rounds", "1", "--config", "portugal").stdout


@pytest.mark.parametrize("arguments", [["--rounds", "0"], ["--rounds", "1", "--port", "0"]])
def test_bad_arguments(arguments):
    result = demo(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")


def test_a_busy_port_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = demo("--port", port)
    assert result.exit_code == 2
    assert port in result.stderr


def test_a_busy_default_port_gives_way_to_a_table_that_plays_until_sigterm(
    tmp_path, tmp_path_factory
):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        config = tmp_path_factory.mktemp("config") / "table.yaml"
        config.write_text(f"web: {{port: {port}}}")
        command = [sys.executable, "-m", "controller", "demo", "--config", config]
        environment = os.environ | {"TMPDIR": str(tmp_path)}
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=environment
        ) as process:
            try:
                url = process.stdout.readline().split()[-1].rstrip("/")
                assert re.fullmatch(r"http://127\.0\.0\.1:\d+", url)
                assert not url.endswith(f":{port}")
                deadline = time.monotonic() + 60
                while state_at(url) == "betting":
                    assert time.monotonic() < deadline, "nobody played"
                    time.sleep(0.1)
            finally:
                process.send_signal(signal.SIGTERM)
    assert process.returncode == 0
    assert list(tmp_path.iterdir()) == []


def state_at(url):
    with urllib.request.urlopen(f"{url}/api/state", timeout=30) as response:
        return json.load(response)["state"]
