"""What the table has sensed since it started, and which spots it heeds."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Set

from controller.names import CopyPlace, Place, PrinterState, Spot
from controller.table.events import SpotsRead
from controller.table.flicker import Flicker
from controller.table.state import Rounds


class LiveInputs:
    """None of it is stored but the spots out of service. None is not yet known."""

    def __init__(
        self,
        seats: Collection[int],
        spots: tuple[Spot, ...],
        out_of_service: list[Place],
        rounds: Rounds,
    ) -> None:
        self.seats = frozenset(seats)
        self.spots = spots
        self.out_of_service = out_of_service
        self._rounds = rounds
        self._unseen = self._stale = self._places(seats)
        self.sensed: frozenset[Place] = frozenset()
        """The covered spots, in service or not."""
        self.covered = self.sensed
        """The covered spots that are in service."""
        self.changes: dict[Place, bool] = {}
        """Each spot that the last reading may have changed, and whether the table was watching."""
        self.flicker = Flicker()
        self.has_read = False
        self.moved_ms: defaultdict[Place, float] = defaultdict(lambda: -math.inf)
        """When each dealt seat's spot last changed. Before a restart is long enough ago."""
        self.card_ms = self.resumed_ms = -math.inf
        """When the last card was drawn, and when play last resumed."""
        self.key_on = False
        self.shoe_up: bool | None = None
        self.saving = True
        self.printer: PrinterState = "none"
        self.copies: dict[CopyPlace, bool] = {}
        """Views share it, so it is replaced and never changed."""

    @property
    def stale(self) -> frozenset[Place]:
        """The spots in service whose readings cannot be trusted."""
        stale, round_ = self._stale, self._rounds.current
        if self.flicker.places:
            stale |= self.flicker.places - self.stray_flicker
        if round_ is not None and not self.seats.issuperset(round_.wagers):
            # A restart with fewer seats has left a dealt hand with no sensors.
            stale |= self._places(round_.wagers.keys() - self.seats)
        return stale.difference(self.out_of_service) if stale else stale

    @property
    def stale_seats(self) -> set[int]:
        return {seat for seat, _ in self.stale}

    @property
    def stray_flicker(self) -> frozenset[Place]:
        """Flickering spots of seats with no hand. Until REVEAL each is one standing late bet."""
        round_ = self._rounds.current
        if round_ is None or round_.revealed:
            return frozenset()
        return frozenset(place for place in self.flicker.places if place[0] not in round_.wagers)

    @property
    def on_felt(self) -> frozenset[Place]:
        """The spots that are surely covered."""
        return self.covered - self.stale

    def seats_covering(self, spot: Spot) -> set[int]:
        return {seat for seat, covered in self.covered if covered == spot}

    def read(self, reading: SpotsRead, now_ms: float) -> None:
        first_seen = self._unseen - reading.stale
        self._unseen -= first_seen
        changed = ((reading.covered ^ self.sensed) | first_seen).difference(self.out_of_service)
        self._count_changes(changed - first_seen, reading.stale ^ self._stale, now_ms)
        changed -= self.flicker.places
        self.sensed, self._stale, self.has_read = reading.covered, reading.stale, True
        self.covered = self.sensed.difference(self.out_of_service)
        self.changes = {place: place not in first_seen for place in sorted(changed)}

    def _count_changes(self, moved: Set[Place], doubted: Set[Place], now_ms: float) -> None:
        round_ = self._rounds.current
        self.flicker.start_round(self._rounds.finished)
        self.flicker.count(moved, now_ms, saved=round_ is not None and not round_.revealed)
        if doubted:
            self.flicker.count(doubted - {*moved, *self.out_of_service}, now_ms, saved=True)

    def trust_rested(self, now_ms: float) -> bool:
        """Take any flickering spots that have come to rest as newly read. False if none has."""
        self.changes = dict.fromkeys(sorted(self.flicker.release(now_ms)), True)
        return bool(self.changes)

    def set_service(self, places: set[Place], *, in_service: bool) -> None:
        self.flicker.forget(places)
        out = set(self.out_of_service)
        self.out_of_service[:] = sorted(out - places if in_service else out | places)
        self.covered = self.sensed.difference(self.out_of_service)

    def _places(self, seats: Iterable[int]) -> frozenset[Place]:
        return frozenset((seat, spot) for seat in seats for spot in self.spots)
