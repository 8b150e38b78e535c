"""The catalogue's `sheet` section has the words of every report, and no others."""

from typing import get_args

import pytest

from controller.jackpot.ledger import EntryKind
from controller.journal.index.exceptions import KINDS
from controller.locales import ENGLISH, LANGUAGES, section
from controller.office.records.sheet_columns import COLUMNS
from controller.poker.hands import Outcome

KEYS = {name: [column.key for column in columns] for name, columns in COLUMNS.items()}


def test_there_is_a_phrase_for_each_title_heading_kind_and_outcome():
    needed = {
        "title": COLUMNS,
        "column": {key for keys in KEYS.values() for key in keys},
        "kind": KINDS,
        "entry": get_args(EntryKind),
        "outcome": get_args(Outcome),
    }
    for name, keys in needed.items():
        assert set(section(ENGLISH, f"sheet.{name}")) == set(keys)


@pytest.mark.parametrize("language", LANGUAGES)
def test_titles_suit_a_workbook_and_no_sheet_repeats_a_heading(language):
    titles, headings = section(language, "sheet.title"), section(language, "sheet.column")
    assert len({title.lower() for title in titles.values()}) == len(titles)
    assert max(map(len, titles.values())) <= 31
    for keys in KEYS.values():
        assert len({headings[key] for key in keys}) == len(keys)
