"""`studtable floor --demo`, as a newcomer runs it."""

import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from hw_sim.postgres import MISSING, find_programs
from tests.needs import require
from tests.web.client import Client


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
def test_four_tables_play_and_a_stop_leaves_nothing_behind(stop):
    require(find_programs() is not None, MISSING)
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)  # under root, PostgreSQL runs as another user
        with subprocess.Popen(
            [sys.executable, "-m", "controller", "floor", "--demo", "--port", "0"],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"TMPDIR": scratch, "STUDTABLE_WEB_TOKEN": ""},
        ) as demo:
            try:
                floor = Client(demo.stdout.readline().split()[-1])
                with floor.stream("/api/overview") as stream:
                    stream.until(lambda pit: playing(pit) == ["T1", "T2", "T3", "T4"])
            finally:
                demo.send_signal(stop)
            assert (demo.wait(60), demo.stderr.read()) == (0, "")
        assert list(Path(scratch).iterdir()) == []


def playing(pit):
    live = [table for table in pit["tables"] or () if table["state"]]
    return [table["table"] for table in live if any(table["summary"]["seats"].values())]
