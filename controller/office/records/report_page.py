"""Sheets and a report as the pit's page takes them."""

from decimal import Decimal
from typing import Any

from controller.locales import catalogue
from controller.office.records.figures import Figures
from controller.office.records.play_figures import PlayFigures
from controller.office.records.report_sheets import sheets_to_read
from controller.office.records.sheets import Sheet, cell_text
from controller.office.records.shown_seats import felt_titles


def report_page(figures: Figures, has_jackpot: bool, language: str) -> dict[str, Any]:
    """The sheets, and the figures that the page draws in other ways."""
    sheets = sheets_to_read(figures, language, has_jackpot=has_jackpot)
    drawn = (
        *PlayFigures.__struct_fields__,
        *("simulated", "currency", "first_day", "last_day", "dealer", "closed", "notices"),
        *("tables", "meters", "unusual"),
    )
    log, nobody = figures.log, catalogue(language)["sheet.word.nobody"]
    return {name: getattr(figures, name) for name in drawn} | {
        "days": [_wins(each.day, each) | {"meters": each.meters} for each in figures.days],
        "dealers": [_wins(each.dealer or nobody, each) for each in figures.dealers],
        "seats": [_wins(each.seat, each) for each in figures.seats],
        "own": log and {"head": log.head, "series": log.series},
        "sheets": {name: sheet_json(sheet) for name, sheet in sheets.items() if name != "total"},
        "has_jackpot": has_jackpot,
        "felt_titles": felt_titles(language),
    }


def _wins(label: object, figures: PlayFigures) -> dict[str, object]:
    return {"label": str(label), "win": figures.play.win, "expected_win": figures.play.expected_win}


def sheet_json(whole: Sheet) -> dict[str, Any]:
    """Numbers with a fraction are text, and never in exponent form."""
    sheet = whole.narrowed()
    return {
        "name": sheet.name,
        "title": sheet.title,
        "columns": [
            {"key": column.key, "kind": column.kind, "heading": heading}
            for column, heading in zip(sheet.columns, sheet.headings, strict=True)
        ],
        "rows": [
            [cell_text(cell) if isinstance(cell, Decimal) else cell for cell in row]
            for row in sheet.cells()
        ],
        "sources": [(row["table"], row["journal"]) for row in sheet.rows if "journal" in row],
    }
