"""A table with no game, which makes one recorded round's commits to a real journal on demand."""

import itertools
import queue
import random
import re
import tempfile
import threading
import time
import uuid
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from msgspec import structs

from controller.journal.store.reader import Reader
from controller.journal.store.writer import Journal
from controller.poker.cards import DECK
from controller.settings.load import load_settings
from controller.table.events import CopyStatus, Event
from controller.table.records import Fact, Record, RoundPlayed
from controller.table.view import View
from hw_sim.people import People
from hw_sim.people.players import decide
from hw_sim.rig import VirtualRig
from hw_sim.scenario.model import Round, SeatPlay

PRESS_S: Final = 0.3
"""Between a dealer's presses, at ten times live pace."""


class Commit(NamedTuple):
    view: View
    records: Sequence[Record]
    state: bytes


def full_table(shuffler: random.Random) -> Round:
    deck = shuffler.sample(DECK, len(DECK))
    dealer, *hands = (deck[start : start + 5] for start in range(0, 40, 5))
    seats = (
        SeatPlay(seat, tuple(cards), decide(cards, dealer[-1]), 2500, jackpot=True)
        for seat, cards in enumerate(hands, 1)
    )
    return Round(tuple(dealer), tuple(seats))


def renumbered(fact: Fact, number: int, at_ms: int) -> Record:
    """A record of the same fact, in another round at another time."""
    if isinstance(fact, RoundPlayed):
        fact = structs.replace(fact, number=number, started_ms=at_ms)
    return Record(at_ms, number, fact)


@cache
def _one_round() -> tuple[list[Record], list[Commit]]:
    """A new table's records, then a full round's commits from REVEAL on, with all its records."""
    commits: list[Commit] = []
    waiting: list[Record] = []

    def note(view: View, records: Sequence[Record]) -> None:
        waiting.extend(records)
        if view.revealed or (commits and waiting):
            with Reader(rig.data, revealed=True) as reader:
                commits.append(Commit(view, waiting.copy(), reader.published.body))
            waiting.clear()

    with tempfile.TemporaryDirectory() as folder, VirtualRig(load_settings(), Path(folder)) as rig:
        with Reader(rig.data) as reader:
            stored = list(map(reader.decode, reader.rows()))
        rig.runtime.watch(note)
        People(rig).play(full_table(random.Random(1)))
        return [Record(each.at_ms, None, each.fact) for each in stored], commits.copy()


class Replay:
    """It has all that a copier needs of a `Runtime`."""

    def __init__(self, data: Path, *, sync: bool) -> None:
        self.table_id = uuid.uuid4().hex
        opening, self._round = _one_round()
        self.view = self._round[-1].view
        self.commits = 0
        self.fell_behind = False
        self._journal = Journal.open(data, simulated=True, sync=sync)
        self._watchers: list[Callable[[View, Sequence[Record]], None]] = []
        self._rounds: queue.Queue[None] = queue.Queue()
        if self._journal.state is None:
            self._commit(self._round[-1]._replace(records=opening))
        threading.Thread(target=self._play, daemon=True).start()

    def watch(self, watcher: Callable[[View, Sequence[Record]], None]) -> None:
        self._watchers.append(watcher)

    def submit(self, event: Event) -> None:
        self.fell_behind |= isinstance(event, CopyStatus) and not event.up_to_date

    def play_round(self) -> None:
        self._rounds.put(None)

    def close(self) -> None:
        self._rounds.join()
        self._journal.close()

    def _play(self) -> None:
        for number in itertools.count(1):
            self._rounds.get()
            at_ms = time.time_ns() // 1_000_000
            for commit in self._round:
                records = [renumbered(each.fact, number, at_ms) for each in commit.records]
                self._commit(commit._replace(records=records))
                time.sleep(PRESS_S * random.uniform(0.2, 1.8))
            self._rounds.task_done()

    def _commit(self, commit: Commit) -> None:
        # A copier refuses a state whose turn has gone back.
        turn = b'"turn":%d' % time.time_ns()
        commit = commit._replace(state=re.sub(rb'"turn":\d+', turn, commit.state, count=1))
        self._journal.commit(commit.records, commit.state, publish=commit.view.round is None)
        self.commits += 1
        self.last = commit
        for watcher in self._watchers:
            watcher(commit.view, commit.records)
