import math

import pytest

from controller.devices.shoe.protocols.barcode import RESEND_WAIT_MS
from tests.devices.shoe.cable import MISSED, Cable

ACK, NAK = b"\x06", b"\x15"
GARBLED = b"Q\xffH\r"


@pytest.fixture
def cable():
    return Cable("barcode")


@pytest.fixture
def handshaking():
    return Cable("barcode", handshake=True)


@pytest.mark.parametrize("ending", [b"\r", b"\n", b"\r\n"])
@pytest.mark.parametrize("aim", [b"", b"]C0", b"]A0", b"]Q1"])
@pytest.mark.parametrize("prefix", ["", "\x02", "SHOE:", "Q"])
def test_a_code_may_have_a_prefix_and_an_aim_identifier(prefix, aim, ending):
    cable = Cable("barcode", prefix=prefix)
    lines = [prefix.encode() + aim + code + ending for code in (b"QH", b"10s", b"NR", b"tD")]
    assert cable.send(*lines) == ["Qh", "Ts", None, "Td"]


def test_a_line_without_the_prefix_is_still_read():
    assert Cable("barcode", prefix="#").send(b"2C\rNR\r]Q13C\r") == ["2c", None, "3c"]


def test_strange_text_without_the_prefix_may_or_may_not_be_a_card():
    assert Cable("barcode", prefix="#").send(b"hello\r") == MISSED


def test_a_deck_map_replaces_the_names_and_is_matched_exactly():
    cable = Cable("barcode", deck_map={"0012": "As", "12": "Kd"}, repeat_window_ms=0)
    assert cable.send(b"0012\r12\r120\rQH\r") == ["As", "Kd", None, None]


def test_an_unknown_code_keeps_its_place_as_unread(cable):
    assert cable.send(b"QH\r4006381333931\rKD\r") == ["Qh", None, "Kd"]


@pytest.mark.parametrize(("code", "card"), [(b"QH\r", "Qh"), (b"12345\r", None)])
def test_a_code_that_stays_in_view_is_one_card(cable, code, card):
    heard = []
    for _ in range(10):
        heard += cable.send(code) + cable.wait(299)
    assert heard == [card]


def test_the_same_code_after_the_window_is_drawn_again(cable):
    assert cable.send(b"QH\r") + cable.wait(301) + cable.send(b"QH\r") == ["Qh", "Qh"]


def test_a_card_is_one_card_even_if_another_comes_into_view(cable):
    assert cable.send(b"QH\rKD\rQH\rKD\r") == ["Qh", "Kd"]


def test_both_codes_printed_on_a_card_are_one_card():
    assert Cable("barcode", deck_map={"a": "As", "b": "As"}).send(b"a\rb\r") == ["As"]


def test_failed_reads_are_never_repeats(cable):
    assert cable.send(b"NR\rNR\r") == [None, None]


@pytest.mark.parametrize("line", [b"QHKD\r", b"QH?KD\r", b"]C0QH]C0NR\r", b"x" * 600 + b"\r"])
def test_a_line_that_may_hold_two_cards_raises_the_alarm(cable, line):
    assert cable.send(line) == MISSED


def test_a_card_cut_in_two_raises_the_alarm(cable):
    assert cable.send(b"]C\r0QH\r") == [None, *MISSED]


def test_text_before_the_prefix_is_junk_unless_it_is_a_card():
    cable = Cable("barcode", prefix="#")
    assert cable.send(b"scanner ready#QH\r") == ["Qh"]
    assert cable.send(b"KD#2C\r") == [*MISSED, "2c"]


def test_the_scanner_is_not_answered_unless_it_asks_to_be(cable):
    assert cable.send(b"QH\r" + GARBLED) == ["Qh", None]
    assert cable.line.read() == b""


def test_the_handshake_accepts_every_whole_line_once(handshaking):
    assert handshaking.send(b"QH\r\nQH\r\nNR\r\n12345\r\n") == ["Qh", None, None]
    assert handshaking.line.read() == ACK * 4


