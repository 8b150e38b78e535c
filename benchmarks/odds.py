"""The time and memory of `studtable odds`, from process start to exit."""

import resource
import subprocess
import sys
import time

from benchmarks.figures import Figure, report


def main() -> None:
    command = [sys.executable, "-m", "controller", "odds", "--config", "standard", "--json"]
    started = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    seconds = time.perf_counter() - started
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = f"{used.ru_utime + used.ru_stime:.2f} s of CPU"
    report(
        [
            Figure("odds, time", seconds, 20, "s", detail=cpu),
            Figure("odds, peak memory", used.ru_maxrss / 1024, 1024, "MiB"),
        ]
    )


if __name__ == "__main__":
    main()
