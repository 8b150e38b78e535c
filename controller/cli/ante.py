"""The `--ante` and `--bonus` options of `settle` and `odds`."""

import click

from controller.errors import StudtableError
from controller.money import Cents
from controller.settings.model import Game
from controller.settings.values import parse_stake


def read_ante(text: str, game: Game) -> Cents:
    """Read an ante. One that the table would refuse only warns, since a dispute may be over it."""
    ante = _read("--ante", text, game)
    rules, money = game.rules, game.currency.text
    if rules.fixed_ante is not None and ante != rules.fixed_ante:
        _warn(f"{money(ante)} is not this table's fixed ante of {money(rules.fixed_ante)}")
    elif not rules.ante_min <= ante <= rules.ante_max:
        limits = f"{money(rules.ante_min)} to {money(rules.ante_max)}"
        _warn(f"an ante of {money(ante)} is outside this table's limits of {limits}")
    return ante


def read_bonus(text: str, game: Game) -> Cents:
    if game.bonus is None:
        raise StudtableError("--bonus: this game has no bonus; give a --config with bonus.enabled")
    stake, money = _read("--bonus", text, game), game.currency.text
    if not game.bonus.min <= stake <= game.bonus.max:
        limits = f"{money(game.bonus.min)} to {money(game.bonus.max)}"
        _warn(f"a bonus of {money(stake)} is outside this table's limits of {limits}")
    return stake


def _read(option: str, text: str, game: Game) -> Cents:
    try:
        return parse_stake(text, game.currency)
    except ValueError as error:
        raise StudtableError(f"{option}: {error}") from error


def _warn(message: str) -> None:
    click.echo(f"Warning: {message}", err=True)
