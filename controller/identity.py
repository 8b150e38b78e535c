"""What is running: digests of the software and of its settings, recorded at every start."""

import hashlib
import importlib.util
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Final

import msgspec

from controller.settings.layers import PROFILES
from controller.settings.model import Settings
from controller.settings.protocols import installed_protocols

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

_PROFILES: Final = "controller/settings/profiles"


@cache
def software_digest() -> str:
    """SHA-256 over the names and contents of the release's and plug-ins' files, except bytecode."""
    root = Path(__file__).parents[1]
    # A checkout keeps the profiles outside the packages. They go by their installed names.
    folders = {"controller": root / "controller", "hw_sim": root / "hw_sim", _PROFILES: PROFILES}
    files = {name: path for item in folders.items() for name, path in _files(*item)}
    digest = hashlib.sha256()
    for entry in sorted(installed_protocols(), key=lambda entry: (entry.name, entry.value)):
        digest.update(f"{entry.name}\0{entry.value}\0".encode())
        if not entry.module.startswith("controller."):
            files.update(_plugin_files(entry))
    for name in sorted(files):
        with open(files[name], "rb", buffering=0) as file:  # noqa: PTH123 (a Path slows the start)
            content = file.read()
        digest.update(os.fsencode(f"{name}\0{len(content)}\0"))
        digest.update(content)
    return digest.hexdigest()


def _plugin_files(entry: "EntryPoint") -> Iterator[tuple[str, str]]:
    """What its package installed, less the installer's notes, which differ between machines."""
    for file in (entry.dist and entry.dist.files) or ():
        is_note = file.parts[0] == ".." or file.parts[0].endswith(".dist-info")
        if not is_note and "__pycache__" not in file.parts and Path(file.locate()).is_file():
            yield str(file), str(file.locate())
    # That list lacks files that were added later, and all those of an editable install.
    package = entry.module.partition(".")[0]
    if spec := importlib.util.find_spec(package):
        for folder in spec.submodule_search_locations or ():
            yield from _files(package, folder)
        if spec.origin and not spec.submodule_search_locations:
            yield Path(spec.origin).name, spec.origin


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
