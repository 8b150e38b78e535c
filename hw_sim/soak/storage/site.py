"""A table with a mirror, whose files are damaged between one step and the next."""

from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Final

from controller.settings.model import RecordsSettings
from hw_sim.soak.careless_shift import CarelessShift
from hw_sim.soak.site import Site
from hw_sim.soak.storage.incidents import Incidents, UntraceableError

STARTS_WITHOUT_MIRROR: Final = 0.2
PREPARED_A_STEP: Final = 0.1
STRIKES: Final = {"verifying": 0.3, "prize_paid": 0.3, "correction_paid": 0.8}
"""Once an incident is prepared, the chance that it strikes at each moment of a round."""
AT_ANY_OTHER: Final = 0.04


class MirroredSite(Site):
    MOST_ROUNDS = 25

    def open(self, folder: Path, stack: ExitStack) -> None:
        (mirror := folder / "mirror").mkdir()
        plan = self.run.plan.for_table(self.dice, records=RecordsSettings(str(mirror)))
        self._shift = stack.enter_context(CarelessShift(plan, folder / "card", self.tally))
        self._incidents = Incidents(self._shift.rig, mirror, self.dice, self.tally)

    def play(self, last_round: int) -> None:
        shift, incidents, is_prepared = self._shift, self._incidents, False
        if self.dice.random() < STARTS_WITHOUT_MIRROR:
            with shift.losing_records():
                incidents.start_without_mirror()
        with suppress(UntraceableError):
            while self.run.rounds < last_round or not shift.is_between_rounds:
                self.step(shift)
                if is_prepared and self.dice.random() < STRIKES.get(shift.moment, AT_ANY_OTHER):
                    self.tally.moments[shift.moment] += 1
                    with shift.losing_records():
                        incidents.strike()
                    is_prepared = False
                elif self.dice.random() < PREPARED_A_STEP:
                    incidents.prepare()
                    is_prepared = True
            incidents.check()
