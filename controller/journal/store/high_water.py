"""How far a journal is known to have reached, and what it has lost if it now falls short."""

import os
import sqlite3
import zlib
from pathlib import Path
from typing import Final, NamedTuple

import msgspec

from controller.journal.store import schema
from controller.journal.store.chain import Head, Snapshot
from controller.journal.store.errors import DamagedError
from controller.journal.store.folder import WITNESS, log_bytes
from controller.table.records import RecordsLost

NO_HEAD: Final = Head(0, b"")


class HighWaterMark(NamedTuple):
    """What the witness file holds."""

    head: Head = NO_HEAD
    """A published record. The hash of a later one could give a hidden card away."""
    records: int = 0
    """How many there were, an open round's included."""
    commits: int = 0
    """How many there were, with records or without."""
    file_bytes: int = 0
    """A size that the main file has had on disk. It never shrinks."""


def read_witness(folder: Path) -> HighWaterMark:
    """The last writer's mark. A missing or torn file proves nothing."""
    try:
        line = (folder / WITNESS).read_bytes()
        match line.split():
            case [_, seq]:  # as the first release wrote it
                return HighWaterMark(Head(int(seq), b""))
            case [process, seq, digest, records, commits, size, _]:
                head = Head(int(seq), bytes.fromhex(digest.decode().strip("-")))
                mark = HighWaterMark(head, int(records), int(commits), int(size))
                if line == _line(int(process), mark):
                    return mark
    except (OSError, ValueError):
        pass
    return HighWaterMark()


def write_witness(folder: Path, mark: HighWaterMark, *, sync: bool) -> None:
    """Call this only after the commit that it tells of, so that no power cut leaves it ahead."""
    descriptor = os.open(f"{folder}/{WITNESS}", os.O_CREAT | os.O_WRONLY, 0o600)
    try:
        line = _line(os.getpid(), mark)
        os.write(descriptor, line)
        if os.lseek(descriptor, 0, os.SEEK_END) > len(line):
            os.ftruncate(descriptor, len(line))
        if sync:
            os.fdatasync(descriptor)
    finally:
        os.close(descriptor)


def _line(process: int, mark: HighWaterMark) -> bytes:
    """Of one length, so that it is written in place, in one sector, on a full disk too."""
    seq, digest = mark.head.seq, mark.head.hash.hex().ljust(64, "-").encode()
    text = b"%10d %19d %b %19d %19d %19d" % (process, seq, digest, *mark[1:])
    return b"%b %08x\n" % (text, zlib.crc32(text))


def check_size(path: Path, mark: HighWaterMark) -> None:
    """A log holds the newest pages, so with one, a file that has lost older ones still opens."""
    if log_bytes(path) and path.stat().st_size < mark.file_bytes:
        raise DamagedError(path, "the file has been cut short, or replaced by an older one")


def find_loss(
    db: sqlite3.Connection, path: Path, current: Snapshot, mark: HighWaterMark
) -> RecordsLost | None:
    """What the journal lacks of all that a mark has seen, unless that is on record already."""
    seq, digest = mark.head
    found = db.execute("SELECT hash FROM records WHERE seq = ?", (seq,)).fetchone()
    departs = bool(digest and found and found != (digest,))
    reached, counted = max(seq, mark.records), schema.commit_count(db)
    # A backup counts no commits, since that would tell of the round that it leaves out.
    commits = 0 if current.restored else max(0, mark.commits - counted)
    if not (departs or commits or reached > current.seq):
        return None
    name = f"{mark.commits}:{mark.head}"
    # The count begins again after a restore, so an earlier loss may have had the same name.
    recorded = ((old.source, old.mark, old.reached) for _, old in recorded_losses(db, path))
    if counted > mark.commits and (WITNESS, name, reached) in recorded:
        return None
    return RecordsLost(WITNESS, name, reached, current.seq, commits, departs)


def recorded_losses(db: sqlite3.Connection, path: Path) -> list[tuple[int, RecordsLost]]:
    """Each with its place. They name no card, so those of an open round are given too."""
    rows = db.execute("SELECT seq, CAST(body AS BLOB) FROM records WHERE kind = 'loss'").fetchall()
    try:
        return [(seq, msgspec.json.decode(body or b"", type=RecordsLost)) for seq, body in rows]
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DamagedError(path, f"a record of a loss cannot be read ({error})") from error
