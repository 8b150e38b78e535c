"""The stakes that are given to `settle` and `odds`."""

import click

from controller.errors import StudtableError
from controller.money import Cents
from controller.names import Bet
from controller.settings.model import Settings
from controller.settings.values import parse_stake


def read_stake(bet: Bet, text: str, settings: Settings) -> Cents:
    """One that the table would refuse only warns, since a dispute may be over it."""
    game, money = settings.game, settings.game.currency.text
    if (limits := game.limits(bet)) is None:
        raise StudtableError(f"--{bet}: this game has no {bet}; give a --config with {bet}.enabled")
    try:
        stake = parse_stake(text, game.currency, settings.table.language)
    except ValueError as error:
        raise StudtableError(f"--{bet}: {error}") from error
    (low, high), given = limits, f"the {bet} of {money(stake)}"
    if bet == "ante" and game.rules.fixed_ante and stake != low:
        _warn(f"{money(stake)} is not this table's fixed ante of {money(low)}")
    elif not low <= stake <= high:
        _warn(f"{given} is outside this table's limits of {money(low)} to {money(high)}")
    elif not game.rules.chips_can_make(stake):
        _warn(f"{given} cannot be made from this table's chips")
    return stake


def _warn(message: str) -> None:
    click.echo(f"Warning: {message}", err=True)
