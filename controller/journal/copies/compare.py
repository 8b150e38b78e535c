"""Whether a journal still holds all that was copied from it."""

import sys
from collections.abc import Iterator
from pathlib import Path

from controller.errors import StudtableError
from controller.journal.audit.books import Fault
from controller.journal.copies.checkpoint import Checkpoint
from controller.journal.copies.place import Copies, Copy, Place
from controller.journal.store.chain import sound_rows
from controller.journal.store.reader import Reader
from controller.table.events import CopyDeparted
from controller.table.records import Started


def find_loss(data: Path, place: Place, copies: Copies, copy: Copy) -> CopyDeparted | None:
    """What a copy holds that the journal lacks. None if the journal continues it."""
    if copy.end is None:
        return None
    last = copies.checkpoint(copy, sys.maxsize)
    with Reader(data, revealed=True) as reader:  # second, so that no copy can be ahead of it
        is_own = reader.state is not None and reader.state.id == copy.identity
        reached, found = copy.end.seq, reader.head.seq
        # Another folder's copy may still be growing, and is one loss however far it gets.
        source, mark = f"{place.name}:{copy.number}", copy.key + f":{reached}" * is_own
        if not reader.holds(copy.end):
            return CopyDeparted(source, mark, reached, found, commits=0, departs=reached <= found)
        turns = _turns_lost(reader, last) if last else 0
    return CopyDeparted(source, mark, reached, reached, turns, departs=False) if turns else None


def _turns_lost(reader: Reader, copied: Checkpoint) -> int:
    """Presses that left no record. Play since the next start must not make up for them."""
    start = next(reader.each(Started, after=copied.head.seq), None)
    resumed = start.fact.turn if start else None
    return max(0, copied.turn - (Checkpoint.of(reader).turn if resumed is None else resumed))


def copy_faults(data: Path, place: Place) -> Iterator[Fault]:
    """Compare with the journal's own copies, or if it has none, with its table's newest.

    A copy that is out of reach or damaged is no fault of the journal, and raises an error.
    """
    with place.open(None) as copies:
        found = [copy for copy in copies.all() if copy.end]
        with Reader(data, revealed=True) as reader:
            own = [copy for copy in found if reader.state and copy.identity == reader.state.id]
            recorded = {(loss.source, loss.mark) for _, loss, _ in reader.recorded_losses()}
        continued = None
        for copy in own or found[-1:]:
            if (loss := find_loss(data, place, copies, copy)) is None:
                continued = copy
            elif (loss.source, loss.mark) not in recorded:
                what = "is followed by play that is" if loss.commits else "is"
                problem = f"{what} in the copy {loss.source}, and not in this journal"
                yield Fault(loss.reached, None, problem)
        if continued and continued.end:
            sound = sum(1 for _ in sound_rows(copies.rows(continued), copies.simulated))
            if sound < continued.end.seq:
                name = f"{place.name}:{continued.number}"
                raise StudtableError(f"The copy {name} is damaged after record {sound}.")
