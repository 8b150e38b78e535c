"""The `--ante` option of `settle` and `odds`."""

import click

from controller.errors import StudtableError
from controller.money import Cents
from controller.settings.model import Game
from controller.settings.values import parse_stake


def read_ante(text: str, game: Game) -> Cents:
    """Read an ante. One that the table would refuse only warns, since a dispute may be over it."""
    try:
        ante = parse_stake(text, game.currency)
    except ValueError as error:
        raise StudtableError(f"--ante: {error}") from error

    rules, money = game.rules, game.currency.text
    if rules.fixed_ante is not None and ante != rules.fixed_ante:
        _warn(f"{money(ante)} is not this table's fixed ante of {money(rules.fixed_ante)}")
    elif not rules.ante_min <= ante <= rules.ante_max:
        limits = f"{money(rules.ante_min)} to {money(rules.ante_max)}"
        _warn(f"an ante of {money(ante)} is outside this table's limits of {limits}")
    return ante


def _warn(message: str) -> None:
    click.echo(f"Warning: {message}", err=True)
