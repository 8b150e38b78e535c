"""What a table can resume from, as it goes into a copy."""

import gzip
import zlib
from typing import Self

import msgspec
from msgspec import Struct

from controller.journal.store import opening
from controller.journal.store.chain import Head
from controller.journal.store.errors import DamagedError
from controller.journal.store.reader import Reader
from controller.table.state import TableState


class _Turn(Struct):
    turn: int = 0


class Checkpoint(Struct, frozen=True, array_like=True):
    """The table's state with no card hidden, and its state when no round was last open."""

    head: Head
    state: bytes
    finished_head: Head
    finished_state: bytes

    @classmethod
    def of(cls, reader: Reader) -> Self:
        if not reader.published.body:
            raise DamagedError(reader.path, "it has no records to copy")
        return cls(reader.head, reader.published.body, reader.finished.head, reader.finished.body)

    @classmethod
    def unpack(cls, packed: bytes) -> Self | None:
        """None if it is damaged."""
        try:
            return msgspec.msgpack.decode(gzip.decompress(packed), type=cls)
        except (OSError, EOFError, zlib.error, msgspec.DecodeError):
            return None

    def pack(self) -> bytes:
        return gzip.compress(msgspec.msgpack.encode(self), compresslevel=3, mtime=0)

    @property
    def in_round(self) -> bool:
        return self.state != self.finished_state

    @property
    def table_state(self) -> TableState:
        return opening.decode_body("in a copy", self.state)

    @property
    def turn(self) -> int:
        """Presses that confirm an order leave no record, so only this tells which is later."""
        return msgspec.json.decode(self.state, type=_Turn).turn
