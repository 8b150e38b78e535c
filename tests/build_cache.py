"""Built things, kept outside the checkout, each under a digest of what it was made from."""

import hashlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

PROJECT = Path(__file__).parents[1]
CODE = [PROJECT / name for name in ("controller", "hw_sim", "config", "pyproject.toml")]
SUITE, PYTHON, GLIBC_MINOR = "trixie", "3.13", 41
"""Debian 13, on which Raspberry Pi OS is built."""
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "studtable-tests"
VERSIONS_KEPT = 2


def cached(name: str, inputs: list[str | Path], build: Callable[[Path], object]) -> Path:
    """The folder that `build` fills. A path among the inputs counts by its contents."""
    digest = hashlib.sha256()
    for each in inputs:
        digest.update(hashlib.sha256(_contents(each)).digest())
    folder = CACHE / name / digest.hexdigest()[:12]
    done = folder / "done"
    if not done.exists():
        print(f"\nBuilding {folder}", flush=True)
        began = time.monotonic()
        _remove(folder)
        folder.mkdir(parents=True)
        build(folder)
        print(f"Built {name} in {time.monotonic() - began:.0f} s", flush=True)
    done.touch()
    finished = sorted(folder.parent.glob("*/done"), key=lambda mark: mark.stat().st_mtime)
    for old in {*folder.parent.iterdir()} - {mark.parent for mark in finished[-VERSIONS_KEPT:]}:
        _remove(old)
    return folder


def _contents(source: str | Path) -> bytes:
    if isinstance(source, str):
        return source.encode()
    if source.is_file():
        return source.read_bytes()
    parts = sorted(part for part in source.iterdir() if part.name != "__pycache__")
    return b"".join(part.name.encode() + b"\0" + _contents(part) for part in parts)


def _remove(folder: Path) -> None:
    # A build that was killed may have left the host's /dev mounted inside.
    if f" {folder.resolve()}/" in Path("/proc/mounts").read_text():
        raise RuntimeError(f"Something is still mounted under {folder}. Unmount it first.")
    if folder.exists():
        shutil.rmtree(folder)


def run(*command: str | Path, **options) -> str:
    """Run a command on the host, and give what it printed. It must succeed."""
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout[-4000:]}{done.stderr[-4000:]}"
    return done.stdout


def pip_for_debian(verb: str, architecture: str) -> list[str]:
    """The host's pip, choosing the wheels that Debian's Python would on that architecture."""
    platforms = [f"manylinux_2_{minor}" for minor in range(5, GLIBC_MINOR + 1)]
    return [
        *(sys.executable, "-m", "pip", verb, "--only-binary=:all:", f"--python-version={PYTHON}"),
        *(f"--platform={name}_{architecture}" for name in [*platforms, "manylinux2014"]),
    ]
