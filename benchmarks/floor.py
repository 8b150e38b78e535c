"""How long a waiting prize takes to reach the floor's page, with 100 tables on the server.

Each table is the real publisher, with a stand-in for the game. The floor is the real command, and
the time runs to the event that its page draws from.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from typing import Final

from msgspec import structs

from benchmarks.figures import Figure, report
from benchmarks.support.process import PROJECT, free_port
from controller.link.publisher import Publisher
from controller.link.summary import WaitingPrize, summarise
from controller.office.pool.admin import init_pool
from controller.settings.load import load_settings
from hw_sim.postgres import MISSING, find_programs, scratch_server
from hw_sim.rig import VirtualRig

TABLES: Final = 100
PRIZES: Final = 40
TARGET_S: Final = 2.0


def follow_floor(stack: ExitStack, config: Path) -> Iterator[set[int]]:
    """For each event, the rounds that have a prize waiting."""
    port = free_port()
    command = ["-m", "controller", "--log-level=error", "floor", f"--config={config}"]
    process = subprocess.Popen(
        [sys.executable, *command, f"--port={port}"], cwd=PROJECT, stdout=subprocess.PIPE
    )
    stack.enter_context(process)
    stack.callback(process.terminate)
    assert process.stdout
    process.stdout.readline()
    connection = stack.enter_context(closing(HTTPConnection("127.0.0.1", port, timeout=30)))
    connection.request("GET", "/api/overview")
    for line in connection.getresponse():
        if line.startswith(b"data: "):
            tables = json.loads(line[6:])["tables"] or ()
            if sum(table["connected"] for table in tables) == TABLES:
                yield {prize["round"] for table in tables for prize in table["summary"]["prizes"]}


def measure() -> Iterator[Figure]:
    if (programs := find_programs()) is None:
        raise SystemExit(MISSING)
    with ExitStack() as stack:
        server = stack.enter_context(scratch_server(programs, max_connections=str(TABLES + 20)))
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        config = folder / "floor.yaml"
        config.write_text(f"link: {{url: '{server.new_database()}'}}")
        settings = load_settings(str(config))
        init_pool(settings, simulated=True)
        with VirtualRig(load_settings(), folder / "data") as rig:
            idle = summarise(rig.view, rig.runtime.rack.health(), 0)
        summaries = dict.fromkeys(range(TABLES), idle)
        for number in summaries:
            own = structs.replace(settings, table=structs.replace(settings.table, id=f"T{number}"))
            publisher = Publisher(partial(summaries.get, number), own, "", simulated=True)
            stack.callback(publisher.close)

        events, dice, delays_s = follow_floor(stack, config), random.Random(1), []
        next(events)
        for number in range(PRIZES):
            time.sleep(dice.uniform(0, 0.3))
            prize = WaitingPrize(number, 1, "main", "royal_flush", "10000.00")
            summaries[number], began = structs.replace(idle, prizes=(prize,)), time.monotonic()
            while number not in next(events):
                pass
            delays_s.append(time.monotonic() - began)
        measure = f"A prize to the floor's page with {TABLES} tables, worst of {PRIZES}"
        yield Figure(measure, max(delays_s), TARGET_S, "s")


if __name__ == "__main__":
    report(measure())
