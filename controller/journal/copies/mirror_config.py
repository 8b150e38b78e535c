"""The table's config and deck map, kept beside a copy for whoever sets up a new card."""

import logging
import os
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path
from typing import Final

log = logging.getLogger(__name__)

FOLDER: Final = "config"

Files = Mapping[Path, bytes]
"""By their paths below the folder that holds them all, so that they still find each other."""


def read_files(names: Iterable[str]) -> Files:
    paths = {Path(os.path.normpath(name)): Path(name) for name in names}
    if not paths:
        return {}
    top = os.path.commonpath([path.parent for path in paths])
    try:
        return {path.relative_to(top): real.read_bytes() for path, real in paths.items()}
    except OSError as error:
        # The table has its settings already, so this is no reason to stop it or its copy.
        log.warning("The mirror cannot keep %s: %s.", error.filename, error.strerror)
        return {}


def keep(copy: Path, files: Files) -> list[Path]:
    """Gives what was written. Files that differ are set aside, since a new card's may be wrong."""
    folder = copy / FOLDER
    kept = {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}
    if not files or {name: path.read_bytes() for name, path in kept.items()} == files:
        return []
    if folder.exists():
        earlier = (copy / f"{FOLDER}-earlier-{number}" for number in count(1))
        folder.rename(next(path for path in earlier if not path.exists()))
    folder.mkdir(mode=0o700)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch(mode=0o600)
        (folder / name).write_bytes(content)
    return [*folder.rglob("*"), folder, copy]
