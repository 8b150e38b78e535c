"""`studtable link report`: the floor's figures, from the server's copies and the pool's ledger."""

from typing import Any

import click

from controller.cli.options import config_option
from controller.cli.report_options import Asked, report_options
from controller.office.records.printing import SIMULATED, echo_json, say
from controller.office.records.report_text import period_title, print_sheet
from controller.office.records.server_archive import open_floor
from controller.office.records.sheets import SHEETS, figure_sheet
from controller.settings.load import load_settings
from controller.terminal import plain


@click.command()
@config_option
@click.option("--table", default="", metavar="ID", help="Only this table's play.")
@report_options
def report(config: str | None, table: str, **options: Any) -> None:
    """Report every table's play, and each meter's opening, movements and close.

    With no period given, it is the gaming day of the latest record. Run it as the pool's owner or
    as a reader: a table's role finds only its own play.
    """
    asked = Asked(**options)
    with open_floor(load_settings(config)) as archive:
        figures = archive.figures(
            *asked.days, whole=asked.whole, table=table, language=asked.language
        )
    if behind := [each.table for each in figures.tables if each.behind]:
        click.echo(
            plain(
                f"Warning: the latest play at {', '.join(behind)} is not indexed, and is left out. "
            )
            + "If that lasts, run `studtable link init` as the pool's owner.",
            err=True,
        )
    title = period_title("The floor" + SIMULATED * figures.simulated, figures)
    asked.save(figures, title)
    if asked.as_json:
        echo_json(figures)
    elif asked.by or asked.as_csv:
        asked.echo_rows(figures, title)
    else:
        say(title, "bold")
        for name in SHEETS:
            print_sheet(figure_sheet(figures, name, asked.language), figures)
