"""Turning a violation into the shortest scenario that brings it about at a new table."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from hw_sim.bench.session import data_folder
from hw_sim.scenario import dump_scenario
from hw_sim.scenario import model as step
from hw_sim.scenario.stand_ins import STAND_IN_HASH
from hw_sim.soak.careless_shift import CarelessShift
from hw_sim.soak.plan import Plan, RoundStart
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.run import crash
from hw_sim.soak.site import Run
from hw_sim.soak.tally import Tally


@dataclass(frozen=True)
class _Replay:
    start: RoundStart
    steps: list[step.Step]
    violation: ViolationError | None
    changed_config: bool


def reproduce(
    run: Run, wanted: ViolationError, config: str | Mapping[str, Any], command: str
) -> str:
    """`config` is what the scenario should name, and `command` what ran the soak."""
    plan, last = run.plan, run.checkpoints[-1].index
    comment = f"{command}\nRound {last} broke the {wanted.invariant} invariant: {wanted}"
    for start in reversed(run.checkpoints):
        replay = _replay(plan, start, last)
        if replay.violation and replay.violation.invariant == wanted.invariant:
            break
    else:
        comment += "\nThese last rounds do not go wrong at a new table: run the command again."
    if replay.changed_config:
        comment += "\nThe config changed at a restart, which this scenario cannot do."
    config = replay.start.house.config if replay.start.house else config
    if isinstance(config, Mapping) and "web" in config:  # a scenario keeps no real PIN
        names = config["web"]["supervisors"]
        config = {**config, "web": {"supervisors": dict.fromkeys(names, STAND_IN_HASH)}}
    fields = replay.violation.expect if replay.violation else {}
    if fields:
        replay.steps.append(step.Expect(tuple(step.Expected(*field) for field in fields.items())))
    else:
        replay.steps.append(step.Look("here"))
    currency = plan.settings.game.currency
    return dump_scenario(
        replay.steps, currency, meter=replay.start.meter, config=config, comment=comment
    )


def _replay(plan: Plan, start: RoundStart, last: int) -> _Replay:
    tally, found = Tally(), None
    with data_folder(None) as folder, CarelessShift(plan, folder, tally, start) as shift:
        try:
            while shift.index <= last:
                shift.step()
            shift.verify()
        except Exception as error:
            found = error if isinstance(error, ViolationError) else crash(error)
        steps = list(shift.rig.steps)
        shift.rig.stop(cleanly=False)
    return _Replay(start, steps, found, "new_config" in tally.mistakes)
