"""A period's report, the same for one table and for a floor. Money is text, and times ISO 8601.

A round belongs to the day on which it first finished, with its result as it now stands. Any other
record belongs to the day of its own time. Each table goes by its own clock and gaming day.
"""

from datetime import date
from typing import Any

import msgspec
from msgspec import Struct

from controller.journal.index.exceptions import ExceptionKind
from controller.office.records.meter_figures import MeterLine
from controller.office.records.notices import Notice
from controller.office.records.play_figures import JackpotTotals, PlayFigures
from controller.office.records.table_log import TableLog
from controller.office.records.unusual_play import UnusualLine
from controller.poker.hands import HandName


class TableDay(PlayFigures, frozen=True):
    table: str


class DayFigures(PlayFigures, frozen=True):
    day: date
    tables: tuple[TableDay, ...]
    meters: tuple[MeterLine, ...]


class TableFigures(TableDay, frozen=True):
    starts: str | None
    ends: str | None
    """The period by this table's gaming day, or None where it has no bound."""
    lifetime: JackpotTotals
    currency: str
    """That of `lifetime`. A table that was idle in the period may not have the report's."""
    behind: bool
    """It has played rounds that the server lacks or has yet to index, and so leaves out."""


class DealerFigures(PlayFigures, frozen=True):
    dealer: str
    """Empty while nobody had signed on."""
    exceptions: dict[ExceptionKind, int]
    exception_rates: dict[ExceptionKind, float] | None
    """In a hundred rounds. None for a dealer who finished no round."""


class SeatFigures(PlayFigures, frozen=True):
    seat: int


class AdjustmentLine(Struct, frozen=True):
    day: date
    at: str
    table: str
    meter: str
    shared: bool
    amount: str
    by: str
    reason: str


class ExceptionLine(Struct, frozen=True):
    table: str
    journal: str
    """Which of that table's data folders, since each numbers its own records and rounds."""
    record: int
    day: date
    at: str
    round: int | None
    seat: int | None
    kind: ExceptionKind
    text: str
    dealer: str
    supervisor: str
    """Empty for the key alone, and for what needs no supervisor."""
    reason: str
    payout_change: str | None
    """How much more the player got because of a late amount, if both amounts are known."""


class OpenPrizeLine(Struct, frozen=True):
    table: str
    journal: str
    at: str
    round: int
    seat: int
    hand: HandName | None
    meter: str


class OutageLine(Struct, frozen=True):
    table: str
    at: str
    until: str | None
    """None if the link has not come back."""
    cause: str


class Figures(PlayFigures, frozen=True):
    simulated: bool
    currency: str
    first_day: date | None
    last_day: date | None
    dealer: str | None
    """The one whose play alone this is."""
    closed: bool
    """The period has ended at every table, and no copy is known to lack any of it."""
    notices: tuple[Notice, ...]
    days: tuple[DayFigures, ...]
    """Those on which a round finished or a meter moved."""
    tables: tuple[TableFigures, ...]
    dealers: tuple[DealerFigures, ...]
    seats: tuple[SeatFigures, ...]
    unusual: tuple[UnusualLine, ...]
    meters: tuple[MeterLine, ...]
    adjustments: tuple[AdjustmentLine, ...]
    exceptions: tuple[ExceptionLine, ...]
    open_prizes: tuple[OpenPrizeLine, ...]
    outages: tuple[OutageLine, ...]
    log: TableLog | None
    """None on the floor, and in a dealer's report."""


def figures_json(figures: Figures) -> dict[str, Any]:
    """As the commands print it, with the felt bets and the log's fields among the others."""
    whole: dict[str, Any] = msgspec.to_builtins(figures)
    parts = [row for name in ("days", "tables", "dealers", "seats") for row in whole[name]]
    for row in (whole, *parts, *(table for day in whole["days"] for table in day["tables"])):
        row.update(row.pop("felt_bets"))
    whole.update(whole.pop("log") or {})
    return whole
