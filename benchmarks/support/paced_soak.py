"""A soak of the standard game that plays in turns, so that any other load falls on two alike.

Run as a script, with whichever release is on the path: `paced_soak.py ROUNDS TURN [--faults]`.
Each line of input buys one turn. Each line of output is the rounds so far, their seconds, their
CPU seconds, and the MiB in use.
"""

import resource
import sys
import time
from contextlib import suppress
from pathlib import Path

from controller.settings.load import load_settings
from hw_sim.soak.run import soak
from hw_sim.soak.shift import Plan


def main(rounds: int, turn: int, faults: bool) -> None:
    plan = Plan(load_settings(), 1, faults)
    input()
    began, cpu_began = time.perf_counter(), time.process_time()

    def end_turn(played: int) -> None:
        nonlocal began
        if played % turn == 0:
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            seconds, mib = time.perf_counter() - began, pages * resource.getpagesize() / 2**20
            print(played, seconds, time.process_time() - cpu_began, mib, flush=True)
            if played < rounds:
                input()
            began = time.perf_counter() - seconds

    outcome = soak(plan, rounds, progress=end_turn)
    if outcome.failure:
        raise SystemExit(f"round {outcome.rounds + 1} went wrong: {outcome.failure.violation}")


if __name__ == "__main__":
    with suppress(EOFError):  # the other soak has failed
        main(int(sys.argv[1]), int(sys.argv[2]), "--faults" in sys.argv)
