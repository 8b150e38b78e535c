"""A period's figures as the Report tab takes them: totals, and sheets cut down to suit a page."""

from decimal import Decimal
from typing import Any, Final

from msgspec import structs

from controller.office.records.figures import Figures
from controller.office.records.sheet_files import cell_text
from controller.office.records.sheets import (
    SHEETS,
    Sheet,
    day_totals_sheet,
    figure_sheet,
    without_jackpot,
)

_ONLY_AS_SHEETS: Final = ("dealers", "seats", "adjustments", "exceptions", "open_prizes", "outages")


def report_json(figures: Figures, has_jackpot: bool, language: str) -> dict[str, Any]:
    whole: dict[str, Sheet] = {name: figure_sheet(figures, name, language) for name in SHEETS}
    whole["day"] = day_totals_sheet(figures, language)
    kept = whole.values() if has_jackpot else without_jackpot(whole.values())
    # With one table its name is in the heading, but a shared meter's rows may be another table's.
    alone = len(figures.tables) < 2 and all(meter.table for meter in figures.meters)
    sheets = {
        sheet.name: sheet_json(sheet.narrowed(*["table"] * (alone or sheet.name == "day")))
        for sheet in kept
    }
    for name, lines in ("exception", figures.exceptions), ("open_prize", figures.open_prizes):
        if name in sheets:
            sheets[name]["sources"] = [(line.table, line.journal) for line in lines]
    totals = {
        name: value
        for name, value in structs.asdict(figures).items()
        if name not in _ONLY_AS_SHEETS
    }
    days = [{"day": each.day, "play": each.play} for each in figures.days]
    return totals | {"days": days, "sheets": sheets, "has_jackpot": has_jackpot}


def sheet_json(sheet: Sheet) -> dict[str, Any]:
    """Numbers with a fraction are text, and never in exponent form."""
    rows = [
        [cell_text(cell) if isinstance(cell, Decimal) else cell for cell in row]
        for row in sheet.rows
    ]
    return structs.asdict(sheet) | {"rows": rows}
