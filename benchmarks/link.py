"""How long a contribution takes to reach every meter of a shared jackpot.

Each table is the real link worker on its own connection to a real PostgreSQL with default
durability. The game is left out: a stand-in queues each round's claim, and replays a full table's
commits into a journal that the real copier sends to the same server. The real publisher
sends its summary too. The tables and the server share one machine's processors, and no network lies
between them.

    python -m benchmarks.link           100 tables at ten times live pace
    python -m benchmarks.link --limit   add tables until the target is missed
"""

import argparse
import bisect
import multiprocessing
import os
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Barrier
from typing import Final, NamedTuple

from msgspec import structs

from benchmarks.figures import Figure, percentile, report
from benchmarks.support.replay import Replay
from controller.copying import Copying
from controller.link.publisher import Publisher
from controller.link.summary import Summary, summarise
from controller.link.worker import Link
from controller.money import MILLION
from controller.office.pool.admin import init_pool
from controller.office.pool.status import read_status
from controller.settings.load import load_settings
from controller.settings.model import Game, LinkSettings, Settings
from controller.table.events import Event, PoolAnswered, PoolLost, PoolSeen
from hw_sim.postgres import MISSING, find_programs, scratch_server, sql
from tests.link.stand_in import StandIn, claim

TABLES: Final = 100
ROUNDS_AN_HOUR: Final = 400
TARGET_MS: Final = 250
ROUNDS: Final = 500
MOST_TABLES: Final = 600
PIT: Final = 10
"""Tables to a process. With many more, the wait for Python's lock is what gets measured."""
PATIENCE_S: Final = 300


class Sightings(NamedTuple):
    """What one meter showed, and when. Nobody wins here, so it only rises."""

    meters: list[int]
    times: list[float]

    def first_showed(self, meter: int) -> float:
        return self.times[bisect.bisect_left(self.meters, meter)]


class PitResult(NamedTuple):
    rounds: list[tuple[float, int]]
    """When each round was due, and the meter that the pool made of it."""
    sightings: list[Sightings]
    outages: int


class TimedTable(StandIn):
    journal: Replay

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.seen = Sightings([], [])
        self.meter_after: dict[str, int] = {}
        self.outages = 0

    def summary(self) -> Summary:
        """It changes with every replayed commit, which is more often than a real table's does."""
        return summarise(self.journal.last.view, {}, self.journal.commits)

    def submit(self, event: Event) -> None:
        if isinstance(event, PoolSeen):
            self.seen.times.append(time.monotonic())
            self.seen.meters.append(event.meters["main"])
        elif isinstance(event, PoolLost):
            self.outages += 1
        elif isinstance(event, PoolAnswered):
            self.meter_after[event.answer.key] = event.answer.meter
            super().submit(event)


@contextmanager
def new_pool(url: str, bets: int) -> Iterator[Settings]:
    """A pool that must reconcile, and hold just so many bets, at the end."""
    settings = structs.replace(load_settings(), link=LinkSettings(url, None))
    init_pool(settings, simulated=True)
    yield settings
    status = read_status(settings, audit=True)
    if not status.reconciled or sum(table.bets for table in status.tables) != bets:
        raise SystemExit(f"The pool does not hold the {bets} bets that were made: {status}")


@contextmanager
def linked_tables(settings: Settings, numbers: range) -> Iterator[list[TimedTable]]:
    tables = [TimedTable(settings.game) for _ in numbers]
    with ExitStack() as links:
        for number, table in zip(numbers, tables, strict=True):
            named = structs.replace(settings.table, id=f"T{number}")
            own = structs.replace(settings, table=named)
            links.callback(Link(table, own, simulated=True).close)
            data = Path(links.enter_context(tempfile.TemporaryDirectory()))
            table.journal = Replay(data, sync=False)
            copying = Copying(table.journal, own, data, simulated=True)
            links.callback(copying.finish)
            links.callback(table.journal.close)
            publisher = Publisher(table.summary, own, table.journal.table_id, simulated=True)
            links.callback(publisher.close)
            copying.wait_idle()
        _wait_for(lambda: all(table.seen.meters for table in tables))
        yield tables


