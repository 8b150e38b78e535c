"""The `lcd`, `notice` and `menu` sections hold every key that the code can ask for, and no more."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest

import controller
from controller.bets.arithmetic import SIDE_BETS
from controller.locales import ENGLISH, Translator, catalogue
from controller.names import ALARMS, SPOTS, Decision, SideBetName
from controller.poker.cards import SUITS
from controller.poker.hands import HANDS, Outcome
from controller.table import forms
from controller.table.actions import ACTIONS, SetService
from controller.table.view import Step
from hw_sim.rig import VirtualRig
from tests.table.playing import EVERY_OPTION, key, reveal, settings_from

IS_KEY = re.compile(r"(lcd|notice|menu)\.[\w.{}]+").fullmatch
TAKE_A_CODE = ("RefusedError", "_refuse_any")
FORMS = {name: kind.asks for name, kind in ACTIONS.items()}
FORMS[forms.SUPPLY_CARD.name] = forms.SUPPLY_CARD.asks


def texts(node):
    """Each string under a node. An f-string has `{}` for each of its values."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(
            part.value if isinstance(part, ast.Constant) else "{}" for part in node.values
        )
        children = [part for part in node.values if not isinstance(part, ast.Constant)]
    else:
        children = ast.iter_child_nodes(node)
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    for child in children:
        yield from texts(child)


def keys_in_the_source():
    for path in Path(controller.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if re.search(r"lcd\.|notice\.|menu\.|RefusedError", source):
            tree = ast.parse(source)
            yield from filter(IS_KEY, texts(tree))
            for node in ast.walk(tree):
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") in TAKE_A_CODE:
                    yield from (f"notice.{code}" for code in texts(node.args[0]))


@pytest.fixture(scope="module")
def choices(tmp_path_factory):
    """Every list that a form asks from, at a table where each kind of option is on offer."""
    folder = tmp_path_factory.mktemp("choices")
    with VirtualRig(settings_from(EVERY_OPTION, folder), folder / "data", sync=False) as table:
        with key(table):
            table.supervise(SetService(2, jackpot_only=False, in_service=False))
            table.supervise(SetService(3, jackpot_only=True, in_service=False))
            table.supervise(SetService(4, False, in_service=False, bonus_only=True))
        reveal(table, {1: "?? 2c 3c 4c 5c"}, dealer="?? 2d 3d 4d 5d")
        asked = [forms.question(name, table.view, {}) for asks in FORMS.values() for name in asks]
    return [question for question in asked if isinstance(question, forms.Choice)]


def test_the_keys_are_those_that_the_code_asks_for(choices):
    labels = {option.label for choice in choices for option in choice.options}
    swept = [name for name, bet in SIDE_BETS.items() if bet.swept]
    values = {
        "lcd.alarm.{}": ALARMS,
        "lcd.remedy.{}": ALARMS,
        "lcd.hand.{}": HANDS,
        "lcd.outcome.{}": set(get_args(Outcome)) - {"win"},  # a win shows its odds instead
        "lcd.return_{}_bet": get_args(SideBetName),
        "lcd.return_{}_bets": swept,
        "lcd.returned.{}": ["ante", *swept],
        "lcd.stake.{}": set(SPOTS) - set(swept),
        # The first is a warning, shortened for the menu.
        "lcd.{}": ["read_elsewhere", *SIDE_BETS, *get_args(Step)],
        "lcd.mark.{}": SIDE_BETS,
        "notice.{}": [],  # the refusals' codes are read where they are raised
        "notice.{}_no_ante": get_args(SideBetName),
        "notice.{}_limits": ["ante", "bonus"],
        "notice.is_{}": ["held", "closed"],
        "menu.{}": {*labels, *get_args(Decision), "seat_prize", "burn_card"},
        "menu.action.{}": FORMS,
        "menu.ask.{}": {*(choice.title for choice in choices), "amount", "ante_min", "ante_max"},
        "menu.suit.{}": SUITS,
    }
    keys = {name for name in catalogue(ENGLISH) if IS_KEY(name)}
    sections = {name.rpartition(".")[0] for name in keys}
    asked = {
        pattern.format(value)
        for pattern in set(keys_in_the_source()) - sections
        for value in (values[pattern] if "{}" in pattern else [""])
    }
    assert asked == keys


def test_an_options_fields_fill_in_its_label(choices):
    say = Translator(ENGLISH, currency=None)
    for choice in choices:
        for option in choice.options:
            assert "{" not in say(f"menu.{option.label}", **option.fields)


def test_the_console_has_words_of_its_own_for_every_answer(choices):
    labels = {option.label for choice in choices for option in choice.options}
    worded = {f"page.dealer.option.{label}" for label in labels if not label.startswith("reason.")}
    assert worded - set(catalogue(ENGLISH)) == set()
