"""Look into a journal without changing it, and refuse one that cannot be trusted.

Nothing here opens the file except through SQLite: closing any other descriptor on it would drop
the locks of every connection in this process.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from controller import __version__
from controller.errors import StudtableError
from controller.journal.legacy import format_1
from controller.journal.store import schema
from controller.journal.store.chain import Row, Snapshot, origin
from controller.journal.store.errors import DamagedError, blames_disk
from controller.journal.store.folder import log_bytes
from controller.journal.store.schema import Mark
from controller.table.state import TableState


def uri(path: Path, options: str) -> str:
    return f"{path.absolute().as_uri()}?{options}"


def _connect(path: Path, options: str) -> sqlite3.Connection:
    return sqlite3.connect(uri(path, options), uri=True, isolation_level=None)


def read_mark(path: Path) -> Mark:
    """Read the file's own header, leaving its log and its folder untouched."""
    if not path.stat().st_size:
        raise DamagedError(path, "the file is empty")
    with closing(_connect(path, "mode=ro&immutable=1")) as db:
        # In the middle of a checkpoint the header counts pages that are still in the log.
        db.execute("PRAGMA writable_schema = ON")
        (application_id,) = db.execute("PRAGMA application_id").fetchone()
    try:
        return Mark(application_id)
    except ValueError:
        raise DamagedError(path, "the file is not marked as a studtable journal") from None


def connect_read_only(path: Path, mark: Mark) -> sqlite3.Connection:
    """Connect to a journal of a format that this release knows."""
    if mark.backup and log_bytes(path):  # that log belongs to the file that the backup replaced
        return _known_format(path, "mode=ro&immutable=1")
    try:
        return _known_format(path, "mode=ro")
    except sqlite3.Error as error:
        if log_bytes(path) or not blames_disk(error):
            raise
    # SQLite has nowhere to index a log, but with no log the file alone is the whole journal.
    return _known_format(path, "mode=ro&immutable=1")


def _known_format(path: Path, options: str) -> sqlite3.Connection:
    db = _connect(path, options)
    try:
        version = schema.stored_format(db)
        if version < 1:
            raise DamagedError(path, "it has no format version")
        if version > schema.latest_format():
            raise StudtableError(
                f"The journal {path} is in format {version}, which is newer than studtable "
                f"{__version__} can read (format {schema.latest_format()}). Upgrade studtable."
            )
    except BaseException:
        db.close()
        raise
    return db


def read_snapshots(db: sqlite3.Connection, path: Path, mark: Mark) -> tuple[Snapshot, Snapshot]:
    """The current state and the last published one, which are the same between rounds."""
    slots = {slot: Snapshot(*columns) for slot, *columns in db.execute(schema.SELECT_STATE)}
    if not all(snapshot.intact(mark.simulated) for snapshot in slots.values()):
        raise DamagedError(path, "the table's state does not match its seal")
    current = slots.pop(1, None)
    if current is None:
        raise DamagedError(path, "the table's state is missing")
    if {slot: kept.seal for slot, kept in slots.items()} != (
        {2: current.follows} if current.follows else {}
    ):
        raise DamagedError(path, "the state kept from before the open round is not the one sealed")
    return current, slots.get(2, current)


def decode_state(path: Path, snapshot: Snapshot) -> TableState | None:
    return decode_body(path, snapshot.body) if snapshot.body else None


def decode_body(path: Path | str, body: bytes) -> TableState:
    try:
        with suppress(msgspec.ValidationError):
            return msgspec.json.decode(body, type=TableState)
        return format_1.read_state(body)
    except msgspec.DecodeError:
        # The decoder's own message may quote a hidden card.
        raise DamagedError(path, "the table's state is not in a form that can be read") from None


def check_end(db: sqlite3.Connection, path: Path, mark: Mark, current: Snapshot) -> None:
    """Check that the file is whole and ends where the state says, at a cost that never grows."""
    (size,) = db.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()
    if path.stat().st_size + log_bytes(path) < size:
        raise DamagedError(path, "the file has been cut short")
    rows = [Row(*row) for row in db.execute(f"{schema.SELECT_ROWS} ORDER BY seq DESC LIMIT 2")]
    last, before, *_ = [row.head for row in rows] + [origin(mark.simulated)] * 2
    if last != current.head or (rows and rows[0].hash_after(before.hash) != last.hash):
        raise DamagedError(path, "its last record is not the one sealed with the table's state")
