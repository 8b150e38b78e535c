"""`studtable odds`: the exact par sheet of the configured game."""

import json

import click

from controller.cli.options import config_option, json_option
from controller.cli.stakes import read_stake
from controller.poker.settlement import PAYS_MAX
from controller.progress import progress
from controller.settings.load import load_settings


@click.command()
@click.option(
    "--ante",
    metavar="AMOUNT",
    help="Apply the payout caps at this ante. The default is rules.fixed_ante, if set.",
)
@config_option
@json_option
def odds(ante: str | None, config: str | None, as_json: bool) -> None:
    """Work out the exact par sheet of the configured game.

    Every deal is counted, for one player who sees the up card and makes the best choice.
    """
    from controller.office.par.main_game import par_sheet
    from controller.office.par.printed_sheet import print_sheet, sheet_json

    settings = load_settings(config)
    game = settings.game
    stake = game.rules.fixed_ante if ante is None else read_stake("ante", ante, settings)
    if stake is None and PAYS_MAX in game.rules.paytable.values():
        stake = game.rules.ante_min  # where the maximum is worth most
    with progress("Counting every deal"):
        sheet = par_sheet(game.rules.paytable, stake, game.rules.seat_cap)
    if as_json:
        click.echo(json.dumps(sheet_json(sheet, game, stake)))
    else:
        print_sheet(sheet, game, stake)
