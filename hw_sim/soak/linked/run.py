"""A linked soak: shift after shift, each on a new pool, so that its audits stay quick."""

import logging
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Final, NamedTuple
from unittest.mock import patch

from controller.errors import StudtableError
from hw_sim.postgres import MISSING, find_programs, scratch_server
from hw_sim.soak.linked.referee import BreachError
from hw_sim.soak.linked.shift import Shift
from hw_sim.soak.tally import Tally

SHIFT_ROUNDS: Final = 250
ROUNDS_A_RESTORE: Final = 80

_PAUSES_S: Final = {
    "controller.link.worker.FIRST_RETRY_S": 0.02,
    "controller.link.worker.SLOWEST_RETRY_S": 0.2,
    "controller.link.session.HEARTBEAT_S": 0.3,
    "controller.office.pool.repair.RESEND_S": 0,
    "controller.link.publisher.LOOK_S": 600,  # no floor is watching
    "controller.link.publisher.RETRY_S": 600,
    "controller.journal.copies.copier.RETRY_S": 0.1,
    "controller.journal.copies.copier.PROBE_S": 0.5,
    "controller.journal.copies.copier.GAP_S": 0.4,
}
"""These run on the real clock, by which a round here takes a few hundredths of a second."""


class Outcome(NamedTuple):
    rounds: int
    seconds: float
    tally: Tally
    failure: BreachError | None
    diary: list[str]


def soak(tables: int, rounds: int, seed: int, progress: Callable[[int], None]) -> Outcome:
    programs = find_programs()
    if programs is None:
        raise StudtableError(f"{MISSING}, and a linked soak starts a server of its own.")
    tally, played, failure, began = Tally(), 0, None, time.monotonic()
    with (
        scratch_server(programs, fsync="off", autovacuum="off") as server,
        _hurried(),
        patch("controller.link.session.randbelow", random.Random(f"{seed} draws").randrange),
    ):
        while played < rounds and failure is None:
            count = min(SHIFT_ROUNDS, rounds - played)
            with tempfile.TemporaryDirectory(prefix="studtable-") as folder:
                shift = Shift(
                    server, Path(folder), tables, random.Random(f"{seed} {played}"), tally
                )
                try:
                    shift.work(count, restores=max(1, count // ROUNDS_A_RESTORE))
                except BreachError as breach:
                    failure = breach
            played += shift.rounds
            progress(played)
    return Outcome(played, time.monotonic() - began, tally, failure, shift.diary)


@contextmanager
def _hurried() -> Iterator[None]:
    """Shorten the pauses between retries, and keep each outage's warning off the terminal."""
    with ExitStack() as stack:
        for name, seconds in _PAUSES_S.items():
            stack.enter_context(patch(name, seconds))
        log = logging.getLogger("controller")
        stack.callback(log.setLevel, log.level)
        log.setLevel(logging.ERROR)
        yield
