"""The hashes that tie each record to the one before, and the table's state to the last record."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import NamedTuple

from msgspec import json, structs

from controller.table.records import Fact, Note, Record, RoundPlayed


class Head(NamedTuple):
    """A place in the chain: how many records lead up to it, and the hash of the last."""

    seq: int
    hash: bytes

    def __str__(self) -> str:
        return f"{self.seq}:{self.hash.hex()}"


class Row(NamedTuple):
    """A record as it is stored."""

    seq: int
    at_ms: int
    round: int | None
    kind: str
    body: bytes
    hash: bytes

    @property
    def head(self) -> Head:
        return Head(self.seq, self.hash)

    def hash_after(self, previous: bytes) -> bytes:
        return sha256(previous + json.encode(self[:4]) + self.body).digest()

    def follows(self, last: "Head | Row") -> bool:
        return self.seq == last.seq + 1 and self.hash_after(last.hash) == self.hash


class Snapshot(NamedTuple):
    """The table's state as it is stored, sealed to the head of the chain."""

    seq: int
    hash: bytes
    restored: int
    follows: bytes
    """The seal of the last published snapshot, or empty if this one is itself published."""
    body: bytes
    """Empty until the table's first commit."""
    seal: bytes

    def __repr__(self) -> str:
        return "Snapshot(...)"  # so that no log or traceback can name a hidden card

    @property
    def head(self) -> Head:
        return Head(self.seq, self.hash)

    def intact(self, simulated: bool) -> bool:
        return self == seal(self.head, self.body, simulated, self.follows, self.restored)


def origin(simulated: bool) -> Head:
    """Where a chain starts. Simulated records cannot be passed off as live ones."""
    return Head(0, sha256(b"studtable simulated" if simulated else b"studtable live").digest())


def sound_rows(rows: Iterable[Row], simulated: bool) -> Iterator[Row]:
    """The chain from its origin for as far as it holds. Any other row is passed over."""
    last: Head | Row = origin(simulated)
    for row in rows:
        if row.follows(last):
            yield row
            last = row


def extend(head: Head, records: Iterable[Record]) -> list[Row]:
    rows = []
    for record in records:
        kind = str(record.fact.__struct_config__.tag)
        row = Row(head.seq + 1, record.at_ms, record.round, kind, _body(record.fact), b"")
        rows.append(row._replace(hash=row.hash_after(head.hash)))
        head = rows[-1].head
    return rows


def _body(fact: Fact) -> bytes:
    """Most notes have little in them. Without the rest, a page holds three rounds, not two."""
    if isinstance(fact, RoundPlayed):
        fact = structs.replace(fact, timeline=list(map(_without_defaults, fact.timeline)))
    return json.encode(fact)


def _without_defaults(note: Note) -> list[object]:
    """As an array that is read back as the same note."""
    fields, defaults = list(structs.astuple(note)), list(note.__struct_defaults__)
    while defaults and fields[-1] == defaults.pop():
        fields.pop()
    return fields


def seal(
    head: Head, body: bytes, simulated: bool, follows: bytes = b"", restored: int = 0
) -> Snapshot:
    digest = sha256(json.encode((*head, simulated, restored, follows)) + body).digest()
    return Snapshot(*head, restored, follows, body, digest)
