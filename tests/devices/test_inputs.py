import pytest

from controller.names import BUTTONS
from controller.table.events import KeyTurned, Pressed
from tests.devices.bench import Bench, spots, standard, upside_down, wired

ANTE = (1, "ante")


@pytest.fixture
def bench():
    return Bench().ready()


@pytest.mark.parametrize("settings", [standard, upside_down])
def test_every_input_is_heard_under_its_own_name(settings):
    bench = Bench(settings()).ready()
    for place in bench.places():
        for covered in (True, False):
            bench.board.set_spot(*place, covered)
            bench.settle()
        assert bench.take() == [spots(place), spots()]
    for button in BUTTONS:
        bench.tap(button)
        bench.settle()
        assert bench.take() == [Pressed(button)]
    for on in (True, False):
        bench.board.set_key(on)
        bench.settle()
        assert bench.take() == [KeyTurned(on)]


def test_the_first_layout_comes_once_it_has_held():
    bench = Bench()
    bench.board.set_spot(*ANTE, True)
    bench.run(150)
    assert bench.take() == []
    bench.run(1000)
    assert bench.take() == [spots(ANTE)]


def test_at_a_start_a_held_button_is_no_press_but_the_key_counts():
    bench = Bench()
    bench.board.set_button("deal", True)
    bench.board.set_key(True)
    bench.settle()
    assert bench.take() == [KeyTurned(True), spots()]


def test_spots_that_change_together_are_one_event(bench):
    bench.board.set_spot(*ANTE, True)
    bench.board.set_spot(7, "jackpot", True)
    bench.settle()
    assert bench.take() == [spots(ANTE, (7, "jackpot"))]


def test_a_hand_passing_over_a_spot_is_nothing(bench):
    bench.board.set_spot(*ANTE, True)
    bench.run(140)
    bench.board.set_spot(*ANTE, False)
    bench.run(500)
    assert bench.take() == []


def test_skipping_to_the_due_time_settles_a_spot_on_time(bench):
    bench.board.set_spot(*ANTE, True)
    placed_ms, scans = bench.clock.now_ms(), bench.rack.scans
    bench.settle()
    assert bench.take() == [spots(ANTE)]
    assert 150 <= bench.clock.now_ms() - placed_ms < 153
    assert bench.rack.scans - scans == 3


def test_a_spike_on_a_button_or_the_key_is_nothing(bench):
    for active in (True, False):
        bench.board.set_button("deal", active)
        bench.board.set_key(active)
        bench.rack.step()
    bench.run(200)
    assert bench.take() == []


@pytest.mark.parametrize("stall_ms", [30, 35, 400])
def test_a_stalled_thread_does_not_join_two_spikes_into_a_press(bench, stall_ms):
    bench.board.set_button("deal", True)
    bench.rack.step()
    bench.clock.sleep_ms(stall_ms)
    bench.rack.step()
    bench.rack.step()  # catching up, while the second spike lasts
    bench.board.set_button("deal", False)
    bench.run(200)
    assert bench.take() == []


def test_a_stall_inside_a_scan_does_not_count_towards_the_debounce(bench, monkeypatch):
    def stall_once(duration_ms):
        monkeypatch.undo()
        bench.clock.sleep_ms(duration_ms + 200)
        bench.board.set_spot(*ANTE, True)

    monkeypatch.setattr(bench.clock, "sleep_ms", stall_once)
    bench.run(100)
    bench.board.set_spot(*ANTE, False)
    bench.settle()
    assert bench.take() == []


def test_a_thread_that_is_always_late_still_hears_a_press(bench):
    bench.board.set_button("deal", True)
    for _ in range(3):
        bench.rack.step()
        bench.clock.sleep_ms(40)
    assert bench.take() == [Pressed("deal")]


def test_a_bouncing_contact_is_one_press(bench):
    for final in (True, False):
        for down in (final, not final, final, not final, final):
            bench.board.set_button("next", down)
            bench.rack.step()
        bench.run(80)
    assert bench.take() == [Pressed("next")]