def test_a_garbled_line_is_asked_for_again(handshaking):
    handshaking.shoe.draw("Qh")
    handshaking.line.unplug()  # loses the clean copy, so that a garbled one can take its place
    handshaking.poll()
    handshaking.line.plug()
    handshaking.wait(1000)
    assert handshaking.send(GARBLED) == []
    handshaking.shoe.listen()
    assert handshaking.poll() + handshaking.wait(1000) == ["Qh"]
    assert handshaking.line.read() == ACK


def test_a_line_that_stays_garbled_is_an_unread_card(handshaking):
    assert handshaking.send(GARBLED, GARBLED, GARBLED) + handshaking.wait(1000) == [None]
    assert handshaking.line.read() == NAK + NAK + ACK


def test_a_resend_that_never_comes_is_an_unread_card(handshaking):
    assert handshaking.send(GARBLED) == []
    assert handshaking.reader.due_ms() == handshaking.clock.now_ms() + RESEND_WAIT_MS
    assert handshaking.wait(RESEND_WAIT_MS) == [None]
    assert handshaking.reader.due_ms() == math.inf


def test_a_line_sent_before_the_request_is_not_taken_for_the_resend(handshaking):
    assert handshaking.send(GARBLED + b"KD\r") == [*MISSED, "Kd"]


@pytest.mark.parametrize(
    ("prefix", "suffix"), [("", "\t"), ("\x02", "\x03"), ("*", "*"), ("ID:", ":"), ("", "</c>")]
)
@pytest.mark.parametrize("ending", ["{}", "{}\r\n", "\r"])
def test_a_suffix_ends_a_code_and_so_do_cr_and_lf(prefix, suffix, ending):
    cable = Cable("barcode", prefix=prefix, suffix=suffix, deck_map={"01": "As", "012": "Kd"})
    for code, card in (("01", "As"), ("012", "Kd"), ("77", None), ("NR", None)):
        assert cable.send((prefix + code + ending.format(suffix)).encode()) == [card]
        assert cable.wait(3000) == []


@pytest.mark.parametrize(("end", "suffix"), [(b"\x03", ""), (b"\x03", "\x03"), (b"</c>", "</c>")])
def test_what_follows_a_line_ending_is_no_stray_byte(end, suffix):
    cable = Cable("barcode", suffix=suffix)
    assert cable.send(b"\x02QH\r\n" + end) + cable.wait(3000) == ["Qh"]


@pytest.mark.parametrize("word", ["NOREAD", "No Read", "?", "\x18"])
@pytest.mark.parametrize("handshake", [False, True])
def test_each_of_a_scanners_own_failed_reads_is_an_unread_card(word, handshake):
    cable = Cable("barcode", no_read=word, handshake=handshake)
    assert cable.send(f"{word}\r{word}\rQH\r".encode()) == [None, None, "Qh"]


def test_the_lines_around_a_tags_id_can_be_ignored():
    cable = Cable("barcode", prefix="UID: ", ignore=("Tag seen", "Type"), handshake=True)
    assert cable.send(b"Tag seen\r\nUID: QH\r\n  Type: MIFARE\r\n") + cable.wait(3000) == ["Qh"]
    assert cable.line.read() == ACK * 3
    assert cable.send(b"Antenna fault\r\n") == MISSED


def test_an_ignored_line_whose_ending_was_damaged_does_not_swallow_a_card():
    cable = Cable("barcode", parity="even", ignore=("Tag seen",))
    assert cable.send(b"Tag seen\0QH\r") == [None]


@pytest.mark.parametrize("line", [b"\x0012\r", b"1\x002\r", b"11\x00\r", b"\0\0\0\r", b"11\0\n"])
def test_a_byte_with_bad_parity_gives_an_unread_card_and_never_another(line):
    cable = Cable("barcode", parity="even", deck_map={"112": "As", "12": "Kd", "11": "2c"})
    assert cable.send(line) == [None]
