"""A report's figures as sheets: all of them for a file, and a choice for a person to read."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Final

from msgspec import Struct
from msgspec.structs import asdict, replace

from controller.errors import StudtableError
from controller.journal.index.exceptions import KINDS
from controller.locales import Translator
from controller.office.records.book import NO_CURRENCY
from controller.office.records.figures import DealerFigures, Figures
from controller.office.records.meter_figures import MeterLine
from controller.office.records.play_figures import PlayFigures
from controller.office.records.sheets import Sheet, SheetRow, make_sheet, without_jackpot
from controller.office.records.unusual_play import UnusualLine
from controller.office.records.wording import code_word

ROUTINE_EVENTS: Final = ("change_dealer", "change_deck")
"""There are so many that they would hide the rest, so only a file lists them."""


class NoSheetError(StudtableError):
    """This report has no such sheet."""


def report_sheets(figures: Figures, language: str, first: str | None = None) -> Iterator[Sheet]:
    """Each is made only when it is taken."""
    say = Translator(language, NO_CURRENCY)
    rows = _report_rows(figures, say) | _log_rows(figures, say)
    if first is not None and first not in rows:
        raise NoSheetError(f"This report has no sheet {first!r}. Choose from: {', '.join(rows)}.")
    for name in sorted(rows, key=lambda name: name != first):
        yield make_sheet(name, list(rows[name]), language, figures.notices)


def sheets_to_read(figures: Figures, language: str, *, has_jackpot: bool) -> dict[str, Sheet]:
    """Without those that would only repeat another, and with one row for all of a day's tables."""
    if log := figures.log:
        events = tuple(each for each in log.events if each.kind not in ROUTINE_EVENTS)
        figures = replace(figures, log=replace(log, events=events))
    sheets = report_sheets(figures, language)
    days = [_play(day) | {"table": None} for day in figures.days if day.tables]
    needed = {
        "day": len(days) > 1,
        "meter": len(figures.days) > 1,
        "table": len(figures.tables) > 1,
        "rate": bool(figures.exceptions),
        "lifetime": not figures.dealer,
    }
    return {
        sheet.name: sheet._replace(rows=days).without("table")
        if sheet.name == "day"
        else without_lone_table(sheet, figures)
        for sheet in (sheets if has_jackpot else without_jackpot(sheets))
        if needed.get(sheet.name, True)
    }


def without_lone_table(sheet: Sheet, figures: Figures) -> Sheet:
    """With one table its name is in the title, but a shared meter's rows may be another table's."""
    is_lone = len(figures.tables) < 2 and all(meter.table is not None for meter in figures.meters)
    return sheet.without("table") if is_lone and sheet.name != "table" else sheet


def _report_rows(figures: Figures, say: Translator) -> dict[str, Iterable[SheetRow]]:
    days, tables = figures.days, figures.tables
    standing = [(figures.first_day, meter) for meter in figures.meters]  # if nothing happened
    meters = [(day.day, meter) for day in days for meter in day.meters] if days else standing
    dealers = [_dealer(each, say) for each in figures.dealers]
    incomplete = {
        table: say("sheet.word.yes" if notice.kind == "behind" else "sheet.word.perhaps")
        for notice in reversed(figures.notices)
        for table in notice.tables
    }
    table_rows = [
        _play(each) | _prefixed("lifetime", each.lifetime) | {"behind": incomplete.get(each.table)}
        for each in tables
    ]
    return {
        "total": [_play(figures) | {"simulated": _yes_or_no(figures.simulated, say)}],
        "unusual": (_unusual(each, say) for each in figures.unusual),
        "reconciliation": (_meter(None, meter, say) for meter in figures.meters),
        "day": (_play(each) | {"day": day.day} for day in days for each in day.tables),
        "table": table_rows,
        "dealer": dealers,
        "seat": map(_play, figures.seats),
        "meter": (_meter(day, meter, say) for day, meter in meters),
        "share": (
            asdict(each) | {"day": day, "name": meter.name}
            for day, meter in meters
            for each in meter.tables
        ),
        "adjustment": (asdict(each) | {"name": each.meter} for each in figures.adjustments),
        "exception": (
            asdict(each) | {"kind": say(f"sheet.kind.{each.kind}")} for each in figures.exceptions
        ),
        "rate": dealers,
        "open_prize": (
            asdict(each) | {"name": each.meter, "hand": code_word(each.hand, say)}
            for each in figures.open_prizes
        ),
        "outage": map(asdict, figures.outages),
        "lifetime": table_rows,
    }


def _log_rows(figures: Figures, say: Translator) -> dict[str, Iterable[SheetRow]]:
    if (log := figures.log) is None:
        return {}
    listed = {each.record for each in figures.exceptions}
    return {
        "hit": (
            asdict(hit) | {"hand": code_word(hit.hand, say) or say("record.slip.drawn")}
            for hit in log.last_hits
        ),
        "alarm_count": (
            {"kind": say.reason(name), "times": count} for name, count in log.alarm_counts.items()
        ),
        "alarm": map(asdict, log.alarms),
        "event": (asdict(each) for each in log.events if each.record not in listed),
    }


def _play(figures: PlayFigures) -> dict[str, object]:
    row = asdict(figures) | asdict(figures.play) | asdict(figures.jackpot)
    for bet, play in figures.felt_bets.items():
        row |= _prefixed(bet, play)
    return row


def _prefixed(prefix: str, part: Struct) -> dict[str, object]:
    return {f"{prefix}_{key}": value for key, value in asdict(part).items()}


def _dealer(each: DealerFigures, say: Translator) -> SheetRow:
    count, rounds, rates = sum(each.exceptions.values()), each.play.rounds, each.exception_rates
    return {
        **_play(each),
        **{kind: each.exceptions[kind] for kind in KINDS},
        **{f"{kind}_rate": rates and rates[kind] for kind in KINDS},
        "dealer": each.dealer or say("sheet.word.nobody"),
        "exceptions": count,
        "rate": round(100 * count / rounds, 2) if rounds else None,
    }


def _unusual(each: UnusualLine, say: Translator) -> SheetRow:
    several = say("sheet.word.several")
    return asdict(each) | {
        "table": several if each.table is None else each.table,
        "dealer": several if each.dealer is None else each.dealer or say("sheet.word.nobody"),
        "kind": say(f"sheet.word.{each.kind}"),
    }


def _meter(day: date | None, meter: MeterLine, say: Translator) -> SheetRow:
    return asdict(meter) | {
        "day": day,
        "table": say("sheet.word.shared") if meter.table is None else meter.table,
        "balanced": _yes_or_no(meter.balanced, say),
    }


def _yes_or_no(flag: bool, say: Translator) -> str:
    return say("sheet.word.yes" if flag else "sheet.word.no")
