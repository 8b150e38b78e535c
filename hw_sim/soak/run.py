"""A whole soak: play until the rounds are done or an invariant breaks."""

import time
import traceback
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random

from controller.errors import StudtableError
from hw_sim.bench.session import data_folder
from hw_sim.soak.plan import Plan
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.site import Run, Site
from hw_sim.soak.storage.site import MirroredSite


def soak(
    plan: Plan,
    rounds: int,
    data: Path | None = None,
    progress: Callable[[int], None] = lambda played: None,
) -> Run:
    if plan.settings.link.url:
        raise StudtableError(
            "soak never plays on a server that a config names, and this one names one. "
            "Set link.url to none."
        )
    run, began = Run(plan, Random(plan.seed), progress), time.perf_counter()
    try:
        with ExitStack() as servers:
            new_site = _kind_of_site(plan, servers)
            while run.rounds < rounds:
                _play(new_site(run), rounds, data)
    except ViolationError as violation:
        run.violation = violation
    run.seconds = time.perf_counter() - began
    return run


def _kind_of_site(plan: Plan, servers: ExitStack) -> Callable[[Run], Site]:
    if not plan.linked_tables:
        return MirroredSite if plan.storage_faults else Site
    from hw_sim.soak.linked import site  # it needs psycopg, which is optional

    return partial(site.LinkedSite, site.start_server(servers))


def _play(site: Site, rounds: int, data: Path | None) -> None:
    with data_folder(data) as folder, ExitStack() as stack:
        site.open(folder, stack)
        try:
            site.play(min(rounds, site.run.rounds + (site.MOST_ROUNDS or rounds)))
        except (ViolationError, BrokenPipeError):  # the second, if nobody hears its progress
            raise
        except Exception as error:
            raise crash(error) from error


def crash(error: Exception) -> ViolationError:
    where = traceback.extract_tb(error.__traceback__)[-1]
    return ViolationError("crash", f"{error!r} at {Path(where.filename).name}:{where.lineno}")
