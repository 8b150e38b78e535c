import string

import pytest

from controller.panel.outputs import LCD_COLUMNS
from controller.table import words
from controller.table.menu_items import ITEMS
from controller.table.voice import wrap

LONGEST = {
    "seat": 7, "round": 99999, "drawn": 40, "needed": 40, "card": "Th", "odds": 100,
    "amount": "999999.99", "antes": "+201", "hand": "LUGAR 7", "button": "REVEAL", "position": 5,
    "low": "10000.00", "high": "999999999.99", "seats": "1 2 3 4 5 6 7", "order": "TAKE 500.00",
}  # fmt: skip


def phrases():
    for name, value in vars(words).items():
        if isinstance(value, words.Phrase):
            yield name, value
        elif name.isupper():
            for phrase in value.values() if isinstance(value, dict) else value:
                yield name, phrase


def fields(text):
    return {field for _, field, _, _ in string.Formatter().parse(text) if field}


def test_both_languages_take_the_same_values():
    assert [name for name, phrase in phrases() if fields(phrase.en) != fields(phrase.pt)] == []


@pytest.mark.parametrize("language", ["en", "pt"])
def test_a_phrase_takes_one_line_if_it_does_in_english_and_never_more_than_two(language):
    too_long = []
    for name, phrase in phrases():
        lines = len(wrap(getattr(phrase, language).format_map(LONGEST)))
        if lines > min(2, len(wrap(phrase.en.format_map(LONGEST)))):
            too_long.append(name)
    assert too_long == []


def test_a_menu_choice_leaves_room_for_the_cursor():
    labels = [item.label for item in ITEMS.values()]
    choices = (*labels, *words.ROUND_REASONS, *words.METER_REASONS)
    assert max(len(text) for phrase in choices for text in phrase) < LCD_COLUMNS
