"""Copies in a folder on a second disk.

They are plain files, since SQLite holds a lock of the whole process while it opens one: a disk that
hung there would stop the journal too. None is kept open, so the disk can always be unmounted.
"""

import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Final

from controller.errors import StudtableError
from controller.journal.copies import mirror_config
from controller.journal.copies.mirror_copies import MirrorCopies
from controller.journal.store.folder import JOURNAL
from controller.names import CopyPlace

_KINDS: Final = {False: "studtable-live", True: "studtable-simulated"}
"""The folder that makes a disk a mirror, by whether its play is simulated."""
_MEMO: Final = f"{JOURNAL}.mirror"
"""In the data folder, it names the mirror in use."""


def is_mirror(folder: Path) -> bool:
    return any(os.path.isdir(folder / kind) for kind in _KINDS.values())  # noqa: PTH112


def named_by(data: Path) -> Path | None:
    """The mirror to which a data folder was last copied."""
    try:
        return Path(os.fsdecode((data / _MEMO).read_bytes()))
    except FileNotFoundError:
        return None


class Mirror:
    """With no table named, it reads the only one there."""

    name: CopyPlace = "mirror"

    def __init__(
        self,
        folder: Path,
        table: str | None,
        data: Path,
        *,
        sync: bool = True,
        config_files: Sequence[str] = (),
    ) -> None:
        self._config = mirror_config.read_files(config_files)
        self._folder = folder
        self._table = table
        self._data = data
        self._sync = sync
        self._claimed = False
        """It outlasts the memo in a data folder that is emptied under a running table."""

    @contextmanager
    def open(self, simulated: bool | None) -> Iterator[MirrorCopies]:
        try:
            held = [kind for kind, name in _KINDS.items() if (self._folder / name).is_dir()]
            if simulated is not None:
                self._claim(simulated, held)
            elif not held:
                raise self._not_mounted("holds no copies")
            kind = held[0] if simulated is None else simulated
            folder = self._table_folder(self._folder / _KINDS[kind])
            yield MirrorCopies(folder, kind, self._sync, self._config)
        except OSError as error:
            raise StudtableError(
                f"Cannot use the mirror {self._folder}: {error.strerror or error}. Check that its "
                "disk is mounted and has room, and that the service's user can write there."
            ) from error

    def _claim(self, simulated: bool, held: list[bool]) -> None:
        if (not simulated) in held:
            theirs, ours = ("live", "simulated") if simulated else ("simulated", "live")
            raise StudtableError(
                f"The mirror {self._folder} holds {theirs} records, and {ours} play is never "
                "copied there. Set records.mirror to another folder."
            )
        used_before = named_by(self._data) == self._folder
        if not held:
            self._require_mounted(simulated, used_before or self._claimed)
            (self._folder / _KINDS[simulated]).mkdir(mode=0o700, exist_ok=True)
        self._claimed = True
        if not used_before:
            with suppress(OSError):  # a failing card is no reason to stop copying
                (self._data / _MEMO).touch(mode=0o600)
                (self._data / _MEMO).write_bytes(os.fsencode(self._folder))

    def _require_mounted(self, simulated: bool, used_before: bool) -> None:
        """With its disk away, a mount point is an empty folder on one of the machine's own."""
        if not self._folder.is_dir():
            raise self._not_mounted("is not there")
        own = {
            path.stat().st_dev for path in (self._data, Path("/"), Path("/run")) if path.exists()
        }
        is_trial = simulated or self._folder.is_relative_to(tempfile.gettempdir())
        if self._folder.stat().st_dev in own and (used_before or not is_trial):
            raise self._not_mounted(
                "holds no copies and is not on a disk of its own",
                f" To copy there all the same, make the folder {_KINDS[simulated]} in it.",
            )

    def _not_mounted(self, problem: str, advice: str = "") -> StudtableError:
        return StudtableError(f"The mirror {self._folder} {problem}. Mount its disk.{advice}")

    def _table_folder(self, root: Path) -> Path:
        if self._table is not None:
            safe = re.sub(r"[^A-Za-z0-9_-]", "_", self._table)
            if safe != self._table:
                safe += "." + sha256(self._table.encode()).hexdigest()[:8]
            return root / safe
        tables = sorted(path for path in root.iterdir() if path.is_dir())
        if len(tables) != 1:
            raise StudtableError(
                f"The mirror {self._folder} holds {len(tables)} tables. "
                "Give --config, whose table.id says which to restore."
            )
        return tables[0]
