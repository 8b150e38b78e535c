"""Turn samples into levels that have held."""

import math
from typing import Final

from msgspec import Struct

from controller.devices.hardware import Clock

# A level must also be sampled this often, or a stalled thread could join two spikes into one.
_MIN_SAMPLES: Final = 3


class _PendingChange(Struct):
    """Lines that changed in the same sample, and have held since."""

    mask: int
    ends_ms: float
    samples_needed: int
    next_sample_ms: float


class Debouncer:
    """Debounces the lines in `mask`, each on its own. Any change starts a line's wait again."""

    def __init__(self, mask: int, hold_ms: float, scan_ms: float, clock: Clock) -> None:
        self._clock = clock
        self._scan_ms = scan_ms
        self._mask = mask
        self._hold_ms = hold_ms
        self._spacing_ms = scan_ms / 2
        self._later_samples = min(_MIN_SAMPLES - 1, int(hold_ms // scan_ms))
        self._pending: list[_PendingChange] = []
        self._sample = 0
        self._unseen = mask
        self.level = 0
        self.settling = mask
        """The lines whose latest level has yet to hold."""

    def update(self, now_ms: float, sample: int, unread: int) -> int:
        """Take a sample begun at `now_ms`, passing over `unread` lines. Give those that settled."""
        moved = (sample ^ self._sample | self._unseen) & self._mask & ~unread
        if moved:
            self._sample = self._sample & ~moved | sample & moved
            self._unseen &= ~moved
            self._drop(moved)
            # If the thread stalled inside the scan, the change may be much newer than `now_ms`.
            seen_ms = max(now_ms, self._clock.now_ms() - self._scan_ms)
            ends_ms, next_ms = seen_ms + self._hold_ms, seen_ms + self._spacing_ms
            self._pending.append(_PendingChange(moved, ends_ms, self._later_samples, next_ms))
        if not self._pending:
            return 0
        settled = 0
        for change in self._pending:
            if not change.mask & ~unread:
                continue
            if change.samples_needed and now_ms >= change.next_sample_ms:
                change.samples_needed -= 1
                change.next_sample_ms = now_ms + self._spacing_ms
            if not change.samples_needed and now_ms >= change.ends_ms:
                settled |= change.mask & ~unread
        if settled:
            self._drop(settled)
            self.settling &= ~settled
            self.level = self.level & ~settled | self._sample & settled
        return settled

    def distrust(self, mask: int) -> None:
        """Make these lines hold afresh, from their next sample."""
        self._unseen |= mask & self._mask
        self._drop(mask & self._mask)

    def due_ms(self, unread: int) -> float:
        """When the next sample is needed, for a line to settle on time."""
        due_ms = math.inf
        for change in self._pending:
            if change.mask & ~unread:
                at_ms = change.ends_ms
                if change.samples_needed:
                    at_ms -= (change.samples_needed - 1) * self._scan_ms
                    at_ms = max(at_ms, change.next_sample_ms)
                due_ms = min(due_ms, at_ms)
        return due_ms

    def _drop(self, mask: int) -> None:
        self.settling |= mask
        for change in self._pending:
            change.mask &= ~mask
        self._pending = [change for change in self._pending if change.mask]
