"""`studtable report`: the figures for a gaming day, or a range of them."""

from datetime import datetime
from pathlib import Path
from typing import Final

import click

from controller.cli.options import json_option
from controller.cli.records_csv import echo_csv
from controller.cli.records_report import print_report
from controller.cli.records_text import echo_json, read_even_if_missing, source_options
from controller.journal.reports.report import build_report

_DAY: Final = click.DateTime(["%Y-%m-%d"])


@click.command()
@source_options
@click.option("--day", type=_DAY, metavar="YYYY-MM-DD", help="One gaming day.")
@click.option("--from", "first", type=_DAY, metavar="YYYY-MM-DD", help="The first gaming day.")
@click.option("--to", "last", type=_DAY, metavar="YYYY-MM-DD", help="The last gaming day.")
@click.option("--all", "whole", is_flag=True, help="The whole journal.")
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
def report(
    data: Path,
    day: datetime | None,
    first: datetime | None,
    last: datetime | None,
    whole: bool,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Report play, the jackpot's meters, voids and alarms.

    With no period given, it is the gaming day of the latest record.
    """
    if sum(map(bool, (day, first or last, whole))) > 1:
        raise click.UsageError("Give one period: --day, or --from and --to, or --all.")
    if as_json and as_csv:
        raise click.UsageError("Give --json or --csv, not both.")
    first, last = first or day, last or day
    with read_even_if_missing(data) as reader:
        figures = build_report(reader, first and first.date(), last and last.date(), whole=whole)
    if as_json:
        echo_json(figures)
    elif as_csv:
        echo_csv(figures)
    else:
        print_report(figures)
