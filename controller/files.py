"""Small files: replacing one so that it survives a power cut, and reading a secret from one."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Final

_LONGEST_READ: Final = 4096


def sync_to_disk(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def replace_file(path: Path, content: bytes, *, mode: int = 0o600, sync: bool = True) -> None:
    """Whatever interrupts this, the file is left with all of its old content or all of the new."""
    draft = path.with_name(f".{path.name}.new")
    try:
        draft.touch(mode)
        draft.write_bytes(content)
        if sync:
            sync_to_disk(draft)
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    if sync:
        sync_to_disk(path.parent)


def read_secret(path: str) -> str:
    """The start of a password or token file, less the mark and line end that an editor adds."""
    with Path(path).open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(_LONGEST_READ).rstrip("\n")
