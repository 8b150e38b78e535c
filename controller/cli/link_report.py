"""`studtable link report`: the floor's figures, from the server's copies and the pool's ledger."""

from typing import Any

import click

from controller.cli.options import config_option
from controller.cli.report_options import report_options, report_request
from controller.office.records.report_text import print_report
from controller.office.records.server_archive import open_floor
from controller.office.records.sheet_columns import REPORT_SHEETS
from controller.settings.load import load_settings


@click.command()
@config_option
@click.option("--table", default="", metavar="ID", help="Only this table's play.")
@report_options(REPORT_SHEETS)
def report(config: str | None, **options: Any) -> None:
    """Report every table's play, and each meter's opening, movements and close.

    With no period given, it is the gaming day of the latest record. --csv gives the rows by day,
    unless --by names others. Run it as the pool's owner or as a reader: a table's role finds only
    its own play.
    """
    asked = report_request(**options)
    if asked.as_csv and not asked.by:
        asked = asked._replace(by="day")
    print_report(open_floor(load_settings(config)), asked)
