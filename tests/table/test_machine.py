from pathlib import Path

from controller.names import STATES
from controller.table.machine import TRANSITIONS, diagram


def test_the_documented_diagram_is_the_machine():
    page = Path(__file__).parents[2] / "docs" / "architecture.md"
    assert f"```mermaid\n{diagram()}\n```" in page.read_text(encoding="utf-8")


def test_every_state_has_a_way_in_and_a_way_out():
    assert {state for each in TRANSITIONS for state in each.sources} == set(STATES)
    assert {state for each in TRANSITIONS for state in each.destinations} == set(STATES)
