"""What every catalogue must be, so that a language is one folder."""

import json
import textwrap
from pathlib import Path
from string import Formatter

import pytest

import controller.locales
from controller.devices.lcd_font import GLYPHS
from controller.locales import ENGLISH, LANGUAGES, catalogue, section
from controller.locales.lines import LCD_COLUMNS
from controller.settings.jackpot import LONGEST_NAME
from tests.devices.bench import Bench

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

LONGEST = {
    "seat": 7, "round": 99999, "drawn": 40, "needed": 40, "card": "Th", "odds": 100,
    "amount": "999999.99", "antes": "+201", "button": "REVEAL", "position": 5,
    "cards": 10, "minutes": 5,
    "low": "10000.00", "high": "999999999.99", "seats": "1 2 3 4 5 6 7",
    **dict.fromkeys(("level", "into", "source"), "L" * LONGEST_NAME),
}  # fmt: skip


def blanks(text):
    return sorted((name, form) for _, name, form, _ in Formatter().parse(text) if name)


def filled(language, name):
    """A section's phrases with the longest values that the table gives them."""
    lcd = section(language, "lcd")
    hand = max(lcd["dealer"], lcd["seat"].format(seat=7), key=len)
    return [text.format(hand=hand, **LONGEST) for text in section(language, name).values()]


def test_it_has_exactly_the_keys_and_blanks_of_english(language):
    def shape(code):
        return {key: blanks(text) for key, text in catalogue(code).items()}

    assert shape(language) == shape(ENGLISH)


def test_no_key_is_written_twice(language):
    def count_phrases(pairs):
        return sum(value if isinstance(value, int) else 1 for _, value in pairs)

    files = Path(controller.locales.__file__).with_name(language).iterdir()
    written = sum(json.loads(file.read_bytes(), object_pairs_hook=count_phrases) for file in files)
    assert written == len(catalogue(language))


@pytest.mark.parametrize(
    ("name", "columns"),
    [("lcd", LCD_COLUMNS), ("menu", LCD_COLUMNS - 1), ("record.slip.label", 13)],
)
def test_a_line_fits(language, name, columns):
    assert [text for text in filled(language, name) if len(text) > columns] == []


def test_a_notice_fits_two_lines(language):
    notices = filled(language, "notice")
    assert [text for text in notices if len(textwrap.wrap(text, LCD_COLUMNS)) > 2] == []


def test_the_display_shows_every_letter(language):
    phrases = [text for name in ("lcd", "notice", "menu") for text in filled(language, name)]
    bench = Bench().ready()
    for letter in sorted(set("".join(phrases))):
        bench.show(f"<{letter}>")
        assert bench.lcd[0] == f"<{letter}>"
    assert max(len(set(text) & set(GLYPHS)) for text in phrases) <= 8


def test_the_keyboard_has_four_rows_of_ten(language):
    assert [len(row) for row in catalogue(language)["language.keyboard"].split()] == [10] * 4
