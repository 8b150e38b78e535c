import pytest

from tests.devices.shoe.cable import MISSED, Cable, messages, shoe_settings

EIGHT_OF_SPADES = bytes.fromhex("05 31 44 81 B8 03 34 46")
ACE_OF_HEARTS = bytes.fromhex("05 32 44 91 C1 03 32 35")
CUT_CARD = bytes.fromhex("05 33 43 03 37 33")
UNREADABLE = bytes.fromhex("05 34 45 C1 03 42 33")


@pytest.fixture
def cable():
    return Cable("angeleye")


def frame(body):
    check = 3
    for byte in body:
        check ^= byte
    return b"\x05%b\x03%02X" % (body, check)


def spoilt(sound):
    return sound[:-1] + b"Z"


@pytest.mark.parametrize("copies", [1, 3])
def test_the_published_example_frames_decode(cable, copies):
    frames = [EIGHT_OF_SPADES, ACE_OF_HEARTS, CUT_CARD, UNREADABLE]
    assert [cable.send(each * copies) for each in frames] == [["8s"], ["Ah"], [], [None]]


def test_the_simulated_shoe_sends_the_published_frame_three_times():
    assert messages(shoe_settings("angeleye"), ["8s"]) == [EIGHT_OF_SPADES * 3]


@pytest.mark.parametrize(
    ("body", "heard"),
    [
        (b"d\x81\x9d", ["Kd"]),
        (b"D\x81\xaa", ["Tc"]),
        (b"D\x81\xde", [None]),
        (b"D\x81", [None]),
        (b"E\x81", [None]),
        (b"E\xc2", []),
        (b"E\xc4", MISSED),
        (b"E\xc5", MISSED),
        (b"E\xc6", [None]),
        (b"E\xc7", MISSED),
        (b"D\x85\x87", []),
        (b"D\xd0\x87", []),
        (b"E", []),
        (b"e\xc1", []),
        (b"G\x81", []),
        (b"M\x81\xb8", []),
        (b"P", []),
        (b"L\x81", []),
        (b"S", []),
        (b"R", []),
        (b"R\x81\xb8", MISSED),
    ],
)
def test_each_type_of_frame(cable, body, heard):
    assert cable.send(frame(b"1" + body) * 3) == heard


def test_the_same_card_under_a_new_number_is_not_a_repeat(cable):
    assert cable.send(EIGHT_OF_SPADES, frame(b"2D\x81\xb8")) == ["8s", "8s"]


def test_another_card_under_the_same_number_is_not_a_repeat(cable):
    assert cable.send(EIGHT_OF_SPADES, frame(b"1D\x81\xc1")) == ["8s", "Ah"]


def test_the_number_wraps_from_nine_to_one(cable):
    assert cable.send(frame(b"9P"), EIGHT_OF_SPADES) == ["8s"]


def test_the_number_stands_still_after_a_start(cable):
    assert cable.send(frame(b"1S") * 3, EIGHT_OF_SPADES * 3, ACE_OF_HEARTS) == ["8s", "Ah"]


def test_a_gap_may_be_a_missed_card_if_the_shoe_was_counting(cable):
    assert cable.send(EIGHT_OF_SPADES, ACE_OF_HEARTS, UNREADABLE) == ["8s", "Ah", *MISSED, None]


@pytest.mark.parametrize("numbers", [b"789012", b"789:;<=>?01", b"5670", b"89AB", b"1357", b"1111"])
def test_another_way_of_numbering_raises_no_alarm(cable, numbers):
    frames = [frame(b"%cD\x81%c" % (number, 0x91 + at)) for at, number in enumerate(numbers)]
    assert cable.send(*frames) == [f"{rank}d" for rank in "A23456789TJ"[: len(numbers)]]


def test_nor_does_any_number_after_a_start(cable):
    assert cable.send(frame(b"1P"), frame(b"2S"), UNREADABLE) == [None]


def test_one_sound_copy_is_enough_however_long_the_next_card_takes(cable):
    assert cable.send(EIGHT_OF_SPADES, spoilt(EIGHT_OF_SPADES) * 2) + cable.wait(3000) == ["8s"]


def test_a_new_start_byte_restarts_the_frame(cable):
    assert cable.send(EIGHT_OF_SPADES[:4] + EIGHT_OF_SPADES[:7] + EIGHT_OF_SPADES) == ["8s"]


def test_a_zero_that_the_checksum_cannot_see_does_not_make_a_second_card(cable):
    broken = EIGHT_OF_SPADES[:4] + b"\0" + EIGHT_OF_SPADES[4:]
    assert cable.send(EIGHT_OF_SPADES, broken, EIGHT_OF_SPADES) == ["8s"]


def test_three_spoilt_copies_raise_the_alarm_without_waiting_for_another_card(cable):
    assert cable.send(frame(b"9P"), spoilt(EIGHT_OF_SPADES) * 3) == MISSED
    assert cable.send(ACE_OF_HEARTS) == ["Ah"]


def test_a_first_card_that_never_arrived_whole_is_missed(cable):
    assert cable.send(spoilt(EIGHT_OF_SPADES), ACE_OF_HEARTS) == [*MISSED, "Ah"]


def test_spoilt_copies_of_neighbouring_cards_do_not_add_up(cable):
    first = EIGHT_OF_SPADES + spoilt(EIGHT_OF_SPADES) * 2
    assert cable.send(first, spoilt(ACE_OF_HEARTS) * 2 + ACE_OF_HEARTS) == ["8s", "Ah"]


def test_the_simulated_shoe_numbers_on_from_frames_written_by_hand(cable):
    assert cable.send(CUT_CARD) + cable.draw("2d") == ["2d"]


def test_nothing_is_sent_to_the_shoe():
    cable = Cable("angeleye", handshake=True)
    assert cable.draw("2d", None) == ["2d", None]
    assert cable.line.read() == b""
