"""Fill a sentence of the catalogue's `record` section from a record's fields.

A blank is `{field}` or `{field:form}`, and forms may be chained: `{detail:word:detail}`. A form is
one of `FORMS`, a table under `record.choice`, or a Python format such as `.12`. A choice's table
has a phrase for each value, and `*` for any other.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from string import Formatter
from typing import Any, Final

from msgspec import Struct

from controller.journal.round_json import exact_money
from controller.locales import Translator
from controller.money import Cents
from controller.table.records import DeckChecked


def sentence(key: str, record: Struct, say: Translator) -> str:
    text = _Filler(record, say).format(say(key))
    return text[:1].upper() + text[1:]


def _word(code: str, say: Translator) -> str:
    return say.get(f"record.word.{code}", code)


def _money(amount: Cents | None, say: Translator) -> str:
    return say("record.word.unknown") if amount is None else say.money(amount)


def _list(items: Iterable[object], say: Translator) -> str:
    return " ".join(map(str, items)) or say("record.word.none")


def _bettors(seats: Mapping[str, Iterable[int]], say: Translator) -> str:
    return "".join(f"; {_word(bet, say)} {_list(each, say)}" for bet, each in seats.items())


def _awards(prices: Mapping[str, Mapping[int, Cents]], say: Translator) -> str:
    return ", ".join(
        say("record.award", seat=seat, amount=say.money(won)) + f" ({meter})"
        for meter, awards in prices.items()
        for seat, won in awards.items()
    )


def _deck(found: DeckChecked, say: Translator) -> str:
    faults = [say("record.phrase.unread", count=found.unread)] if found.unread else []
    for name, cards in (("missing", found.missing), ("doubled", found.doubled)):
        faults += [say(f"record.phrase.{name}", cards=" ".join(cards))] if cards else []
    count = say("record.phrase.cards", count=found.count)
    return ", ".join([count, *(faults or [say("record.phrase.complete")])])


FORMS: Final[dict[str, Callable[[Any, Translator], str]]] = {
    "word": _word,
    "reason": lambda stored, say: say.reason(stored),
    "money": _money,
    "microcents": lambda amount, say: say.decimal(exact_money(amount, say.currency)),
    "decimal": lambda number, say: say.decimal(number),
    "duration": lambda ms, _: f"{ms // 3_600_000} h {ms // 60_000 % 60} min" if ms else "",
    "list": _list,
    "bettors": _bettors,
    "hits": lambda draws, _: " ".join(str(seat) for seat, hit in draws.items() if hit),
    "awards": _awards,
    "deck": _deck,
    "card": lambda card, say: card or say("record.word.unread"),
    "detail": lambda text, _: f": {text}" if text else "",
}


class _Filler(Formatter):
    def __init__(self, record: Struct, say: Translator) -> None:
        self._record = record
        self._say = say

    def get_value(self, key: int | str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        return getattr(self._record, str(key))

    def format_field(self, value: Any, format_spec: str) -> str:
        for form in format_spec.split(":"):
            if form in FORMS:
                value = FORMS[form](value, self._say)
            elif form.isidentifier():
                value = self._choose(f"record.choice.{form}", value)
            else:
                value = format(value, form)
        return str(value)

    def _choose(self, table: str, value: object) -> str:
        name = value.__struct_config__.tag if isinstance(value, Struct) else str(value).lower()
        other = self._say.get(f"{table}.*", "{value}")
        return self._say.get(f"{table}.{name}", other).format(value=value)
