"""Put events in the order in which they happened on the felt.

A button settles much sooner than a spot, so DEAL could overtake the chip placed just before it.
A press therefore waits for the spots that were settling when it came, and all else that comes
meanwhile waits behind the press.
"""

import math
from collections import deque
from collections.abc import Callable
from typing import Final

from msgspec import Struct

from controller.names import Place
from controller.table.events import Event, SpotsRead

PATIENCE_MS: Final = 1000
MAX_QUEUED: Final = 256


class _QueuedEvent(Struct):
    event: Event
    awaited: int = 0
    deadline_ms: float = math.inf


class _SpotChange(Struct):
    """What became of the spots in `mask`."""

    mask: int
    covered: int
    stale: int


class EventSequencer:
    def __init__(self, places: dict[int, Place], emit: Callable[[Event], None]) -> None:
        """`places` names each spot's bit."""
        self._places = places
        self._emit = emit
        self.queue: deque[_QueuedEvent | _SpotChange] = deque()
        self._undecided = sum(places)
        self._covered = self._stale = 0
        self._announced: tuple[int, int] | None = None

    def add(self, event: Event) -> None:
        self.queue.append(_QueuedEvent(event))

    def add_press(self, event: Event, awaited: int, now_ms: float) -> None:
        self.queue.append(_QueuedEvent(event, awaited, now_ms + PATIENCE_MS))

    def add_spots(self, mask: int, covered: int, stale: int) -> None:
        """These spots settled or went stale. Each goes before the first press that awaits it."""
        queue: deque[_QueuedEvent | _SpotChange] = deque()
        behind = mask
        for entry in self.queue:
            if isinstance(entry, _QueuedEvent):
                if ahead := entry.awaited & behind:
                    queue.append(_SpotChange(ahead, covered, stale))
                    behind &= ~ahead
                entry.awaited &= ~mask
            queue.append(entry)
        if behind:
            queue.append(_SpotChange(behind, covered, stale))
        self.queue = queue

    def release(self, now_ms: float) -> int:
        """Emit all that need not wait. Give any spots that a press can wait for no longer."""
        while self.queue:
            entry = self.queue[0]
            if isinstance(entry, _SpotChange):
                self._announce(entry)
            elif not entry.awaited:
                self._emit(entry.event)
            elif now_ms >= entry.deadline_ms or len(self.queue) > MAX_QUEUED:
                return entry.awaited
            else:
                break
            self.queue.popleft()
        return 0

    def due_ms(self) -> float:
        first = self.queue[0] if self.queue else None
        return first.deadline_ms if isinstance(first, _QueuedEvent) else math.inf

    def _announce(self, change: _SpotChange) -> None:
        mask = change.mask
        self._covered = self._covered & ~mask | change.covered & mask
        self._stale = self._stale & ~mask | change.stale & mask
        self._undecided &= ~mask
        if not self._undecided and self._announced != (self._covered, self._stale):
            self._announced = (self._covered, self._stale)
            self._emit(SpotsRead(self._named(self._covered), self._named(self._stale)))

    def _named(self, mask: int) -> frozenset[Place]:
        return frozenset([place for bit, place in self._places.items() if mask & bit])
