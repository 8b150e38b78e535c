"""Debian for arm64, unpacked into a folder, and what a Pi's installer would add to it."""

import shutil
import sys
import tempfile
from pathlib import Path

from tests.build_cache import CODE, PROJECT, PYTHON, SUITE, cached, pip_for_debian, run

PACKAGES = "python3,libpython3-dev,libstdc++6,tzdata"
CONSTRAINTS = PROJECT / "constraints.txt"
COMPILER = "aarch64-linux-gnu-gcc"


def system() -> Path:
    """The folder /usr. No package's scripts are run, so this needs neither root nor binfmt."""

    def build(folder: Path) -> None:
        run(
            *("mmdebstrap", "--variant=extract", "--mode=chrootless", "--architectures=arm64"),
            *("--skip=check/qemu", f"--include={PACKAGES}", SUITE, folder / "tree"),
        )

    return cached("arm-debian", [SUITE, PACKAGES], build) / "tree/usr"


def rpi_gpio() -> Path:
    """The pinned RPi.GPIO, which comes only as source."""
    include = system() / "include"

    def build(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            pip = (sys.executable, "-m", "pip", "download", "--no-deps", "--no-binary=RPi.GPIO")
            run(*pip, "-c", CONSTRAINTS, "-d", scratch, "RPi.GPIO")
            run("tar", "--strip-components=1", "-xf", *Path(scratch).iterdir(), cwd=scratch)
            shutil.copytree(Path(scratch, "RPi"), folder / "RPi")
            run(
                *(COMPILER, "-shared", "-fPIC", "-O2", "-o", folder / "RPi/_GPIO.so"),
                *(f"-I{include}/python{PYTHON}", f"-idirafter{include}"),
                *Path(scratch).glob("source/*.c"),
            )

    return cached("arm-rpi-gpio", [str(include), CONSTRAINTS], build)


def studtable() -> Path:
    """The built wheel, with the pinned arm64 wheels of all that it needs."""

    def build(folder: Path) -> None:
        run(sys.executable, "-m", "hatchling", "build", "-twheel", "-d", folder, cwd=PROJECT)
        [wheel] = folder.glob("*.whl")
        run(
            *(*pip_for_debian("install", "aarch64"), "--no-compile", "-c", CONSTRAINTS),
            *("--target", folder / "site", f"{wheel}[link,printer]"),
        )

    return cached("arm-studtable", [CONSTRAINTS, *CODE], build) / "site"
