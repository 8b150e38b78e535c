"""The dates and times of a search. They are those of DEAL, as every list of rounds shows them."""

import re
from datetime import date, datetime, time, timedelta
from typing import Final, NamedTuple

from controller.errors import StudtableError
from controller.journal.days import ALL_TIME, Calendar

_DAY: Final = timedelta(days=1)
_BOUND: Final = re.compile(
    r"(?P<day>\d{4}-\d\d-\d\d)?"
    r"((^|[T ])(?P<hour>\d\d?)(?P<rest>:\d\d(?P<second>:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?))?"
)


class TimeError(StudtableError):
    pass


class _Bound(NamedTuple):
    day: date | None
    time: time | None
    lasts_ms: int
    """A time stands for its whole minute, or its whole second."""


class SearchPeriod:
    """Both ends are included. An end that has only a time is on the other end's date.

    With `gaming_days`, a date alone is a gaming day. With a time it is always the calendar's.
    """

    def __init__(self, since: str, until: str, calendar: Calendar, *, gaming_days: bool) -> None:
        self._calendar = calendar
        self._gaming_days = gaming_days
        self._hours: tuple[_Bound, _Bound] | None = None
        self.dealt = ALL_TIME
        self.ended = ALL_TIME
        """A round belongs to the gaming day on which it ends, as in a report."""
        first, last = _read(since), _read(until)
        if day := first.day or last.day:
            try:
                start, stop = self._between(first, last, day)
            except StudtableError as error:
                raise TimeError(str(error)) from None
            if start >= stop:
                raise TimeError(f"The period from {since} to {until} runs backwards. Swap the two.")
            by_end = [gaming_days and not bound.time for bound in (first, last)]
            self.ended = _ends(start, stop, *by_end)
            self.dealt = _ends(start, stop, *(not each for each in by_end))
        elif first.time or last.time:
            self._hours = (first if first.time else last, last if last.time else first)

    @property
    def is_daily(self) -> bool:
        """It has times and no date, and so comes round every day."""
        return self._hours is not None

    def holds(self, dealt_ms: int, ended_ms: int) -> bool:
        windows = self.daily(dealt_ms, dealt_ms) if self._hours else [self.dealt]
        return ended_ms in self.ended and any(dealt_ms in each for each in windows)

    def daily(self, from_ms: int, to_ms: int) -> list[range]:
        """Its hours on each day that touches a span of time."""
        assert self._hours
        first, last = (self._calendar.local(each).date() for each in (from_ms, to_ms))
        days = (first + count * _DAY for count in range(-1, (last - first).days + 1))
        return [range(*self._between(*self._hours, day)) for day in days]

    def _between(self, first: _Bound, last: _Bound, day: date) -> tuple[int, int]:
        start, stop = self._at(first, day, end=False), self._at(last, day, end=True)
        on_one_date = (first.day or day) == (last.day or day)
        if start >= stop and on_one_date:  # it passes midnight
            if last.day and not first.day:
                return self._at(first, day - _DAY, end=False), stop
            return start, self._at(last._replace(day=None), day + _DAY, end=True)
        return start, stop

    def _at(self, bound: _Bound, other_day: date, *, end: bool) -> int:
        calendar, day = self._calendar, bound.day or other_day
        if not (bound.day or bound.time):
            return ALL_TIME.stop if end else ALL_TIME.start
        if self._gaming_days and not bound.time:
            return calendar.end_ms(day) if end else calendar.start_ms(day)
        moment = datetime.combine(day, bound.time or (time(23, 59) if end else time()))
        # When the clocks go back a time comes twice, and a period takes in both.
        both = [calendar.time_ms(moment.replace(fold=fold)) for fold in (0, 1)]
        return max(both) + bound.lasts_ms if end else min(both)


def _ends(start: int, stop: int, has_start: bool, has_stop: bool) -> range:
    return range(start if has_start else ALL_TIME.start, stop if has_stop else ALL_TIME.stop)


def _read(text: str) -> _Bound:
    try:
        if found := _BOUND.fullmatch(text.strip()):
            day, hour = found["day"], found["hour"]
            return _Bound(
                date.fromisoformat(day) if day else None,
                time.fromisoformat(hour.zfill(2) + found["rest"]) if hour else None,
                1000 if found["second"] else 60_000,
            )
    except ValueError:
        pass
    raise TimeError(f"{text!r} is not a time. Write 2030-01-31, 21:00 or 2030-01-31T21:00.")