def play_pit(settings: Settings, size: int, first: int, barrier: Barrier) -> PitResult:
    """Play some tables' share of one schedule, which does not wait for a slow pool."""
    dice, rules = random.Random(1), settings.game.jackpot
    last_meter = rules.seed * MILLION + ROUNDS * rules.bet * rules.meter_rate_ppm
    numbers, played = range(first, first + PIT), []
    with linked_tables(settings, numbers) as tables:
        barrier.wait()
        due = time.monotonic()
        for _ in range(ROUNDS):
            due += dice.expovariate(size * ROUNDS_AN_HOUR / 3600)
            if (number := dice.randrange(size)) in numbers:
                time.sleep(max(0, due - time.monotonic()))
                table, request = tables[number - first], claim(bets=1)
                table.queue(request)
                table.journal.play_round()
                played.append((due, table, request.key))
        _wait_for(lambda: all(t.seen.meters[-1] == last_meter and not t.outbox for t in tables))
        barrier.wait()  # everyone has finished
        barrier.wait()  # and the server's time has been read
    return PitResult(
        [(due, table.meter_after[key]) for due, table, key in played],
        [table.seen for table in tables],
        sum(table.outages + table.journal.fell_behind for table in tables),
    )


def meter_delay(url: str, size: int) -> Figure:
    firsts = range(0, size, PIT)
    with (
        new_pool(url, ROUNDS) as settings,
        multiprocessing.Manager() as manager,
        ProcessPoolExecutor(len(firsts)) as processes,
    ):
        barrier = manager.Barrier(len(firsts) + 1, timeout=PATIENCE_S)
        futures = [processes.submit(play_pit, settings, size, first, barrier) for first in firsts]
        barrier.wait()
        began, server_began_s = time.monotonic(), _server_cpu_s(url)
        barrier.wait()
        busy = (_server_cpu_s(url) - server_began_s) / (time.monotonic() - began)
        barrier.wait()
        pits = [future.result() for future in futures]
    meters = [seen for pit in pits for seen in pit.sightings]
    delays_ms = [
        (max(seen.first_showed(meter) for seen in meters) - due) * 1000
        for pit in pits
        for due, meter in pit.rounds
    ]
    return Figure(
        f"Contribution to the last of {size} meters, p99",
        percentile(delays_ms, 99),
        TARGET_MS,
        "ms",
        detail=f"median {percentile(delays_ms, 50):.1f} ms over {len(delays_ms)} rounds; server at "
        f"{busy:.0%} of a core; {sum(pit.outages for pit in pits)} outages or late copies",
    )


def postings_a_second(url: str) -> Figure:
    """Every round passes through one row lock. Four tables with a backlog keep it busy."""
    with new_pool(url, 4 * ROUNDS) as settings, linked_tables(settings, range(4)) as tables:
        began = time.monotonic()
        for table in tables:
            table.queue(*(claim(bets=1) for _ in range(ROUNDS)))
        _wait_for(lambda: not any(table.outbox for table in tables))
        rate = 4 * ROUNDS / (time.monotonic() - began)
    needed = TABLES * ROUNDS_AN_HOUR / 3600
    return Figure("Rounds posted, flat out", rate, needed, "a second", at_least=True)


def _wait_for(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the tables never caught up with the pool")
        time.sleep(0.05)


def _server_cpu_s(url: str) -> float:
    ticks = 0
    for (pid,) in sql(url, "SELECT pid FROM pg_stat_activity WHERE application_name = 'studtable'"):
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        ticks += int(fields[11]) + int(fields[12])
    return ticks / os.sysconf("SC_CLK_TCK")


def measure(find_limit: bool) -> Iterator[Figure]:
    if (programs := find_programs()) is None:
        raise SystemExit(MISSING)
    with scratch_server(programs, max_connections=str(3 * MOST_TABLES + 20)) as server:
        for size in range(TABLES, (MOST_TABLES if find_limit else TABLES) + 1, TABLES // 2):
            figure = meter_delay(server.new_database(), size)
            yield figure
            if not figure.met:
                break
        yield postings_a_second(server.new_database())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--limit", action="store_true", help="add tables until p99 is too long")
    report(measure(parser.parse_args().limit))
