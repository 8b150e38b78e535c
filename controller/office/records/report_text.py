"""What `report` and `link report` print and save."""

from contextlib import AbstractContextManager
from datetime import date
from pathlib import Path
from typing import Final, NamedTuple

import click

from controller.locales import Translator
from controller.office.records.archive import RoundArchive
from controller.office.records.book import NO_CURRENCY
from controller.office.records.figures import Figures, figures_json
from controller.office.records.printing import (
    clock_text,
    echo_bytes,
    echo_json,
    print_sheet,
    print_upright,
    save_workbook,
    say,
)
from controller.office.records.report_sheets import (
    ROUTINE_EVENTS,
    report_sheets,
    sheets_to_read,
    without_lone_table,
)
from controller.office.records.sheet_files import csv_lines, value_csv_lines
from controller.office.records.sheets import Sheet
from controller.plain import plain
from controller.progress import progress

_IN_THE_TITLE: Final = ("first_day", "last_day", "currency", "simulated")
_UPRIGHT: Final = ("total", "reconciliation")
_MOST_UPRIGHT_ROWS: Final = 4
_SAID_IF_EMPTY: Final = ("unusual", "exception", "hit", "alarm")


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
    dealer: str
    table: str = ""


def print_report(opening: AbstractContextManager[RoundArchive], asked: ReportRequest) -> None:
    """Nothing is printed or saved until every record has been read and checked."""
    language = asked.language
    with opening as archive, progress("Adding up the floor", is_long=archive.is_floor):
        figures = archive.figures(
            *(asked.first, asked.last),
            whole=asked.whole,
            table=asked.table,
            dealer=asked.dealer,
            language=language,
        )
        has_jackpot, is_floor = archive.has_jackpot, archive.is_floor
    words = Translator(language, NO_CURRENCY)
    title = _title(figures, words, is_floor=is_floor and not asked.table)
    if asked.xlsx:
        save_workbook(asked.xlsx, report_sheets(figures, language, asked.by), title)
    if asked.as_json or asked.as_csv:  # whoever sends these to a file should be warned too
        for notice in (each for each in figures.notices if each.is_warning):
            click.echo(plain(notice.text), err=True)
    sheet = next(report_sheets(figures, language, asked.by)) if asked.by else None
    if asked.as_json:
        echo_json(figures_json(figures))
    elif asked.as_csv:
        echo_bytes(csv_lines(sheet) if sheet else value_csv_lines(figures_json(figures), language))
    else:
        _print_heading(title, figures, words)
        if sheet:
            _print(without_lone_table(sheet, figures), words, even_if_empty=True)
        else:
            _print_all(figures, sheets_to_read(figures, language, has_jackpot=has_jackpot), words)


def _title(figures: Figures, words: Translator, *, is_floor: bool) -> str:
    subject = words("sheet.line.floor")
    if not is_floor:
        subject = words("sheet.line.table", table=figures.tables[0].table).strip()
    if figures.simulated:
        subject = words("sheet.line.simulated", title=subject)
    first, last = figures.first_day, figures.last_day
    if first and last:
        period = "day" if first == last else "days"
    else:
        period = "days_from" if first else "days_to" if last else "all_days"
    about = (
        words(f"sheet.line.{period}", first=first, last=last),
        figures.dealer and words("sheet.line.dealer", dealer=figures.dealer),
        figures.currency and words("sheet.line.currency", currency=figures.currency),
    )
    return plain(f"{subject}: {', '.join(filter(None, about))}")


def _print_heading(title: str, figures: Figures, words: Translator) -> None:
    say(title, "bold")
    if len(figures.tables) == 1:
        [table] = figures.tables
        starts = clock_text(table.starts) if table.starts else words("sheet.line.first_record")
        ends = clock_text(table.ends) if table.ends else words("sheet.line.last_record")
        say(words("sheet.line.hours", starts=starts, ends=ends))
    for notice in figures.notices:
        say(notice.text, "bold" if notice.is_warning else "")


def _print_all(figures: Figures, sheets: dict[str, Sheet], words: Translator) -> None:
    for name, sheet in sheets.items():
        _print(sheet, words, even_if_empty=name in _SAID_IF_EMPTY)
    if log := figures.log:
        say()
        if count := sum(each.kind in ROUTINE_EVENTS for each in log.events):
            say(words("sheet.line.changes", count=count))
        say(words("sheet.line.key_turns", count=log.key_turns))
        say(words("sheet.line.head", head=log.head))


def _print(sheet: Sheet, words: Translator, *, even_if_empty: bool) -> None:
    count = len(list(sheet.rows))
    if not count and even_if_empty:
        say()
        say(words("sheet.line.none", title=sheet.title))
    elif sheet.name in _UPRIGHT and 0 < count <= _MOST_UPRIGHT_ROWS:
        print_upright(sheet.without(*_IN_THE_TITLE))
    else:
        print_sheet(sheet)
