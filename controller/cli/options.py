"""Options that several commands share."""

from pathlib import Path
from typing import Final

import click

LIVE_DATA: Final = Path("/var/lib/studtable")

config_option = click.option(
    "--config",
    metavar="FILE|PROFILE",
    envvar="STUDTABLE_CONFIG",
    help="A config file, or a shipped profile: standard (the default), multi-level or portugal.",
)

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=LIVE_DATA,
    envvar="STUDTABLE_DATA",
    show_default=True,
    help="The folder of the table's records.",
)

scratch_data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep the simulated table's records in this folder, not a temporary one.",
)

shoe_option = click.option(
    "--shoe",
    metavar="PORT",
    help="Take the cards from a real reader: a device, or a URL such as socket://HOST:PORT.",
)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
