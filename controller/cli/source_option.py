"""Where the records commands read."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from controller.cli.options import LIVE_DATA

_Command = TypeVar("_Command", bound=Callable[..., None])


source_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    default=LIVE_DATA,
    envvar="STUDTABLE_DATA",
    show_default=True,
    help="The folder of the table's records, or a backup file.",
)


def source_options(command: _Command) -> _Command:
    """`--data`, and a `--config` that changes nothing, so one pair suits every command."""
    config = click.option(
        "--config",
        metavar="FILE|PROFILE",
        expose_value=False,
        help="Not read: the records hold the rules they were played under.",
    )
    return source_option(config(command))
