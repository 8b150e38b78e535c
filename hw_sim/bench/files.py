"""Finding the scenarios to play."""

from collections.abc import Iterable
from pathlib import Path
from typing import Final

from controller.errors import StudtableError
from controller.settings.document import read_document
from controller.settings.load import SECTIONS
from hw_sim.scenario import load_scenario
from hw_sim.scenario.model import Scenario
from hw_sim.scenario.reading import MAX_BYTES

_CONFIG_KEYS: Final = {"extends", *SECTIONS}


def load_all(paths: Iterable[Path], config: str | None) -> list[Scenario]:
    """Load every file, and every scenario under every folder, so that a bad one stops them all."""
    files = [file for path in paths for file in (_scenarios_in(path) if path.is_dir() else [path])]
    return [load_scenario(file, config) for file in files]


def _scenarios_in(folder: Path) -> list[Path]:
    found = [
        file
        for file in sorted(folder.rglob("*"))
        if file.suffix.lower() in (".yaml", ".yml")
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
        and not file.is_dir()
        and not _supports_a_scenario(file)
    ]
    if not found:
        raise StudtableError(
            f"{folder} holds no scenarios. Name a .yaml file with rounds or steps, "
            "or a folder that has some."
        )
    return found


def _supports_a_scenario(file: Path) -> bool:
    """A config or deck map may lie beside its scenarios. A misspelt scenario is not one."""
    document = read_document(file, max_bytes=MAX_BYTES)
    keys = document.folded().keys() if isinstance(document.value, dict) else set()
    if keys & {"rounds", "steps"}:
        return False
    return bool(keys & _CONFIG_KEYS) or len(keys) >= 52