def test_single_bus_errors_change_nothing(bench):
    bench.board.set_spot(*ANTE, True)
    for _ in range(9):
        bench.board.fail_i2c(1)
        bench.run(20)
    assert bench.take() == [spots(ANTE)]
    assert all(bench.rack.health().values())


def test_lasting_bus_errors_make_spots_stale_until_the_bus_heals(bench):
    bench.board.set_spot(*ANTE, True)
    bench.ready()
    bench.board.i2c_down = True
    bench.run(490)
    assert bench.take() == []
    bench.board.set_spot(2, "ante", True)
    bench.run(1500)
    assert bench.take() == [spots(ANTE, stale=bench.places())]
    assert bench.rack.quiet
    assert not bench.rack.health()["expander_0x20"]

    bench.board.i2c_down = False
    bench.settle()
    assert bench.take() == [spots(ANTE, (2, "ante"))]


def test_a_start_on_a_dead_bus_says_so():
    bench = Bench()
    bench.board.i2c_down = True
    bench.start()
    bench.settle()
    assert bench.take() == [spots(stale=bench.places())]


def test_a_hung_expander_is_freed_by_its_reset_line(bench):
    bench.show(seats={3: "on"})
    bench.board.hang_expander(0x20)
    bench.run(1000)
    its_spots = [place for place in bench.places() if place[1] != "jackpot"]
    assert bench.take() == [spots(stale=its_spots), spots()]
    assert bench.board.seat_lamp(3)


def test_a_key_on_a_dead_bus_is_off_and_a_button_held_through_it_is_no_press():
    bench = Bench(upside_down())
    bench.board.set_key(True)
    bench.ready()
    bench.board.i2c_down = True
    bench.board.set_button("void", True)
    bench.settle()
    assert bench.take() == [KeyTurned(False)]
    bench.board.i2c_down = False
    bench.settle()
    assert bench.take() == [KeyTurned(True)]


def test_a_chattering_spot_is_stale_and_keeps_its_level_until_it_holds(bench):
    bench.chatter(ANTE, 1900)
    assert bench.take() == []
    bench.chatter(ANTE, 200)
    assert bench.take() == [spots(stale=[ANTE])]
    assert bench.rack.quiet
    bench.board.set_spot(*ANTE, True)
    bench.run(200)
    assert bench.take() == [spots(ANTE)]


@pytest.mark.parametrize("settings", [standard, upside_down, lambda: wired(spot_debounce_ms=0)])
def test_an_expander_reset_makes_no_false_bet_and_lamps_come_back(settings):
    bench = Bench(settings())
    bench.board.set_spot(*ANTE, True)
    bench.show(seats={1: "on", 2: "on"}, lamps={"jackpot": "on"})
    bench.take()
    bench.board.reset_expanders()
    assert not bench.board.seat_lamp(1)
    bench.rack.step()
    board = bench.board
    assert [board.seat_lamp(1), board.seat_lamp(2), board.lamp("jackpot")] == [True] * 3
    assert not board.lamp("alarm")
    bench.run(1000)
    assert bench.take() == []


def test_registers_left_by_another_program_do_no_harm():
    bench = Bench()
    bus = bench.board.hardware(bench.line.open).i2c
    bus.write_i2c_block_data(0x20, 0x02, [0xFF, 0xFF])  # inverted
    bus.write_i2c_block_data(0x21, 0x14, [0xFF, 0xFF])  # lamps lit
    bus.write_i2c_block_data(0x20, 0x0A, [0xA0])  # banked, and not sequential
    bench.start()
    bench.settle()
    assert bench.take() == [spots()]
    assert not bench.board.seat_lamp(1)


@pytest.mark.parametrize("hours", [6, -6])
def test_the_wall_clock_settles_nothing(bench, hours):
    bench.board.set_spot(*ANTE, True)
    bench.run(50)
    bench.clock.step_wall(hours * 3_600_000)
    bench.run(50)
    assert bench.take() == []
    bench.run(60)
    assert bench.take() == [spots(ANTE)]
