"""A whole soak: play until the rounds are done or an invariant breaks."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from controller.errors import StudtableError
from hw_sim.bench.session import data_folder
from hw_sim.soak.careless_shift import CarelessShift, Plan, RoundStart
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.tally import StorageTally, Tally

CHECKPOINTS_KEPT: Final = 16


@dataclass(frozen=True)
class SoakFailure:
    violation: ViolationError
    checkpoints: tuple[RoundStart, ...]
    """Of the last few rounds, ending with the one that went wrong."""


@dataclass(frozen=True)
class SoakOutcome:
    rounds: int
    """How many were played with nothing wrong."""
    seconds: float
    tally: Tally | StorageTally
    failure: SoakFailure | None


def require_lone_table(plan: Plan) -> None:
    if plan.settings.link.url:
        raise StudtableError(
            "soak keeps its own account of a lone table's jackpot, and this config shares one. "
            "Set link.url to none."
        )


def soak(
    plan: Plan,
    rounds: int,
    data: Path | None = None,
    progress: Callable[[int], None] = lambda played: None,
) -> SoakOutcome:
    require_lone_table(plan)
    tally, played, failure = Tally(), 0, None
    checkpoints: deque[RoundStart] = deque(maxlen=CHECKPOINTS_KEPT)
    began, finished = time.perf_counter(), False
    with data_folder(data) as folder:
        shift = CarelessShift(plan, folder, tally)
        try:
            while played < rounds:
                checkpoints.append(shift.checkpoint())
                shift.play_round()
                shift.rig.steps.clear()
                shift.rig.rounds.clear()
                played += 1
                progress(played)
            shift.verify()
            finished = True
        except ViolationError as violation:
            failure = SoakFailure(violation, tuple(checkpoints))
        finally:
            shift.close(cleanly=finished)
    return SoakOutcome(played, time.perf_counter() - began, tally, failure)
