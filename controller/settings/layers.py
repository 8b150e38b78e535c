"""Finding a config, following its `extends`, and laying each file over the one it extends."""

from functools import reduce
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from controller.errors import StudtableError
from controller.settings.document import read_document
from controller.settings.node import Node
from controller.settings.words import closest, echo, visible

MAX_FILES: Final = 8
"""The longest chain of `extends`, the standard profile included."""

_PACKAGE: Final = Path(__file__).resolve().parent
_INSTALLED: Final = _PACKAGE / "profiles"
PROFILES: Final = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parents[1] / "config"
STANDARD: Final = PROFILES / "standard.yaml"


def find_config(name: str, base: Path) -> Path:
    """A shipped profile, or else a file, taken from `base` if its path is relative."""
    profiles = {file.stem: file for file in sorted(PROFILES.iterdir()) if file.suffix == ".yaml"}
    if name.lower() in profiles:
        return profiles[name.lower()]
    file = base / name
    try:
        file.stat()
    except (OSError, ValueError) as error:
        if isinstance(error, PermissionError):
            return file  # reading it will say so
        likely = closest(name.lower(), profiles)
        fix = f"did you mean '{likely}'?" if likely else f"the profiles are {', '.join(profiles)}"
        shown = echo(name) if "://" in name else str(file)
        raise StudtableError(visible(f"no config file or profile named {shown}; {fix}")) from None
    return file


def find_named(node: Node) -> Path:
    """The config that a value in a file names."""
    name = node.read(str)
    try:
        return find_config(name, node.source.file.parent)
    except StudtableError as error:
        raise node.error(str(error)) from None


def merge_layers(layers: list[Node]) -> Node:
    """Each config laid over the one that it extends."""
    return reduce(_merge, reversed(layers))


def own_files(layers: list[Node], merged: Node) -> tuple[str, ...]:
    """The config files and the deck map that the house wrote. A scenario is not a config file."""
    files = [layer.source.file for layer in layers if not layer.path]
    deck_map = merged.folded()["shoe"].folded()["deck_map"]
    if not deck_map.is_none:
        files.append(deck_map.file())
    return tuple(str(file.absolute()) for file in files if file.parent != PROFILES)


def read_layers(top: Node) -> list[Node]:
    """A config and everything that it extends, down to the standard profile."""
    chain = [top]
    while (file := _parent(chain)) is not None:
        chain.append(read_document(file, rank=len(chain)))
    return chain


def _parent(chain: list[Node]) -> Path | None:
    extends = chain[-1].folded().get("extends")
    if extends is None:
        return None if chain[-1].source.file == STANDARD else STANDARD
    file = find_named(extends)
    files = [layer.source.file for layer in chain]
    if file.resolve() in [seen.resolve() for seen in files]:
        loop = " -> ".join(each.name for each in (*files, file))
        raise extends.error(f"makes a loop ({loop}); let one of them extend standard")
    if len(chain) + (file != STANDARD) >= MAX_FILES:
        raise extends.error(f"makes a chain past the limit of {MAX_FILES} files; join some")
    return file


def _merge(under: Node, over: Node) -> Node:
    if over.is_blank and isinstance(under.value, dict):  # its keys are all commented out
        return under
    if over.is_blank and under.value and not under.is_off:  # it could mean either
        raise over.error(
            "has no value; write one after the colon, or take the line out to keep the one in "
            f"{under.source.file.name}. To turn an optional thing off, write none"
        )
    if not (isinstance(under.value, dict) and isinstance(over.value, dict)):
        return over
    merged = under.folded()
    for key, child in over.folded().items():
        merged[key] = _merge(merged[key], child) if key in merged else child
    return replace(over, value=merged)
