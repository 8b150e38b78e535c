"""Rows of figures on a terminal, on standard output as CSV, and in a workbook."""

import sys
from collections.abc import Iterable
from pathlib import Path

import click

from controller.cli.new_file import create
from controller.cli.records_text import section
from controller.journal.reports.figures import Figures
from controller.journal.reports.sheet_files import cell_text, csv_lines, workbook
from controller.journal.reports.sheets import Sheet
from controller.locales import ENGLISH, LANGUAGES
from controller.terminal import plain

xlsx_option = click.option(
    "--xlsx", type=click.Path(path_type=Path), metavar="FILE", help="Save a new Excel workbook."
)
language_option = click.option(
    "--language",
    type=click.Choice(LANGUAGES),
    default=ENGLISH,
    show_default=True,
    help="The language of a workbook, and of rows.",
)


def print_sheet(sheet: Sheet, figures: Figures) -> bool:
    """False if it has no rows, and so printed nothing."""
    is_lone = len(figures.tables) == 1 and all(meter.table for meter in figures.meters)
    narrow = sheet.narrowed("table" if is_lone and sheet.name != "table" else "")
    worded = ("text", "reason", "cause")
    section(
        sheet.title,
        [
            ("~" if each.key in worded else "" if each.kind in ("text", "day", "time") else ">")
            + each.heading
            for each in narrow.columns
        ],
        ([cell_text(cell) for cell in row] for row in narrow.rows),
    )
    return bool(narrow.rows)


def echo_sheet_csv(sheet: Sheet) -> None:
    """As bytes, since the file is UTF-8 whatever the terminal is."""
    sys.stdout.buffer.writelines(csv_lines(sheet))
    sys.stdout.buffer.flush()


def save_workbook(file: Path, sheets: Iterable[Sheet], title: str) -> None:
    content = workbook(sheets, title)
    opened = create(file)
    try:
        with opened:
            opened.write(content)
    except OSError:
        file.unlink()
        raise
    click.echo(f"Saved {plain(str(file))}", err=True)
