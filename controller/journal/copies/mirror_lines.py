"""A mirror's files: one JSON object a line, each of which can be checked by itself.

Nothing is ever cut from them. A line that a power cut tore is passed over, and written again.
"""

import os
from collections.abc import Iterable, Iterator
from typing import BinaryIO, Final

from msgspec import DecodeError, Raw, Struct, json

from controller.journal.copies.checkpoint import Checkpoint
from controller.journal.store.chain import Head, Row

_BLOCK_BYTES: Final = 16 * 1024


class _RecordLine(Struct):
    seq: int
    at_ms: int
    round: int | None
    kind: str
    body: Raw
    previous: str
    hash: str


class _StateLine(Struct):
    seq: int
    checkpoint: bytes


def of_rows(previous: Head, rows: Iterable[Row]) -> bytes:
    lines = []
    for row in rows:
        lines.append(_RecordLine(*row[:4], Raw(row.body), previous.hash.hex(), row.hash.hex()))
        previous = row.head
    return json.Encoder().encode_lines(lines)


def read_row(line: bytes) -> Row | None:
    """None if the line is damaged."""
    try:
        it = json.decode(line, type=_RecordLine)
        row = Row(it.seq, it.at_ms, it.round, it.kind, bytes(it.body), bytes.fromhex(it.hash))
        return row if row.hash_after(bytes.fromhex(it.previous)) == row.hash else None
    except (DecodeError, ValueError):
        return None


def last_head(file: BinaryIO) -> Head | None:
    return next((row.head for row in map(read_row, _backwards(file)) if row), None)


def of_checkpoint(checkpoint: Checkpoint) -> bytes:
    return json.encode(_StateLine(checkpoint.head.seq, checkpoint.pack())) + b"\n"


def last_checkpoint(file: BinaryIO, upto: int) -> Checkpoint | None:
    for line in _backwards(file):
        try:
            found = json.decode(line, type=_StateLine)
        except (DecodeError, ValueError):
            continue
        checkpoint = Checkpoint.unpack(found.checkpoint) if found.seq <= upto else None
        if checkpoint is not None and checkpoint.head.seq <= upto:
            return checkpoint
    return None


def append(file: BinaryIO, lines: bytes) -> None:
    if file.seek(0, os.SEEK_END):
        file.seek(-1, os.SEEK_END)
        if file.read(1) != b"\n":
            lines = b"\n" + lines
    file.write(lines)
    file.flush()


def _backwards(file: BinaryIO) -> Iterator[bytes]:
    end, partial = file.seek(0, os.SEEK_END), b""
    while end:
        start = file.seek(max(0, end - _BLOCK_BYTES))
        partial, *whole = (file.read(end - start) + partial).split(b"\n")
        yield from reversed(whole)
        end = start
    yield partial
