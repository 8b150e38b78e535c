"""Scenario files in. Whatever could not be played is refused here, before anything starts."""

from collections.abc import Mapping
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from controller.settings.document import read_document
from controller.settings.layers import find_named
from controller.settings.load import load_settings, read_settings
from controller.settings.model import Settings
from controller.settings.node import Node
from controller.settings.words import fold
from hw_sim.scenario.model import STEPS, Look, Round, Scenario, Step
from hw_sim.scenario.start import Start, read_start

MAX_BYTES: Final = 4 * 1024 * 1024


def load_scenario(path: Path | str, config: str | None = None) -> Scenario:
    """Read a scenario and the settings it plays under. `config` overrides the file's own."""
    document = read_document(Path(path), max_bytes=MAX_BYTES)
    keys = document.fields(optional=("config", "meter", "start", "rounds", "steps"))
    settings, meter, start = read_table(keys, config)
    if "rounds" in keys and "steps" in keys:
        raise keys["steps"].error("cannot go with rounds; write each round as a `- round:` step")
    listed = keys.get("rounds") or keys.get("steps")
    if listed is None or not listed.items():
        raise (listed or document).error("has nothing to play; add a list of rounds or of steps")
    read = Round.read if "rounds" in keys else read_step
    steps = [replace(read(item, settings), line=item.line) for item in listed.items()]
    return Scenario(Path(path), settings, meter, tuple(steps), start)


def read_table(
    keys: Mapping[str, Node], config: str | None = None
) -> tuple[Settings, int | None, Start | None]:
    """A scenario's `config`, `meter` and `start`."""
    settings = _settings(keys.get("config"), config)
    meter = keys["meter"].optional(settings.parse_money) if "meter" in keys else None
    start = read_start(keys["start"], settings) if "start" in keys else None
    if start and meter is not None:
        raise keys["meter"].error("cannot go with start; write it there, as `meters: {main: ...}`")
    return settings, meter, start


def _settings(node: Node | None, override: str | None) -> Settings:
    if override is not None or node is None or node.is_none:
        return load_settings(override)
    return read_settings(read_document(find_named(node)) if isinstance(node.value, str) else node)


def read_step(node: Node, settings: Settings) -> Step:
    if isinstance(node.value, str) and fold(node.value) == "look":
        return Look("")
    entries = list(node.fields(optional=STEPS).items())
    if not entries:
        raise node.error("this step is empty; write one such as `- press: deal`, or take it out")
    if len(entries) > 1:
        raise entries[1][1].error("shares a step with the key before it; start it with a dash")
    name, value = entries[0]
    return STEPS[name].read(value, settings)
