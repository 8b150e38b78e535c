"""Playing a scenario in the guest, beside a simulated table that must show the same."""

import json
import random
import tempfile
from contextlib import contextmanager
from pathlib import Path

import yaml

from hw_sim.checks import check
from hw_sim.people import Players
from hw_sim.rig import VirtualRig
from hw_sim.scenario import model as step
from tests.guest.table import Table

MOST_LOOKS = 40


@contextmanager
def simulated(settings, meter=None):
    with (
        tempfile.TemporaryDirectory() as data,
        VirtualRig(settings, Path(data), meter=meter, sync=False) as rig,
    ):
        yield rig


def acts(rig: VirtualRig, what: step.Step) -> list[step.Step]:
    """Take a step on the bench, and give the single chips, presses and draws that it came to."""
    before = len(rig.steps)
    rig.do(what)
    return rig.steps[before:]


def config_text(scenario: step.Scenario) -> str:
    """The scenario's config as a file. It may be a profile's name, or written in place."""
    config = yaml.load(scenario.path.read_text(), yaml.BaseLoader).get("config", "standard")
    if isinstance(config, str):
        file = scenario.path.parent / config
        return file.read_text() if file.is_file() else f"extends: {config}\n"
    return json.dumps(config)


def play(table: Table, steps, meter=None):
    """Play on a table that has no rounds yet, checking its lamps and displays after every act."""
    with simulated(table.settings, meter) as people, simulated(table.settings, meter) as twin:
        rounds = {}
        for what in steps:
            if isinstance(what, step.Expect):
                view = table.view()
                found = {
                    "state": view["state"],
                    "alarms": [each["name"] for each in view["alarms"]],
                }
                check([(f"line {what.line}: ", what.fields, table.look() | found)])
                continue
            for act in acts(people, what):
                twin.do(act)
                table.do(act)
                _await_the_same(table, twin, act)
            if isinstance(what, step.Round):
                rounds[people.rounds[-1].number] = what
        numbers = {played.number for played in twin.rounds}
    history = {played["round"]: played for played in table.history()}
    assert history.keys() == numbers
    for number, round_ in rounds.items():
        results = {result["seat"]: result for result in history[number]["seats"]}
        check((f"seat {seat.seat} ", seat.expect, results[seat.seat]) for seat in round_.seats)


def _await_the_same(table, twin, act):
    """Each look takes the same time on both, so a passing notice passes on both."""
    for _ in range(MOST_LOOKS):
        seen, wanted = table.look(), twin.look()
        if seen.items() <= wanted.items():
            return
    raise AssertionError(f"after {act} the guest shows\n{seen}\nand the simulator\n{wanted}")


def small_round(settings, seed) -> step.Round:
    """A shuffled round for one or two seats, since every card takes time here."""
    return Players(settings, seed).next_round(random.Random(seed).sample(range(1, 8), 2))
