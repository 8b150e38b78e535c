"""The shipped scenarios pass, and between them they reach all that the table can do."""

import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.journal.audit.verify import verify_folder
from controller.names import ALARMS, STATES
from controller.poker.hands import HANDS, Outcome
from controller.table.actions import Action, CloseLevel, JoinPool, LeavePool
from controller.table.records import Supervised
from hw_sim.rig import VirtualRig
from hw_sim.scenario import load_scenario
from hw_sim.scenario.model import FAULTS, Bounce, ClockStep, Fault, PowerCut, Spike, Supervise
from tests.hw_sim.sample import SHIPPED

FILES = sorted(SHIPPED.rglob("*.yaml"))


@cache
def reached(file):
    """Play a scenario, and gather what its table recorded and showed."""
    scenario = load_scenario(file)
    seen = {step.name if isinstance(step, Fault) else type(step) for step in scenario.steps}

    def watch(view, records):
        seen.add(view.state)
        for record in records:
            if isinstance(record.fact, Supervised):
                seen.add(type(record.fact.action))
        seen.update(alarm.name for alarm in view.alarms)

    with TemporaryDirectory() as folder:
        with VirtualRig(scenario.settings, Path(folder), meter=scenario.meter, sync=False) as rig:
            rig.attach(lambda runtime: runtime.watch(watch))
            for step in scenario.steps:
                rig.do(step)
        assert verify_folder(Path(folder)).ok
    seats = [seat for played in rig.rounds for seat in played.seats]
    return seen | {seat.outcome for seat in seats} | {seat.hand for seat in seats}


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_it_passes_with_sound_records_from_the_buttons_alone(file):
    assert Supervise not in reached(file)


@pytest.mark.parametrize(
    ("folder", "wanted"),
    [
        # A scenario names no disk or server, so tests/copies has the alarm about them.
        ("alarms", set(ALARMS) - {"copy_unchecked"}),
        # Joining and leaving need a server, and closing a level a change of config.
        ("", set(get_args(Action)) - {JoinPool, LeavePool, CloseLevel}),
        ("", {*FAULTS, Spike, Bounce, ClockStep, PowerCut}),
        ("", {*STATES, *HANDS, *get_args(Outcome)}),
    ],
    ids=["alarms", "actions", "faults", "play"],
)
def test_nothing_is_without_a_scenario(folder, wanted):
    assert wanted.difference(*map(reached, (SHIPPED / folder).rglob("*.yaml"))) == set()


@pytest.mark.parametrize("name", ["game/outcomes", "alarms/unread-card", "alarms/duplicate-card"])
def test_every_shoe_protocol_gives_the_same_results(tmp_path, name):
    def bench(protocol):
        config = tmp_path / f"{protocol}.yaml"
        config.write_text(f"shoe: {{protocol: {protocol}}}")
        result = CliRunner().invoke(main, ["bench", str(scenario), "--json", "--config", config])
        assert result.exit_code == 0
        return re.sub('"at": "[^"]+"', "", result.stdout)

    scenario = tmp_path / "scenario.yaml"
    text = (SHIPPED / f"{name}.yaml").read_text()
    scenario.write_text(text + ("  - look: last\n" if "steps:" in text else ""))
    assert bench("beetek") == bench("angeleye") == bench("barcode") != ""
