"""What to look for among finished rounds, and whether a round has it."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import Final, Self

import msgspec
from msgspec import Struct, field

from controller.errors import StudtableError
from controller.journal.days import Calendar
from controller.journal.index.search_terms import ANY_SEAT, PLAYED, Mark, RoundMarks, term
from controller.locales import ENGLISH
from controller.money import Currency
from controller.names import MAX_SEATS
from controller.office.records.search_period import SearchPeriod
from controller.poker.hands import HandName
from controller.settings.values import parse_money

_QUOTES: Final = '"\u201c\u201d'
_PLAIN_LETTERS: Final = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ł": "l", "\u0131": "i", "\u2019": "'", "\0": ""}
    | dict.fromkeys(f"-.,{_QUOTES}", " ")
)
"""Those that Unicode does not split into a letter and an accent, and the marks between words."""


class SearchError(StudtableError):
    """The fault is in what was asked, and not in the records."""


class AmountError(SearchError):
    pass


class DealerError(SearchError):
    pass


class Search(Struct, frozen=True, omit_defaults=True):
    """As it is typed. All that is asked of a hand must be true of one and the same hand."""

    since: str = field(default="", name="from")
    until: str = field(default="", name="to")
    """Each is a date, a time or both: see `SearchPeriod`."""
    gaming_days: bool = False
    """A date alone is a gaming day, as in a report, and not the calendar date of DEAL."""
    table: str = ""
    dealer: str = ""
    """Any part of the name, or in quotes the whole of it, whatever its case and accents."""
    seat: int | None = None
    hand: HandName | None = None
    amount: str = ""
    """Any that the round's page shows."""
    at_least: str = ""
    """A stake, or what a bet won or lost."""
    void: bool = False
    prize: bool = False
    """Whatever became of it."""
    language: str = ENGLISH
    """Of the amounts, since 5.000 is five in one and five thousand in another."""

    @classmethod
    def read(cls, query: Mapping[str, str]) -> Self:
        """From the query of an address, in which a blank asks nothing."""
        asked = {key: text for key, text in query.items() if text.strip()}
        try:
            return msgspec.convert(asked, cls, strict=False)
        except msgspec.ValidationError as error:
            raise SearchError(f"The search cannot be read: {error}.") from None


class Criteria:
    """A search in one table's time zone and currency."""

    def __init__(self, search: Search, calendar: Calendar, currency: Currency) -> None:
        if search.seat is not None and not 1 <= search.seat <= MAX_SEATS:
            raise SearchError(f"There is no seat {search.seat}. Give one from 1 to {MAX_SEATS}.")
        self.seat = search.seat or ANY_SEAT
        self.period = SearchPeriod(
            search.since, search.until, calendar, gaming_days=search.gaming_days
        )
        self.least = _cents(search.at_least, currency, search.language)
        self.amount = _cents(search.amount, currency, search.language)
        self._dealer = search.dealer
        asked: list[tuple[object, Mark]] = [
            (search.amount, self.amount),
            (search.void, "void"),
            (search.prize, "prize"),
            (search.hand, search.hand or PLAYED),
        ]
        self._marks = [mark for is_asked, mark in asked if is_asked] or [PLAYED]
        """The rarest first."""
        self.kind = None if search.amount or search.at_least else "round"
        """Of the records that `matches` needs, or None for all of a round's."""
        self.text = (
            '"prize_status"' if search.prize else '"void"' if search.void else search.hand or ""
        )
        """Some revision of a round that matches has this in its record."""

    @property
    def terms(self) -> list[int]:
        """A round that matches has them all."""
        return [term(self.seat, mark) for mark in self._marks]

    def dealer_terms(self, names: Iterable[str]) -> list[int] | None:
        """A round that matches has one of them, given every dealer of its table."""
        if not self._dealer:
            return None
        return [term(name, self._marks[0]) for name in names if _is_named(name, self._dealer)]

    def matches(self, found: RoundMarks) -> bool:
        return any(_is_named(name, self._dealer) for name in found.dealers) and any(
            self.seat in (ANY_SEAT, seat)
            and marks.issuperset(self._marks)
            and self.least <= (found.largest[seat] if seat else 0)
            for seat, marks in found.seats.items()
        )


def dealers_named(typed: str, known: Collection[str]) -> list[str]:
    """Each spelling of the one dealer who has this name, or else who has it as part of hers."""
    named = [name for name in known if _is_named(name, f'"{typed}"')] or [
        name for name in known if _is_named(name, typed)
    ]
    if not _words(typed):  # such as a lone accent, which is in every name
        named = []
    if len(set(map(_words, named))) != 1:
        names = ", ".join(map(repr, sorted(filter(None, named or known)))) or "none"
        raise DealerError(
            f"{typed!r} could be any of {names}. Give the whole name."
            if named
            else f"No dealer {typed!r} worked in this period. The dealers are: {names}."
        )
    return named


def _is_named(name: str, typed: str) -> bool:
    if re.fullmatch(f"[{_QUOTES}].*[{_QUOTES}]", typed.strip(), re.DOTALL):
        return _words(name) == _words(typed)
    return all(any(part in word for word in _words(name)) for part in _words(typed))


@lru_cache  # a search asks of the same few names for every round
def _words(name: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_PLAIN_LETTERS)
    plain = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))
    return tuple(plain.split())


def _cents(text: str, currency: Currency, language: str) -> int:
    try:
        return abs(parse_money(text, currency, language, signed=True)) if text else 0
    except ValueError as error:
        raise AmountError(f"The amount {error}.") from None
