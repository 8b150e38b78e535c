"""The shape of the transition table. What each row does is in `test_transitions`."""

import re
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from controller.names import BUTTONS
from controller.table.actions import tag
from controller.table.events import Command, Pressed
from controller.table.machine import MODES, PHASES, Machine, Row, diagram
from controller.table.transition_table import ROWS

ROOT = Path(__file__).parents[2]


def test_the_documented_diagram_is_the_machine():
    page = ROOT / "docs" / "architecture.md"
    assert f"```mermaid\n{diagram(ROWS)}\n```" in page.read_text(encoding="utf-8")


def test_every_phase_and_mode_has_a_way_in_and_a_way_out():
    assert {row.to for row in ROWS} == {None, *PHASES}
    assert {row.to_mode for row in ROWS} == {None, *MODES}
    assert {phase for row in ROWS for phase in row.phases if row.to not in (None, phase)} == {
        *PHASES
    }
    assert {mode for row in ROWS for mode in row.modes if row.to_mode not in (None, mode)} == {
        *MODES
    }


def test_every_command_has_a_row():
    commands = {*BUTTONS, *(tag(kind) for kind in get_args(Command) if kind is not Pressed)}
    assert commands <= {row.trigger for row in ROWS}


def test_each_guard_and_effect_is_given_what_its_annotations_say(table):
    table.place(1, "ante")
    table.press("deal")
    parts = table.runtime._table._parts
    for row in ROWS:
        for function in (*row.when, *row.checks, *row.effects):
            for name, hint in get_type_hints(function).items():
                if name == "command":
                    kinds = get_args(hint) or (hint,)
                    tags = {tag(kind) for kind in kinds}
                    assert row.trigger in tags or tags == {"None"}, function
                elif name not in ("return", "mode", "check", "void_reason"):
                    assert type(getattr(parts, name)) is hint, (function, name)


def test_only_the_machine_sets_the_phase_or_the_mode():
    assignment = re.compile(r"(state|table)\.(phase|mode)\b[^=\n(]* = ")
    sources = [*(ROOT / "controller").rglob("*.py"), *(ROOT / "hw_sim").rglob("*.py")]
    setters = [path.name for path in sources if assignment.search(path.read_text("utf-8"))]
    assert setters == ["machine.py"]


def test_a_guard_that_asks_for_no_part_of_the_table_is_refused_as_the_machine_is_built():
    def is_ready(felt):
        return felt

    with pytest.raises(TypeError, match="is_ready asks for 'felt'"):
        Machine([Row("deal", PHASES, MODES, when=(is_ready,))])


def test_rows_that_never_come_to_rest_stop_the_table(table, monkeypatch):
    monkeypatch.setattr("controller.table.table.MACHINE", Machine([Row("advance", PHASES, MODES)]))
    with pytest.raises(RuntimeError, match="never come to rest"):
        table.place(1, "ante")
