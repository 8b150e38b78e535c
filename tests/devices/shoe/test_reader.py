import errno
import math
import os
import termios
from contextlib import closing
from itertools import permutations
from pathlib import Path

import pytest
from serial import SerialException

from controller.devices.shoe.port import open_serial
from controller.devices.shoe.reader import READ_SIZE, RETRY_MS, ShoeReader
from controller.errors import StudtableError
from controller.poker.cards import DECK
from hw_sim.clock import VirtualClock
from hw_sim.serial_line import PtyLine, VirtualLine
from hw_sim.shoe import SimShoe
from tests.devices.shoe.cable import (
    CONNECTED,
    LOST,
    MISSED,
    PROTOCOLS,
    Cable,
    messages,
    shoe_settings,
    words,
)


@pytest.fixture
def pty(tmp_path):
    line = PtyLine(tmp_path)
    yield line
    line.close()


@pytest.fixture(params=["virtual", "pty"])
def line(request):
    return VirtualLine() if request.param == "virtual" else request.getfixturevalue("pty")


class DeadPort:
    """Opens, then fails at everything."""

    def __init__(self, error):
        self.error = error
        self.closes = 0

    def read(self, size):
        raise self.error

    def close(self):
        self.closes += 1
        raise self.error


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_an_adapter_pulled_mid_message_loses_the_fragment_and_comes_back(line, protocol):
    cable = Cable(protocol, line)
    assert cable.send(messages(cable.settings, ["Qh"])[0][:-3][:7]) == []
    line.unplug()
    assert cable.poll() == [LOST]
    assert not cable.reader.connected
    assert cable.draw("2c", "3c") + cable.wait(5000) == []
    line.plug()
    assert cable.wait(RETRY_MS) == [CONNECTED]
    assert cable.draw("Kd", None) == ["Kd", None]


def test_an_outage_between_two_polls_is_noticed(line):
    cable = Cable(line=line)
    line.unplug()
    line.plug()
    assert cable.poll() + cable.wait(RETRY_MS) == [LOST, CONNECTED]


def test_what_was_sent_while_the_port_was_closed_is_lost(line):
    line.write(b"[Game]<Card:4S>")
    assert Cable(line=line).draw("Kd") == ["Kd"]


def test_a_line_counts_what_is_unread_and_carries_answers_back(line):
    port = line.open(shoe_settings())
    line.write(b"a\r\n\x03\x11\xff")
    assert line.pending == 6
    assert port.read(100) == b"a\r\n\x03\x11\xff"
    assert (line.pending, line.read()) == (0, b"")
    port.write(b"\x06")
    assert line.read() == b"\x06"


def test_a_controller_that_died_holding_the_port_does_not_keep_its_successor_out(line):
    dead = Cable("barcode", line, data_bits=7, parity="space", stop_bits=2)
    assert Cable("barcode", line, data_bits=7, parity="space", stop_bits=2).draw("Kd") == ["Kd"]
    assert dead.poll() == [LOST]


def test_a_scanner_that_never_takes_its_answers_does_not_block_the_port(line):
    port = line.open(shoe_settings())
    assert 0 in [port.write(b"\x06" * 4096) for _ in range(100)]


def test_a_missing_port_is_reported_once_and_tried_four_times_a_second(tmp_path):
    clock, attempts = VirtualClock(0), []

    def counted(settings):
        attempts.append(clock.now_ms())
        return open_serial(settings)

    reader = ShoeReader(shoe_settings(port=str(tmp_path / "absent")), counted, clock)
    assert reader.due_ms() <= clock.now_ms()
    events = []
    for _ in range(100):
        events += reader.poll()
        clock.advance_to(clock.now_ms() + 10)
    assert [event.cause for event in events] == [
        f"{tmp_path}/absent is not there: check the cable and the port's name"
    ]
    assert len(attempts) == 4
    assert reader.due_ms() == attempts[-1] + RETRY_MS


@pytest.mark.parametrize(
    "error", [SerialException("gone"), OSError(errno.EIO, "gone"), termios.error(errno.EIO, "gone")]
)
def test_a_port_that_opens_but_cannot_be_read_is_one_outage(error):
    clock, port = VirtualClock(0), DeadPort(error)
    reader = ShoeReader(shoe_settings(), lambda settings: port, clock)
    events = []
    for _ in range(3):
        clock.advance_to(reader.due_ms())
        events += reader.poll()
    assert words(events) == [LOST]
    assert port.closes == 3


