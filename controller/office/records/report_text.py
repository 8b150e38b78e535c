"""What `report` and `link report` print and save."""

from contextlib import AbstractContextManager
from datetime import date
from pathlib import Path
from typing import Final, NamedTuple

import click

from controller.office.records.archive import RoundArchive
from controller.office.records.figures import Figures, figures_json
from controller.office.records.printing import (
    clock_text,
    echo_bytes,
    echo_json,
    marked_simulated,
    print_sheet,
    print_upright,
    save_workbook,
    say,
    table_title,
)
from controller.office.records.report_sheets import (
    report_sheets,
    sheets_to_read,
    without_lone_table,
)
from controller.office.records.sheet_files import csv_lines, value_csv_lines
from controller.office.records.sheets import Sheet
from controller.plain import plain

_IN_THE_TITLE: Final = ("first_day", "last_day", "currency", "simulated")
_UPRIGHT: Final = ("total", "reconciliation")
_MOST_UPRIGHT_ROWS: Final = 4
_SAID_IF_EMPTY: Final = ("exception", "hit", "alarm")


class ReportRequest(NamedTuple):
    first: date | None
    last: date | None
    whole: bool
    by: str | None
    """The name of one sheet."""
    as_json: bool
    as_csv: bool
    xlsx: Path | None
    language: str
    table: str = ""


def print_report(opening: AbstractContextManager[RoundArchive], asked: ReportRequest) -> None:
    """Nothing is printed or saved until every record has been read and checked."""
    language = asked.language
    with opening as archive:
        figures = archive.figures(
            asked.first, asked.last, whole=asked.whole, table=asked.table, language=language
        )
        has_jackpot = archive.has_jackpot
    title = _title(figures)
    if behind := ", ".join(plain(each.table) for each in figures.tables if each.behind):
        click.echo(
            f"Warning: the latest play at {behind} is not indexed, and is left out. "
            "If that lasts, run `studtable link init` as the pool's owner.",
            err=True,
        )
    if asked.xlsx:
        save_workbook(asked.xlsx, report_sheets(figures, language, asked.by), title)
    if asked.as_json:
        echo_json(figures_json(figures))
    elif asked.by:
        sheet = next(report_sheets(figures, language, asked.by))
        if asked.as_csv:
            echo_bytes(csv_lines(sheet))
        else:
            say(title, "bold")
            _print(without_lone_table(sheet, figures), even_if_empty=True)
    elif asked.as_csv:
        echo_bytes(value_csv_lines(figures_json(figures)))
    else:
        say(title, "bold")
        _print_all(figures, sheets_to_read(figures, language, has_jackpot=has_jackpot))


def _title(figures: Figures) -> str:
    subject = marked_simulated("The floor", figures.simulated)
    if figures.log:
        subject = table_title(figures.tables[0].table, figures.simulated)
    first, last = figures.first_day, figures.last_day
    bounds = (f" from {first}" if first else "") + (f" to {last}" if last else "")
    period = f"gaming days{bounds}" if bounds else "all records"
    period = f"gaming day {first}" if first and first == last else period
    return plain(f"{subject}: {period}" + (figures.currency and f", in {figures.currency}"))


def _print_all(figures: Figures, sheets: dict[str, Sheet]) -> None:
    if len(figures.tables) == 1:
        [table] = figures.tables
        starts = clock_text(table.starts) if table.starts else "the first record"
        say(f"From {starts} to {clock_text(table.ends) if table.ends else 'the last record'}")
    for name, sheet in sheets.items():
        _print(sheet, even_if_empty=name in _SAID_IF_EMPTY)
    say()
    for meter in figures.meters:
        if meter.balanced is False:
            say(f"Meter {meter.name} of table {meter.table} is NOT BALANCED. Run verify.", "bold")
    if log := figures.log:
        if log.linked:
            say("The jackpot is shared: `studtable link report` gives its meters' movements.")
        say(f"Key turns: {log.key_turns}")
        say(f"Chain head {log.head}")


def _print(sheet: Sheet, *, even_if_empty: bool) -> None:
    count = len(list(sheet.rows))
    if not count and even_if_empty:
        say()
        say(f"{sheet.title}: none.")
    elif sheet.name in _UPRIGHT and 0 < count <= _MOST_UPRIGHT_ROWS:
        print_upright(sheet.without(*_IN_THE_TITLE))
    else:
        print_sheet(sheet)
