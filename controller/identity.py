"""What is running: digests of the software and of its settings, recorded at every start."""

import hashlib
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Final

import msgspec

from controller.settings.layers import PROFILES
from controller.settings.model import Settings

_PROFILES: Final = "controller/settings/profiles"


@cache
def software_digest() -> str:
    """SHA-256 over the name and content of every file of the release, but Python's bytecode."""
    root = Path(__file__).parents[1]
    # A checkout keeps the profiles outside the packages. They go by their installed names.
    folders = {"controller": root / "controller", "hw_sim": root / "hw_sim", _PROFILES: PROFILES}
    files = {name: path for item in folders.items() for name, path in _files(*item)}
    digest = hashlib.sha256()
    for name in sorted(files):
        with open(files[name], "rb", buffering=0) as file:  # noqa: PTH123 (a Path slows the start)
            content = file.read()
        digest.update(os.fsencode(f"{name}\0{len(content)}\0"))
        digest.update(content)
    return digest.hexdigest()


def _files(name: str, folder: Path | str) -> Iterator[tuple[str, str]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_file():
                yield f"{name}/{entry.name}", entry.path
            elif entry.is_dir() and entry.name != "__pycache__":
                yield from _files(f"{name}/{entry.name}", entry.path)


def settings_digest(settings: Settings) -> str:
    return hashlib.sha256(
        msgspec.json.encode(msgspec.structs.replace(settings, places={}, files=()))
    ).hexdigest()
