from random import Random
from string import ascii_uppercase, digits

import pytest

from controller.poker.cards import DECK
from controller.settings.odd_codes import odd_codes

chance = Random(1)
DECKS = {
    "counted": [str(number) for number in range(1, 53)],
    "padded": [f"{number:06}" for number in range(52)],
    "labelled": [f"TAG{number:03}" for number in range(52)],
    "suit first": [(card[1] + card[0]).upper().replace("T", "10") for card in DECK],
    "hex ids": [chance.randbytes(4).hex().upper() for _ in DECK],
    "spaced ids": [chance.randbytes(7).hex(" ") for _ in DECK],
    "unpadded ids": [str(chance.getrandbits(32)) for _ in DECK],
    "mixed": ["".join(chance.choices(ascii_uppercase + digits, k=12)) for _ in DECK],
}
every_deck = pytest.mark.parametrize("codes", DECKS.values(), ids=DECKS)


@every_deck
def test_no_code_of_a_real_deck_is_odd(codes):
    assert odd_codes(codes) == []
    assert odd_codes(codes + DECKS["spaced ids"]) == []


@every_deck
@pytest.mark.parametrize(
    "strays",
    [["NOREAD"], ["No Read"], ["ERROR"], ["FAIL"], ["?"], ["Reader", "Version 1.2, ready"]],
)
def test_a_greeting_or_a_failed_read_is(codes, strays):
    assert odd_codes([*strays, *codes[len(strays) :]]) == strays
