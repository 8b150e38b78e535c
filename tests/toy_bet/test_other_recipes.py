"""The architecture page's other recipes, each carried out on the copy of the product."""

import json
import shutil

import pytest

from tests.toy_bet.conftest import copy_product

ROUND = "{dealer: 9c 9d 5h 2s Kd, seats: {1: {ante: 10, cards: Qh Qd 7c 7s 3d, play: raise}}}"


@pytest.fixture(scope="module")
def product(tmp_path_factory):
    return copy_product(tmp_path_factory.mktemp("recipes"))


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def play(product, name, scenario):
    (product.folder / f"{name}.yaml").write_text(scenario)
    product.run("bench", f"{name}.yaml", "--data", name)


def test_a_language(product):
    locales = product.folder / "controller" / "locales"
    shutil.copytree(locales / "en", locales / "nl")
    edit(locales / "nl" / "display.json", "PLACE BETS", "UW INZET")
    play(product, "nl", "config: {table: {language: nl}}\nsteps: [expect: {lcd: UW INZET}]")


def test_an_action(product):
    table = product.folder / "controller" / "table"
    declared = 'class CountTray(_Action, frozen=True, tag="count_tray"):\n    pass\n\n\n'
    edit(table / "actions.py", "Action = (\n", f"{declared}Action = (\n    CountTray |\n")
    row = "_action(act.CountTray, BETWEEN_ROUNDS),"
    edit(table / "transition_table.py", "SERVICE: Final = (", f"SERVICE: Final = ({row}")
    words = {
        "menu": {"action": {"count_tray": "COUNT THE TRAY"}},
        "page": {"dealer": {"action": {"count_tray": "Count the tray"}}},
        "record": {"action": {"count_tray": "Tray counted"}, "word": {"count_tray": "count tray"}},
    }
    (product.folder / "controller" / "locales" / "en" / "tray.json").write_text(json.dumps(words))
    by_menu = "press: hold, choose: COUNT THE TRAY, choose: 'YES', press: hold"
    play(product, "tray", f"steps: [key: on, {by_menu}, supervise: {{action: count_tray}}]")
    assert product.run("report", "--data", "tray").count("Tray counted") == 2
