"""What the journal's files and the mirror really hold, as the referee reads them."""

import json
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Final, NamedTuple

from controller.errors import StudtableError
from controller.journal.copies.place import Copies, Copy, Place
from controller.journal.copies.restore import from_copy, rebuild
from controller.journal.store.folder import JOURNAL
from hw_sim.soak.referee.violation import ViolationError

_Row = tuple[Any, ...]
_RECORDS: Final = "SELECT seq, at_ms, round, kind, CAST(body AS BLOB), hash FROM records"
_STATES: Final = "SELECT seq, hash, CAST(body AS BLOB) FROM state ORDER BY slot"


class ChainPoint(NamedTuple):
    """A state, and the last record before it."""

    seq: int
    hash: bytes
    state: bytes

    @property
    def turn(self) -> int:
        return int(json.loads(self.state).get("turn", 0))


class Contents(NamedTuple):
    """Each part is empty if it cannot be read."""

    states: list[ChainPoint]
    last: list[_Row]
    records: list[_Row]

    @property
    def public(self) -> ChainPoint:
        """How far a copy should go: all the way, unless a card is hidden."""
        current = json.loads(self.states[0].state)["rounds"].get("current")
        return self.states[-1 if current and not current.get("revealed") else 0]

    @property
    def has_dealt(self) -> bool:
        rounds = json.loads(self.states[0].state)["rounds"]
        return bool(rounds.get("finished") or rounds.get("current"))

    def ends_as(self, other: "Contents") -> bool:
        return (self.states, self.last) == (other.states, other.last)

    def reaches(self, point: ChainPoint) -> bool:
        ends = {(row[0], row[-1]) for row in self.records}
        return point[:2] in ends and bool(self.states) and self.states[0].turn >= point.turn


def read_contents(data: Path) -> Contents:
    def read(query: str) -> list[_Row]:
        with suppress(sqlite3.Error, UnicodeDecodeError, MemoryError):
            return db.execute(query).fetchall()
        return []

    if not (data / JOURNAL).exists():
        return Contents([], [], [])
    with closing(sqlite3.connect(f"{(data / JOURNAL).as_uri()}?mode=ro", uri=True)) as db:
        return Contents(
            [ChainPoint(*row) for row in read(_STATES)],
            read(f"{_RECORDS} ORDER BY seq DESC LIMIT 1"),
            read(f"{_RECORDS} ORDER BY seq"),
        )


class CopyChecker:
    def __init__(self) -> None:
        self._seen: dict[int, list[_Row]] = {}

    def allow_for_damage(self) -> None:
        self._seen = {}

    def check(self, journal: Contents, mirror: Place, scratch: Path) -> None:
        """One copy restores to the journal less its hidden cards, and none has lost a record."""
        public = journal.public
        with mirror.open(None) as copies:
            now = {copy.number: [tuple(row) for row in copies.rows(copy)] for copy in copies.all()}
            restored = (_restored(copies, copy, scratch) for copy in reversed(copies.all()))
            wanted = (journal.records[: public.seq], [public])
            if not any((each.records, each.states[:1]) == wanted for each in restored):
                message = f"the mirror is shown as good, and no copy restores record {public.seq}"
                raise ViolationError("copy", message)
        for number, rows in self._seen.items():
            if now.get(number, [])[: len(rows)] != rows:
                raise ViolationError("copy", f"copy {number} no longer has all that it had")
        self._seen = now


def _restored(copies: Copies, copy: Copy, scratch: Path) -> Contents:
    shutil.rmtree(scratch, ignore_errors=True)
    with suppress(StudtableError):
        rebuild(scratch, from_copy("mirror", copies, copy), ())
    return read_contents(scratch)
