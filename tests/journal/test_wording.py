import pytest

from controller.jackpot.claims import Answer
from controller.journal.days import Calendar
from controller.journal.index.exceptions import is_correction
from controller.journal.store.source import Stored
from controller.locales import Translator
from controller.money import Currency
from controller.office.records.wording import line, note_text
from controller.table import actions, records
from controller.table.records import CardChange, DeckChecked, Note, Supervised

USD = Currency("USD", 2)


def in_words(fact, language="en"):
    return line(Stored(1, 0, None, fact, b""), Translator(language, USD), Calendar(None))


@pytest.mark.parametrize(
    ("fact", "text", "corrects"),
    [
        (Supervised(actions.CorrectCard(0, 5, "Kd", "x")), "The dealer's card 5 set to Kd", True),
        (Supervised(actions.EnterDecision(3, "fold")), "Seat 3's decision set to fold", True),
        (Supervised(actions.CorrectAnte(3, 2500)), "Seat 3's ante set to 25.00", True),
        (Supervised(actions.SetService(2, False, False)), "Seat 2 taken out of service", False),
        (records.AnteCorrected(1, None, 500), "Seat 1's ante changed from unknown to 5.00", True),
        (records.BetsReturned((1, 4)), "Jackpot bets returned to seats 1 4", True),
        (records.AlarmRaised("late_bet", 2, "ante"), "Late bet, seat 2: ante", False),
        (records.LinkChanged(False, "timed out"), "Link down: timed out", False),
        (
            records.Answered(Answer("key", None, {2: 150}, 0)),
            "The shared jackpot answered: seat 2 1.50 (main)",
            False,
        ),
        (
            records.DeckChecked(51, 0, ("2c",), ()),
            "Deck checked: 51 cards, 0 unread; missing 2c; doubled none",
            False,
        ),
    ],
)
def test_a_record_in_words(fact, text, corrects):
    assert (in_words(fact).text, is_correction(fact)) == (text, corrects)


def test_an_order_says_who_gave_it_and_why():
    words = in_words(Supervised(actions.VoidHand(2, "exposed"), "Rui"))
    assert (words.kind, words.by, words.reason) == ("void_hand", "Rui", "exposed")


@pytest.mark.parametrize(
    ("note", "text"),
    [
        (Note(0, "alarm", 4, "late_bet"), "Alarm, seat 4: late bet"),
        (Note(0, "corrected", 0, "card 5: 2c to Kd"), "Corrected, dealer: card 5: 2c to Kd"),
        (
            Note(0, "corrected", 1, change=CardChange(2, None, "As")),
            "Corrected, seat 1: card 2: unread to As",
        ),
        (Note(0, "deck_check", deck=DeckChecked(52, 0, (), ())), "Deck check: 52 cards, complete"),
        (Note(0, "deck_check", 0, "52 cards, complete"), "Deck check: 52 cards, complete"),
        (Note(0, "key", 0, "on"), "Key turned on"),
    ],
)
def test_a_timeline_note_in_words(note, text):
    assert note_text(note, Translator("en", USD)) == text


def test_a_record_in_another_language():
    words = in_words(Supervised(actions.AdjustMeter(1234550, "after_a_restore")), "es")
    assert (words.text, words.reason) == ("Contador ajustado a 12345,50", "tras restaurar")


@pytest.mark.parametrize("name", ["{seat}", "*", "none", "a_b 1.5"])
def test_typed_text_is_neither_filled_in_nor_translated(name):
    assert in_words(Supervised(actions.ChangeDeck(name)), "es").text == f"Cambio de baraja: {name}"


@pytest.mark.parametrize(
    ("kind", "detail", "text"),
    [
        ("corrected", "card 5: unread to Kd", "Corrección, plaza 2: carta 5: de no leída a Kd"),
        (
            "deck_check",
            "50 cards, 1 unread, missing 2c 3c",
            "Comprobación de la baraja: 50 cartas, 1 sin leer, faltan 2c 3c",
        ),
        ("ante", "25.00", "Ante corregido, plaza 2: 25,00"),
        ("supervisor", "void_hand", "Supervisor, plaza 2: anular una mano"),
    ],
)
def test_a_note_stored_in_english_is_said_in_another_language(kind, detail, text):
    assert note_text(Note(0, kind, 2, detail), Translator("es", USD)) == text
