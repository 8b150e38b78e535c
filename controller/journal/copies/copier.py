"""Keeps one copy of the journal up to date, from threads that the table never waits for."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Final, Protocol

from msgspec import structs

from controller.errors import StudtableError
from controller.journal.copies.checkpoint import Checkpoint
from controller.journal.copies.compare import comparable, find_loss
from controller.journal.copies.place import Copies, Copy, DamagedCopyError, Place, ReadsBack
from controller.journal.store.chain import Head, Row, origin
from controller.journal.store.errors import DamagedError
from controller.journal.store.reader import Reader
from controller.table.events import CopyStatus, Event
from controller.table.records import Record
from controller.table.view import View

log = logging.getLogger(__name__)

BEHIND_S: Final = 3.0
"""A copy is behind once it fails, or something has waited this long to go into it."""
GAP_S: Final = 0.2
"""The least time between two writes. A burst of commits becomes one."""
PROBE_S: Final = 5.0
"""How often an idle copier makes sure that its copy is still there."""
RETRY_S: Final = 2.0
_BATCH: Final = 256


class CopiedTable(Protocol):
    """What a copier needs of a `Runtime`."""

    @property
    def table_id(self) -> str: ...
    @property
    def commits(self) -> int: ...
    def submit(self, event: Event) -> None: ...
    def watch(self, watcher: Callable[[View, Sequence[Record]], None]) -> None: ...


class Copier:
    """Retries for ever. What it copies it reads from the journal, which withholds hidden cards.

    Unless it `starts_afresh`, a table that finds only another folder's copy under its name has
    lost its records.
    """

    def __init__(
        self, table: CopiedTable, data: Path, place: Place, *, simulated: bool, starts_afresh: bool
    ) -> None:
        self._table = table
        self._data = data
        self._place = place
        self._simulated = simulated
        self._starts_afresh = starts_afresh
        self._commits = table.commits
        self._compared = starts_afresh
        self._replacing = False
        """A damaged copy has been given up, and the new one has yet to be found sound."""

        self._changed = threading.Condition()  # guards the fields below
        self._waiting_since: float | None = time.monotonic()  # of commits not yet taken up
        self._working_since: float | None = None  # of those being copied, or of a probe
        self._progress = 0  # counts writes and failures
        self._trouble: str | None = None
        self._behind: bool | None = None  # as the table was last told
        self._hurry = False
        self._closed = False

        table.watch(self._table_changed)
        self._thread = threading.Thread(target=self._keep_copying, name="copier", daemon=True)
        self._thread.start()
        # A thread that hangs on a disk cannot say so itself.
        threading.Thread(target=self._keep_time, name="copier-lag", daemon=True).start()

    def wait_idle(self) -> None:
        """Wait until the table has been told that the copy is behind, or all is copied."""
        with self._changed:
            if not self._behind and self._oldest() is not None:
                self._hurry = True
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._behind or self._oldest() is None)

    def drain(self, limit_s: float) -> None:
        """Copy all that is committed, for as long as that makes progress."""
        deadline = time.monotonic() + limit_s
        with self._changed:
            self._waiting_since = self._waiting_since or time.monotonic()
            self._trouble, self._hurry = None, True
            self._changed.notify_all()
            while self._oldest() is not None and not self._trouble:
                if not self._await_progress(min(BEHIND_S, deadline - time.monotonic())):
                    log.warning("The records' copy on the %s is incomplete", self._place.name)
                    return

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join(timeout=0.5)

    def _await_progress(self, timeout_s: float) -> bool:
        before = self._progress
        return self._changed.wait_for(lambda: self._progress != before, timeout_s)

    def _table_changed(self, view: View, _records: Sequence[Record]) -> None:
        commits, self._commits = self._commits, self._table.commits
        if commits != self._commits and (view.round is None or view.revealed):
            with self._changed:
                if self._waiting_since is None:
                    self._waiting_since = time.monotonic()
                    self._changed.notify_all()

    def _oldest(self) -> float | None:
        return self._working_since or self._waiting_since

    def _keep_time(self) -> None:
        with self._changed:
            while not self._closed:
                oldest = self._oldest()
                if oldest is None or self._behind:
                    self._changed.wait()
                elif (left_s := oldest + BEHIND_S - time.monotonic()) > 0:
                    self._changed.wait(left_s)
                else:
                    log.warning("The records' copy on the %s is behind", self._place.name)
                    self._tell(behind=True)

    def _tell(self, *, behind: bool) -> None:
        if behind != self._behind and not self._closed:
            if self._behind:
                log.info("The records' copy on the %s has caught up", self._place.name)
            self._behind = behind
            self._table.submit(CopyStatus(self._place.name, not behind, self._compared))
        self._changed.notify_all()

    def _keep_copying(self) -> None:
        logged = None
        while not self._closed:
            try:
                with self._place.open(self._simulated) as copies:
                    self._follow_or_replace(copies, self._choose(copies))
                return
            except StudtableError as error:
                trouble = str(error)
            except Exception as error:
                log.debug("The copier failed", exc_info=True)
                trouble = f"It failed with {type(error).__name__}; --log-level debug says where."
            with self._changed:
                if (trouble != logged or not self._behind) and not self._closed:
                    log.warning("No copy is reaching the %s. %s", self._place.name, trouble)
                self._trouble = logged = trouble
                self._progress += 1
                self._tell(behind=True)
                self._rest(RETRY_S)

    def _rest(self, seconds: float) -> None:
        self._changed.wait_for(lambda: self._closed or self._hurry, seconds)
        self._hurry = False

    def _choose(self, copies: Copies) -> Copy:
        """The newest copy that the journal continues, or a new one. Any other shows a loss."""
        identity, found = self._table.table_id, copies.all()
        own = [copy for copy in found if copy.identity == identity]
        compared = own if self._starts_afresh else comparable(copies, found, identity)
        losses = {copy: find_loss(self._data, self._place, copies, copy) for copy in compared}
        ahead = [loss for loss in losses.values() if loss and loss.ahead]
        for loss in () if self._closed else filter(None, losses.values()):
            # The table heeds each only once. It is the newest that has the meter as it last stood.
            self._table.submit(loss if loss in ahead[-1:] else structs.replace(loss, ahead=None))
        self._compared = True
        continued = [copy for copy in own if losses[copy] is None]
        return continued[-1] if continued else self._begin(copies)

    def _begin(self, copies: Copies) -> Copy:
        identity = self._table.table_id
        with Reader(self._data, revealed=True) as reader:
            moment = f"{identity} {len(copies.all())} ".encode() + Checkpoint.of(reader).state
        return copies.begin(sha256(moment).hexdigest()[:16], identity)

    def _follow_or_replace(self, copies: Copies, copy: Copy) -> None:
        """A damaged copy is left as it is, and a new one is written beside it."""
        while not self._closed:
            try:
                self._follow(copies, copy)
            except DamagedCopyError as error:
                if self._replacing:  # going on would only fill the disk
                    raise StudtableError(f"{error} So was the last. Replace the disk.") from error
                log.warning("%s A new copy is being written beside it.", error)
                with self._changed:
                    self._tell(behind=True)
                copy, self._replacing = self._begin(copies), True

    def _follow(self, copies: Copies, copy: Copy) -> None:
        kept: Checkpoint | None = None
        while not self._closed:
            with self._changed:
                self._working_since = self._oldest() or time.monotonic()
                self._waiting_since = None
            rows, checkpoint = self._read_after(copy.end or origin(self._simulated))
            if checkpoint and kept and checkpoint.turn < kept.turn:
                raise DamagedError(self._data, "its state is older than its copy's")
            copies.append(copy, rows, None if checkpoint == kept else checkpoint)
            copy, kept = copy._replace(end=rows[-1].head) if rows else copy, checkpoint
            is_whole = checkpoint is not None and (
                not isinstance(copies, ReadsBack) or copies.read_back(copy)
            )
            with self._changed:
                self._progress += 1
                self._trouble = None
                self._changed.notify_all()
                if is_whole:
                    self._caught_up()

    def _caught_up(self) -> None:
        self._working_since, self._replacing = None, False
        if time.monotonic() - (self._waiting_since or time.monotonic()) < BEHIND_S:
            self._tell(behind=False)
        self._rest(GAP_S)
        self._changed.wait_for(lambda: self._closed or self._waiting_since, PROBE_S)

    def _read_after(self, end: Head) -> tuple[list[Row], Checkpoint | None]:
        """The next records, and the state too if they reach it."""
        with Reader(self._data, revealed=True) as reader:
            rows = list(reader.rows(end.seq, end.seq + _BATCH))
            checkpoint = Checkpoint.of(reader)
        for row in rows:
            if not row.follows(end):
                raise DamagedError(reader.path, f"record {row.seq} does not follow the one before")
            end = row.head
        if end != checkpoint.head and len(rows) < _BATCH:
            raise DamagedError(reader.path, "it no longer continues its copy")
        return rows, checkpoint if end == checkpoint.head else None
