"""The HD44780's timing and nibble state, through its backpack."""

import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hw_sim.chips.i2c import BYTE_MS
from hw_sim.chips.pcf8574 import Backpack


def strobes(*nibbles, rs=0):
    return bytes([rs, *(each << 4 | rs | e for each in nibbles for e in (4, 0))])


def text(characters):
    return strobes(*(half for code in characters for half in divmod(code, 16)), rs=1)


def woken(first_ms=20, second_ms=30):
    backpack = Backpack(0)
    backpack.write(strobes(3), first_ms)
    backpack.write(strobes(3), second_ms)
    backpack.write(strobes(3, 2, 2, 8, 0, 0xC), 40)
    return backpack


def first_row(backpack):
    return backpack.display.lines()[0].rstrip()


def test_a_proper_wake_up_loses_nothing():
    backpack = woken()
    backpack.write(text(b"HELLO\\"), 50)
    assert (first_row(backpack), backpack.display.ignored) == ("HELLO¥", 0)


@pytest.mark.parametrize(("first_ms", "second_ms"), [(14, 30), (20, 24)])
def test_a_hurried_wake_up_is_not_heard(first_ms, second_ms):
    assert woken(first_ms, second_ms).display.ignored == 1


def test_what_is_sent_during_a_clear_is_lost():
    backpack = woken()
    backpack.write(strobes(0, 1) + text(b"ABCDEFGH"), 50)
    assert first_row(backpack) == "EFGH"


def test_a_lost_nibble_garbles_all_that_follows():
    backpack = woken()
    backpack.lose_nibble()
    backpack.write(text(b"ABCD"), 50)
    assert not set(first_row(backpack)) & set("ABCD")


def test_a_strobe_that_rises_with_rs_is_not_taken():
    backpack = woken()
    backpack.write(text(b"A")[1:], 50)
    assert (first_row(backpack), backpack.display.half) == ("", 1)


def test_the_first_row_runs_on_into_the_third():
    backpack = woken()
    backpack.write(text(b"1" * 20 + b"3" * 20 + b"2"), 50)
    assert [row[0] for row in backpack.display.lines()] == ["1", "2", "3", " "]


def test_a_character_never_defined_is_unreadable():
    backpack = woken()
    backpack.write(text([0]), 50)
    assert first_row(backpack) == "▒"


NIBBLES = st.lists(st.integers(0, 15), max_size=14)
TRAFFIC = st.one_of(
    NIBBLES.map(lambda nibbles: strobes(*nibbles, rs=1)),
    NIBBLES.map(lambda nibbles: strobes(*nibbles[:3])),
    st.binary(max_size=3),
)


@given(st.lists(TRAFFIC, max_size=12).map(b"".join))
def test_the_quick_path_is_the_same_as_one_byte_at_a_time(data):
    quick = woken()
    slow = copy.deepcopy(quick)
    quick.write(data, 50)
    for index in range(len(data)):
        slow.write(data[index : index + 1], 50 + index * BYTE_MS)
    busy_until_ms = pytest.approx(slow.display.busy_until_ms)
    assert vars(quick.display) == vars(slow.display) | {"busy_until_ms": busy_until_ms}
