"""How the records commands write to a terminal, to standard output and to a file."""

import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Final

import click
import msgspec

from controller.locales import catalogue
from controller.office.new_file import create
from controller.office.records.sheet_columns import CellKind
from controller.office.records.sheet_files import workbook
from controller.office.records.sheets import Sheet, SheetCell, cell_text
from controller.progress import progress
from controller.terminal import console, plain

if TYPE_CHECKING:
    from rich.text import Text

_MARKS: Final[dict[CellKind, str]] = {"prose": "~", "count": ">", "money": ">", "rate": ">"}


def echo_json(value: object) -> None:
    """Print one line of pure ASCII, which no typed text can turn into a terminal's codes."""
    click.echo(json.dumps(msgspec.to_builtins(value)))


def echo_bytes(lines: Iterable[bytes]) -> None:
    """For a file, which is UTF-8 whatever the terminal is."""
    sys.stdout.buffer.writelines(lines)
    sys.stdout.buffer.flush()


def save_workbook(file: Path, sheets: Iterable[Sheet], title: str) -> None:
    with progress("Making the workbook"):
        content = workbook(sheets, title)
    opened = create(file)
    try:
        with opened:
            opened.write(content)
    except OSError:
        file.unlink()
        raise
    click.echo(f"Saved {plain(str(file))}", err=True)


def clock_text(at: str) -> str:
    """An ISO 8601 time without its `T` and offset."""
    return at[:19].replace("T", " ")


def signed(amount: str) -> str:
    return amount if amount.startswith("-") or not amount.strip("0.") else f"+{amount}"


def marked_simulated(title: str, simulated: bool) -> str:
    return f"{title} (SIMULATED PLAY)" if simulated else title


def table_title(table: str, simulated: bool) -> str:
    return marked_simulated(f"Table {table}".strip(), simulated)


def say(text: str = "", style: str = "") -> None:
    """Print a line that is never wrapped, so that a hash or a path can be copied whole."""
    console().print(plain(text), style=style, soft_wrap=True)


def section(
    title: str, columns: Sequence[str], rows: Iterable[Sequence["str | int | Text | None"]]
) -> None:
    """Print a title and its rows, or nothing if it has none."""
    from controller.office.records.columns import print_columns

    def cell(value: "str | int | Text | None") -> "str | Text":
        return plain(str(value)) if isinstance(value, str | int) else value or ""

    if lines := [list(map(cell, row)) for row in rows]:
        say()
        say(title, "bold")
        print_columns(columns, lines)


def _texts(sheet: Sheet, row: list[SheetCell]) -> list[str]:
    point = catalogue(sheet.language)["language.decimal_point"]
    return [cell_text(cell, point) for cell in row]


def print_sheet(whole: Sheet) -> None:
    sheet = whole.narrowed()
    marks = (_MARKS.get(column.kind, "") for column in sheet.columns)
    headings = [mark + heading for mark, heading in zip(marks, sheet.headings, strict=True)]
    section(sheet.title, headings, (_texts(sheet, row) for row in sheet.cells()))


def print_upright(whole: Sheet) -> None:
    """With a line for each column, which leaves room for all that are in use."""
    sheet = whole.in_use()
    rows = [_texts(sheet, row) for row in sheet.cells()]
    section(sheet.title, ["", *(">" for _ in rows)], zip(sheet.headings, *rows, strict=True))
