"""Every word that the table shows, as one keyed catalogue a language.

A catalogue is `<language>.json` in this folder, and a key is a dotted path into it:

    language  its name, its locale for the browser, and its decimal point
    lcd       one line of the dealer's display
    notice    the answer to a command, in two lines at most
    menu      a line of the menu, which leaves room for the cursor
    page      the browser's pages
    record    records in words: corrections, timelines and slips
"""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Final

from msgspec import Struct, json

from controller.money import Cents, Currency

_FOLDER: Final = Path(__file__).parent
LANGUAGES: Final = tuple(sorted(path.stem for path in _FOLDER.glob("*.json")))


class Message(Struct, frozen=True):
    """A phrase that is not yet in any language."""

    key: str
    values: Mapping[str, object] = {}
    amounts: Mapping[str, Cents] = {}


@cache
def catalogue(language: str) -> dict[str, str]:
    """Each phrase of a language by its dotted key."""
    return dict(_flatten(json.decode((_FOLDER / f"{language}.json").read_bytes())))


def _flatten(section: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in section.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


class Translator:
    """Phrases and amounts in one language and currency."""

    def __init__(self, language: str, currency: Currency) -> None:
        self._phrases = catalogue(language)
        self._point = self._phrases["language.decimal_point"]
        self.currency = currency

    def __call__(self, key: str, /, **values: object) -> str:
        text = self._phrases[key]
        return text.format_map(values) if values else text

    def message(self, message: Message) -> str:
        amounts = {name: self.money(amount) for name, amount in message.amounts.items()}
        return self(message.key, **message.values, **amounts)

    def money(self, amount: Cents) -> str:
        return self.currency.text(amount).replace(".", self._point)
