"""A report as one rectangular CSV, in which no cell is a formula."""

import csv
import io
from collections.abc import Iterator
from typing import Any

import click
import msgspec

from controller.office.records.report import Report
from controller.office.records.sheet_files import defused
from controller.terminal import plain


def echo_csv(report: Report) -> None:
    """Print every value of the report, one a row. `item` counts within a list."""
    # All quoted, so that a spreadsheet which splits on semicolons still sees no new cell.
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerow(("section", "item", "field", "value"))
    for name, value in msgspec.to_builtins(report).items():
        if isinstance(value, list | tuple):
            for item, each in enumerate(value, 1):
                writer.writerows((name, item, *field) for field in _fields(each))
        elif isinstance(value, dict):
            writer.writerows((name, "", *field) for field in _fields(value))
        else:
            writer.writerow(("report", "", name, _cell(value)))
    click.echo(text.getvalue(), nl=False)


def _fields(fields: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in fields.items():
        if isinstance(value, dict):
            yield from _fields(value, f"{prefix}{name}.")
        else:
            yield prefix + name, _cell(value)


def _cell(value: object) -> str:
    if value is None:
        return ""
    text = str(value).lower() if isinstance(value, bool) else plain(str(value))
    return defused(text)
