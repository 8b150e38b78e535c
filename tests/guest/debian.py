"""What the host builds for the guest: Debian's root, the kernel module, and Python's packages."""

import lzma
import re
import shutil
import sys
import tomllib
from pathlib import Path

from tests.guest.cache import cached, run

PROJECT = Path(__file__).parents[2]
INSIDE = Path(__file__).with_name("inside")
SUITE, PYTHON, GLIBC_MINOR = "bookworm", "3.11", 36
SYSTEM = "systemd-sysv udev dbus kmod sudo procps python3 login"
KERNEL = "linux-image-amd64 linux-headers-amd64 tiny-initramfs make"


def root() -> Path:
    """A minimal system, with what the installer asks for and nothing that is merely recommended."""
    plan = run(
        *(PROJECT / "systemd/install.sh", "--dry-run", "--root", "/nonexistent", "--kiosk"),
        *("--gpio", "rpi-lgpio", "--python", sys.executable),
    )
    asked = re.findall(r"needs these packages: (.*)", plan)[0].replace(" python3-lgpio", "")
    packages = ",".join(sorted(f"{SYSTEM} {KERNEL} {asked}".split()))
    unit = INSIDE / "guest-boot.service"

    def build(folder: Path) -> None:
        tree = folder / "tree"
        run(
            *("mmdebstrap", "--variant=apt", "--architectures=amd64", f"--include={packages}"),
            *("--dpkgopt=force-unsafe-io", "--dpkgopt=path-exclude=/usr/share/doc/*"),
            *(SUITE, tree),
        )
        shutil.copy(unit, tree / "etc/systemd/system")
        run("chroot", tree, "systemctl", "enable", unit.name)
        (tree / "etc/hostname").write_text("table\n")
        (tree / "etc/hosts").write_text("127.0.0.1 localhost table\n")
        (tree / "etc/fstab").write_text("/dev/vda / ext4 defaults,noatime 0 0\n")
        # Left to itself, tiny-initramfs picks the modules that the host's disk needs.
        version = _kernel_version(tree)
        modules = "--include-modules=virtio_pci,virtio_blk,crc32c_generic,ext4"
        run("chroot", tree, "mktirfs", "-o", "/initrd", "-m", "no", "-M", "no", modules, version)
        _unpack_kernel(tree / f"boot/vmlinuz-{version}", folder / "kernel")
        shutil.move(tree / "initrd", folder / "initrd")
        run("mke2fs", "-q", "-t", "ext4", "-d", tree, folder / "disk.raw", "6G")
        run("qemu-img", "create", "-fqcow2", "-Fraw", "-bdisk.raw", folder / "disk.qcow2")

    return cached("debian", [SUITE, packages, unit], build)


def _unpack_kernel(packed: Path, target: Path) -> None:
    """Once here, and not slowly at every boot."""
    image = packed.read_bytes()
    stream = image[image.index(b"\xfd7zXZ\0\0") :]
    target.write_bytes(lzma.LZMADecompressor().decompress(stream))


def _kernel_version(tree: Path) -> str:
    return next((tree / "usr/lib/modules").iterdir()).name


def kernel_module(debian: Path) -> Path:
    source = INSIDE / "pi_header.c"

    def build(folder: Path) -> None:
        tree = debian / "tree"
        work = tree / "tmp/module"
        work.mkdir(exist_ok=True)
        shutil.copy(source, work)
        (work / "Kbuild").write_text("obj-m := pi_header.o\n")
        headers = f"/usr/lib/modules/{_kernel_version(tree)}/build"
        run("chroot", tree, "make", "-C", headers, "M=/tmp/module", "modules")
        shutil.copy(work / "pi_header.ko", folder)

    return cached("module", [str(debian), source], build) / "pi_header.ko"


def python_packages(checkout: Path) -> Path:
    """All that pip would fetch for the installer. Two come as source, as they do on a Pi."""
    project = tomllib.loads((checkout / "pyproject.toml").read_text())
    extras = project["project"]["optional-dependencies"]
    wanted = [*project["project"]["dependencies"], *extras["link"], *extras["rpi-lgpio"]]
    wanted += [*project["build-system"]["requires"], "setuptools", "wheel"]
    sources = [name for name in wanted if name.startswith(("spidev", "evdev"))]
    constraints = checkout / "constraints.txt"

    def build(folder: Path) -> None:
        download = (sys.executable, "-m", "pip", "download", "-c", constraints, "-d", folder)
        platforms = [f"manylinux_2_{minor}" for minor in range(5, GLIBC_MINOR + 1)]
        run(
            *(*download, "--only-binary=:all:", f"--python-version={PYTHON}"),
            *(f"--platform={name}_x86_64" for name in [*platforms, "manylinux2014"]),
            *(name for name in wanted if name not in sources),
        )
        run(*download, "--no-deps", "--no-binary=spidev,evdev", *sources)

    return cached("python-packages", [*wanted, constraints], build)