def test_a_second_program_on_the_port_is_named(pty):
    Cable(line=pty)
    second = ShoeReader(shoe_settings(port=str(pty.path)), open_serial, VirtualClock(0))
    assert "is in use" in second.poll()[0].cause


def test_a_file_is_not_a_serial_port(tmp_path):
    (tmp_path / "file").touch()
    reader = ShoeReader(shoe_settings(port=str(tmp_path / "file")), open_serial, VirtualClock(0))
    assert "is not a serial port" in reader.poll()[0].cause


def test_the_port_gets_the_configured_speed_and_stop_bits(pty):
    Cable("angeleye", pty, baud=4800, stop_bits=2)
    handle = os.open(pty.path, os.O_RDONLY | os.O_NOCTTY)
    _, _, control, _, speed, *_ = termios.tcgetattr(handle)
    os.close(handle)
    assert (speed, control & termios.CSTOPB) == (termios.B4800, termios.CSTOPB)


def test_reconnecting_leaves_no_handle_open(pty):
    cable = Cable(line=pty)
    handles = len(list(Path("/proc/self/fd").iterdir()))
    for _ in range(20):
        pty.unplug()
        assert cable.poll() == [LOST]
        pty.plug()
        assert cable.wait(RETRY_MS) == [CONNECTED]
    assert len(list(Path("/proc/self/fd").iterdir())) <= handles


def test_a_flood_is_read_a_slice_at_a_time():
    cable = Cable()
    cable.line.write(bytes(10 * READ_SIZE))
    cable.reader.poll()
    assert cable.line.pending == 9 * READ_SIZE


def test_a_closed_reader_stays_closed():
    cable = Cable()
    cable.reader.close()
    assert cable.wait(5000) == []
    assert (cable.reader.connected, cable.reader.due_ms()) == (False, math.inf)


@pytest.mark.parametrize(("sent", "expected"), list(permutations(PROTOCOLS, 2)))
def test_another_protocols_bytes_are_never_met_with_silence(sent, expected):
    for message in messages(shoe_settings(sent), [*DECK, None]):
        cable = Cable(expected)
        heard = cable.send(message) + cable.wait(2000)
        assert LOST in heard or None in heard, message


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_half_a_message_is_reported_after_two_seconds_and_spoils_no_other(protocol):
    cable = Cable(protocol)
    assert cable.draw("2c") == ["2c"]
    assert cable.send(messages(cable.settings, ["Qh"])[0][:2]) + cable.wait(1999) == []
    assert cable.reader.due_ms() == cable.clock.now_ms() + 1
    assert cable.wait(1) == MISSED
    assert cable.draw("Kd") + cable.wait(5000) == ["Kd"]


def test_more_bytes_do_not_put_the_report_off():
    cable = Cable("barcode")
    heard = [cable.send(b"QH\t") + cable.wait(500) for _ in range(4)]
    assert heard == [[], [], [], MISSED]


def test_a_late_poll_is_not_taken_for_a_silent_shoe():
    cable = Cable()
    cable.send(b"[Game]<Ca")
    cable.line.write(b"rd:4S>")
    assert cable.wait(5000) == ["4s"]


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_glitch_is_logged_and_a_run_of_them_raises_the_alarm(protocol, caplog):
    cable = Cable(protocol)
    assert cable.send(b"\0\xff") + cable.wait(2000) == []
    assert "noise" in caplog.text
    assert cable.send(b"\xfe\x80\xff") + cable.wait(2000) == MISSED


def test_the_kernel_is_told_to_check_parity(pty):
    handle = os.open(pty.path, os.O_RDONLY | os.O_NOCTTY)
    modes = termios.tcgetattr(handle)
    termios.tcsetattr(handle, termios.TCSANOW, [modes[0] | termios.IGNPAR, *modes[1:]])
    with closing(open_serial(shoe_settings(port=str(pty.path), parity="even"))):
        flags = termios.tcgetattr(handle)[0]
    os.close(handle)
    assert flags & (termios.INPCK | termios.IGNPAR | termios.PARMRK) == termios.INPCK


def test_an_unregistered_protocol_is_an_error_in_the_driver_and_the_simulator():
    settings, line = shoe_settings("parser"), VirtualLine()
    with pytest.raises(StudtableError, match="not a shoe protocol"):
        ShoeReader(settings, line.open, VirtualClock(0))
    with pytest.raises(StudtableError, match="not a shoe protocol"):
        SimShoe(settings, line)
