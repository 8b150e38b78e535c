"""`studtable report`: the figures for a gaming day, or a range of them."""

from pathlib import Path
from typing import Any

import click

from controller.cli.record_options import source_option
from controller.cli.report_options import report_options, report_request
from controller.office.records.archive import open_journal
from controller.office.records.report_text import print_report
from controller.office.records.sheet_columns import LOG_SHEETS, REPORT_SHEETS


@click.command()
@source_option
@report_options([*REPORT_SHEETS, *LOG_SHEETS])
def report(data: Path, **options: Any) -> None:
    """Report play, the jackpot's meters, exceptions and alarms.

    With no period given, it is the gaming day of the latest record.
    """
    print_report(open_journal(data), report_request(**options))
