import os
import pty
import subprocess
import sys
from contextlib import suppress

import pytest

from controller.settings.load import load_settings
from hw_sim.people import People
from hw_sim.rig import VirtualRig
from hw_sim.scenario.model import Round, SeatPlay

pytestmark = pytest.mark.slow

HAND = SeatPlay(1, ("8c", "8d", "7h", "6s", "3h"), "raise", 10_00)
# So few records stand for many.
STUDTABLE = """
import controller.progress
controller.progress.MANY = int(__import__("sys").argv.pop(1))
from controller.cli import main
main()
"""


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    with VirtualRig(load_settings(), tmp_path_factory.mktemp("progress") / "data") as rig:
        People(rig).play(Round(("9c", "9d", "5h", "2s", "Kd"), (HAND,)))
    return rig.data


def command(data, *arguments, many=1):
    return [sys.executable, "-c", STUDTABLE, str(many), *arguments, "--data", data]


def on_a_terminal(arguments, output):
    """What the terminal was sent as standard error."""
    screen, device = pty.openpty()
    variables = {"PATH": os.environ["PATH"], "TERM": "xterm", "COLUMNS": "100"}
    with subprocess.Popen(arguments, stdout=output, stderr=device, env=variables) as process:
        os.close(device)
        shown = b""
        with suppress(OSError):
            while sent := os.read(screen, 4096):
                shown += sent
    os.close(screen)
    assert process.returncode == 0, shown
    return shown.decode()


@pytest.mark.parametrize(
    ("arguments", "label"),
    [
        (["verify"], "Checking the records"),
        (["report", "--json"], "Adding up"),
        (["history"], "Writing the rounds"),
    ],
)
def test_only_a_terminal_gets_a_bar_and_the_output_is_the_same(data, tmp_path, arguments, label):
    with (tmp_path / "output").open("wb") as output:
        shown = on_a_terminal(command(data, *arguments), output)
    piped = subprocess.run(command(data, *arguments), capture_output=True, check=True)
    assert label in shown
    assert shown.rfind("\x1b[?25h") > shown.rfind("\x1b[?25l")  # the cursor is back
    assert ((tmp_path / "output").read_bytes(), b"") == (piped.stdout, piped.stderr)


def test_no_bar_breaks_up_the_rounds_in_a_pager(data):
    assert "Writing" not in on_a_terminal(command(data, "history"), subprocess.PIPE)


def test_a_few_records_get_no_bar(data):
    assert on_a_terminal(command(data, "verify", many=5000), subprocess.DEVNULL) == ""
