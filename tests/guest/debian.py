"""What the host builds for the guest: Debian's root, the kernel module, and Python's packages.

Whatever can be compiled in a chroot is, since the guest would take twenty times as long.
"""

import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.build_cache import PROJECT, SUITE, cached, pip_for_debian, run

INSIDE = Path(__file__).with_name("inside")
SYSTEM = "systemd-sysv udev dbus kmod sudo procps python3 login e2fsprogs postgresql"
KERNEL = "linux-image-amd64 linux-headers-amd64 tiny-initramfs make zstd"
TO_BUILD_LGPIO = "swig python3-setuptools"
LGPIO = "0.2.2.0"
SOURCE_ONLY = ("spidev", "evdev")
ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"


def root() -> Path:
    """A minimal system, with what the installer asks for and nothing that is merely recommended."""
    plan = run(
        *(PROJECT / "systemd/install.sh", "--dry-run", "--root", "/nonexistent", "--kiosk"),
        *("--gpio", "rpi-lgpio", "--python", sys.executable),
    )
    asked = re.findall(r"needs these packages: (.*)", plan)[0].replace(" python3-lgpio", "")
    packages = ",".join(sorted(f"{SYSTEM} {KERNEL} {TO_BUILD_LGPIO} {asked}".split()))
    unit = INSIDE / "guest-boot.service"

    def build(folder: Path) -> None:
        tree = folder / "tree"
        run(
            *("mmdebstrap", "--variant=apt", "--architectures=amd64", f"--include={packages}"),
            *("--dpkgopt=force-unsafe-io", "--dpkgopt=path-exclude=/usr/share/doc/*"),
            *(SUITE, tree),
        )
        _add_lgpio(tree)
        shutil.copy(unit, tree / "etc/systemd/system")
        run("chroot", tree, "systemctl", "enable", unit.name)
        run("chroot", tree, "systemctl", "disable", "postgresql")
        (tree / "etc/hostname").write_text("table\n")
        (tree / "etc/hosts").write_text("127.0.0.1 localhost table\n")
        (tree / "etc/fstab").write_text("/dev/vda / ext4 defaults,noatime 0 0\n")
        # Left to itself, tiny-initramfs picks the modules that the host's disk needs.
        version = _kernel_version(tree)
        modules = "--include-modules=virtio_pci,virtio_blk,crc32c_generic,ext4"
        run("chroot", tree, "mktirfs", "-o", "/initrd", "-m", "no", "-M", "no", modules, version)
        _unpack_kernel(tree, folder / "kernel")
        shutil.move(tree / "initrd", folder / "initrd")
        run("mke2fs", "-q", "-t", "ext4", "-d", tree, folder / "disk.raw", "6G")
        run("qemu-img", "create", "-fqcow2", "-Fraw", "-bdisk.raw", folder / "disk.qcow2")

    return cached("guest-debian", [SUITE, packages, LGPIO, unit], build)


@contextmanager
def workshop(tree: Path) -> Iterator[Path]:
    """A scratch folder that `in_chroot` can work in."""
    with tempfile.TemporaryDirectory(dir=tree / "tmp") as folder:
        yield Path(folder)


def in_chroot(work: Path, script: str) -> str:
    """None of the host's settings reach it, and pip has only the folder `packages`."""
    here = f"/tmp/{work.name}"
    settings = ["PATH=/usr/sbin:/usr/bin", "PIP_NO_INDEX=1", f"PIP_FIND_LINKS={here}/packages"]
    return run("chroot", work.parents[1], "env", "-iC", here, *settings, "sh", "-ec", script)


def _add_lgpio(tree: Path) -> None:
    """Raspberry Pi OS has the package python3-lgpio, and Debian does not."""
    with workshop(tree) as work:
        _download_sources(work, f"lgpio=={LGPIO}")
        (work / "deb/DEBIAN").mkdir(parents=True)
        (work / "deb/DEBIAN/control").write_text(
            f"Package: python3-lgpio\nVersion: {LGPIO}\nArchitecture: amd64\n"
            "Maintainer: studtable\nDescription: lgpio, built from its source\n"
        )
        in_chroot(
            work,
            "tar -xf lgpio-*.tar.gz --strip-components=1; "
            "PYPI=1 python3 setup.py install --root deb --install-layout deb; "
            "dpkg-deb --build deb lgpio.deb; dpkg --install lgpio.deb",
        )


def _download_sources(folder: Path, *arguments: str | Path) -> None:
    pip = (sys.executable, "-m", "pip", "download", "--no-deps", "-d", folder)
    run(*pip, f"--no-binary=lgpio,{','.join(SOURCE_ONLY)}", *arguments)


def _unpack_kernel(tree: Path, target: Path) -> None:
    """Once here, and not slowly at every boot. zstd complains of the bytes after the stream."""
    image = (tree / f"boot/vmlinuz-{_kernel_version(tree)}").read_bytes()
    stream = image[image.index(ZSTD_MAGIC) :]
    unpacked = subprocess.run(["chroot", tree, "zstd", "-dc"], input=stream, capture_output=True)
    assert unpacked.stdout.startswith(b"\x7fELF"), unpacked.stderr
    target.write_bytes(unpacked.stdout)


def _kernel_version(tree: Path) -> str:
    return next((tree / "usr/lib/modules").iterdir()).name


def kernel_module() -> Path:
    source, tree = INSIDE / "pi_header.c", root() / "tree"

    def build(folder: Path) -> None:
        with workshop(tree) as work:
            shutil.copy(source, work)
            (work / "Kbuild").write_text("obj-m := pi_header.o\n")
            in_chroot(work, f"make -C /usr/lib/modules/{_kernel_version(tree)}/build M=$PWD")
            shutil.copy(work / "pi_header.ko", folder)

    return cached("guest-module", [str(tree), source], build) / "pi_header.ko"


def python_packages(checkout: Path) -> Path:
    """All that pip would fetch for the installer, as wheels. Two come as source, as on a Pi."""
    project = tomllib.loads((checkout / "pyproject.toml").read_text())
    extras = project["project"]["optional-dependencies"]
    wanted = [*project["project"]["dependencies"], *project["build-system"]["requires"]]
    wanted += [name for extra in ("link", "printer", "rpi-lgpio") for name in extras.get(extra, [])]
    wanted += ["setuptools", "wheel"]
    sources = [name for name in wanted if name.startswith(SOURCE_ONLY)]
    borrowing = [name for name in wanted if name.startswith("rpi-lgpio")]
    wheels = [name for name in wanted if name not in sources + borrowing]
    constraints, tree = checkout / "constraints.txt", root() / "tree"

    def build(folder: Path) -> None:
        with workshop(tree) as work:
            download = (*pip_for_debian("download", "x86_64"), "-c", constraints)
            run(*download, "-d", work / "packages", *wheels)
            run(*download, "-d", work / "packages", "--no-deps", *borrowing)
            _download_sources(work, "-c", constraints, *sources)
            in_chroot(
                work, "python3 $(ls /usr/share/python-wheels/pip-*)/pip wheel -w packages *.gz"
            )
            shutil.copytree(work / "packages", folder, dirs_exist_ok=True)

    return cached("guest-packages", [str(tree), *wanted, constraints], build)
