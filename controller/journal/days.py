"""Gaming days, and times as the casino's own clock shows them."""

from datetime import date, datetime, time, timedelta
from typing import Final
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from controller.errors import StudtableError
from controller.settings.model import TableSettings

ALL_TIME: Final = range(-(2**63), 2**63 - 1)

_DAY: Final = timedelta(days=1)
_YEARS: Final = range(1900, 9000)
_LAST_S: Final = 200_000_000_000


class Calendar:
    """A gaming day has the date on which it starts, and runs until that time the next day."""

    def __init__(self, table: TableSettings | None) -> None:
        self._turnover = timedelta(minutes=table.day_starts_minutes if table else 0)
        try:
            self._zone = ZoneInfo(table.timezone) if table and table.timezone else None
        except (ZoneInfoNotFoundError, ValueError) as error:
            raise StudtableError(
                f"This machine does not know the table's time zone ({error.args[0]}). "
                "Install its tzdata package."
            ) from error

    def local(self, at_ms: int) -> datetime:
        # Whatever a broken clock wrote must still be shown.
        seconds = min(max(at_ms // 1000, 0), _LAST_S)
        return datetime.fromtimestamp(seconds, self._zone).astimezone(self._zone)

    def text(self, at_ms: int) -> str:
        """ISO 8601, with the offset that was in force."""
        return self.local(at_ms).isoformat()

    def time_ms(self, moment: datetime) -> int:
        """A time with no offset is the casino's own."""
        _require_in_range(moment.date())
        return int(moment.replace(tzinfo=moment.tzinfo or self._zone).timestamp()) * 1000

    def start_ms(self, day: date) -> int:
        _require_in_range(day)
        return self.time_ms(datetime.combine(day, time()) + self._turnover)

    def times(self, first: date | None, last: date | None) -> range:
        """From one gaming day to another, inclusive. A missing day leaves that end open."""
        if first and last and first > last:
            raise StudtableError(
                f"The period from {first} to {last} runs backwards. Swap the days."
            )
        return range(
            self.start_ms(first) if first else ALL_TIME.start,
            self.end_ms(last) if last else ALL_TIME.stop,
        )

    def end_ms(self, day: date) -> int:
        return self.start_ms(day + _DAY if day.year in _YEARS else day)

    def day_of(self, at_ms: int) -> date:
        day = self.local(at_ms).date()
        while self.start_ms(day) > max(at_ms, 0):
            day -= _DAY
        return day


def _require_in_range(day: date) -> None:
    if day.year not in _YEARS:
        raise StudtableError(f"{day} is out of range. Give a year from 1900 to 8999.")
