"""The installed wheel, on Debian's own Python for arm64."""

import pytest

from tests.build_cache import PROJECT, run

SCENARIOS = PROJECT / "hw_sim/scenarios"
FOLDERS = sorted({file.parent.name for file in SCENARIOS.rglob("*.yaml")})


def test_the_compiled_packages_load_on_arm(pi):
    program = (
        "import platform, numpy, psycopg, escpos.printer, RPi.GPIO as gpio; "
        "print(platform.machine(), psycopg.pq.__impl__, gpio.VERSION, gpio.RPI_INFO['TYPE'])"
    )
    assert run(pi.python, "-c", program, cwd=pi.folder) == "aarch64 binary 0.7.1 Pi 4 Model B\n"


def test_the_house_edge_is_the_same(pi):
    assert "5.224306%" in pi.studtable("odds")


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_shipped_scenario_passes(pi, folder):
    count = len(list((SCENARIOS / folder).glob("*.yaml")))
    printed = pi.studtable("bench", pi.site / "hw_sim/scenarios" / folder)
    assert printed.splitlines()[-1] == f"{count} passed, 0 failed"
