"""Gaming days, and times as the casino's own clock shows them."""

from datetime import date, datetime, time, timedelta
from typing import Final
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from controller.errors import StudtableError
from controller.settings.model import TableSettings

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

    def _local(self, at_ms: int) -> datetime:
        # Whatever a broken clock wrote must still be shown.
        seconds = min(max(at_ms // 1000, 0), _LAST_S)
        return datetime.fromtimestamp(seconds, self._zone).astimezone(self._zone)

    def text(self, at_ms: int) -> str:
        """ISO 8601, with the offset that was in force."""
        return self._local(at_ms).isoformat()

    def start_ms(self, day: date) -> int:
        if day.year not in _YEARS:
            raise StudtableError(f"{day} is out of range. Give a year from 1900 to 8999.")
        return int((datetime.combine(day, time(), self._zone) + self._turnover).timestamp()) * 1000

    def end_ms(self, day: date) -> int:
        return self.start_ms(day + _DAY if day.year in _YEARS else day)

    def day_of(self, at_ms: int) -> date:
        day = self._local(at_ms).date()
        while self.start_ms(day) > max(at_ms, 0):
            day -= _DAY
        return day
