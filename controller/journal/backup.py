"""Copy a journal, while its table runs or not, as far as the last finished round."""

import os
import re
import sqlite3
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from controller.errors import StudtableError
from controller.files import sync_to_disk
from controller.journal.audit.verify import chain_faults
from controller.journal.store import chain, schema
from controller.journal.store.errors import DamagedError, explain
from controller.journal.store.folder import JOURNAL
from controller.journal.store.reader import Reader
from controller.journal.store.schema import Mark
from controller.progress import track


def back_up(reader: Reader, destination: Path) -> Path:
    """Write a new file, or a new dated file in an existing folder, and return its path.

    Raises `DamagedError` if the chain is broken, since that copy could not be trusted.
    """
    if reader.state is None:
        raise StudtableError(f"There is nothing to back up: {reader.path} has no records yet.")
    dated = f"{_stem(reader)}-{datetime.now(UTC):%Y%m%dT%H%M%S.%fZ}.db"
    try:
        target = destination / dated if destination.is_dir() else destination
        _check_target(reader, target)
        with tempfile.TemporaryDirectory(prefix=".studtable-", dir=target.parent) as draft:
            _copy(reader, Path(draft))
            # Claim the name first, as a rename would replace a file that has appeared meanwhile.
            os.close(os.open(target, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
            Path(draft, JOURNAL).replace(target)
        sync_to_disk(target.parent)
    except (sqlite3.OperationalError, OSError) as error:
        raise explain(destination, error) from error
    return target


def prune(reader: Reader, newest: Path, keep: int) -> tuple[list[Path], list[Path]]:
    """Delete all but this table's few fullest dated backups, and never the one just made.

    Gives those deleted, and those left uncounted because the new one may not hold all they do.
    """
    dated = re.compile(_stem(reader) + r"-\d{8}T\d{6}\.\d{6}Z\.db")
    try:
        lengths = {
            path: _length_within(reader, path)
            for path in sorted(newest.parent.iterdir())
            if path != newest and dated.fullmatch(path.name)
        }
        older = sorted((length, path) for path, length in lengths.items() if length is not None)
        doomed = [path for _, path in older[: max(0, len(older) + 1 - keep)]]
        for path in doomed:
            path.unlink()
    except OSError as error:
        raise explain(newest.parent, error) from error
    return doomed, [path for path, length in lengths.items() if length is None]


def _length_within(reader: Reader, backup: Path) -> int | None:
    """How many records a backup has, if it can be read and the journal has them all."""
    try:
        with Reader(backup) as old:
            head = old.head
    except StudtableError:
        return None
    return head.seq if reader.holds(head) else None


def _stem(reader: Reader) -> str:
    """Tables that share a name and a backup folder are told apart by their random ids."""
    name = reader.table.id if reader.table else "table"
    identity = reader.state.id[:8] if reader.state else ""
    return re.sub(r"[^A-Za-z0-9_-]", "_", f"studtable-{name[:40]}-{identity}")


def _check_target(reader: Reader, target: Path) -> None:
    if os.path.lexists(target):
        raise StudtableError(
            f"{target} already exists, and a backup never replaces a file. "
            "Give a new name, or a folder to get a dated one."
        )
    if not target.parent.is_dir():
        raise StudtableError(f"There is no folder {target.parent}. Create it, or mount its disk.")
    if target.name.startswith(JOURNAL) and target.parent.samefile(reader.path.parent):
        raise StudtableError(f"{target} is a name that the journal uses. Choose another.")


def _copy(reader: Reader, folder: Path) -> None:
    """Copy row by row: the journal's own pages hold an open round's cards, even the free ones."""
    snapshot = chain.seal(reader.head, reader.published.body, reader.simulated, restored=1)
    mark = Mark.of(simulated=reader.simulated, backup=True)
    rows = track(reader.rows(), "Copying the records", reader.head.seq)
    try:
        schema.write_file(folder / JOURNAL, mark, rows, snapshot)
    except sqlite3.IntegrityError as error:
        raise DamagedError(reader.path, f"its records cannot be copied ({error})") from error
    sync_to_disk(folder / JOURNAL)
    with Reader(folder) as copy:
        if fault := next(chain_faults(copy), None):
            raise DamagedError(reader.path, f"its copy fails the check at {fault}")
