import pytest

from tests.guest.play import config_text, play
from tests.guest.table import Table, UnplayableError


def test_a_scenario_plays_on_the_lamps_and_displays(machine, scenario):
    table = Table(machine, scenario.settings)
    table.open(config_text(scenario), scenario.meter)
    try:
        play(table, scenario.steps, scenario.meter)
    except UnplayableError as error:
        pytest.skip(str(error))
    assert table.board.lcd_nibbles_ignored == 0
