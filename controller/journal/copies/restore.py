"""Rebuild a data folder from the longest sound chain among a table's copies and backups."""

import os
import pwd
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

import msgspec

from controller.errors import StudtableError
from controller.files import sync_to_disk
from controller.journal.copies.checkpoint import Checkpoint
from controller.journal.copies.compare import turns_lost
from controller.journal.copies.mirror_copies import MirrorCopies
from controller.journal.copies.place import Copies, Copy
from controller.journal.store import chain, opening, schema
from controller.journal.store.chain import Head, Row
from controller.journal.store.errors import FAILURES, DamagedError, explain
from controller.journal.store.folder import Folder, beside, has_journal
from controller.journal.store.reader import Reader
from controller.journal.store.schema import Mark
from controller.progress import track
from controller.table.records import RecordsLost, RoundPlayed

SERVICE_USER: Final = "studtable"


class Survey(NamedTuple):
    """What one pass finds out about a chain, as far as it is sound."""

    head: Head
    last_round: Head | None
    last_played_ms: int | None
    given_up: dict[str, int]
    """The copies whose loss it recorded and then played on from: how far each went, by key."""


class Candidate(NamedTuple):
    """A chain that has been checked as far as its checkpoint."""

    name: str
    identity: str
    simulated: bool
    checkpoint: Checkpoint
    rows: Callable[[], Iterable[Row]]
    survey: Survey
    key: str = ""
    unusable: int = 0
    """How many records it has beyond the checkpoint: past damage, or with no state to resume."""
    config: Path | None = None

    @property
    def length(self) -> tuple[int, ...]:
        """Rounds count first, since a table that only waits to be restored makes records too."""
        at, state = self.checkpoint, self.checkpoint.table_state
        return state.rounds.finished, at.in_round, not state.copy_ahead, at.head.seq, at.turn

    @property
    def worth_keeping(self) -> Head:
        """Its last record that matters. Those of a table that waited to be restored do not."""
        waited = self.checkpoint.table_state.copy_ahead is not None
        return (waited and self.survey.last_round) or self.checkpoint.head

    def supersedes(self, other: "Candidate") -> bool:
        """A supervisor gave the other up as it now stands, and play went on here instead."""
        if self.survey.given_up.get(other.key, 0) < other.checkpoint.head.seq:
            return False
        return self.checkpoint.table_state.copy_ahead is None


def _survey(rows: Iterable[Row], simulated: bool) -> Survey:
    head, last_round, played_ms = chain.origin(simulated), None, None
    lost: dict[str, int] = {}
    given_up: dict[str, int] = {}
    for row in chain.sound_rows(rows, simulated):
        head = row.head
        if row.kind == "loss":
            loss = msgspec.json.decode(row.body, type=RecordsLost)
            lost[loss.mark.partition(":")[0]] = loss.reached
        elif row.round is not None:
            played_ms = row.at_ms
            last_round = head if row.kind == "round" else last_round
            given_up |= lost
    return Survey(head, last_round, played_ms, given_up)


def from_copy(place: str, copies: Copies, copy: Copy) -> Candidate:
    name = f"{place}:{copy.number}"
    rows = track(copies.rows(copy), f"Checking {name}", copy.end.seq if copy.end else 0)
    survey = _survey(rows, copies.simulated)
    checkpoint = copies.checkpoint(copy, survey.head.seq)
    if checkpoint is None:
        raise StudtableError(
            f"The copy {name} is sound up to record {survey.head.seq}, "
            "with no state to resume from."
        )
    last = copies.checkpoint(copy, sys.maxsize) or checkpoint
    return Candidate(
        name,
        copy.identity,
        copies.simulated,
        checkpoint,
        lambda: copies.rows(copy),
        survey,
        key=copy.key,
        unusable=max(copy.end or survey.head, last.head).seq - checkpoint.head.seq,
        config=copies.config_folder(copy) if isinstance(copies, MirrorCopies) else None,
    )


def from_journal(reader: Reader) -> Candidate:
    """A backup, or what can still be read of a data folder."""
    if reader.state is None:
        raise StudtableError(f"There is nothing to restore: {reader.path} has no records.")
    survey = _survey(track(reader.rows(), "Checking the backup", reader.head.seq), reader.simulated)
    if survey.head != reader.head:
        raise DamagedError(reader.path, f"its chain breaks after record {survey.head.seq}")
    checkpoint = Checkpoint.of(reader)
    return Candidate("backup", reader.state.id, reader.simulated, checkpoint, reader.rows, survey)


def choose(found: Sequence[Candidate]) -> Candidate:
    """The longest, unless the table has since given that history up for another."""
    chosen = max(found, key=lambda each: (each.length, bool(each.key)))
    for _ in found:
        if later := [each for each in found if each.supersedes(chosen)]:
            chosen = max(later, key=lambda each: each.length)
    return chosen


def require_restorable(data: Path) -> None:
    """The folder must have no records, unless its table has said that some are missing."""
    try:
        with suppress(DamagedError):
            if not has_journal(data):
                return
            with Reader(data, revealed=True) as reader:
                if reader.state and reader.state.copy_ahead:
                    return
    except OSError as error:
        raise explain(data, error) from error
    raise StudtableError(
        f"{data} already holds records, and a restore never replaces any. Stop the table and move "
        "that folder aside, or name an empty one with --data."
    )


def _last_round_in(data: Path, chosen: Candidate) -> Head | None:
    """The last finished round of a folder that is to be replaced, which must not be lost."""
    if not has_journal(data):
        return None
    with Reader(data, revealed=True) as reader:
        if reader.holds(chosen.checkpoint.head) and not turns_lost(reader, chosen.checkpoint):
            raise StudtableError(
                f"{data} already holds all that can be restored from {chosen.name}. Name another "
                "copy with --copy, or have a supervisor accept the loss at the table."
            )
        played = reader.last(RoundPlayed)
    return Head(played.seq, played.hash) if played else None


def rebuild(data: Path, chosen: Candidate, others: Sequence[Candidate]) -> list[Candidate]:
    """Write the journal whole or not at all. Returns the others that are not a part of it."""
    apart = {other.worth_keeping for other in others}

    def rows(last_round: Head | None) -> Iterator[Row]:
        ends = {chosen.checkpoint.finished_head, chosen.checkpoint.head}
        copied = track(chosen.rows(), "Restoring", chosen.checkpoint.head.seq)
        for row in chain.sound_rows(copied, chosen.simulated):
            apart.discard(row.head)
            ends.discard(row.head)
            last_round = None if row.head == last_round else last_round
            yield row
            if not ends:
                break
        if ends:
            raise StudtableError(f"The copy {chosen.name} does not lead to its own state.")
        if last_round:
            raise StudtableError(
                f"{data} holds rounds that {chosen.name} lacks, and a restore never replaces any. "
                "Have a supervisor accept the loss at the table, or move that folder aside."
            )

    try:
        folder = Folder(data)
        try:
            require_restorable(data)
            _write(folder, chosen, rows(_last_round_in(data, chosen)))
        finally:
            folder.release()
    except FAILURES as error:
        raise explain(data, error) from error
    return [other for other in others if other.worth_keeping in apart]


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
        if folder.journal.exists():
            folder.give_up_journal(f"{at.head.seq}-{folder.journal.stat().st_mtime_ns}")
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
