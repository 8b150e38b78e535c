"""Disks with studtable on them. Each holds only what differs from Debian's."""

import shutil
import tempfile
from pathlib import Path

from tests.build_cache import CODE, PROJECT, cached, run
from tests.guest import debian
from tests.guest.machine import INSTALL_PATIENCE_S, Machine

RELEASE = "36b9af0"
PACKAGING = [PROJECT / name for name in ("systemd", "constraints.txt")]
SAME_PACKAGES = "--python /mnt/share/same-packages.sh"
"""An installer's option that saves minutes, where there is an earlier release to copy."""


def install(machine: Machine, options: str = "") -> str:
    """Run today's installer in the guest. Compiling modules that never run would take minutes."""
    _lay_out(PROJECT, machine.share)
    pip = "PIP_NO_INDEX=1 PIP_FIND_LINKS=/mnt/share/packages PIP_COMPILE=0"
    return machine.sh(f"{pip} /mnt/share/checkout/systemd/install.sh {options}", INSTALL_PATIENCE_S)


def _lay_out(checkout: Path, folder: Path) -> None:
    """Put all that its installer needs in the folder."""
    if (folder / "checkout").exists():
        return
    shutil.copytree(debian.python_packages(checkout), folder / "packages")
    for name in [*(path.name for path in PACKAGING + CODE), "docs", "README.md"]:
        source, target = checkout / name, folder / "checkout" / name
        if source.is_dir():
            shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(source, target)


def _stage(checkout: Path, options: str, folder: Path) -> None:
    """The checkout's installer stages its files in a chroot, and the guest takes them in."""
    with debian.workshop(debian.root() / "tree") as work, Machine(debian.root(), folder) as machine:
        _lay_out(checkout, work)
        debian.in_chroot(work, f"checkout/systemd/install.sh --root staged {options}")
        run("tar", "-cf", machine.share / "staged.tar", "-C", work / "staged", ".")
        machine.boot(own_clock=False)
        machine.sh("tar -xf /mnt/share/staged.tar -C /; systemd-sysusers")
        machine.shut_down()
    shutil.rmtree(machine.share)


def current() -> Path:
    """Today's code, never started. The kiosk is there, but not enabled."""

    def build(folder):
        _stage(PROJECT, "--gpio rpi-lgpio --kiosk", folder)

    return cached("guest-current", [str(debian.root()), *PACKAGING, *CODE], build)


def released() -> Path:
    """The first release, put there by its own installer."""

    def build(folder):
        with tempfile.TemporaryDirectory() as checkout:
            run("git", "-C", PROJECT, "archive", "-o", f"{checkout}/tar", RELEASE)
            run("tar", "-xf", "tar", cwd=checkout)
            _stage(Path(checkout), "--gpio rpi-lgpio", folder)

    return cached("guest-released", [str(debian.root()), RELEASE], build)
