import shutil

import pytest

from tests.arm.debian import COMPILER
from tests.arm.pi import EMULATOR, Pi

PROGRAMS = {EMULATOR: "qemu-user-static", "mmdebstrap": "mmdebstrap"}
PROGRAMS |= {COMPILER: "gcc-aarch64-linux-gnu libc6-dev-arm64-cross"}


@pytest.fixture
def pi(tmp_path):
    if missing := [package for program, package in PROGRAMS.items() if not shutil.which(program)]:
        pytest.exit(f"These tests need these packages: {' '.join(missing)}", 2)
    return Pi(tmp_path)
