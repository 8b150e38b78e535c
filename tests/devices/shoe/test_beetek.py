import pytest

from tests.devices.shoe.cable import MISSED, Cable

EMPTY = b"[Game]<Game>"
ALARM = b"[Game]<Alarm:E3 Card Not Read>"


@pytest.fixture
def cable():
    return Cable("beetek")


@pytest.mark.parametrize(
    ("message", "heard"),
    [
        (b"[Manual Burn Cards]<Card:4S>", ["4s"]),
        (b"[Game]<Card:4S>", ["4s"]),
        (b"[Game]<Card:TD>", ["Td"]),
        (b"[Game]<Card:10D>", ["Td"]),
        (b"[Manual Burn Cards]<Game>", [None]),
        (EMPTY, [None]),
        (ALARM, [None]),
        (b"[GameAlarm]<Alarm:E3 Card Not Read>", [None]),
        (b"[Manual Burn Cards]<Alarm:E3 Card Not Read>", [None]),
        (b"<W0x01>", []),
        (b"[Game]<Alarm:E31 Cover Open>", []),
        (b"[Game]<Shoe Started>", []),
        (b"[Game]<Battery:90>", []),
        (b"[Game]<Stand-by>", []),
    ],
)
@pytest.mark.parametrize("ending", [b"", b"\r", b"\n", b"\r\n", b"\0"])
def test_each_message_decodes_whatever_ends_its_line(cable, message, ending, heard):
    assert cable.send(message + ending, b"[Game]<Card:AH>") == [*heard, "Ah"]


@pytest.mark.parametrize(("first", "second"), [(EMPTY, ALARM), (ALARM, EMPTY)])
def test_an_unread_card_is_reported_at_once_and_its_twin_is_swallowed(cable, first, second):
    assert cable.send(first) == [None]
    assert cable.wait(100) + cable.send(second) == []


def test_an_alarm_that_comes_later_is_another_card(cable):
    assert cable.send(EMPTY) + cable.wait(101) + cable.send(ALARM) == [None, None]


@pytest.mark.parametrize("one_card", [EMPTY, ALARM, EMPTY + ALARM, ALARM + EMPTY])
def test_two_unread_cards_that_arrive_together_are_still_two(cable, one_card):
    assert cable.send(one_card * 2) == [None, None]


def test_messages_with_a_card_between_them_are_not_twins(cable):
    assert cable.send(EMPTY + b"[Game]<Card:2C>" + ALARM) == [None, "2c", None]


@pytest.mark.parametrize("name", [b"1S", b"4X", b"4", b"", b"\xff\xfe", b"44S"])
def test_a_card_that_does_not_exist_keeps_its_place_as_unread(cable, name):
    assert cable.send(b"[Game]<Card:" + name + b">") == [None]


@pytest.mark.parametrize(
    "remains",
    [
        *(b"[Game]<Card:4S", b"[Game]<Ca", b"[Game]", b"Card:4S>", b"d:4S>"),
        *(b"[Game]<G#me>", b"[Game]<Cxrd=4S>"),
    ],
)
def test_the_remains_of_a_message_raise_the_alarm_before_the_next_card(cable, remains):
    assert cable.send(remains, b"[Game]<Card:AH>") == [*MISSED, "Ah"]


def test_a_card_whose_line_ends_before_its_bracket_is_unread_at_once(cable):
    assert cable.send(b"[Game]<Card:4S\r\n") == [None]
    assert cable.send(b"[Game]<Card:AH>") == ["Ah"]


def test_remains_are_noticed_however_much_junk_follows(cable):
    assert cable.send(b"[Game]<Card:4" + b"x" * 400 + b"[Game]<Card:AH>") == [*MISSED, "Ah"]


def test_a_short_pause_does_not_end_a_message(cable):
    assert cable.send(b"[Game]<Card:1") + cable.wait(1999) + cable.send(b"0S>") == ["Ts"]


def test_a_byte_with_bad_parity_gives_an_unread_card():
    assert Cable(parity="even").send(b"[Game]<Card:\0S>") == [None]


def test_an_unknown_message_is_logged_but_not_every_time(cable, caplog):
    for _ in range(100):
        assert cable.send(b"[Game]<Battery:90>") + cable.wait(1000) == []
    assert caplog.text.count("not a card") == 2
