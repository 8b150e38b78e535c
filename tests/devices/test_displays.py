import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.settings.model import MeterWiring
from tests.devices.bench import Bench, panel, spots, wired

FULL = [letter * 20 for letter in "ABCD"]
SCREENS = st.lists(st.text("AB 01:ÃÇÕÁÉÍÓÊ", min_size=20, max_size=20), min_size=4, max_size=4)


@pytest.fixture
def bench():
    return Bench().ready()


@settings(max_examples=40)
@given(st.lists(st.tuples(SCREENS, st.integers(0, 12)), min_size=1, max_size=5))
def test_the_last_screen_is_shown_however_it_interrupts_the_others(screens):
    bench = Bench()
    for lines, scans in screens:
        bench.rack.show(panel(*lines))
        bench.run(10 * scans)
    bench.settle()
    assert bench.board.lcd_lines() == screens[-1][0]
    assert bench.board.lcd_nibbles_ignored == 0


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("ÃÇÕÁÉÍÓÚ", "ÃÇÕÁÉÍÓÚ"),
        ("¿AÑO? ¡ÚLTIMA! ÜÊ", "¿AÑO? ¡ÚLTIMA! ÜÊ"),
        ("ÃÇÕÁÉÍÓÚÊ¿A", "ÃÇÕÁÉÍÓÚE A"),
        ("Åmbar João 5€ Q♥", "Ambar Joao 5E QH"),
        ("a\\b~c\x1b\x00日", "a/b-c???"),
    ],
)
def test_accents_are_drawn_and_all_else_is_folded_to_ascii(bench, text, shown):
    bench.show(text)
    assert bench.lcd[0] == shown


def test_a_new_letter_takes_the_code_of_one_that_has_left_the_screen(bench):
    for letter in "ÚÑÊ¿Ú":
        bench.show("ÃÇÕÁÉÍÓ", letter)
        assert bench.lcd[:2] == ["ÃÇÕÁÉÍÓ", letter]


def test_a_new_letter_rewrites_no_other_row(bench):
    bench.show("Á" * 20, *FULL[1:])
    bus = bench.rack._hardware.i2c
    write, blocks = bus.write_i2c_block_data, []
    bus.write_i2c_block_data = lambda *arguments: (blocks.append(arguments), write(*arguments))
    bench.show("Ñ" + "Á" * 19, *FULL[1:])
    assert bench.lcd[0] == "Ñ" + "Á" * 19
    assert len(blocks) == 2  # its dots, and its one place


@pytest.mark.parametrize("khz", [100, 62.5, 40])
def test_a_redraw_never_delays_a_scan(bench, khz):
    bench.board.slow_i2c(khz)
    bench.rack.show(panel(*FULL, seats={1: "fast"}))
    started_ms = bench.clock.now_ms()
    bench.run(300)
    assert bench.lcd == FULL
    assert all(bench.run(5700, lambda: bench.lcd == FULL))
    assert bench.clock.now_ms() - started_ms == pytest.approx(6000)
    assert bench.board.lcd_nibbles_ignored == 0


def test_one_changed_character_takes_one_step(bench):
    bench.show(*FULL)
    bench.rack.show(panel(*FULL[:3], "D" * 19 + "!"))
    bench.rack.step()
    assert bench.lcd[3].endswith("D!")


def test_waking_the_display_again_never_blanks_it(bench):
    bench.show(*FULL)
    assert all(bench.run(6000, lambda: bench.lcd == FULL))


@pytest.mark.parametrize("after_ms", range(0, 2700, 130))
def test_a_lost_nibble_heals_within_seconds(bench, after_ms):
    bench.show("SEQUÊNCIA")
    bench.run(after_ms)
    bench.board.glitch_lcd()
    bench.rack.show(panel("AÇÃO 1234567890", *FULL[1:]))
    bench.run(2800)
    assert bench.lcd == ["AÇÃO 1234567890", *FULL[1:]]


@pytest.mark.parametrize("length", range(1, 9))
def test_a_write_that_fails_half_way_is_mended_at_once(bench, length):
    bus = bench.rack._hardware.i2c
    write = bus.write_i2c_block_data

    def fail_once(*arguments):
        bus.write_i2c_block_data = write
        bench.board.fail_i2c(1)
        write(*arguments)

    bus.write_i2c_block_data = fail_once
    bench.show("X" * length)
    assert bench.lcd == ["X" * length, "", "", ""]


def test_a_dead_display_stops_nothing_and_is_repainted_when_it_returns(bench):
    bench.board.lcd_dead = True
    bench.board.set_spot(1, "ante", True)
    bench.show(*FULL, seats={1: "on"})
    bench.run(3000)
    assert bench.take() == [spots((1, "ante"))]
    assert bench.rack.quiet
    assert [name for name, well in bench.rack.health().items() if not well] == ["lcd"]

    bench.board.lcd_dead = False
    bench.run(300)
    assert bench.lcd == FULL
    assert bench.rack.health()["lcd"]


@pytest.mark.parametrize(
    ("chips", "amount", "shown"),
    [
        (1, "0.00", "0.00"),
        (1, "999999.99", "999999.99"),
        (1, "12345678", "12345678"),
        (1, "1000000.00", "-HIGH-"),
        (2, "123456789.05", "123456789.05"),
        (1, None, "OFFLINE"),
    ],
)
def test_the_meter_shows_the_whole_amount_or_a_word(chips, amount, shown):
    bench = Bench(wired(meter=MeterWiring(0, 0, chips, 8)))
    bench.show(meter="888888.88")
    bench.show(meter=amount)
    assert bench.board.meter_text() == shown


def test_a_meter_in_test_mode_is_right_within_a_second(bench):
    bench.show(meter="10000.35")
    bench.board.glitch_meter()
    assert bench.board.meter_text() == "8." * 8
    bench.run(1010)
    assert bench.board.meter_text() == "10000.35"


def test_a_meter_that_cannot_be_written_stops_nothing(bench):
    bench.rack._hardware.spi.close()
    bench.show("STILL HERE", meter="1.00")
    assert bench.lcd[0] == "STILL HERE"
    assert not bench.rack.health()["meter"]
