"""What every command does when its standard output is awkward. These need a real process."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.journal.shift import copy_of_shift


def studtable(*arguments, stdout, **environment):
    command = [sys.executable, "-m", "controller", *arguments]
    environment = os.environ | environment
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=environment)


@pytest.mark.parametrize("command", ["history", "report", "report --csv"])
def test_output_to_a_full_disk_is_exit_2(tmp_path, command):
    data = copy_of_shift(tmp_path / "data")
    with Path("/dev/full").open("w") as full:
        result = studtable(*command.split(), "--data", data, stdout=full)
    assert result.returncode == 2
    assert result.stderr.startswith(b"Error: The output could not be written")
    assert result.stderr.count(b"\n") == 1


def test_a_locale_that_lacks_a_character_spells_it_out():
    result = studtable("demo", "--rounds", "1", stdout=subprocess.PIPE, PYTHONIOENCODING="latin-1")
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"Rounds 1" in result.stdout
