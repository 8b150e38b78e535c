"""Options of the commands that read a table's records."""

from pathlib import Path

import click

from controller.cli.options import LIVE_DATA
from controller.locales import ENGLISH, LANGUAGES

source_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    default=LIVE_DATA,
    envvar="STUDTABLE_DATA",
    show_default=True,
    help="The folder of the table's records, or a backup file.",
)
xlsx_option = click.option(
    "--xlsx", type=click.Path(path_type=Path), metavar="FILE", help="Save a new Excel workbook."
)
language_option = click.option(
    "--language",
    type=click.Choice(LANGUAGES),
    default=ENGLISH,
    show_default=True,
    help="The language of a workbook, and of rows.",
)
