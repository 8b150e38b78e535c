"""How every benchmark reports: a figure beside its target, and an exit code."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NoReturn


@dataclass(frozen=True)
class Figure:
    measure: str
    value: float
    target: float | None
    """None for a figure that is only reported."""
    unit: str
    at_least: bool = False
    detail: str = ""

    @property
    def met(self) -> bool:
        if self.target is None:
            return True
        return self.value >= self.target if self.at_least else self.value <= self.target


def percentile(samples: Sequence[float], rank: float) -> float:
    """The nearest-rank percentile, so that the figure is one that was observed."""
    return sorted(samples)[math.ceil(len(samples) * rank / 100) - 1]


def report(figures: Iterable[Figure]) -> NoReturn:
    """Print each figure, and exit 1 if any misses its target."""
    missed = False
    for figure in figures:
        verdict, limit = "", "no target"
        if figure.target is not None:
            verdict = "met" if figure.met else "MISSED"
            limit = f"{'at least' if figure.at_least else 'at most'} {figure.target:.2f}"
        print(
            f"{verdict:6} {figure.measure}: "
            f"{figure.value:.2f} {figure.unit} ({limit})  {figure.detail}",
            flush=True,
        )
        missed |= not figure.met
    raise SystemExit(int(missed))
