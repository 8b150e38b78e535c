"""Copies in a folder on a second disk.

They are plain files, since SQLite holds a lock of the whole process while it opens one: a disk that
hung there would stop the journal too. None is kept open, so the disk can always be unmounted.
"""

import fcntl
import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Final

from controller.errors import StudtableError
from controller.journal.copies import mirror_lines as lines
from controller.journal.copies.checkpoint import Checkpoint
from controller.journal.copies.place import Copy
from controller.journal.store.chain import Row, origin
from controller.journal.store.folder import JOURNAL, sync_to_disk
from controller.names import CopyPlace

_KINDS: Final = {False: "studtable-live", True: "studtable-simulated"}
"""The folder that makes a disk a mirror, by whether its play is simulated."""
_RECORDS: Final = "records.jsonl"
_ROUND_STATES: Final = "states.jsonl"
_LAST_STATE: Final = "last-state.json"
_COPY_NAME: Final = re.compile(r"([0-9]+)-(\w+)-(\w+)")


def is_mirror(folder: Path) -> bool:
    return any(os.path.isdir(folder / kind) for kind in _KINDS.values())  # noqa: PTH112


class Mirror:
    """With no table named, it reads the only one there."""

    name: CopyPlace = "mirror"

    def __init__(self, folder: Path, table: str | None, data: Path, *, sync: bool = True) -> None:
        self._folder = folder
        self._table = table
        self._data = data
        self._sync = sync
        self._claimed = False
        """It outlasts the memo in a data folder that is emptied under a running table."""

    @contextmanager
    def open(self, simulated: bool | None) -> Iterator["_Copies"]:
        try:
            held = [kind for kind, name in _KINDS.items() if (self._folder / name).is_dir()]
            if simulated is not None:
                self._claim(simulated, held)
            elif not held:
                raise self._not_mounted("holds no copies")
            kind = held[0] if simulated is None else simulated
            yield _Copies(self._table_folder(self._folder / _KINDS[kind]), kind, self._sync)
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
        memo, path = self._data / f"{JOURNAL}.mirror", os.fsencode(self._folder)
        used_before = memo.exists() and memo.read_bytes() == path
        if not held:
            self._require_mounted(simulated, used_before or self._claimed)
            (self._folder / _KINDS[simulated]).mkdir(mode=0o700, exist_ok=True)
        self._claimed = True
        if not used_before:
            with suppress(OSError):  # a failing card is no reason to stop copying
                memo.touch(mode=0o600)
                memo.write_bytes(path)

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


class _Copies:
    def __init__(self, folder: Path, simulated: bool, sync: bool) -> None:
        self._folder = folder
        self.simulated = simulated
        self._sync = sync

    def all(self) -> list[Copy]:
        copies = []
        for path in self._folder.iterdir() if self._folder.exists() else ():
            if (named := _COPY_NAME.fullmatch(path.name)) and (path / _RECORDS).exists():
                with (path / _RECORDS).open("rb") as file:
                    copies.append(Copy(int(named[1]), named[3], named[2], lines.last_head(file)))
        return sorted(copies, key=lambda copy: copy.number)

    def begin(self, key: str, identity: str) -> Copy:
        copy = Copy(max((each.number for each in self.all()), default=0) + 1, key, identity, None)
        folder = self._path(copy)
        for path in (self._folder, folder):
            path.mkdir(mode=0o700, exist_ok=True)
        (folder / _RECORDS).touch(mode=0o600)
        for path in (folder, *folder.parents[:3]):
            self._make_durable(path)
        return copy

    def append(self, copy: Copy, rows: Sequence[Row], checkpoint: Checkpoint | None) -> None:
        folder = self._path(copy)
        with (folder / _RECORDS).open("r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if lines.last_head(file) != copy.end:
                raise StudtableError(f"The copy in {folder} was changed while it was in use.")
            if rows:
                previous = copy.end or origin(self.simulated)
                lines.append(file, lines.of_rows(previous, rows))
                self._make_durable(folder / _RECORDS)
            if checkpoint is not None:
                self._keep(folder, checkpoint, ends_round=any(row.kind == "round" for row in rows))

    def _keep(self, folder: Path, checkpoint: Checkpoint, *, ends_round: bool) -> None:
        line, draft = lines.of_checkpoint(checkpoint), folder / f"{_LAST_STATE}.new"
        draft.touch(mode=0o600)
        draft.write_bytes(line)
        self._make_durable(draft)
        draft.replace(folder / _LAST_STATE)
        self._make_durable(folder)
        if ends_round:  # so that damage costs only the rounds from there on
            (folder / _ROUND_STATES).touch(mode=0o600)
            with (folder / _ROUND_STATES).open("r+b") as file:
                lines.append(file, line)

    def rows(self, copy: Copy) -> Iterator[Row]:
        with (self._path(copy) / _RECORDS).open("rb") as file:
            yield from filter(None, map(lines.read_row, file))

    def checkpoint(self, copy: Copy, upto: int) -> Checkpoint | None:
        for name in (_LAST_STATE, _ROUND_STATES):
            with suppress(FileNotFoundError), (self._path(copy) / name).open("rb") as file:
                if found := lines.last_checkpoint(file, upto):
                    return found
        return None

    def _path(self, copy: Copy) -> Path:
        return self._folder / f"{copy.number}-{copy.identity}-{copy.key}"

    def _make_durable(self, path: Path) -> None:
        if self._sync:
            sync_to_disk(path)
