"""The catalogue's `record` section keeps up with the records, and reasons have one code each."""

from string import Formatter
from typing import get_args

import pytest

from controller.felt_bets import FELT_BETS
from controller.journal.sentences import FORMS
from controller.locales import ENGLISH, LANGUAGES, Translator, reason_code, section
from controller.money import Currency
from controller.names import ALARMS, SPOTS, STATES, Decision
from controller.poker.hands import HandName
from controller.table.actions import Action
from controller.table.forms import METER_REASONS, OVERRIDE_REASONS, ROUND_REASONS
from controller.table.records import Fact, Note, NoteKind, Supervised

RECORD = section(ENGLISH, "record")
ACTIONS = {kind.__struct_config__.tag: kind for kind in get_args(Action)}
SUBJECTS = {
    **{f"fact.{kind.__struct_config__.tag}": kind for kind in set(get_args(Fact)) - {Supervised}},
    **{f"action.{tag}": kind for tag, kind in ACTIONS.items()},
    **{f"note.{kind}": Note for kind in (*get_args(NoteKind), "ante", *FELT_BETS)},
}


def test_there_is_a_sentence_for_each_kind_of_record_and_no_other():
    assert {key for key in RECORD if key.startswith(("fact.", "action.", "note."))} == set(SUBJECTS)


def test_a_sentence_names_only_fields_and_forms_that_exist():
    forms = {*FORMS, *(key.split(".")[1] for key in RECORD if key.startswith("choice."))}
    used = set()
    for key, kind in SUBJECTS.items():
        for _, field, chain, _ in Formatter().parse(RECORD[key]):
            if field:
                assert hasattr(kind, field.partition(".")[0]), key
                used.update(filter(str.isidentifier, chain.split(":")))
    assert used == forms


def test_every_name_that_a_record_holds_has_a_word():
    names = {*ACTIONS, *STATES, *SPOTS, *get_args(HandName), *get_args(Decision)}
    assert names - set(section(ENGLISH, "record.word")) == set()


def test_the_reasons_are_those_that_the_table_stores():
    listed = {*ROUND_REASONS, *METER_REASONS, *OVERRIDE_REASONS}
    assert set(section(ENGLISH, "menu.reason")) == listed
    codes = {*listed, *ALARMS, "not_given"}
    assert section(ENGLISH, "record.reason") == {code: code.replace("_", " ") for code in codes}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["menu.reason", "record.reason"])
def test_a_listed_reason_gives_its_code_however_it_is_written(language, name):
    for code, text in section(language, name).items():
        assert {reason_code(each) for each in (code, text, text.upper(), text.title())} == {code}


@pytest.mark.parametrize("typed", ["", "Exposed", "exposed card, twice", "{seat}", "Drink spilt"])
def test_a_typed_reason_stays_as_it_was_typed(typed):
    assert reason_code(typed) == typed
    assert Translator("es", Currency("EUR", 2)).reason(typed) == typed


@pytest.mark.parametrize("stored", ["exposed_card", "exposed card"])
def test_a_stored_reason_is_worded_in_the_language_asked_for(stored):
    worded = [Translator(code, Currency("EUR", 2)).reason(stored) for code in ("en", "es")]
    assert worded == ["exposed card", "carta expuesta"]
