"""How fast the soak plays, and whether its memory is flat."""

import resource
import time
from pathlib import Path
from typing import Final, NamedTuple

from benchmarks.figures import Figure, report
from controller.settings.load import load_settings
from hw_sim.soak.plan import Plan
from hw_sim.soak.run import soak

PLAIN_ROUNDS: Final = 500
FAULTY_ROUNDS: Final = 3000
WARM_ROUNDS: Final = 1000
MOST_GROWTH: Final = 1.05
"""Under a kilobyte a round."""


class Run(NamedTuple):
    rounds_per_second: float
    cpu_ms_per_round: float
    mib: dict[int, float]
    """The memory in use at every `WARM_ROUNDS`th round."""


def resident_mib() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * resource.getpagesize() / 2**20


def play(rounds: int, *, faults: bool) -> Run:
    mib = {}

    def sample(played: int) -> None:
        if played % WARM_ROUNDS == 0:
            mib[played] = resident_mib()

    began, cpu_began = time.perf_counter(), time.process_time()
    outcome = soak(Plan(load_settings(), 1, faults), rounds, progress=sample)
    if outcome.violation:
        raise SystemExit(f"round {outcome.rounds + 1} went wrong: {outcome.violation}")
    seconds, cpu_seconds = time.perf_counter() - began, time.process_time() - cpu_began
    return Run(rounds / seconds, cpu_seconds * 1000 / rounds, mib)


def speed(measure: str, run: Run) -> Figure:
    detail = f"{run.cpu_ms_per_round:.1f} ms of CPU a round"
    return Figure(measure, run.rounds_per_second, None, "rounds a second", detail=detail)


def main() -> None:
    plain, faulty = play(PLAIN_ROUNDS, faults=False), play(FAULTY_ROUNDS, faults=True)
    warm, last = faulty.mib[WARM_ROUNDS], faulty.mib[FAULTY_ROUNDS]
    growth = f"{warm:.1f} MiB at round {WARM_ROUNDS}, {last:.1f} MiB at round {FAULTY_ROUNDS}"
    memory = Figure(
        "memory over a soak with faults", last / warm, MOST_GROWTH, "times", detail=growth
    )
    report([speed("soak", plain), speed("soak with faults", faulty), memory])


if __name__ == "__main__":
    main()
