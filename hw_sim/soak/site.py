"""Where the tables stand. Storage and network faults are subclasses, which strike between steps."""

from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Final

from hw_sim.soak.careless_shift import CarelessShift
from hw_sim.soak.plan import Plan, RoundStart
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.tally import Tally

CHECKPOINTS_KEPT: Final = 16


@dataclass
class Run:
    """How a soak stands, from one site to the next, and in the end how it went."""

    plan: Plan
    dice: Random
    progress: Callable[[int], None]
    tally: Tally = field(default_factory=Tally)
    rounds: int = 0
    """How many have been played with nothing wrong."""
    checkpoints: deque[RoundStart] = field(default_factory=lambda: deque(maxlen=CHECKPOINTS_KEPT))
    """Of the last few rounds, ending with the one in hand, if a scenario could play them."""
    diary: deque[str] = field(default_factory=lambda: deque(maxlen=300))
    """The last displays and faults, where a seed does not play the same twice."""
    violation: ViolationError | None = None
    seconds: float = 0


class Site:
    """One table, with nothing to fail but its own hardware."""

    MOST_ROUNDS: int | None = None
    """After so many the soak moves to a new site, since an audit reads all that has been played."""

    def __init__(self, run: Run) -> None:
        self.run, self.dice, self.tally = run, run.dice, run.tally

    def open(self, folder: Path, stack: ExitStack) -> None:
        self._shift = stack.enter_context(CarelessShift(self.run.plan, folder, self.tally))

    def play(self, last_round: int) -> None:
        """Play until the soak has had so many rounds, and check the records."""
        shift = self._shift
        while self.run.rounds < last_round:
            if shift.is_between_rounds:
                self.run.checkpoints.append(shift.checkpoint())
            self.step(shift)
        shift.verify()

    def step(self, shift: CarelessShift) -> None:
        if shift.step():
            shift.rig.steps.clear()
            shift.rig.rounds.clear()
            self.run.rounds += 1
            self.run.progress(self.run.rounds)
