"""`--shoe`: a real reader at a simulated table, on a machine with no GPIO library."""

import json
import re
import subprocess
import sys
import urllib.error
import urllib.request
import uuid
from contextlib import closing, contextmanager

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.poker.cards import DECK
from tests.devices.shoe.readers import NetworkReader, PtyReader, beetek, until

ROUND = "{dealer: 9c 9d 5h 2s Kd, seats: {1: {ante: 10, cards: Qh Qd 7c 7s 3d, play: raise}}}"
WITHOUT_GPIO = "import sys; sys.modules['RPi'] = None; from controller.cli import main; main()"


@pytest.fixture(params=[PtyReader, NetworkReader])
def reader(request, tmp_path):
    with closing(request.param(tmp_path)) as reader:
        yield reader


@contextmanager
def studtable(*arguments):
    command = [sys.executable, "-c", WITHOUT_GPIO, *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.terminate()


def read_until(process, pattern):
    said = ""
    for line in process.stdout:
        if found := re.search(pattern, line):
            return found
        said += line
    raise AssertionError(said)


@pytest.mark.slow
def test_the_bench_asks_for_its_cards_and_plays_those_that_come(reader, tmp_path):
    (file := tmp_path / "round.yaml").write_text(f"rounds: [{ROUND}]")
    with studtable("bench", file, "--realtime", "--json", "--shoe", reader.port) as bench:
        asked = read_until(bench, "Draw (.*)")[1]
        assert asked == "Qh 9c Qd 9d 7c 5h 7s 2s 3d Kd"
        reader.write(beetek(asked.replace("3d", "Qs").split()))
        (seat,) = json.loads(read_until(bench, "{.*")[0])["seats"]
        assert (seat["hand"], bench.wait()) == ("full_house", 0)


@pytest.mark.slow
def test_the_virtual_table_deals_the_readers_cards(reader, tmp_path):
    (config := tmp_path / "table.yaml").write_text("table: {seats: 1}")
    with studtable("demo", "--port", 0, "--config", config, "--shoe", reader.port) as demo:
        url = read_until(demo, r"http\S+")[0]

        def table():
            with urllib.request.urlopen(f"{url}sim/events") as stream:
                return json.loads(next(line for line in stream if line.startswith(b"data:"))[5:])

        def move(**command):
            body = json.dumps({"id": uuid.uuid4().hex, "command": command}).encode()
            headers = {"Content-Type": "application/json"}
            request = urllib.request.Request(f"{url}sim/move", body, headers)
            with urllib.request.urlopen(request) as reply:
                return json.load(reply)

        until(lambda: table()["view"]["state"] == "dealing")
        reader.write(beetek(DECK[:3]))
        until(lambda: table()["view"]["cards_drawn"] == 3)
        with pytest.raises(urllib.error.HTTPError, match="400") as refusal:
            move(move="draw", what="one")
        assert b"the reader is real" in refusal.value.read()

        move(move="key", on=True)  # the people, who are waiting for cards, must stand aside
        until(lambda: table()["view"]["key_on"])
        reader.write(beetek(DECK[3:10]))
        until(lambda: table()["felt"]["dealt"] == table()["view"]["cards_drawn"] == 10)
        assert move(move="peek", seat=1)["cards"] == list(DECK[0:10:2])


@pytest.mark.slow
def test_selftest_checks_the_shoe_alone(reader, tmp_path):
    with studtable("selftest", "--only", "shoe", "--shoe", reader.port, "--data", tmp_path) as test:
        read_until(test, "Draw one card")
        reader.write(beetek(["Qh"]))
        assert f"{reader.port} read Qh" in test.communicate("y\n")[0]
        assert test.returncode == 0


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("bench look.yaml --shoe shoe", "add --realtime"),
        ("bench look.yaml --realtime --shoe shoe", "shoe is not there"),
        ("bench look.yaml --realtime --config own.yaml", "Add --shoe own-shoe to take"),
        ("bench look.yaml --realtime --config none.yaml --shoe shoe", "shoe.protocol is none"),
        ("bench bytes.yaml --realtime --shoe loop://", "sends its own bytes"),
        ("demo --rounds 1 --shoe shoe", "leave out --rounds"),
        ("demo --shoe shoe", "shoe is not there"),
        ("selftest --simulate --shoe shoe", "leave out --simulate"),
        ("selftest --only shoe --config none.yaml", "shoe.protocol is none"),
        ("bench look.yaml --realtime --config own.yaml --shoe simulated", None),
    ],
)
def test_a_reader_is_used_or_refused_and_never_ignored(tmp_path, monkeypatch, arguments, complaint):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "look.yaml").write_text("steps: [expect: {state: betting}]")
    (tmp_path / "bytes.yaml").write_text("steps: [shoe_hex: 05]")
    (tmp_path / "own.yaml").write_text("shoe: {port: own-shoe}")
    (tmp_path / "none.yaml").write_text("shoe: {protocol: none}")
    result = CliRunner().invoke(main, arguments.split())
    assert result.exit_code == (2 if complaint else 0)
    assert (complaint or "") in result.stderr
