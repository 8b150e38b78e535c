import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from controller.poker import parse_hand
from controller.poker.cards import DECK, card_name


@pytest.mark.parametrize(
    "text", ["Th", "th", "TH", "tH", "10h", "10H", "T♥", "10♡", "10♥\ufe0f", " Th "]
)
def test_a_card_is_read_however_it_is_written(text):
    assert card_name(text) == "Th"


@pytest.mark.parametrize(("symbols", "suit"), [("♣♧", "c"), ("♦♢", "d"), ("♥♡", "h"), ("♠♤", "s")])
def test_each_symbol_is_its_own_suit(symbols, suit):
    assert [card_name("a" + symbol) for symbol in symbols] == ["A" + suit] * 2


@pytest.mark.parametrize("text", ["", "T", "h", "1h", "11h", "0h", "hT", "Tx", "T h", "ThTh", "??"])
def test_what_is_not_a_card_is_refused_with_an_example(text):
    with pytest.raises(ValueError, match=r"is not a card.*such as Th"):
        card_name(text)


@pytest.mark.parametrize(
    "hand",
    [
        "As Kd Tc 4h 2s",
        "as,kd,10c,4h,2s",
        " A♠, K♦,\t10♣  4♥\n2♠, ",
        ("As", "Kd", "Tc", "4h", "2s"),
        ["AS", "kd", "10c", "4♥", "2s"],
    ],
)
def test_a_hand_keeps_its_order_and_is_written_one_way(hand):
    assert [str(card) for card in parse_hand(hand)] == ["As", "Kd", "Tc", "4h", "2s"]


@pytest.mark.parametrize(
    ("hand", "cause"),
    [
        ("", "five cards, not 0"),
        ("As Kd Tc 4h", "five cards, not 4"),
        ("As Kd Tc 4h 2s 3s", "five cards, not 6"),
        ("As Kd Tc 4h 10♣", "Tc is in the hand twice"),
        ("As Kd Tc 4h 1s", "'1s' is not a card"),
        (["As", "Kd", "Tc", "4h", None], "'None' is not a card"),
        (["As", "Kd", "Tc", "4h", ["2s"]], "is not a card"),
        (None, "None is not a hand"),
    ],
)
def test_anything_but_five_different_cards_is_refused(hand, cause):
    with pytest.raises(ValueError, match=cause):
        parse_hand(hand)


def test_an_error_quotes_junk_briefly_and_without_its_escape_codes():
    with pytest.raises(ValueError, match="not a card") as refusal:
        card_name("\x1b[2J" * 1000)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 200


@given(st.text("23456789TJQKAcdhs♠10 ", max_size=4) | st.text())
def test_any_text_is_a_card_of_the_deck_or_a_value_error(text):
    try:
        name = card_name(text)
    except ValueError:
        assert text not in DECK
    else:
        assert name in DECK


def test_a_copied_card_is_still_the_same_card():
    hand = parse_hand("As Kd Tc 4h 2s")
    assert copy.deepcopy(hand) == pickle.loads(pickle.dumps(hand)) == hand


def test_cards_can_be_dealt_into_another_hand():
    hand = parse_hand("As Kd Tc 4h 2s")
    assert parse_hand([*hand[1:], "3s"]) == parse_hand("Kd Tc 4h 2s 3s")
