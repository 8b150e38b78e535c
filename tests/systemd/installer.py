"""Runs the installer against a scratch root."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.needs import require

SYSTEMD = Path(__file__).parents[2] / "systemd"


def call(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def tool(name, *arguments):
    require(shutil.which(name) is not None, f"{name} is not installed")
    return call(name, *arguments)


def install(root, *arguments, installer=SYSTEMD / "install.sh", **options):
    require(sys.platform == "linux", "the installer is for Linux")
    command = [installer, "--root", root, "--python", sys.executable, *arguments]
    return call(*command, **options)
