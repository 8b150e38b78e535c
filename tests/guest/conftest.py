import os
import shutil
from pathlib import Path

import pytest

from controller.settings.load import load_settings
from hw_sim.scenario import load_scenario
from tests.build_cache import PROJECT
from tests.guest import debian, layers
from tests.guest.machine import Machine
from tests.guest.table import Table

PROGRAMS = {"qemu-system-x86_64": "qemu-system-x86", "qemu-img": "qemu-utils"}
PROGRAMS |= {"mmdebstrap": "mmdebstrap", "mke2fs": "e2fsprogs", "git": "git"}


def pytest_addoption(parser):
    parser.addoption("--scenario", action="append", type=Path, help="Play this file in the guest.")
    parser.addoption("--kill-seed", type=int, default=1, help="Chooses the moments of the kills.")


def pytest_generate_tests(metafunc):
    if "scenario" in metafunc.fixturenames:
        own = sorted(Path(__file__).with_name("scenarios").glob("*.yaml"))
        files = metafunc.config.option.scenario or own
        scenarios = [load_scenario(file) for file in files]
        metafunc.parametrize("scenario", scenarios, ids=[file.stem for file in files])


@pytest.fixture(scope="session", autouse=True)
def _host():
    if missing := [package for program, package in PROGRAMS.items() if not shutil.which(program)]:
        pytest.exit(f"The guest needs these packages: {' '.join(missing)}", 2)
    if os.geteuid() != 0:
        pytest.exit("Building the guest's disk needs root.", 2)


@pytest.fixture
def bare_machine(tmp_path):
    with Machine(debian.root(), tmp_path) as machine:
        yield machine


@pytest.fixture
def machine(tmp_path):
    """Today's code, installed and never started. The power is off."""
    with Machine(layers.current(), tmp_path) as machine:
        yield machine


@pytest.fixture
def table(machine):
    return Table(machine, load_settings(str(PROJECT / "systemd/config.yaml")))
