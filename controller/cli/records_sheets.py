"""Rows of figures on a terminal, on standard output as CSV, and in a workbook."""

import sys
from collections.abc import Iterable
from pathlib import Path

import click

from controller.locales import ENGLISH, LANGUAGES
from controller.office.new_file import create
from controller.office.records.sheet_files import csv_lines, workbook
from controller.office.records.sheets import Sheet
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
