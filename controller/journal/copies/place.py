"""What the copier and `restore` need of a mirror or a server."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol, runtime_checkable

from controller.errors import StudtableError
from controller.journal.copies.checkpoint import Checkpoint
from controller.journal.store.chain import Head, Row
from controller.names import CopyPlace


class Copy(NamedTuple):
    """One chain of one table, from its first record."""

    number: int
    key: str
    identity: str
    end: Head | None
    """None while it has no records."""


class Copies(Protocol):
    """One table's copies in a place that is open. A failure is a `StudtableError`."""

    @property
    def simulated(self) -> bool: ...

    def all(self) -> list[Copy]:
        """Oldest first."""

    def begin(self, key: str, identity: str) -> Copy: ...

    def append(self, copy: Copy, rows: Sequence[Row], checkpoint: Checkpoint | None) -> None:
        """Add durably to a copy, and fail if it no longer ends where it did."""

    def rows(self, copy: Copy) -> Iterator[Row]:
        """Unchecked, in the order in which they were added."""

    def checkpoint(self, copy: Copy, upto: int) -> Checkpoint | None:
        """The latest one that is sound, at or before a record."""


class DamagedCopyError(StudtableError):
    """A copy would not restore whole, and adding to it cannot mend that."""


@runtime_checkable
class ReadsBack(Protocol):
    """Copies that nobody else looks after, as a database server does its own."""

    def read_back(self, copy: Copy) -> bool:
        """Check a little more of a copy. True once all of it has been found sound."""


class Place(Protocol):
    @property
    def name(self) -> CopyPlace: ...

    def open(self, simulated: bool | None) -> AbstractContextManager[Copies]:
        """Open it for a live or a simulated table to write, or with None only to read."""
