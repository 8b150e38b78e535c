"""`studtable check-config`."""

from pathlib import Path
from typing import Final

import click
from click.core import ParameterSource

from controller.cli.options import config_option
from controller.errors import StudtableError

INSTALLED_CONFIG: Final = Path("/etc/studtable/config.yaml")


@click.command("check-config")
@click.argument("file", required=False)
@config_option
@click.option("--live", is_flag=True, help="Also apply the rules of a live table, as `run` does.")
@click.pass_context
def check_config(context: click.Context, file: str | None, config: str | None, live: bool) -> None:
    """Check a config, and print the rules and wiring in force.

    FILE is the same as --config. With neither, an installed table checks its own config, as
    --live does. A bet that favours the player is a warning, not an error.
    """
    from controller.devices.shoe.decoder import new_parser
    from controller.office.config_warnings import all_warnings
    from controller.settings.describe import describe
    from controller.settings.every_error import load_or_list_errors
    from controller.settings.live import require_fit_for_live_play
    from controller.settings.token import read_token

    if file is not None and context.get_parameter_source("config") is ParameterSource.COMMANDLINE:
        raise click.UsageError("Give a FILE or --config, not both.")
    if file is None and config is None and _is_installed():
        file, live = str(INSTALLED_CONFIG), True
        click.echo(f"Checking {file}, this table's config.\n")
    settings = load_or_list_errors(config if file is None else file)
    if settings.shoe.fitted:
        new_parser(settings.shoe)  # a plug-in's may not load
    if live:
        require_fit_for_live_play(settings)
    if settings.web.enabled:
        read_token(settings.web)
    click.echo(describe(settings) + "\n")
    found = all_warnings(settings, live=live)
    for warning in found:
        click.echo(f"Warning: {warning}.")
    click.echo("The config is valid, with warnings." if found else "The config is valid.")


def _is_installed() -> bool:
    try:
        INSTALLED_CONFIG.stat()
    except PermissionError:
        raise StudtableError(
            f"{INSTALLED_CONFIG} cannot be read; run this with sudo, or name another config."
        ) from None
    except FileNotFoundError:
        return False
    return True
