"""A shoe whose port is a URL."""

import threading
from contextlib import closing

import pytest

from controller.devices.clock import SystemClock
from controller.devices.shoe.port import open_or_explain, open_port
from controller.devices.shoe.reader import OPENING_PATIENCE_MS, ShoeReader
from controller.devices.shoe.url_port import UrlPort
from controller.errors import StudtableError
from controller.settings.live import require_fit_for_live_play
from hw_sim.clock import VirtualClock
from hw_sim.serial_line import VirtualLine
from tests.devices.shoe.cable import CONNECTED, LOST, shoe_settings, words
from tests.devices.shoe.readers import NetworkReader, beetek, until
from tests.table.playing import settings_from


@pytest.fixture
def far_end():
    with closing(NetworkReader()) as far_end:
        yield far_end


def hear_until(reader, last):
    heard = []
    until(lambda: heard.extend(words(reader.poll())) or last in heard)
    return heard


def test_the_cards_before_a_hang_up_arrive_and_it_connects_again(far_end):
    with closing(ShoeReader(shoe_settings(port=far_end.port), open_port, SystemClock())) as reader:
        for _ in range(2):
            hear_until(reader, CONNECTED)
            far_end.write(beetek(["Qh", "7c"]))
            far_end.hang_up()
            assert hear_until(reader, LOST)[:3] == ["Qh", "7c", LOST]


def test_a_scanner_gets_its_answer(far_end):
    settings = shoe_settings("barcode", port=far_end.port, handshake=True)
    with closing(ShoeReader(settings, open_port, SystemClock())) as reader:
        hear_until(reader, CONNECTED)
        far_end.write(b"QH\r")
        assert (hear_until(reader, "Qh"), far_end.connection.recv(1)) == (["Qh"], b"\x06")


def test_a_port_that_hangs_while_opening_is_lost_and_holds_up_no_scan():
    answered, clock, settings = threading.Event(), VirtualClock(0), shoe_settings()

    def connect():
        answered.wait()
        return VirtualLine().open(settings)

    with closing(ShoeReader(settings, lambda _: UrlPort(connect), clock)) as reader:
        assert (reader.poll(), reader.connected) == ([], False)
        clock.advance_to(OPENING_PATIENCE_MS)
        assert words(reader.poll()) == [LOST]
        answered.set()
        assert words(until(lambda: clock.sleep_ms(10) or reader.poll())) == [CONNECTED]


def test_a_wrong_url_is_explained(far_end):
    far_end.close()
    for port, complaint in [
        (far_end.port, r"cannot be reached \(Connection refused\)"),
        ("socket://127.0.0.1", "write it as in socket://HOST:PORT"),
        ("sockit://127.0.0.1:1", "write it as in socket://HOST:PORT"),
    ]:
        with pytest.raises(StudtableError, match=complaint):
            open_or_explain(shoe_settings(port=port))


def test_a_live_table_refuses_a_port_that_logs_cards(tmp_path):
    config = "records: {allow_no_copy: yes}\nshoe: {port: 'spy:///dev/studtable-shoe'}"
    with pytest.raises(StudtableError, match="logs every card"):
        require_fit_for_live_play(settings_from(config, tmp_path))
