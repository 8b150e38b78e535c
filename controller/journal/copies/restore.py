"""Rebuild a data folder from the longest sound chain among a table's copies and backups."""

import os
import pwd
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

from controller.errors import StudtableError
from controller.journal.copies.checkpoint import Checkpoint
from controller.journal.copies.place import Copies, Copy
from controller.journal.store import chain, opening, schema
from controller.journal.store.chain import Head, Row
from controller.journal.store.errors import FAILURES, DamagedError, explain
from controller.journal.store.folder import Folder, beside, has_journal, sync_to_disk
from controller.journal.store.reader import Reader
from controller.journal.store.schema import Mark

SERVICE_USER: Final = "studtable"


class Candidate(NamedTuple):
    """A chain that has been checked as far as its checkpoint."""

    name: str
    identity: str
    simulated: bool
    checkpoint: Checkpoint
    rows: Callable[[], Iterable[Row]]
    last_played_ms: int | None
    unusable: int
    """How many records it has beyond the checkpoint: past damage, or with no state to resume."""

    @property
    def length(self) -> tuple[int, int]:
        return self.checkpoint.head.seq, self.checkpoint.turn


def _survey(rows: Iterable[Row], simulated: bool) -> tuple[Head, int | None]:
    """How far a chain is sound, and when it was last played on."""
    head, played_ms = chain.origin(simulated), None
    for row in chain.sound_rows(rows, simulated):
        head, played_ms = row.head, played_ms if row.round is None else row.at_ms
    return head, played_ms


def from_copy(place: str, copies: Copies, copy: Copy) -> Candidate:
    name = f"{place}:{copy.number}"
    sound, played_ms = _survey(copies.rows(copy), copies.simulated)
    checkpoint = copies.checkpoint(copy, sound.seq)
    if checkpoint is None:
        raise StudtableError(
            f"The copy {name} is sound up to record {sound.seq}, with no state to resume from."
        )
    unusable = (copy.end or sound).seq - checkpoint.head.seq
    return Candidate(
        name,
        copy.identity,
        copies.simulated,
        checkpoint,
        lambda: copies.rows(copy),
        played_ms,
        unusable,
    )


def from_journal(reader: Reader) -> Candidate:
    """A backup, or what can still be read of a data folder."""
    if reader.state is None:
        raise StudtableError(f"There is nothing to restore: {reader.path} has no records.")
    sound, played_ms = _survey(reader.rows(), reader.simulated)
    if sound != reader.head:
        raise DamagedError(reader.path, f"its chain breaks after record {sound.seq}")
    checkpoint = Checkpoint.of(reader)
    return Candidate(
        "backup", reader.state.id, reader.simulated, checkpoint, reader.rows, played_ms, 0
    )


def require_no_records(data: Path) -> None:
    try:
        with suppress(DamagedError):
            if not has_journal(data):
                return
    except OSError as error:
        raise explain(data, error) from error
    raise StudtableError(
        f"{data} already holds records, and a restore never replaces any. Stop the table and move "
        "that folder aside, or name an empty one with --data."
    )


def rebuild(data: Path, chosen: Candidate, others: Sequence[Candidate]) -> list[Candidate]:
    """Write the journal whole or not at all. Returns the others that are not a part of it."""
    apart = {other.checkpoint.head for other in others}

    def rows() -> Iterator[Row]:
        ends = {chosen.checkpoint.finished_head, chosen.checkpoint.head}
        for row in chain.sound_rows(chosen.rows(), chosen.simulated):
            apart.discard(row.head)
            ends.discard(row.head)
            yield row
            if not ends:
                return
        raise StudtableError(f"The copy {chosen.name} does not lead to its own state.")

    try:
        folder = Folder(data)
        try:
            require_no_records(data)
            _write(folder, chosen, rows())
        finally:
            folder.release()
    except FAILURES as error:
        raise explain(data, error) from error
    return [other for other in others if other.checkpoint.head in apart]


def _write(folder: Folder, chosen: Candidate, rows: Iterable[Row]) -> None:
    at, simulated = chosen.checkpoint, chosen.simulated
    kept = [chain.seal(at.finished_head, at.finished_state, simulated)] if at.in_round else []
    current = chain.seal(at.head, at.state, simulated, kept[0].seal if kept else b"", restored=1)
    opening.decode_state(folder.journal, current)
    folder.make_private()
    draft = beside(folder.journal, ".new")
    draft.unlink(missing_ok=True)
    try:
        schema.write_file(draft, Mark.of(simulated=simulated, backup=False), rows, current, *kept)
        _give_to_service(folder.path, draft, simulated)
        sync_to_disk(draft)
        draft.rename(folder.journal)
    finally:
        draft.unlink(missing_ok=True)
    sync_to_disk(folder.path)
    sync_to_disk(folder.path.absolute().parent)


def _give_to_service(data: Path, journal: Path, simulated: bool) -> None:
    """What root restores belongs to the folder's owner, or if that is root, to the service."""
    if os.geteuid() != 0:
        return
    owner = data.stat().st_uid, data.stat().st_gid
    if owner[0] == 0 and not simulated:
        with suppress(KeyError):
            user = pwd.getpwnam(SERVICE_USER)
            owner = user.pw_uid, user.pw_gid
    for path in (journal, data):
        os.chown(path, *owner)
