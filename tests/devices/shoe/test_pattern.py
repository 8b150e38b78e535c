"""`shoe.pattern`, for a reader that sends more than the code."""

import pytest

from controller.devices.shoe.scanner import Misread, read_codes
from controller.errors import StudtableError
from tests.devices.shoe.cable import MISSED, Cable
from tests.table.playing import settings_from

UID = "UID=(?P<code>[0-9A-F]+)"
DECK_MAP = {"04A1": "Qh", "04A": "2c", "04B2": "7c"}


@pytest.mark.parametrize(
    ("line", "heard"),
    [
        (b"0007 UID=04A1 RSSI=-61", ["Qh"]),
        (b"0007\tUID=04B2\tUID=04A1\tUID=04B2", ["7c", "Qh"]),
        (b"UID=FFFF UID=EEEE UID=04A1", [None, None, "Qh"]),
        (b"NR", [None]),
        (b"04A1", [None]),
        (b"0008 UIF=04A1", [None]),
        (b"0008 UID=04A\xb1", MISSED),
        (b"U\0D=04B2 UID=04A1", MISSED),
        (b"LEFT UID=04A1", []),
    ],
)
def test_each_match_is_a_card_and_no_line_is_passed_over_unasked(line, heard):
    cable = Cable("barcode", pattern=UID, deck_map=DECK_MAP, ignore=("LEFT",))
    assert cable.send(line + b"\r\n") == heard


def test_a_card_that_stays_in_view_is_one_card_though_its_lines_differ():
    cable = Cable("barcode", pattern=UID, deck_map=DECK_MAP)
    assert cable.send(b"1 UID=04A1 RSSI=-61\n", b"2 UID=04A1 RSSI=-58\n") == ["Qh"]


@pytest.mark.parametrize(
    "pattern",
    [
        r"UID=(?P<code>\w+)",
        r"^\d{4} +(?:UID|EPC)=(?P<code>[^ ]+)\s+RSSI=-?\d+$",
        r"(?i)(?<=tag:)(?P<code>\w{2,3})(?=;)",
        r"(?:hello|<(?P<code>..)>.+?,\S)",
        r"(?P<code>\w*)",
        r"^\x23(?#start)[]|(]{2,}(?!x)\((?:ID (?P<code>\w+),?)+\)$",
        r"\A(\d){1,3}?\1?\t\{(?P<code>[^}]+)}[\]a-c]*+\Z",
    ],
)
def test_the_simulated_scanner_sends_lines_that_fit(pattern):
    assert Cable("barcode", pattern=pattern).draw("Qh", None, "Ts") == ["Qh", None, "Ts"]


def test_and_says_so_when_no_card_could_match():
    with pytest.raises(StudtableError, match="Check the pattern against the deck map"):
        Cable("barcode", pattern=UID).draw("Qh")


def test_a_deck_is_taught_by_its_codes_and_not_its_lines():
    cable = Cable("barcode", pattern=UID)
    codes = read_codes(cable.line.open(cable.settings), cable.settings)
    cable.line.write(b"1 UID=04A1 UID=04B2\nREADY\nNR\n")
    assert [next(codes) for _ in range(4)] == ["04A1", "04B2", Misread.NO_MATCH, Misread.FAILED]


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ("protocol: barcode, pattern: 'UID=(.*)'", "no group named code"),
        ("protocol: barcode, pattern: '(?P<code>'", "not a regular expression"),
        (f"pattern: '{UID}'", "pattern is for the barcode protocol"),
    ],
)
def test_a_pattern_that_could_find_nothing_is_refused(tmp_path, keys, complaint):
    with pytest.raises(StudtableError, match=complaint):
        settings_from(f"shoe: {{{keys}}}", tmp_path)
