"""Whether a journal still holds all that was copied from it."""

from collections.abc import Iterator
from pathlib import Path

from controller.errors import StudtableError
from controller.journal.audit.books import Fault
from controller.journal.copies.place import Place
from controller.journal.store.chain import Head, sound_rows
from controller.journal.store.reader import Reader


def holds(reader: Reader, end: Head) -> bool:
    return end in (row.head for row in reader.rows(end.seq - 1, end.seq))


def copy_faults(data: Path, place: Place) -> Iterator[Fault]:
    """Compare with the journal's newest copy, or if it has none, with its table's.

    A copy that is out of reach or damaged is no fault of the journal, and raises an error.
    """
    with place.open(None) as copies:
        found = [copy for copy in copies.all() if copy.end]
        with Reader(data, revealed=True) as reader:  # second, so that no copy can be ahead of it
            own = [copy for copy in found if reader.state and copy.identity == reader.state.id]
            if not found:
                return
            copy = (own or found)[-1]
            assert copy.end is not None
            name = f"the copy {place.name}:{copy.number}"
            if not holds(reader, copy.end):
                yield Fault(copy.end.seq, None, f"is in {name}, and not in this journal")
        sound = sum(1 for _ in sound_rows(copies.rows(copy), copies.simulated))
    if sound < copy.end.seq:
        raise StudtableError(f"{name.capitalize()} is damaged after record {sound}.")
