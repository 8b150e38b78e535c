"""A mirror's files: one JSON object a line, each of which can be checked by itself.

Nothing is ever cut from them. A line that a power cut tore is passed over, and written again.
"""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from typing import BinaryIO, Final

from msgspec import DecodeError, Raw, Struct, json

from controller.journal.copies.checkpoint import Checkpoint
from controller.journal.store.chain import Head, Row

_BLOCK_BYTES: Final = 16 * 1024
_LONGEST_LINE: Final = 8 * 1024 * 1024
"""Far more than any record or state. Anything longer is damage, and is never held in memory."""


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


def forwards(file: BinaryIO) -> Iterator[bytes]:
    return iter(partial(file.readline, _LONGEST_LINE), b"")


def _backwards(file: BinaryIO) -> Iterator[bytes]:
    end = file.seek(0, os.SEEK_END)
    for start in _line_starts(file, end):
        if end - start <= _LONGEST_LINE:
            yield os.pread(file.fileno(), end - start, start)
        end = start


def _line_starts(file: BinaryIO, size: int) -> Iterator[int]:
    """From the last to the first."""
    for offset in reversed(range(0, size, _BLOCK_BYTES)):
        block = os.pread(file.fileno(), min(_BLOCK_BYTES, size - offset), offset)
        found = len(block)
        while (found := block.rfind(b"\n", 0, found)) >= 0:
            yield offset + found + 1
    yield 0
