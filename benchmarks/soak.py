"""How fast the soak plays the standard game, and whether its memory stays flat."""

import resource
import time
from pathlib import Path
from typing import Final

from benchmarks.figures import Figure, report
from controller.settings.load import load_settings
from hw_sim.soak.run import soak
from hw_sim.soak.shift import Plan

ROUNDS: Final = 1000
"""A day's play."""
LONG_ROUNDS: Final = 3000
WARM_ROUNDS: Final = 1000
MOST_GROWTH: Final = 1.05
"""Under a kilobyte a round. It leaves room for SQLite's caches, which each backup fills further."""
MIB: Final = 2**20


def resident_mib() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / MIB


def play(rounds: int, *, faults: bool) -> tuple[float, float, dict[int, float]]:
    """Rounds a second, CPU milliseconds a round, and the memory in use at each hundredth round."""
    memory: dict[int, float] = {}

    def sample(played: int) -> None:
        if played % 100 == 0:
            memory[played] = resident_mib()

    began = time.process_time()
    outcome = soak(Plan(load_settings(), 1, faults), rounds, progress=sample)
    if outcome.failure:
        raise SystemExit(f"round {outcome.rounds + 1} went wrong: {outcome.failure.violation}")
    return rounds / outcome.seconds, (time.process_time() - began) * 1000 / rounds, memory


def main() -> None:
    speed, cpu_ms, _ = play(ROUNDS, faults=False)
    faulty_speed, _, memory = play(LONG_ROUNDS, faults=True)
    warm, last = memory[WARM_ROUNDS], memory[LONG_ROUNDS]
    pace = f"{cpu_ms:.1f} ms of CPU a round; {faulty_speed:.0f} rounds a second with faults"
    growth = f"{warm:.1f} MiB at round {WARM_ROUNDS}, {last:.1f} MiB at round {LONG_ROUNDS}"
    report(
        [
            Figure("soak", speed, 50, "rounds a second", at_least=True, detail=pace),
            Figure(
                "memory over a soak with faults", last / warm, MOST_GROWTH, "times", detail=growth
            ),
        ]
    )


if __name__ == "__main__":
    main()
