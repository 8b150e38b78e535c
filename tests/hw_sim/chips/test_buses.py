"""The pins, expanders and meter, as a careless driver finds them."""

import pytest

from hw_sim.board import Board
from hw_sim.clock import VirtualClock
from tests.devices.bench import standard


@pytest.fixture
def board():
    return Board(standard().wiring, VirtualClock(0))


@pytest.fixture
def hardware(board):
    return board.hardware(None)


def test_rpi_gpios_errors(hardware):
    gpio = hardware.gpio
    with pytest.raises(RuntimeError, match="setmode"):
        gpio.setup(5, gpio.IN)
    gpio.setmode(gpio.BCM)
    gpio.setup(5, gpio.IN)
    for error, words, call in [
        (RuntimeError, "not been set up", lambda: gpio.input(6)),
        (RuntimeError, "as an output", lambda: gpio.output(5, 1)),
        (ValueError, "different mode", lambda: gpio.setmode(gpio.BOARD)),
        (ValueError, "invalid", lambda: gpio.setup(54, gpio.IN)),
        (ValueError, "pull_up_down", lambda: gpio.setup(17, gpio.OUT, pull_up_down=gpio.PUD_UP)),
        (ValueError, "initial", lambda: gpio.setup(6, gpio.IN, initial=0)),
    ]:
        with pytest.raises(error, match=words):
            call()


def test_a_pin_keeps_its_level_after_exit_but_not_after_a_power_cut(board, hardware):
    hardware.gpio.setmode(hardware.gpio.BCM)
    hardware.gpio.setup(23, hardware.gpio.OUT, initial=1)
    with pytest.raises(RuntimeError):
        board.hardware(None).gpio.output(23, 0)
    assert board.lamp("alarm")
    board.power_cycle()
    assert not board.lamp("alarm")


def test_an_expander_wakes_as_all_inputs(hardware):
    registers = hardware.i2c.read_i2c_block_data(0x20, 0x00, 22)
    assert registers[:0x12] + registers[0x14:] == [0xFF, 0xFF] + [0] * 18


def test_an_open_input_floats_until_it_is_pulled_up(board, hardware):
    def readings():
        return {hardware.i2c.read_i2c_block_data(0x20, 0x12, 1)[0] & 3 for _ in range(20)}

    board.set_spot(1, "ante", True)
    assert readings() == {0b00, 0b10}
    hardware.i2c.write_i2c_block_data(0x20, 0x0C, [0xFF])
    assert readings() == {0b10}
    hardware.i2c.write_i2c_block_data(0x20, 0x02, [0xFF])
    assert readings() == {0b01}


def test_gpa7_is_no_good_as_an_input(hardware):
    hardware.i2c.write_i2c_block_data(0x20, 0x0C, [0xFF])
    assert {hardware.i2c.read_i2c_block_data(0x20, 0x12, 1)[0] for _ in range(4)} == {0x7F, 0xFF}


def test_a_latch_lights_a_lamp_only_once_its_pin_is_an_output(board, hardware):
    hardware.i2c.write_i2c_block_data(0x21, 0x13, [0x01])
    assert not board.seat_lamp(1)
    hardware.i2c.write_i2c_block_data(0x21, 0x01, [0x00])
    assert board.seat_lamp(1)


def test_the_bank_bit_moves_the_registers(board, hardware):
    hardware.i2c.write_i2c_block_data(0x21, 0x0A, [0x80])
    hardware.i2c.write_i2c_block_data(0x21, 0x10, [0x00])
    hardware.i2c.write_i2c_block_data(0x21, 0x1A, [0x02])
    assert board.seat_lamp(2)


def test_the_bus_takes_nine_clocks_a_byte(hardware):
    hardware.i2c.write_byte(0x27, 0)
    assert hardware.clock.now_ms() == pytest.approx(0.2)
    hardware.i2c.read_i2c_block_data(0x20, 0x12, 2)
    assert hardware.clock.now_ms() == pytest.approx(0.2 + 0.47)


def test_bus_errors(board, hardware):
    def error_from(address):
        with pytest.raises(OSError, match="Errno") as raised:
            hardware.i2c.read_i2c_block_data(address, 0, 1)
        return raised.value.errno

    assert error_from(0x22) == 121
    board.fail_i2c(3)
    assert {error_from(0x20) for _ in range(3)} == {5, 110, 121}
    assert hardware.i2c.read_i2c_block_data(0x20, 0, 1) == [0xFF]
    with pytest.raises(ValueError, match="32 bytes"):
        hardware.i2c.write_i2c_block_data(0x27, 0, [0] * 33)


def test_the_meter_obeys_shutdown_scan_limit_decode_and_test(board, hardware):
    def after(*words):
        for word in words:
            hardware.spi.writebytes(word)
        return board.meter_text()

    assert after([1, 0x05], [2, 0x84], [9, 0xFF]) == ""
    assert after([0x0C, 1]) == "5"
    assert after([0x0B, 1]) == "4.5"
    assert after([9, 0x02], [1, 0x30]) == "4.1"
    assert board.meter_segments() == [0] * 6 + [0xB3, 0x30]
    assert after([0x0C, 0], [0x0F, 1]) == "8." * 8
