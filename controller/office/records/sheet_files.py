"""Sheets as CSV and as an Excel workbook. In neither can typed text become a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from itertools import chain
from typing import Any, Final

from controller.errors import StudtableError
from controller.office.records.sheets import Sheet, SheetCell, cell_text
from controller.plain import plain

_NUMBER: Final = re.compile(r"-?[0-9]+(\.[0-9]+)?")
# Spreadsheets take the full-width forms as well.
_FORMULA: Final = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_BYTE_ORDER_MARK: Final = "\ufeff"
"""Without it, Excel reads a CSV in the computer's own code page."""
_MOST_ROWS: Final = 2**20 - 1
_WIDTHS: Final = range(10, 61)


def csv_lines(sheet: Sheet) -> Iterator[bytes]:
    """The headings, and then each row."""
    yield _BYTE_ORDER_MARK.encode()
    yield from _csv(chain([sheet.headings], sheet.cells()), "\r\n")


def value_csv_lines(report: dict[str, Any]) -> Iterator[bytes]:
    """Every value of a report's JSON, one a row. `item` counts within a list."""
    rows: list[Sequence[SheetCell]] = [("section", "item", "field", "value")]
    for name, value in report.items():
        if isinstance(value, list | tuple):
            rows += ((name, n, *pair) for n, each in enumerate(value, 1) for pair in _values(each))
        elif isinstance(value, dict):
            rows += ((name, "", *pair) for pair in _values(value))
        else:
            rows += (("report", "", *pair) for pair in _values(value, name))
    return _csv(rows, "\n")


def _values(value: Any, path: str = "") -> Iterator[tuple[str, SheetCell]]:
    if isinstance(value, dict | list | tuple):
        for name, each in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _values(each, f"{path}.{name}" if path else str(name))
    else:
        yield path, str(value).lower() if isinstance(value, bool) else value


def _csv(rows: Iterable[Sequence[SheetCell]], ending: str) -> Iterator[bytes]:
    # All quoted, so that a spreadsheet which splits on semicolons still sees no new cell.
    line = io.StringIO()
    writer = csv.writer(line, quoting=csv.QUOTE_ALL, lineterminator=ending)
    for row in rows:
        writer.writerow(_defused(cell_text(cell)) for cell in row)
        yield line.getvalue().encode()
        line.seek(0)
        line.truncate()


def _defused(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def workbook(sheets: Iterable[Sheet], title: str) -> bytes:
    """A worksheet for each, which prints one page wide under the title."""
    from xlsxwriter import Workbook

    output = io.BytesIO()
    with Workbook(output, {"constant_memory": True}) as book:
        book.set_properties({"title": plain(title)})
        heading = book.add_format({"bold": True, "text_wrap": True, "bottom": 1, "valign": "top"})
        style = cache(lambda pattern: book.add_format({"num_format": pattern}))
        for sheet in sheets:
            page = book.add_worksheet(sheet.title)
            page.write_row(0, 0, sheet.headings, heading)
            _fill(page, sheet, style)
            page.freeze_panes(1, 0)
            page.repeat_rows(0)
            page.set_landscape()
            page.fit_to_pages(1, 0)
            page.set_header("&L" + plain(title)[:120].replace("&", "&&") + "&R&A")
            page.set_footer("&C&P / &N")
    return output.getvalue()


def _fill(page: Any, sheet: Sheet, style: Any) -> None:
    widths = [max(map(len, heading.split())) + 3 for heading in sheet.headings]
    count = 0
    for count, row in enumerate(sheet.cells(), 1):
        if count > _MOST_ROWS:
            raise StudtableError(
                f"A worksheet holds {_MOST_ROWS:,} rows. Choose a shorter period, or CSV."
            )
        for index, cell in enumerate(row):
            _write(page, count, index, cell, style)
            widths[index] = max(widths[index], len(cell_text(cell)) + 3)
    for index, width in enumerate(widths):
        page.set_column(index, index, min(max(width, _WIDTHS.start), _WIDTHS[-1]))
    page.autofilter(0, 0, count, len(widths) - 1)


def _write(page: Any, row: int, column: int, cell: SheetCell, style: Any) -> None:
    if isinstance(cell, str):
        if cell.startswith("<r>"):  # XlsxWriter would take this for its own markup
            page.write_rich_string(row, column, "<", "r", plain(cell[2:]), style("@"))
        elif cell:
            page.write_string(row, column, plain(cell), style("@"))
    elif isinstance(cell, datetime):
        page.write_datetime(row, column, cell.replace(tzinfo=None), style("yyyy-mm-dd hh:mm:ss"))
    elif isinstance(cell, date):
        page.write_datetime(row, column, cell, style("yyyy-mm-dd"))
    elif isinstance(cell, Decimal):
        decimals = len(f"{cell:f}".partition(".")[2])
        page.write_number(row, column, float(cell), style(f"#,##0.{'0' * decimals}".rstrip(".")))
    elif cell is not None:
        page.write_number(row, column, cell)
