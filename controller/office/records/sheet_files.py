"""Sheets as CSV and as an Excel workbook. In neither can typed text become a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from typing import Any, Final

from controller.errors import StudtableError
from controller.locales import catalogue
from controller.office.records.sheet_columns import COLUMNS
from controller.office.records.sheets import Sheet, SheetCell, cell_text, make_sheet
from controller.plain import plain

_NUMBER: Final = re.compile(r"-?[0-9]+(\.[0-9]+)?")
# Spreadsheets take the full-width forms as well.
_FORMULA: Final = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_BYTE_ORDER_MARK: Final = "\ufeff"
"""Without it, Excel reads a CSV in the computer's own code page."""
_MOST_ROWS: Final = 2**20 - 1
_WIDTHS: Final = range(10, 61)
_WORDS: Final = {
    *("tables", "journal"),
    *(each.key for row in COLUMNS.values() for each in row if each.kind in ("text", "prose")),
}
"""The fields of a report's JSON that may hold typed text, which must never be read as a number."""
_CHARTED: Final = ("dealer", "seat")


def csv_lines(sheet: Sheet) -> Iterator[bytes]:
    return _csv(_csv_rows(sheet), sheet.language, "\r\n")


def _csv_rows(sheet: Sheet) -> Iterator[Sequence[SheetCell]]:
    """The headings, and then each row. Any notices are a last column, so that no row is without."""
    said = [" ".join(each.text for each in sheet.notices)] if sheet.notices else []
    yield sheet.headings + (_notice_sheet(sheet).headings if said else [])
    row = None
    for row in sheet.cells():
        yield [*row, *said]
    if row is None and any(each.is_warning for each in sheet.notices):
        yield [*(None for _ in sheet.columns), *said]


def _notice_sheet(sheet: Sheet) -> Sheet:
    return make_sheet("notice", [{"notices": each.text} for each in sheet.notices], sheet.language)


def value_csv_lines(report: dict[str, Any], language: str) -> Iterator[bytes]:
    """Every value of a report's JSON, one a row. `item` counts within a list."""
    rows: list[Sequence[SheetCell]] = [("section", "item", "field", "value")]
    for name, value in report.items():
        if isinstance(value, list | tuple):
            rows += ((name, n, *pair) for n, each in enumerate(value, 1) for pair in _values(each))
        elif isinstance(value, dict):
            rows += ((name, "", *pair) for pair in _values(value))
        else:
            rows += (("report", "", *pair) for pair in _values(value, name))
    return _csv(rows, language, "\n")


def _values(value: Any, path: str = "") -> Iterator[tuple[str, SheetCell]]:
    if isinstance(value, dict | list | tuple):
        for name, each in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _values(each, f"{path}.{name}" if path else str(name))
    elif isinstance(value, bool):
        yield path, str(value).lower()
    else:
        field = path.rstrip(".0123456789").rpartition(".")[2]
        is_number = field not in _WORDS and _NUMBER.fullmatch(str(value))
        yield path, Decimal(str(value)) if is_number else value


def _csv(rows: Iterable[Sequence[SheetCell]], language: str, ending: str) -> Iterator[bytes]:
    """Where the comma is the decimal mark, spreadsheets expect semicolons between the cells."""
    point = catalogue(language)["language.decimal_point"]
    line = io.StringIO()
    # All quoted, so that a spreadsheet which splits on the other mark still sees no new cell.
    writer = csv.writer(
        line, delimiter=";" if point == "," else ",", quoting=csv.QUOTE_ALL, lineterminator=ending
    )
    yield _BYTE_ORDER_MARK.encode()
    for row in rows:
        writer.writerow(_csv_text(cell, point) for cell in row)
        yield line.getvalue().encode()
        line.seek(0)
        line.truncate()


def _csv_text(cell: SheetCell, point: str) -> str:
    if isinstance(cell, Decimal):
        return cell_text(cell, point)
    return cell.isoformat() if isinstance(cell, datetime) else _defused(cell_text(cell))


def _defused(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def workbook(sheets: Iterable[Sheet], title: str) -> bytes:
    """A worksheet for each, which prints one page wide under the title.

    Any notices come second, and the workbook opens at them if one is a warning.
    """
    from xlsxwriter import Workbook

    first, *others = sheets
    warns = any(each.is_warning for each in first.notices)
    header = "&L" + plain(title)[:100].replace("&", "&&")
    if first.notices:
        others.insert(0, _notice_sheet(first))
        header += "\n&B" + catalogue(first.language)[f"sheet.line.{'warned' if warns else 'noted'}"]
    output = io.BytesIO()
    with Workbook(output, {"constant_memory": True}) as book:
        book.set_properties({"title": plain(title)})
        heading = book.add_format({"bold": True, "text_wrap": True, "bottom": 1, "valign": "top"})
        style = cache(
            lambda pattern, wraps=False: book.add_format(
                {"num_format": pattern, "text_wrap": wraps, "valign": "top"}
            )
        )
        for sheet in (first, *others):
            page = book.add_worksheet(sheet.title)
            page.write_row(0, 0, sheet.headings, heading)
            count = _fill(page, sheet, style)
            if count and sheet.name in _CHARTED:
                page.insert_chart(count + 2, 0, _chart(book, sheet, count))
            if warns and sheet.name == "notice":
                page.set_tab_color("red")
                page.activate()
            page.freeze_panes(1, 0)
            page.repeat_rows(0)
            page.set_landscape()
            page.fit_to_pages(1, 0)
            page.set_header(header + "&R&A")
            page.set_footer("&C&P / &N")
    return output.getvalue()


def _chart(book: Any, sheet: Sheet, count: int) -> Any:
    """The real win beside the expected one, for each row."""
    chart = book.add_chart({"type": "column"})
    for index, column in enumerate(sheet.columns):
        if column.key in ("win", "expected_win"):
            names, values = ([sheet.title, 1, each, count, each] for each in (0, index))
            chart.add_series({"name": sheet.headings[index], "categories": names, "values": values})
    chart.set_x_axis({"name": sheet.headings[0], "label_position": "low"})
    chart.set_size({"width": 760, "height": 340})
    return chart


def _fill(page: Any, sheet: Sheet, style: Any) -> int:
    """Gives the number of rows."""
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
    return count


def _write(page: Any, row: int, column: int, cell: SheetCell, style: Any) -> None:
    if isinstance(cell, str):
        if cell.startswith("<r>"):  # XlsxWriter would take this for its own markup
            page.write_rich_string(row, column, "<", "r", plain(cell[2:]), style("@"))
        elif cell:
            page.write_string(row, column, plain(cell), style("@", len(cell) > _WIDTHS[-1]))
    elif isinstance(cell, datetime):
        page.write_datetime(row, column, cell.replace(tzinfo=None), style("yyyy-mm-dd hh:mm:ss"))
    elif isinstance(cell, date):
        page.write_datetime(row, column, cell, style("yyyy-mm-dd"))
    elif isinstance(cell, Decimal):
        decimals = len(f"{cell:f}".partition(".")[2])
        page.write_number(row, column, float(cell), style(f"#,##0.{'0' * decimals}".rstrip(".")))
    elif cell is not None:
        page.write_number(row, column, cell)
