"""A report, laid out for a person."""

from controller.journal.index.tally import BonusPlay, Play
from controller.names import MAIN
from controller.office.records.figures import Figures
from controller.office.records.meter_figures import MeterLine
from controller.office.records.printing import clock_text, lines_section, say, section
from controller.office.records.report import LAST_HITS, Report
from controller.office.records.sheet_files import cell_text
from controller.office.records.sheets import Sheet, figure_sheet
from controller.terminal import hand_title, plain


def print_report(report: Report, figures: Figures, title: str) -> None:
    say(title, "bold")
    starts = clock_text(report.starts) if report.starts else "the first record"
    ends = clock_text(report.ends) if report.ends else "the last record"
    say(f"From {starts} to {ends}")

    _print_play(figures)
    if figures.bonus.bets:
        _print_bonus(figures.bonus)
    if len(report.days) > 1:
        print_sheet(figure_sheet(figures, "day"), figures)
    if figures.meters or report.linked or report.lifetime.wagers:
        _print_meters(report)
    for meter in figures.meters:
        _print_reconciliation(meter)
    if report.linked:
        say()
        say("The jackpot is shared: `studtable link report` gives its meters' movements.")
    _print_lists(report, figures)
    say()
    say(f"Chain head {report.head}")


def period_title(subject: str, figures: Figures) -> str:
    first, last = figures.first_day, figures.last_day
    bounds = (f" from {first}" if first else "") + (f" to {last}" if last else "")
    period = f"gaming days{bounds}" if bounds else "all records"
    period = f"gaming day {first}" if first and first == last else period
    return plain(f"{subject}: {period}" + (figures.currency and f", in {figures.currency}"))


def _pace(play: Play) -> str:
    return "-" if play.rounds_per_hour is None else f"{play.rounds_per_hour:.1f}"


def _hold(play: Play) -> str:
    return "-" if play.hold_percent is None else f"{play.hold_percent}%"


def _print_play(figures: Figures) -> None:
    play = figures.play
    manual = [("  settled by the dealer, in no amount", figures.manual_hands)]
    section(
        "Main game",
        ("", ">"),
        [
            ("Rounds", play.rounds),
            ("  of which void", play.void_rounds),
            ("Hours of play", f"{figures.hours:.2f}"),
            ("Rounds per hour", _pace(play)),
            ("Hands", play.hands),
            *(manual if figures.manual_hands else ()),
            ("Antes", play.antes),
            ("Handle (antes and raises)", play.handle),
            ("House win", play.win),
            ("Hold (win over handle)", _hold(play)),
        ],
    )
    if play.unknown_hands:
        section(
            "Hands with no ante entered, not in the amounts above",
            ("", ">"),
            [
                ("Hands", play.unknown_hands),
                ("Handle, in antes", play.unknown_handle_antes),
                ("House win, in antes", play.unknown_win_antes),
            ],
        )


def _print_bonus(bonus: BonusPlay) -> None:
    apart = {
        "Bets with no amount entered": bonus.unknown_bets,
        "  house win on them, in bets": bonus.unknown_win_stakes,
        "Bets settled by the dealer": bonus.manual_bets,
    }
    rows = [("Bets", str(bonus.bets)), ("Handle", bonus.handle), ("House win", bonus.win)]
    section("5+1 bonus", ("", ">"), rows + [(name, str(n)) for name, n in apart.items() if n])


def _print_meters(report: Report) -> None:
    period, lifetime = report.jackpot, report.lifetime
    rows: list[tuple[str, int | str, int | str | None]] = [
        ("Wagers", period.wagers, lifetime.wagers),
        ("Wagered", period.wagered, lifetime.wagered),
        ("Hits", period.hits, lifetime.hits),
        ("Total won", period.won, lifetime.won),
    ]
    extras = {
        "  paid by the house": period.house_paid,
        "    as envy bonuses": period.envy,
        "Overflow to the reserve": period.overflow,
        "Prizes still open": str(period.open_prizes),
    }
    rows += [(name, amount, None) for name, amount in extras.items() if amount.strip("0.")]
    section("Jackpot meters", ("", ">Period", ">Lifetime"), rows)


def _print_reconciliation(ledger: MeterLine) -> None:
    of = "" if ledger.name == MAIN else f" of {ledger.name}"
    verdict = "balanced" if ledger.balanced else "NOT BALANCED, run verify"
    rare = {"+ New meter opened": ledger.opened_with, "+ Dated otherwise": ledger.other_dates}
    section(
        f"Jackpot reconciliation{of}: {verdict}",
        ("", ">"),
        [
            ("  Opening meter", ledger.opening_meter),
            ("+ Opening reserve", ledger.opening_reserve),
            *((name, amount) for name, amount in rare.items() if amount.strip("0.")),
            ("+ Contributions", ledger.contributions),
            ("+ House top-ups", ledger.top_ups),
            ("+ Adjustments", ledger.adjustments),
            ("- Prizes from the meter", ledger.prizes),
            ("= Closing meter", ledger.meter),
            ("+ Closing reserve", ledger.reserve),
        ],
    )


def _print_lists(report: Report, figures: Figures) -> None:
    section(
        f"Last hits (up to {LAST_HITS})",
        ("Dealt", ">Round", ">Seat", "Hand", ">Prize"),
        (
            (
                clock_text(hit.at),
                hit.round,
                hit.seat,
                hand_title(hit.hand) if hit.hand else "Must hit by",
                hit.amount,
            )
            for hit in report.last_hits
        ),
    )
    print_sheet(figure_sheet(figures, "open_prize"), figures)
    print_sheet(figure_sheet(figures, "outage"), figures)
    if print_sheet(figure_sheet(figures, "exception"), figures):
        print_sheet(figure_sheet(figures, "rate"), figures)
    counts = (f"{count} {name.replace('_', ' ')}" for name, count in report.alarm_counts.items())
    lines_section(f"Alarms: {', '.join(counts)}", report.alarms)
    listed = {each.record for each in figures.exceptions}
    lines_section("Other events", (each for each in report.events if each.record not in listed))
    lists = {
        "Hits": report.last_hits,
        "Exceptions": figures.exceptions,
        "Alarms": report.alarms,
    }
    say()
    nothing = "".join(f"{name}: none. " for name, items in lists.items() if not items)
    say(f"{nothing}Key turns: {report.key_turns}.")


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
