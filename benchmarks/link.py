"""How long a contribution takes to reach every meter of a shared jackpot.

Each table is the real link worker on its own connection to a real PostgreSQL with default
durability. The game is left out: a stand-in queues each round's claim. All the tables share this
one process, and the server shares its machine, so a real floor has more room than this shows.

    python -m benchmarks.link           100 tables at ten times live pace
    python -m benchmarks.link --limit   add tables until the target is missed
"""

import argparse
import bisect
import os
import random
import resource
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Final

from msgspec import structs

from benchmarks.figures import Figure, percentile, report
from controller.link.admin import init_pool
from controller.link.status import read_status
from controller.link.worker import start_link
from controller.settings.load import load_settings
from controller.settings.model import Game, LinkSettings, Settings
from controller.table.events import Event, PoolAnswered, PoolLost, PoolSeen
from tests.link.postgres import MISSING, find_programs, scratch_server, sql
from tests.link.stand_in import StandIn, claim

TABLES: Final = 100
ROUNDS_AN_HOUR: Final = 400
TARGET_MS: Final = 250
ROUNDS: Final = 500
BACKLOG: Final = 2000
MOST_TABLES: Final = 800


class TimedTable(StandIn):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.meters: list[int] = []
        self.shown_at: list[float] = []
        self.meter_after: dict[str, int] = {}
        self.losses = 0

    def submit(self, event: Event) -> None:
        if isinstance(event, PoolSeen):
            self.shown_at.append(time.monotonic())
            self.meters.append(event.meter)
        elif isinstance(event, PoolLost):
            self.losses += 1
        elif isinstance(event, PoolAnswered):
            self.meter_after[event.answer.key] = event.answer.meter
            super().submit(event)

    def first_showed(self, meter: int) -> float:
        """Nobody wins here, so the meter only rises."""
        return self.shown_at[bisect.bisect_left(self.meters, meter)]


@contextmanager
def linked_floor(url: str, size: int) -> Iterator[list[TimedTable]]:
    """Connected tables on a new pool, which must hold every round sent to it at the end."""
    settings = structs.replace(load_settings(), link=LinkSettings(url, None))
    init_pool(settings, simulated=True)
    tables = [TimedTable(settings.game) for _ in range(size)]
    with ExitStack() as links:
        for number, table in enumerate(tables):
            link = start_link(table, _named(settings, f"T{number}"), simulated=True)
            links.callback(link.close)
            if not link.wait_idle(30) or not table.meters:
                raise SystemExit(f"Table {number} did not connect: {link.refusal or link.outage}")
        yield tables
    status = read_status(settings, audit=True)
    sent = sum(len(table.meter_after) for table in tables)
    if not status.reconciled or sum(table.bets for table in status.tables) != sent:
        raise SystemExit(f"The pool does not hold the {sent} bets that were made: {status}")


def meter_delay(url: str, size: int) -> Figure:
    """Rounds end at random moments, on a schedule that does not wait for a slow pool."""
    dice = random.Random(1)
    with linked_floor(url, size) as tables:
        began, server_began_s = time.monotonic(), _server_cpu_s(url)
        due, played = began, []
        for _ in range(ROUNDS):
            due += dice.expovariate(size * ROUNDS_AN_HOUR / 3600)
            time.sleep(max(0, due - time.monotonic()))
            table, request = dice.choice(tables), claim(bets=1)
            table.queue(request)
            played.append((due, table, request.key))
        _wait_until_level(tables)
        busy = (_server_cpu_s(url) - server_began_s) / (time.monotonic() - began)
    delays_ms = [
        (max(each.first_showed(table.meter_after[key]) for each in tables) - at) * 1000
        for at, table, key in played
    ]
    return Figure(
        f"Contribution to the last of {size} meters, p99",
        percentile(delays_ms, 99),
        TARGET_MS,
        "ms",
        detail=f"median {percentile(delays_ms, 50):.1f} ms over {ROUNDS} rounds; server at "
        f"{busy:.0%} of a core; {sum(table.losses for table in tables)} outages",
    )


def postings_a_second(url: str) -> Figure:
    """Every round passes through one row lock, and this is the most that it lets by."""
    with linked_floor(url, 4) as tables:
        began = time.monotonic()
        for _ in range(BACKLOG // 100):
            for table in tables:
                table.queue(*(claim(bets=1) for _ in range(100 // len(tables))))
            _wait_until_level(tables)
        rate = BACKLOG / (time.monotonic() - began)
    needed = TABLES * ROUNDS_AN_HOUR / 3600
    return Figure("Rounds posted, flat out", rate, needed, "a second", at_least=True)


def _wait_until_level(tables: list[TimedTable]) -> None:
    deadline = time.monotonic() + 300
    while any(table.outbox for table in tables) or len({each.meters[-1] for each in tables}) > 1:
        if time.monotonic() > deadline:
            raise SystemExit("The meters never came level.")
        time.sleep(0.005)


def _server_cpu_s(url: str) -> float:
    ticks = 0
    for (pid,) in sql(url, "SELECT pid FROM pg_stat_activity WHERE application_name = 'studtable'"):
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        ticks += int(fields[11]) + int(fields[12])
    return ticks / os.sysconf("SC_CLK_TCK")


def _named(settings: Settings, name: str) -> Settings:
    return structs.replace(settings, table=structs.replace(settings.table, id=name))


def measure(find_limit: bool) -> Iterator[Figure]:
    if (programs := find_programs()) is None:
        raise SystemExit(MISSING)
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with scratch_server(programs, max_connections=str(MOST_TABLES + 20)) as server:
        yield postings_a_second(server.new_database())
        for size in range(TABLES, (MOST_TABLES if find_limit else TABLES) + 1, TABLES // 2):
            figure = meter_delay(server.new_database(), size)
            yield figure
            if not figure.met:
                break


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--limit", action="store_true", help="add tables until p99 is too long")
    report(measure(parser.parse_args().limit))
