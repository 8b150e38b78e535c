import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.errors import StudtableError
from controller.poker.cards import DECK
from controller.settings.deck_map import dump_deck_map, load_deck_map
from tests.settings.files import load, refusal, write

TAGS = {f"{number:04}": card for number, card in enumerate(DECK)}
TYPED = "".join(f"{code}: {card}\n" for code, card in TAGS.items())


def test_codes_stay_text_and_a_card_may_have_several(tmp_path):
    file = write(tmp_path, (TYPED + "1e3: 10H\n1E3: a♠\nno: 2c\n").encode("utf-16"))
    assert load_deck_map(file) == TAGS | {"1e3": "Th", "1E3": "As", "no": "2c"}


@settings(max_examples=40)
@given(st.from_regex(r"[!-~]([ -~]{0,20}[!-~])?", fullmatch=True).filter(lambda code: code != "NR"))
def test_a_map_reads_back_as_it_is_written(tmp_path, code):
    deck_map = TAGS | {code: "As", "spare": TAGS.get(code, "Ks"), "<<": "2c"}
    assert load_deck_map(write(tmp_path, dump_deck_map(deck_map))) == deck_map


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (TYPED + "0001: As", ":53: 0001: repeats the key on line 2"),
        (TYPED + "9999: 1s", ":53: 9999: '1s' is not a card"),
        (TYPED + "NR: As", ":53: NR: .*failed read"),
        (TYPED + "ção: As", ":53: ção: .*ASCII"),
        (TYPED.replace("As", "Ks"), "no code for As; .*learn-deck"),
        ("# no codes", "no code for 52 of the 52 cards"),
    ],
)
def test_a_map_that_could_misread_a_deck_is_refused(tmp_path, content, says):
    with pytest.raises(StudtableError, match=says):
        load_deck_map(write(tmp_path, content))


def test_a_config_finds_its_map_beside_the_file_that_names_it(tmp_path):
    write(tmp_path, TYPED, "house/tags.yaml")
    write(tmp_path, "shoe: {protocol: barcode, deck_map: tags.yaml}", "house/base.yaml")
    assert load(tmp_path, "extends: house/base.yaml").shoe.deck_map == TAGS
    missing = refusal(tmp_path, "shoe: {protocol: barcode, deck_map: tags.yaml}")
    assert missing.startswith("table.yaml:1: shoe.deck_map: cannot find tags.yaml")
