"""A table that plays itself, at a pace that someone can watch."""

import threading

from msgspec import structs

from controller.table.records import RoundPlayed
from hw_sim.people.players import Players
from hw_sim.people.sim_table import SimTable
from hw_sim.people.staff import People
from hw_sim.scenario.model import Round


class _InterruptedError(Exception):
    """The round cannot go on as it was planned."""


class Crowd:
    """One thread calls `play_round`. Any thread may pause, resume or stop it between steps."""

    def __init__(self, rig: SimTable, seed: int | None = None, pace_ms: int = 0) -> None:
        self.pace_ms = pace_ms
        """The real time that the dealer lingers after a press. Other acts are in proportion."""
        self._rig = rig
        self._players = Players(structs.replace(rig.settings, game=rig.view.game), seed)
        self._people = People(rig, self._linger, singly=pace_ms > 0)
        self._changed = threading.Condition()
        self._paused = False
        self._stopped = False

    @property
    def paused(self) -> bool:
        return self._paused

    def tidy_up(self) -> bool:
        """Get the table back to betting. False if that was interrupted."""
        try:
            self._linger("arrive", 0)
            self._people.recover()
        except _InterruptedError:
            return False
        return True

    def play_round(self, round_: Round | None = None) -> RoundPlayed | None:
        """Tidy up whatever others have left, and play a round: a random one unless it is given.

        Returns None if it was stopped, or if someone else worked the table while it was paused.
        """
        if not self.tidy_up():
            return None
        seats = [seat.seat for seat in self._rig.view.seats if "ante" not in seat.out_of_service]
        try:
            return self._people.play(round_ or self._players.next_round(seats))
        except _InterruptedError:
            return None

    def pause(self) -> None:
        """Take no more steps. One that is under way ends before `rig.lock` can be had."""
        with self._changed:
            self._paused = True
            self._changed.notify_all()

    def resume(self) -> None:
        with self._changed:
            self._paused = False
            self._changed.notify_all()

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._changed.notify_all()

    def _linger(self, act: str, beats: float) -> None:
        steps = len(self._rig.steps)
        with self._changed:
            self._changed.wait_for(lambda: self._stopped, beats * self.pace_ms / 1000)
            self._changed.wait_for(lambda: self._stopped or not self._paused)
        with self._rig.lock:
            if self._stopped or len(self._rig.steps) != steps:
                raise _InterruptedError
