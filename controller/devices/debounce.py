"""Turn samples into levels that have held."""

import math
from dataclasses import dataclass
from typing import Final

from controller.devices.hardware import Clock

# Time alone is not proof: a stalled thread might see one spike, sleep, and wake to another.
_SIGHTINGS: Final = 3


@dataclass(slots=True)
class _Trial:
    """Lines that changed in the same sample, and have held since."""

    mask: int
    ends_ms: float
    sightings_owed: int
    next_sighting_ms: float


class Debouncer:
    """Debounces the lines in `mask`, each on its own. Any change starts a line's wait again."""

    def __init__(self, mask: int, hold_ms: float, scan_ms: float, clock: Clock) -> None:
        self._clock = clock
        self._scan_ms = scan_ms
        self._mask = mask
        self._hold_ms = hold_ms
        self._spacing_ms = scan_ms / 2
        self._later_sightings = min(_SIGHTINGS - 1, int(hold_ms // scan_ms))
        self._trials: list[_Trial] = []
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
            self._trials.append(_Trial(moved, ends_ms, self._later_sightings, next_ms))
        if not self._trials:
            return 0
        settled = 0
        for trial in self._trials:
            if not trial.mask & ~unread:
                continue
            if trial.sightings_owed and now_ms >= trial.next_sighting_ms:
                trial.sightings_owed -= 1
                trial.next_sighting_ms = now_ms + self._spacing_ms
            if not trial.sightings_owed and now_ms >= trial.ends_ms:
                settled |= trial.mask & ~unread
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
        for trial in self._trials:
            if trial.mask & ~unread:
                at_ms = trial.ends_ms
                if trial.sightings_owed:
                    at_ms -= (trial.sightings_owed - 1) * self._scan_ms
                    at_ms = max(at_ms, trial.next_sighting_ms)
                due_ms = min(due_ms, at_ms)
        return due_ms

    def _drop(self, mask: int) -> None:
        self.settling |= mask
        for trial in self._trials:
            trial.mask &= ~mask
        self._trials = [trial for trial in self._trials if trial.mask]
