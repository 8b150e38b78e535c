"""How fast the soak plays, alone and against the first release, and whether its memory is flat."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Final, NamedTuple

from benchmarks.figures import Figure, report
from benchmarks.support.process import PROJECT

RELEASE: Final = "36b9af0"
ROUNDS: Final = 500
TURN: Final = 25
LONG_ROUNDS: Final = 3000
WARM_ROUNDS: Final = 1000
MOST_GROWTH: Final = 1.05
"""Under a kilobyte a round."""


class Sample(NamedTuple):
    seconds: float
    cpu_seconds: float
    mib: float


Samples = dict[int, Sample]
"""By the rounds played."""


def unpack_release(folder: Path) -> Path | None:
    command = ["git", "-C", str(PROJECT), "archive", RELEASE]
    try:
        archive = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return None
    subprocess.run(["tar", "-x", "-C", str(folder)], input=archive, check=True)
    return folder


def turns(code: Path, rounds: int, faults: bool) -> Iterator[tuple[int, Sample]]:
    """The soak in this folder plays only while its next sample is awaited."""
    script = PROJECT / "benchmarks/support/paced_soak.py"
    with subprocess.Popen(
        [sys.executable, "-P", str(script), str(rounds), str(TURN), *["--faults"] * faults],
        env=os.environ | {"PYTHONPATH": str(code)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        assert process.stdout is not None
        for _ in range(rounds // TURN):
            print(file=process.stdin, flush=True)
            if not (line := process.stdout.readline()):
                break
            played, *figures = line.split()
            yield int(played), Sample(*map(float, figures))
    if process.returncode:
        raise SystemExit(f"the soak in {code} failed")


def play(rounds: int, release: Path | None, *, faults: bool) -> tuple[Samples, Samples]:
    """Today's samples and the release's, which take turns for the first `ROUNDS`."""
    old = turns(release, ROUNDS, faults) if release else ()
    pairs = list(zip_longest(turns(PROJECT, rounds, faults), old))
    return dict(now for now, _ in pairs), dict(then for _, then in pairs if then)


def against_release(measure: str, now: Samples, then: Samples, target: float) -> Figure:
    now_ms, then_ms = (each[ROUNDS].cpu_seconds * 1000 / ROUNDS for each in (now, then))
    detail = f"{now_ms:.1f} ms of CPU a round, against {then_ms:.1f} ms"
    unit = f"times the speed of release {RELEASE}"
    return Figure(measure, then_ms / now_ms, target, unit, at_least=True, detail=detail)


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="studtable-") as folder:
        release = unpack_release(Path(folder))
        plain, plain_then = play(ROUNDS, release, faults=False)
        faulty, faulty_then = play(LONG_ROUNDS, release, faults=True)
    warm, last = faulty[WARM_ROUNDS], faulty[LONG_ROUNDS]
    speed = ROUNDS / plain[ROUNDS].seconds
    pace = f"{LONG_ROUNDS / last.seconds:.0f} rounds a second with faults"
    growth = f"{warm.mib:.1f} MiB at round {WARM_ROUNDS}, {last.mib:.1f} MiB at round {LONG_ROUNDS}"
    grown = last.mib / warm.mib
    figures = [
        Figure("soak", speed, 50, "rounds a second", at_least=True, detail=pace),
        Figure("memory over a soak with faults", grown, MOST_GROWTH, "times", detail=growth),
    ]
    if release:
        figures.append(against_release("soak", plain, plain_then, 1))
        figures.append(against_release("soak with faults", faulty, faulty_then, 2))
    else:
        print(
            f"NOT MEASURED: the speed against release {RELEASE}, which git cannot find here. "
            "That needs git, and a clone with its whole history."
        )
    report(figures)


if __name__ == "__main__":
    main()
