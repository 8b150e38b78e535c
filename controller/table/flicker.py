"""Spots that keep changing, yet hold each level for long enough to pass the debounce."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import Final

from msgspec import Struct

from controller.names import Place

MAX_SAVED_CHANGES: Final = 20
"""In one round, of the changes that cost a commit each."""
MAX_CHANGES_IN_A_ROW: Final = 200
"""Of any kind, with no rest between them."""
REST_MS: Final = 10_000
MAX_REST_MS: Final = 32 * REST_MS


class _Spot(Struct):
    saved: int = 0
    in_a_row: int = 0
    changed_ms: float = -math.inf
    rest_ms: int = REST_MS
    """How long it must hold still to be trusted. It doubles at each relapse."""


class Flicker:
    def __init__(self) -> None:
        self._spots: defaultdict[Place, _Spot] = defaultdict(_Spot)
        self._round = 0
        self.places: frozenset[Place] = frozenset()
        """The spots that are not to be trusted until they rest."""

    def count(self, places: Iterable[Place], now_ms: float, *, saved: bool) -> None:
        for place in places:
            spot = self._spots[place]
            rested = now_ms - spot.changed_ms >= REST_MS
            spot.in_a_row, spot.changed_ms = 1 if rested else spot.in_a_row + 1, now_ms
            spot.saved += saved
            if spot.saved > MAX_SAVED_CHANGES or spot.in_a_row > MAX_CHANGES_IN_A_ROW:
                self.places |= {place}

    def start_round(self, number: int) -> None:
        """Each round gives the spots that are trusted a clean slate."""
        if number != self._round:
            self._round = number
            self.forget(self._spots.keys() - self.places)

    def forget(self, places: set[Place]) -> None:
        self.places -= places
        for place in places:
            self._spots.pop(place, None)

    def due_ms(self) -> float:
        return min(map(self._rested_ms, self.places)) if self.places else math.inf

    def release(self, now_ms: float) -> set[Place]:
        """Trust again the spots that have rested, and give them."""
        rested = {place for place in self.places if now_ms >= self._rested_ms(place)}
        self.places -= rested
        for place in rested:
            self._spots[place] = _Spot(rest_ms=min(2 * self._spots[place].rest_ms, MAX_REST_MS))
        return rested

    def _rested_ms(self, place: Place) -> float:
        return self._spots[place].changed_ms + self._spots[place].rest_ms
