"""Whether a journal still holds all that was copied from it."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile
from pathlib import Path

from controller.journal.audit.books import Fault
from controller.journal.copies.checkpoint import Checkpoint
from controller.journal.copies.place import Copies, Copy, DamagedCopyError, Place
from controller.journal.store.chain import Row, sound_rows
from controller.journal.store.reader import Reader
from controller.money import whole_cents
from controller.names import MAIN
from controller.progress import track
from controller.table.events import CopyAhead, CopyDeparted
from controller.table.records import Started


def comparable(copies: Copies, found: Sequence[Copy], identity: str) -> list[Copy]:
    """Every copy but those of later folders that never played, such as a card not yet restored."""
    first = next((n for n, copy in enumerate(found) if copy.identity == identity), len(found))
    later = [copy for copy in found[first:] if copy.identity == identity or _has_play(copies, copy)]
    return [*found[:first], *later]


def _has_play(copies: Copies, copy: Copy) -> bool:
    return any(row.round is not None for row in copies.rows(copy))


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
        elif last is None:
            ahead = CopyAhead(end.seq, None, False) if _has_play(copies, copy) else None
        elif turns or not reader.holds(last.head):
            ahead = None if _only_waited(reader, last, copies.rows(copy)) else _ahead(last)
    return CopyDeparted(source, mark, end.seq, found, turns, departs, ahead)


def _recorded_mark(reader: Reader, source: str, copy: Copy, reached: int) -> str | None:
    """A loss is not new because damage has since made its copy shorter."""
    for _, loss, _ in reader.recorded_losses():
        is_same = loss.source == source and loss.mark.partition(":")[0] == copy.key
        if is_same and loss.reached >= reached:
            return loss.mark
    return None


def _only_waited(reader: Reader, last: Checkpoint, rows: Iterable[Row]) -> bool:
    """Whether it is the copy of a table that waited to be restored, and played no round."""
    if not last.table_state.copy_ahead:
        return False
    played = max((row.head for row in rows if row.kind == "round"), default=None)
    return played is None or reader.holds(played)


def _ahead(last: Checkpoint) -> CopyAhead:
    state = last.table_state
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
    """Compare with the journal's own copies and any since, or else with all of its table's.

    A copy that is out of reach or damaged is no fault of the journal, and raises an error.
    """
    with place.open(None) as copies:
        found = [each for each in copies.all() if each.end or copies.checkpoint(each, sys.maxsize)]
        with Reader(data, revealed=True) as reader:
            identity = reader.state.id if reader.state else ""
            recorded = {(loss.source, loss.mark) for _, loss, _ in reader.recorded_losses()}
        continued = None
        since = dropwhile(lambda copy: copy.identity != identity, found)
        for copy in comparable(copies, list(since), identity) or found:
            if (loss := find_loss(data, place, copies, copy)) is None:
                continued = copy
            elif (loss.source, loss.mark) not in recorded and not _lacks_no_play(
                data, copies, copy
            ):
                what = "is followed by play that is" if loss.commits else "is"
                problem = f"{what} in the copy {loss.source}, and not in this journal"
                yield Fault(loss.reached, None, problem)
        if continued:
            _require_whole(f"{place.name}:{continued.number}", copies, continued)


def _lacks_no_play(data: Path, copies: Copies, copy: Copy) -> bool:
    last = copies.checkpoint(copy, sys.maxsize)
    with Reader(data, revealed=True) as reader:
        return last is not None and _only_waited(reader, last, copies.rows(copy))


def _require_whole(name: str, copies: Copies, copy: Copy) -> None:
    if (last := copies.checkpoint(copy, sys.maxsize)) is None:
        raise DamagedCopyError(f"The copy {name} has no state to resume from.")
    end = max(copy.end or last.head, last.head).seq
    rows = track(copies.rows(copy), f"Checking {name}", end)
    if (sound := sum(1 for _ in sound_rows(rows, copies.simulated))) < end:
        raise DamagedCopyError(f"The copy {name} is damaged after record {sound}.")
