"""Every word that the table shows, as one keyed catalogue a language.

A catalogue is a folder named for its language, with one JSON file for each subject. A key is a
dotted path into any of those files:

    language  its name, its locale for the browser, its decimal point and its keyboard
    lcd       one line of the dealer's display
    notice    the answer to a command, in two lines at most
    menu      a line of the menu, which leaves room for the cursor
    page      the browser's pages: a section for each, and one that they share
    pool      why a shared jackpot does not reconcile
    sheet     the titles and headings of reports, wherever their rows are shown
    record    records in words: corrections, timelines and slips

A key with `<bet>` in it stands for one phrase for each bet that stays on the felt. Its text has
that bet's `<name>` or `<mark>`, capitalised as the placeholder is.
"""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Final

from msgspec import Struct, json

from controller.felt_bets import FELT_BETS, BetWords
from controller.money import Cents, Currency

_FOLDER: Final = Path(__file__).parent
LANGUAGES: Final = tuple(sorted(path.parent.name for path in _FOLDER.glob("*/display.json")))
ENGLISH: Final = "en"
"""The command line's language, and the catalogue whose keys every other must have."""


class Message(Struct, frozen=True):
    """A phrase that is not yet in any language."""

    key: str
    values: Mapping[str, object] = {}
    amounts: Mapping[str, Cents] = {}


BetNames = tuple[tuple[str, BetWords], ...]
"""What one table calls its felt bets, where their settings may have changed that."""


def catalogue(language: str, bet_names: BetNames = ()) -> dict[str, str]:
    """Each phrase of a language by its dotted key."""
    return _catalogue(language, bet_names)  # the cache would tell a default from the same given


@cache
def _catalogue(language: str, bet_names: BetNames) -> dict[str, str]:
    files = sorted((_FOLDER / language).glob("*.json"))
    subjects = (json.decode(file.read_bytes()) for file in files)
    phrases = {key: text for subject in subjects for key, text in _flatten(subject)}
    bets = {name: bet.words_in(language) for name, bet in FELT_BETS.items()} | dict(bet_names)
    for key in [key for key in phrases if "<bet>" in key]:
        text = phrases.pop(key)
        for name, words in bets.items():
            phrases[key.replace("<bet>", name)] = _naming(words, text)
    return phrases


def _naming(words: BetWords, text: str) -> str:
    for part, word in words._asdict().items():
        for case in (str, str.upper, str.capitalize):
            text = text.replace(f"<{case(part)}>", case(word))
    return text


def _flatten(section: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in section.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def section(language: str, name: str) -> dict[str, str]:
    """The phrases under one dotted name, by the rest of their keys."""
    prefix = f"{name}."
    phrases = catalogue(language).items()
    return {key.removeprefix(prefix): text for key, text in phrases if key.startswith(prefix)}


def reason_code(text: str) -> str:
    """The code of a listed reason, given in any language or letter case. Other text is kept."""
    return _reason_codes().get(_caseless(text), text)


@cache
def _reason_codes() -> dict[str, str]:
    return {
        _caseless(wording): code
        for language in LANGUAGES
        for name in ("menu.reason", "record.reason")
        for code, text in section(language, name).items()
        for wording in (code, text)
    }


def _caseless(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


@cache
def _english_reasons() -> dict[str, str]:
    """Format 1 journals hold a listed reason as its English words."""
    return {text: code for code, text in section(ENGLISH, "record.reason").items()}


class Translator:
    """Phrases and amounts in one language and currency."""

    def __init__(self, language: str, currency: Currency, bet_names: BetNames = ()) -> None:
        self._phrases = catalogue(language, bet_names)
        self._point = self._phrases["language.decimal_point"]
        self.currency = currency

    def __call__(self, key: str, /, **values: object) -> str:
        text = self._phrases[key]
        return text.format_map(values) if values else text

    def message(self, message: Message) -> str:
        amounts = {name: self.money(amount) for name, amount in message.amounts.items()}
        return self(message.key, **message.values, **amounts)

    def money(self, amount: Cents) -> str:
        return self.decimal(self.currency.text(amount))

    def decimal(self, number: str) -> str:
        return number.replace(".", self._point)

    def get(self, key: str, default: str) -> str:
        return self._phrases.get(key, default)

    def reason(self, stored: str) -> str:
        """A stored reason in words. One that was typed stays as it was typed."""
        return self.get(f"record.reason.{_english_reasons().get(stored, stored)}", stored)
