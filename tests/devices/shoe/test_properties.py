"""What holds for every protocol, whatever happens to the bytes."""

import logging
import pickle
import random
import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.devices.shoe.decoder import new_parser
from controller.poker.cards import DECK
from tests.devices.shoe.cable import LOST, TAGS, Cable, messages, shoe_settings

SHOES = {
    "beetek": {"protocol": "beetek"},
    "angeleye": {"protocol": "angeleye"},
    "numbers": {"protocol": "barcode", "deck_map": TAGS},
    "names": {"protocol": "barcode"},
    "tags": {"protocol": "barcode", "deck_map": TAGS, "prefix": "ID="},
}
every_shoe = pytest.mark.parametrize("shoe", SHOES.values(), ids=SHOES)
deals = st.lists(st.sampled_from([*DECK, None]), min_size=1, max_size=12, unique=True)
# A scanner's text is a card by definition, so its junk is what a noisy line makes.
line_noise = st.lists(st.sampled_from(b"\0\x06\x1b\x80\xfe\xff\r\n\t "), max_size=700).map(bytes)
# What is left of a card's message is not junk: it means that a card may have been missed.
stray_bytes = st.binary(max_size=300).filter(lambda junk: not re.search(rb"Card|Game|Read", junk))
FRAGMENTS = [b"<", b">", b"[Game]", b"Card:", b"4S", b"\x05", b"\x03", b"1D", b"\r", b"]C0", b"ID="]
near_misses = st.lists(st.sampled_from(FRAGMENTS) | st.binary(max_size=3), max_size=40).map(
    b"".join
)


def cut(data, places):
    edges = sorted({0, len(data), *(place % (len(data) + 1) for place in places)})
    return [data[start:end] for start, end in pairwise(edges)]


@every_shoe
def test_a_whole_deck_arrives_as_it_was_drawn(shoe):
    cards = [*DECK[:20], None, None, None, None, None, *DECK[20:], DECK[-1]]
    assert Cable(**shoe).draw(*cards) == cards


@every_shoe
@settings(max_examples=50)
@given(cards=deals, places=st.lists(st.integers(0, 1000)))
def test_no_split_or_joining_changes_the_cards(shoe, cards, places):
    stream = b"".join(messages(shoe_settings(**shoe), cards))
    assert Cable(**shoe).send(*cut(stream, places)) == cards
    assert Cable(**shoe).send(*cut(stream, range(len(stream)))) == cards


@every_shoe
@settings(max_examples=50)
@given(cards=deals, data=st.data())
def test_junk_between_messages_changes_nothing(shoe, cards, data):
    junk = line_noise if shoe["protocol"] == "barcode" else stray_bytes | line_noise
    sent = messages(shoe_settings(**shoe), cards)
    assert Cable(**shoe).send(*(data.draw(junk) + message for message in sent)) == cards


@every_shoe
@settings(max_examples=50)
@given(junk=near_misses, places=st.lists(st.integers(0, 1000)))
def test_junk_that_resembles_messages_is_read_alike_however_it_is_split(shoe, junk, places):
    whole, piecemeal = (new_parser(shoe_settings(**shoe)) for _ in range(2))
    found = [finding for piece in cut(junk, places) for finding in piecemeal.feed(piece, 0)]
    assert found == whole.feed(junk, 0)


@every_shoe
@pytest.mark.parametrize("opening", [b"", b"[Game]<", b"\x051D", b"ID="])
def test_no_flood_grows_a_parser(shoe, opening):
    chance = random.Random(1)
    parser = new_parser(shoe_settings(**shoe))
    size_at_first = len(pickle.dumps(parser))
    floods = [
        opening + b"A" * 30_000,
        opening + b"\xff" * 30_000,
        b"".join(b"%d\r" % number for number in range(3000)),
        bytes(chance.choices(range(0x20, 0x100), k=30_000)),
    ]
    for flood in floods:
        parser.feed(flood, 0)
        assert len(pickle.dumps(parser)) < size_at_first + 2000


def damaged(message):
    """Every way to lose, change or add one byte, and to lose the head or the tail."""
    for at in range(len(message)):
        head, tail = message[:at], message[at:]
        yield head + tail[1:]
        for byte in b"<>[]\r\x03\x05\0\xffx1":
            yield head + bytes([byte]) + tail[1:]
            yield head + bytes([byte]) + tail
        if at >= len(message) / 2:
            yield head
        if at <= len(message) / 4:
            yield tail


@every_shoe
@pytest.mark.parametrize("card", ["Qh", None])
def test_a_damaged_message_never_shifts_the_deal_in_silence(shoe, card):
    first, second, third = messages(shoe_settings(**shoe), ["2c", card, "Kd"])
    for remains in damaged(second):
        heard = Cable(**shoe).send(first, remains, third)
        in_place = [["2c", middle, last] for middle in (card, None) for last in ("Kd", None)]
        assert LOST in heard or heard in in_place, remains


@every_shoe
def test_what_is_logged_is_the_same_whichever_the_cards(shoe, caplog):
    def play(cards):
        caplog.clear()
        cable = Cable(**shoe)
        shown = []
        for message in messages(cable.settings, cards):
            cable.line.write(message + b"<W0x01>" + message[:-4] + message)
            shown += map(repr, cable.reader.poll())
            shown += cable.send(message[:2]) + cable.wait(2000)
        cable.line.write(message[:-4])
        cable.line.unplug()
        shown += map(repr, cable.reader.poll())
        return shown, caplog.record_tuples

    caplog.set_level(logging.DEBUG)
    shown, logged = play(["As", "Kd"])
    assert len(shown) > 2
    assert logged
    assert play(["2c", "7h"]) == (shown, logged)
