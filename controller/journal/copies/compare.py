"""Whether a journal still holds all that was copied from it."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from controller.journal.audit.books import Fault
from controller.journal.copies.checkpoint import Checkpoint
from controller.journal.copies.place import Copies, Copy, DamagedCopyError, Place
from controller.journal.store.chain import Row, sound_rows
from controller.journal.store.reader import Reader
from controller.money import whole_cents
from controller.names import MAIN
from controller.table.events import CopyAhead, CopyDeparted
from controller.table.records import Started


def find_loss(data: Path, place: Place, copies: Copies, copy: Copy) -> CopyDeparted | None:
    """What a copy holds that the journal lacks. None if the journal continues it."""
    last = copies.checkpoint(copy, sys.maxsize)
    # If its last records are damaged, its state still tells how far they went.
    end = max(filter(None, [copy.end, last.head if last else None]), default=None)
    if end is None:
        return None
    with Reader(data, revealed=True) as reader:  # second, so that no copy can be ahead of it
        is_own = reader.state is not None and reader.state.id == copy.identity
        # Another folder's copy may still be growing, and is one loss however far it gets.
        source, mark = f"{place.name}:{copy.number}", copy.key + f":{end.seq}" * is_own
        if reader.holds(end):
            found, turns = end.seq, turns_lost(reader, last) if last else 0
            if not turns:
                return None
        else:
            found, turns = reader.head.seq, 0
        departs = not turns and end.seq <= found
        ahead = None
        if recorded := _recorded_mark(reader, source, copy, end.seq if is_own else 0):
            mark = recorded
        elif last and (turns or not reader.holds(last.head)):
            ahead = _ahead(reader, last, copies.rows(copy))
    return CopyDeparted(source, mark, end.seq, found, turns, departs, ahead)


def _recorded_mark(reader: Reader, source: str, copy: Copy, reached: int) -> str | None:
    """A loss is not new because damage has since made its copy shorter."""
    for _, loss, _ in reader.recorded_losses():
        is_same = loss.source == source and loss.mark.partition(":")[0] == copy.key
        if is_same and loss.reached >= reached:
            return loss.mark
    return None


def _ahead(reader: Reader, last: Checkpoint, rows: Iterable[Row]) -> CopyAhead | None:
    """None for the copy of a table that only waited to be restored, and played no round."""
    state = last.table_state
    if state.copy_ahead:
        played = max((row.head for row in rows if row.kind == "round"), default=None)
        if played is None or reader.holds(played):
            return None
    jackpot = state.jackpot
    own = {name: balances.meter for name, balances in jackpot.own.items()}
    meter = (jackpot.pool_meters if jackpot.linked else own).get(MAIN)
    reading = whole_cents(meter) if meter is not None and state.game.jackpot.enabled else None
    return CopyAhead(last.head.seq, reading, jackpot.linked)


def turns_lost(reader: Reader, copied: Checkpoint) -> int:
    """Presses that left no record. Play since the next start must not make up for them."""
    start = next(reader.each(Started, after=copied.head.seq), None)
    resumed = start.fact.turn if start else None
    return max(0, copied.turn - (Checkpoint.of(reader).turn if resumed is None else resumed))


def copy_faults(data: Path, place: Place) -> Iterator[Fault]:
    """Compare with the journal's own copies, or if it has none, with its table's newest.

    A copy that is out of reach or damaged is no fault of the journal, and raises an error.
    """
    with place.open(None) as copies:
        found = [each for each in copies.all() if each.end or copies.checkpoint(each, sys.maxsize)]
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
                raise DamagedCopyError(f"The copy {name} is damaged after record {sound}.")
