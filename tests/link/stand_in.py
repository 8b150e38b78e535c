"""A table with no game: it queues the requests it is given and keeps what the link tells it."""

import threading
import uuid
from collections.abc import Callable

from controller.jackpot.claims import Claim, PoolMark, Request
from controller.jackpot.meter import Stakes
from controller.poker.hands import HandName
from controller.settings.model import Game
from controller.table.events import Event, PoolAnswered, PoolSeen


def claim(bets: int, winners: dict[int, HandName] | None = None, round: int = 1) -> Claim:
    """A new round's first claim, with every winner pending."""
    winners = winners or {}
    return Claim(uuid.uuid4().hex, round, 0, Stakes(bets, winners), tuple(winners))


class StandIn:
    def __init__(self, game: Game, identity: str | None = None) -> None:
        self.table_id = identity or uuid.uuid4().hex
        self.pool_mark_at_start = PoolMark()
        self.linked = True
        self.game = game
        self.outbox: tuple[Request, ...] = ()
        self.events: list[Event] = []
        self._watchers: list[Callable[..., None]] = []
        self._lock = threading.Lock()

    def watch(self, callback: Callable[..., None]) -> None:
        self._watchers.append(callback)

    def queue(self, *requests: Request) -> None:
        with self._lock:
            self.outbox += requests
        self._tell()

    def submit(self, event: Event) -> None:
        self.events.append(event)
        if isinstance(event, PoolAnswered | PoolSeen):
            self.pool_mark_at_start = event.mark
        if isinstance(event, PoolAnswered):
            with self._lock:
                self.outbox = self.outbox[1:]
            self._tell()

    def _tell(self) -> None:
        for watcher in self._watchers:
            watcher()
