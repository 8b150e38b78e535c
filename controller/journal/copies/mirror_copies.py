"""One table's copies in a mirror: a folder for each, with its records, states and config."""

import errno
import fcntl
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from controller.errors import StudtableError
from controller.files import replace_file, sync_to_disk
from controller.journal.copies import mirror_config
from controller.journal.copies import mirror_lines as lines
from controller.journal.copies.checkpoint import Checkpoint
from controller.journal.copies.mirror_check import ReadBack
from controller.journal.copies.place import Copy
from controller.journal.store.chain import Head, Row, origin

_RECORDS: Final = "records.jsonl"
_ROUND_STATES: Final = "states.jsonl"
_LAST_STATE: Final = "last-state.json"
_COPY_NAME: Final = re.compile(r"([0-9]+)-(\w+)-(\w+)")


class MirrorCopies:
    def __init__(
        self, folder: Path, simulated: bool, sync: bool, config: mirror_config.Files
    ) -> None:
        self._folder = folder
        self.simulated = simulated
        self._sync = sync
        self._config = config
        self._left_as: object = None
        """How the files stood after the last write. If that changes, they are read back anew."""
        self._read_back: ReadBack | None = None
        self._last_state = b""

    def all(self) -> list[Copy]:
        paths = self._folder.iterdir() if self._folder.exists() else ()
        copies = [
            Copy(int(named[1]), named[3], named[2], _last_head(path))
            for path in paths
            if (named := _COPY_NAME.fullmatch(path.name)) and path.is_dir()
        ]
        return sorted(copies, key=lambda copy: copy.number)

    def begin(self, key: str, identity: str) -> Copy:
        copy = Copy(max((each.number for each in self.all()), default=0) + 1, key, identity, None)
        folder = self._path(copy)
        for path in (self._folder, folder):
            path.mkdir(mode=0o700, exist_ok=True)
        self._make_durable(folder, *folder.parents[:3])
        return copy

    def append(self, copy: Copy, rows: Sequence[Row], checkpoint: Checkpoint | None) -> None:
        folder = self._path(copy)
        if not (folder / _RECORDS).exists():
            (folder / _RECORDS).touch(mode=0o600)
        with (folder / _RECORDS).open("r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if lines.last_head(file) != copy.end:
                raise StudtableError(f"The copy in {folder} was changed while it was in use.")
            if _stamps(folder) != self._left_as:
                self._read_back = None
            if rows:
                lines.append(file, lines.of_rows(copy.end or origin(self.simulated), rows))
                self._make_durable(folder / _RECORDS)
            if checkpoint is not None:
                self._last_state = lines.of_checkpoint(checkpoint)
                self._write_last_state(folder)
                if any(row.kind == "round" for row in rows):
                    self._add_round_state(folder)
            self._left_as = _stamps(folder)

    def read_back(self, copy: Copy) -> bool:
        folder, start = self._path(copy), origin(self.simulated)
        self._read_back = self._read_back or ReadBack(folder / _RECORDS, start)
        if self._read_back.is_due:
            self._mend_small_files(folder)
            self._read_back.step(copy.end or start)
        return self._read_back.passed

    def _mend_small_files(self, folder: Path) -> None:
        """Unlike the records, these can simply be written again."""
        found = b""
        with _unless_unreadable(), (folder / _LAST_STATE).open("rb") as file:
            found = file.read(len(self._last_state) + 1)
        if found != self._last_state:
            self._write_last_state(folder)
            self._left_as = _stamps(folder)
        self._make_durable(*mirror_config.keep(folder, self._config))

    def _write_last_state(self, folder: Path) -> None:
        replace_file(folder / _LAST_STATE, self._last_state, sync=self._sync)

    def _add_round_state(self, folder: Path) -> None:
        """So that damage costs only the rounds from there on."""
        (folder / _ROUND_STATES).touch(mode=0o600)
        with (folder / _ROUND_STATES).open("r+b") as file:
            lines.append(file, self._last_state)

    def rows(self, copy: Copy) -> Iterator[Row]:
        with _unless_unreadable(), (self._path(copy) / _RECORDS).open("rb") as file:
            yield from filter(None, map(lines.read_row, lines.forwards(file)))

    def checkpoint(self, copy: Copy, upto: int) -> Checkpoint | None:
        for name in (_LAST_STATE, _ROUND_STATES):
            with _unless_unreadable(), (self._path(copy) / name).open("rb") as file:
                if found := lines.last_checkpoint(file, upto):
                    return found
        return None

    def config_folder(self, copy: Copy) -> Path | None:
        folder = self._path(copy) / mirror_config.FOLDER
        return folder if folder.is_dir() else None

    def _path(self, copy: Copy) -> Path:
        return self._folder / f"{copy.number}-{copy.identity}-{copy.key}"

    def _make_durable(self, *paths: Path) -> None:
        for path in paths if self._sync else ():
            sync_to_disk(path)


def _last_head(folder: Path) -> Head | None:
    try:
        with (folder / _RECORDS).open("rb") as file:
            return lines.last_head(file)
    except FileNotFoundError:
        return None


def _stamps(folder: Path) -> list[tuple[Path, int, int]]:
    paths = [folder / _RECORDS, folder / _LAST_STATE]
    found = {path: path.stat() for path in paths if path.exists()}
    return [(path, each.st_size, each.st_ctime_ns) for path, each in found.items()]


@contextmanager
def _unless_unreadable() -> Iterator[None]:
    """A lost file or a bad sector ends what can be read there, and spoils nothing else."""
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOENT, errno.EIO):
            raise
