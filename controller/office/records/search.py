"""What to look for among finished rounds, and whether a round has it."""

import re
from collections.abc import Mapping
from datetime import date, datetime
from typing import Final, Self

import msgspec
from msgspec import Struct, field

from controller.errors import StudtableError
from controller.journal.days import ALL_TIME, Calendar
from controller.journal.index.search_terms import (
    ANY_SEAT,
    amounts_of,
    caseless,
    dealer_owner,
    marks_of,
    term,
)
from controller.money import Currency
from controller.names import MAX_SEATS
from controller.poker.hands import HandName
from controller.settings.values import parse_money
from controller.table.records import RoundPlayed

_TIME: Final = re.compile(
    r"\d{4}-\d\d-\d\d(?P<minute>[T ]\d\d:\d\d(?P<second>:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?"
)


class SearchError(StudtableError):
    """The fault is in what was asked, and not in the records."""


class AmountError(SearchError):
    pass


class TimeError(SearchError):
    pass


class Search(Struct, frozen=True, omit_defaults=True):
    """As it is typed. All that is asked of a hand must be true of one and the same hand."""

    since: str = field(default="", name="from")
    until: str = field(default="", name="to")
    """Both inclusive. A date is a gaming day, as in a report; a time is that of DEAL."""
    table: str = ""
    dealer: str = ""
    """The whole name, in any letter case."""
    seat: int | None = None
    hand: HandName | None = None
    amount: str = ""
    at_least: str = ""
    """An amount is a stake, or what a bet won or lost."""
    void: bool = False
    prize: bool = False
    """Whatever became of it."""

    @classmethod
    def read(cls, query: Mapping[str, str]) -> Self:
        """From the query of an address, in which a blank asks nothing."""
        try:
            return msgspec.convert(
                {key: text for key, text in query.items() if text}, cls, strict=False
            )
        except msgspec.ValidationError as error:
            raise SearchError(f"The search cannot be read: {error}.") from None


class Criteria:
    """A search in one table's time zone and currency."""

    def __init__(self, search: Search, calendar: Calendar, currency: Currency) -> None:
        if search.seat is not None and not 1 <= search.seat <= MAX_SEATS:
            raise SearchError(f"There is no seat {search.seat}. Give one from 1 to {MAX_SEATS}.")
        self.seat = search.seat or ANY_SEAT
        self.dealer = caseless(search.dealer)
        self.least = _cents(search.at_least, currency) if search.at_least else 0
        marks = {
            f"hand {search.hand}": search.hand,
            "void": search.void,
            "prize": search.prize,
            f"amount {search.amount and _cents(search.amount, currency)}": search.amount,
        }
        self._marks = {mark for mark, asked in marks.items() if asked}
        self.text = (
            '"prize_status"' if search.prize else '"void"' if search.void else search.hand or ""
        )
        """The record of a round that matches has this in it."""

        start, self._starts_by_clock = _bound(search.since, calendar, end=False)
        stop, self.stops_by_clock = _bound(search.until, calendar, end=True)
        if start >= stop:
            raise TimeError(
                f"The period from {search.since} to {search.until} runs backwards. Swap the two."
            )
        self.times = range(start, stop)

    @property
    def terms(self) -> list[int]:
        """Those that `terms_of` gives for every round that matches."""
        owners: list[int | str] = (
            [self.seat, dealer_owner(self.dealer)] if self.dealer else [self.seat]
        )
        return [term(owner, mark) for owner in owners for mark in self._marks or [""]]

    def in_time(self, dealt_ms: int, ended_ms: int) -> bool:
        starts = dealt_ms if self._starts_by_clock else ended_ms
        stops = dealt_ms if self.stops_by_clock else ended_ms
        return self.times.start <= starts and stops < self.times.stop

    def matches(self, played: RoundPlayed) -> bool:
        return self.dealer in ("", caseless(played.dealer_name)) and any(
            self.seat in (ANY_SEAT, seat.seat)
            and self._marks <= marks_of(seat)
            and self.least <= max(amounts_of(seat), default=0)
            for seat in played.seats
        )


def _cents(text: str, currency: Currency) -> int:
    try:
        return abs(parse_money(text, currency, signed=True))
    except ValueError as error:
        raise AmountError(f"The amount {error}.") from None


def _bound(text: str, calendar: Calendar, *, end: bool) -> tuple[int, bool]:
    """Where a day, minute or second starts or ends, and whether a time of day was given."""
    if not text:
        return ALL_TIME.stop if end else ALL_TIME.start, False
    found = _TIME.fullmatch(text.strip())
    try:
        if found and found["minute"]:
            # When the clocks go back a time comes twice, and a period takes in both.
            moment = datetime.fromisoformat(found[0]).replace(fold=end)
            return calendar.time_ms(moment) + end * (1000 if found["second"] else 60_000), True
        day = date.fromisoformat(found[0] if found else "")
        return calendar.end_ms(day) if end else calendar.start_ms(day), False
    except StudtableError as error:
        raise TimeError(str(error)) from None
    except ValueError:
        raise TimeError(
            f"{text!r} is not a time. Write a gaming day as 2030-01-31, "
            "or a time as 2030-01-31T21:00."
        ) from None
