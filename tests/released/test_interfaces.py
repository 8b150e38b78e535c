"""The scenarios, Python names and public JSON of release 36b9af0 go on working."""

import json
import pkgutil
from typing import get_args

import pytest
import yaml

from controller.table import actions
from hw_sim.rig import VirtualRig
from tests.released.cases import API_CONFIG, API_STEPS
from tests.released.compare import released_part
from tests.released.dealer import Dealer, api_state
from tests.released.folder import HERE, settings_of, studtable
from tests.released.names import parameters

NAMES = yaml.safe_load((HERE / "names.yaml").read_text())
SCENARIOS = sorted((HERE / "scenarios").rglob("*.yaml"))


@pytest.mark.parametrize("file", SCENARIOS, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_its_scenario_passes(file):
    assert "1 passed, 0 failed" in studtable("bench", file)


@pytest.mark.parametrize(("name", "released"), NAMES["parameters"].items())
def test_its_name_imports_and_takes_the_same_arguments(name, released):
    found = pkgutil.resolve_name(name)
    if released is None:
        return
    today = parameters(found)
    positional = [each for each in released if not each.startswith("*")]
    assert today[: len(positional)] == positional
    assert set(released) <= set(today)
    assert [each for each in today if each not in released and "=" not in each] == []


def test_its_actions_keep_their_tags():
    tags = {kind.__struct_config__.tag: kind for kind in get_args(actions.Action)}
    for tag, name in NAMES["action_tags"].items():
        assert tags[tag] is getattr(actions, name)


def test_the_public_state_keeps_its_keys_and_values(tmp_path):
    states = json.loads((HERE / "api_states.json").read_text())
    with VirtualRig(settings_of(API_CONFIG, tmp_path), tmp_path / "data", sync=False) as rig:
        for name, released in states.items():
            Dealer(rig).follow(API_STEPS[name])
            today = json.loads(json.dumps(api_state(rig)))
            # A client only compares these counters with their last values.
            for counter in ("turn", "sound_count"):
                assert type(today[counter]) is type(released.pop(counter))
            assert set(today["actions"]) >= set(released.pop("actions")), name
            assert released_part(today, released) == released, name
