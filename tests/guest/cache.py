"""Built things, kept outside the checkout, each under a digest of what it was made from."""

import hashlib
import os
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "studtable-guest"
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
    """Run a command on the host, behind anything else that wants the processor."""
    done = subprocess.run(
        ["nice", "-n", "15", *command], capture_output=True, text=True, check=False, **options
    )
    assert done.returncode == 0, f"{command} failed:\n{done.stdout[-4000:]}{done.stderr[-4000:]}"
    return done.stdout
