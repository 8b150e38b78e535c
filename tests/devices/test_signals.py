from itertools import groupby
from typing import get_args

import pytest

from controller.panel.outputs import Sound
from tests.devices.bench import Bench, panel, standard, upside_down, wired


def runs_ms(seen):
    return [(on, 10 * len(list(scans))) for on, scans in groupby(seen)]


@pytest.mark.parametrize("settings", [standard, upside_down])
def test_each_lamp_lights_alone_at_the_very_next_step(settings):
    bench = Bench(settings()).ready()
    board, wiring = bench.board, bench.board.wiring

    def lit():
        seats = [seat for seat in wiring.seats if board.seat_lamp(seat)]
        return seats + [name for name in wiring.lamps if board.lamp(name)]

    for seat in wiring.seats:
        bench.rack.show(panel(*[str(seat) * 20] * 4, seats={seat: "on"}))
        bench.rack.step()
        assert lit() == [seat]
    for name in wiring.lamps:
        bench.rack.show(panel(lamps={name: "on"}))
        bench.rack.step()
        assert lit() == [name]
    assert not board.buzzer


@pytest.mark.parametrize(("pattern", "half_ms"), [("slow", 500), ("fast", 100)])
def test_a_flashing_lamp_starts_lit_and_keeps_time(pattern, half_ms):
    bench = Bench().ready()
    bench.clock.advance_to(1234)
    bench.rack.show(panel(seats={1: pattern}))
    seen = bench.run(4 * half_ms, lambda: bench.board.seat_lamp(1))
    assert runs_ms(seen) == [(True, half_ms), (False, half_ms)] * 2


def test_a_lamp_whose_write_failed_is_written_again():
    bench = Bench().ready()
    bench.board.fail_i2c(3)
    bench.show(seats={4: "on"})
    assert bench.board.seat_lamp(4)


def test_each_sound_has_its_own_rhythm_and_ends():
    bench = Bench().ready()
    bench.show()
    heard = set()
    for count, sound in enumerate(get_args(Sound), start=1):
        bench.rack.show(panel(sound=sound, sound_count=count))
        rhythm = runs_ms(bench.run(4000, lambda: bench.board.buzzer))
        assert (rhythm[0][0], rhythm[-1][0]) == (True, False)
        heard.add(tuple(round(ms / 50) for _, ms in rhythm[:-1]))
    assert len(heard) == len(get_args(Sound))


def test_the_first_panel_is_silent_and_a_sound_plays_once():
    bench = Bench()
    bench.rack.show(panel(sound="jackpot", sound_count=7))
    assert not any(bench.run(300, lambda: bench.board.buzzer))
    bench.rack.show(panel(sound="locked", sound_count=8))
    assert any(bench.run(300, lambda: bench.board.buzzer))
    bench.rack.show(panel("OTHER TEXT", sound="locked", sound_count=8))
    assert not any(bench.run(300, lambda: bench.board.buzzer))


def test_what_is_not_fitted_is_passed_over():
    bench = Bench(wired(lamps={}, buzzer=None, lcd=None, meter=None, expander_reset=None))
    bench.show()
    bench.show("TEXT", seats={1: "on"}, lamps={"alarm": "on"}, sound="alarm", sound_count=1)
    assert bench.board.seat_lamp(1)
    assert "lcd" not in bench.rack.health()


@pytest.mark.parametrize("settings", [standard, upside_down])
def test_closing_leaves_the_table_dark_and_silent(settings):
    bench = Bench(settings())
    bench.show()
    bench.show("PLACE BETS", seats={1: "on"}, lamps={"alarm": "on"}, sound="jackpot", sound_count=1)
    bench.rack.close()
    board = bench.board
    assert [board.seat_lamp(1), board.lamp("alarm"), board.buzzer] == [False] * 3
    assert (bench.lcd, board.meter_text()) == ([""] * 4, "")


@pytest.mark.parametrize("power_was_cut", [False, True])
def test_a_restart_repaints_every_output(power_was_cut):
    bench = Bench()
    bench.show("BEFORE", seats={1: "on"}, lamps={"alarm": "on"})
    bench.rack.show(panel(*["HALF WRITTEN WHEN CUT"[:20]] * 4))
    bench.rack.step()
    if power_was_cut:
        bench.board.power_cycle()
    bench.start()
    bench.show("AFTER", seats={2: "on"}, meter="10000.35")
    board = bench.board
    assert (board.seat_lamp(1), board.seat_lamp(2), board.lamp("alarm")) == (False, True, False)
    assert (bench.lcd, board.meter_text()) == (["AFTER", "", "", ""], "10000.35")
