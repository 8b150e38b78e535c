"""A report, laid out for a person."""

from controller.cli.records_text import clock_text, lines_section, say, section, table_title
from controller.cli.terminal import hand_title
from controller.journal.reports.reconciliation import Reconciliation
from controller.journal.reports.report import LAST_HITS, Report
from controller.journal.reports.tally import Play


def print_report(report: Report) -> None:
    say(f"{table_title(report.table, report.simulated)}: {_period(report)}", "bold")
    starts = clock_text(report.starts) if report.starts else "the first record"
    ends = clock_text(report.ends) if report.ends else "the last record"
    say(f"From {starts} to {ends}" + (report.currency and f", in {report.currency}"))

    _print_play(report.play)
    if len(report.days) > 1:
        section(
            "By day",
            ("Day", ">Rounds", ">An hour", ">Handle", ">Win", ">Hold", ">Wagers", ">Prizes"),
            (
                (
                    str(each.day),
                    each.play.rounds,
                    _pace(each.play),
                    each.play.handle,
                    each.play.win,
                    _hold(each.play),
                    each.jackpot.wagers,
                    each.jackpot.won,
                )
                for each in report.days
            ),
        )
    _print_meters(report)
    if report.reconciliation:
        _print_reconciliation(report.reconciliation)
    if report.linked:
        say()
        say("The jackpot is shared: `studtable link status` reconciles its meter and reserve.")
    _print_lists(report)
    say()
    say(f"Chain head {report.head}")


def _period(report: Report) -> str:
    first, last = report.first_day, report.last_day
    if first and first == last:
        return f"gaming day {first}"
    bounds = (f" from {first}" if first else "") + (f" to {last}" if last else "")
    return f"gaming days{bounds}" if bounds else "all records"


def _pace(play: Play) -> str:
    return "-" if play.rounds_per_hour is None else f"{play.rounds_per_hour:.1f}"


def _hold(play: Play) -> str:
    return "-" if play.hold_percent is None else f"{play.hold_percent}%"


def _print_play(play: Play) -> None:
    section(
        "Main game",
        ("", ">"),
        [
            ("Rounds", play.rounds),
            ("  of which void", play.void_rounds),
            ("Rounds per hour", _pace(play)),
            ("Hands", play.hands),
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


def _print_reconciliation(ledger: Reconciliation) -> None:
    rare = {"+ New meter opened": ledger.opened_with, "+ Dated otherwise": ledger.other_dates}
    section(
        f"Jackpot reconciliation: {'balanced' if ledger.balanced else 'NOT BALANCED, run verify'}",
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


def _print_lists(report: Report) -> None:
    section(
        f"Last hits (up to {LAST_HITS})",
        ("Dealt", ">Round", ">Seat", "Hand", ">Prize"),
        (
            (clock_text(hit.at), hit.round, hit.seat, hit.hand and hand_title(hit.hand), hit.amount)
            for hit in report.last_hits
        ),
    )
    section(
        "Voids",
        ("Time", ">Round", ">Seat", "Reason"),
        ((clock_text(v.at), v.round, v.seat or "all", v.reason) for v in report.voids),
    )
    counts = (f"{count} {name.replace('_', ' ')}" for name, count in report.alarm_counts.items())
    lines_section(f"Alarms: {', '.join(counts)}", report.alarms)
    lines_section("Corrections", report.corrections)
    lines_section("Other events", report.events)
    lists = {
        "Hits": report.last_hits,
        "Voids": report.voids,
        "Alarms": report.alarms,
        "Corrections": report.corrections,
    }
    say()
    nothing = "".join(f"{name}: none. " for name, items in lists.items() if not items)
    say(f"{nothing}Key turns: {report.key_turns}.")
