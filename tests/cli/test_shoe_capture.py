import json
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from controller.cli import main, shoe_capture
from controller.journal.store.writer import Journal
from controller.settings.deck_map import dump_deck_map
from hw_sim.scenario import load_scenario
from hw_sim.scenario.model import ShoeBytes
from tests.devices.shoe.cable import TAGS


class Recording:
    """A port that gives its pieces one read at a time, and is then pulled out."""

    def __init__(self, pieces):
        self._pieces = list(pieces)

    def read(self, size):
        if not self._pieces:
            raise OSError("gone")
        return self._pieces.pop(0)

    def close(self):
        pass


@pytest.fixture
def capture(tmp_path, monkeypatch):
    def capture(*pieces, shoe="{}"):
        Path("table.yaml").write_text(f"shoe: {shoe}")
        monkeypatch.setattr(shoe_capture, "open_or_explain", lambda _: Recording(pieces))
        return run("shoe-capture", "out.yaml", "--config", "table.yaml", "--data", "data")

    monkeypatch.chdir(tmp_path)
    return capture


def run(*arguments):
    return CliRunner().invoke(main, arguments)


def replay():
    result = run("bench", "out.yaml", "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout.splitlines()[-1])


def test_every_byte_is_saved_and_none_reaches_the_terminal_raw(capture):
    pieces = [bytes(range(256)), b" none: #'\"\\ \r\n" * 30, b"\x1b[2J"]
    result = capture(*pieces)
    steps = load_scenario("out.yaml").steps
    assert b"".join(s.data for s in steps if isinstance(s, ShoeBytes)) == b"".join(pieces)
    assert (result.exit_code, "\x1b" in result.output) == (0, False)


def test_an_unknown_shoe_replays_as_an_alarm_and_then_as_cards_once_it_is_described(capture):
    capture(b"QH\t9C\t", shoe="{protocol: barcode}")
    assert replay()["alarms"] == ["shoe_lost"]
    file = Path("out.yaml")
    file.write_text(file.read_text().replace("barcode,", r'barcode, suffix: "\t",'))
    assert "2 OF 40 CARDS" in "".join(replay()["lcd"])


def test_a_readers_settings_and_deck_map_go_with_its_bytes(capture):
    Path("map.yaml").write_text(dump_deck_map(TAGS))
    shoe = r'{protocol: barcode, suffix: "\x03", ignore: [Tag seen], deck_map: map.yaml}'
    capture(f"Tag seen\r{next(iter(TAGS))}\x03".encode(), shoe=shoe)
    Path("map.yaml").unlink()
    look = replay()
    assert ("1 OF 40 CARDS" in "".join(look["lcd"]), look["alarms"]) == (True, [])


def test_silence_fails_and_leaves_no_file(capture):
    assert (capture().exit_code, Path("out.yaml").exists()) == (1, False)


def test_no_file_is_overwritten(capture):
    Path("out.yaml").write_text("mine")
    assert (capture(b"QH\r").exit_code, Path("out.yaml").read_text()) == (2, "mine")


def test_it_refuses_beside_a_running_table(capture):
    with closing(Journal.open(Path("data"), simulated=False)):
        result = capture(b"QH\r")
    assert (result.exit_code, Path("out.yaml").exists()) == (2, False)
    assert "A table is running" in result.stderr
