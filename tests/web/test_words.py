"""The pages keep up with the table's vocabulary."""

from typing import get_args

import pytest

from controller.names import ALARMS, STATES
from controller.poker.hands import Outcome
from controller.table.actions import Action
from controller.table.records import NoteKind, PrizeStatus
from controller.web.site import STATIC

ACTIONS = {kind.__struct_config__.tag: kind for kind in get_args(Action)}


@pytest.mark.parametrize(
    ("page", "prefix", "names"),
    [
        ("shared", "action", ACTIONS),
        ("shared", "state", STATES),
        ("shared", "outcome", get_args(Outcome)),
        ("shared", "prize", get_args(PrizeStatus)),
        ("pit", "alarm", ALARMS),
        ("pit", "note", get_args(NoteKind)),
    ],
)
def test_every_name_has_a_phrase(page, prefix, names):
    words = (STATIC / page / "words.js").read_text(encoding="utf-8")
    assert [name for name in names if f'"{prefix}.{name}":' not in words] == []


def test_the_console_has_questions_for_every_action_that_needs_answers():
    script = (STATIC / "dealer" / "supervisor.js").read_text(encoding="utf-8")
    asking = [tag for tag, kind in ACTIONS.items() if kind.__struct_fields__]
    assert [tag for tag in asking if f"  {tag}: [" not in script] == []
