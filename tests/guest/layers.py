"""Disks with studtable on them. Each holds only what differs from the one beneath."""

import shutil
import sys
import tempfile
from pathlib import Path

from tests.guest import debian
from tests.guest.cache import cached, run
from tests.guest.debian import PROJECT
from tests.guest.machine import INSTALL_PATIENCE_S, Machine

RELEASE = "36b9af0"
PACKAGING = [PROJECT / name for name in ("systemd", "constraints.txt")]
CODE = [PROJECT / name for name in ("controller", "hw_sim", "config", "pyproject.toml")]


def install(machine: Machine, checkout: Path, options: str = "") -> str:
    """Run a checkout's installer. pip finds its packages in the shared folder."""
    shutil.copytree(debian.python_packages(checkout), machine.share / "packages")
    for name in [*(path.name for path in PACKAGING + CODE), "docs", "README.md"]:
        source, target = checkout / name, machine.share / "checkout" / name
        if source.is_dir():
            shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(source, target)
    pip = "PIP_NO_INDEX=1 PIP_FIND_LINKS=/mnt/share/packages"
    return machine.sh(f"{pip} /mnt/share/checkout/systemd/install.sh {options}", INSTALL_PATIENCE_S)


def _layer(name, base, inputs, change) -> Path:
    def build(folder):
        with Machine(base, folder) as machine:
            machine.boot(own_clock=False)
            (folder / "output").write_text(change(machine))
            machine.shut_down()
        shutil.rmtree(machine.share)

    return cached(name, [str(base), *inputs], build)


def installed() -> Path:
    """A first install, made again when the installer, a unit or a dependency changes."""
    options = "--gpio rpi-lgpio --kiosk"

    def change(machine):
        return install(machine, PROJECT, options)

    return _layer("installed", debian.root(), [options, *PACKAGING], change)


def current() -> Path:
    """The same with today's code in it, which takes far less time than installing again."""

    def change(machine):
        run(sys.executable, "-m", "hatchling", "build", "-twheel", "-d", machine.share, cwd=PROJECT)
        return machine.sh(
            "/opt/studtable/current/venv/bin/python -m pip install --no-index --no-deps "
            "--force-reinstall /mnt/share/*.whl; "
            "systemctl disable studtable-kiosk",  # a browser is slow here, and one test needs it
            INSTALL_PATIENCE_S,
        )

    return _layer("current", installed(), CODE, change)


def released() -> Path:
    """The last release, put there by its own installer."""

    def change(machine):
        with tempfile.TemporaryDirectory() as checkout:
            run("git", "-C", PROJECT, "archive", "-o", f"{checkout}/tar", RELEASE)
            run("tar", "-xf", "tar", cwd=checkout)
            return install(machine, Path(checkout), "--gpio rpi-lgpio")

    return _layer("released", debian.root(), [RELEASE], change)
