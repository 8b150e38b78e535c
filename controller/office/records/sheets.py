"""Rows under headings: the one model behind the terminal, CSV, workbooks and pages."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Any, Final, NamedTuple

from controller.locales import catalogue
from controller.office.records.notices import Notice
from controller.office.records.sheet_columns import COLUMNS, JACKPOT_SHEETS, CellKind, Column
from controller.plain import plain

SheetCell = str | int | Decimal | date | datetime | None
SheetRow = Mapping[str, Any]
"""By the keys of its columns, with amounts and times as the JSON has them."""

_READ: Final[dict[CellKind, Callable[[Any], SheetCell]]] = {
    "money": Decimal,
    "rate": lambda rate: round(Decimal(rate), 2),
    "time": datetime.fromisoformat,
}


class Sheet(NamedTuple):
    name: str
    language: str
    columns: tuple[Column, ...]
    rows: Iterable[SheetRow]
    """Those of a search are read as they are found, and so only once."""
    notices: Sequence[Notice] = ()
    """Every file that holds the sheet says these too."""

    @property
    def title(self) -> str:
        return catalogue(self.language)[f"sheet.title.{self.name}"]

    @property
    def headings(self) -> list[str]:
        return [catalogue(self.language)[f"sheet.column.{each.key}"] for each in self.columns]

    def cells(self) -> Iterable[list[SheetCell]]:
        return ([_cell(row, column) for column in self.columns] for row in self.rows)

    def only(self, wanted: Callable[[Column], bool]) -> "Sheet":
        return self._replace(columns=tuple(filter(wanted, self.columns)))

    def without(self, *keys: str) -> "Sheet":
        return self.only(lambda column: column.key not in keys)

    def in_use(self) -> "Sheet":
        """Without the minor columns that no row has anything in."""
        return self.only(
            lambda column: column.shown == "always" or any(_cell(row, column) for row in self.rows)
        )

    def narrowed(self) -> "Sheet":
        return self.only(lambda column: column.shown != "in_files").in_use()


def make_sheet(
    name: str, rows: Iterable[SheetRow], language: str, notices: Sequence[Notice] = ()
) -> Sheet:
    return Sheet(name, language, COLUMNS[name], rows, notices)


def without_jackpot(sheets: Iterable[Sheet]) -> list[Sheet]:
    """For tables that have never had one."""
    return [
        sheet.only(lambda column: not column.needs_jackpot)
        for sheet in sheets
        if sheet.name not in JACKPOT_SHEETS
    ]


def cell_text(cell: SheetCell, point: str = ".") -> str:
    if isinstance(cell, datetime):
        return cell.isoformat(" ")[:19]
    if isinstance(cell, Decimal):
        return f"{cell:f}".replace(".", point)
    return "" if cell is None else plain(str(cell))


def _cell(row: SheetRow, column: Column) -> SheetCell:
    value: SheetCell = row[column.key]
    return _READ[column.kind](value) if value is not None and column.kind in _READ else value
