"""The stakes that are given to `settle` and `odds`."""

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


def read_felt_bet(name: str, text: str, game: Game) -> Cents:
    if (rules := game.felt_bets.get(name)) is None:
        raise StudtableError(
            f"--{name}: this game has no {name}; give a --config with {name}.enabled"
        )
    stake, money = _read(f"--{name}", text, game), game.currency.text
    if not rules.min <= stake <= rules.max:
        limits = f"{money(rules.min)} to {money(rules.max)}"
        _warn(f"a {name} of {money(stake)} is outside this table's limits of {limits}")
    return stake


def _read(option: str, text: str, game: Game) -> Cents:
    try:
        return parse_stake(text, game.currency)
    except ValueError as error:
        raise StudtableError(f"{option}: {error}") from error


def _warn(message: str) -> None:
    click.echo(f"Warning: {message}", err=True)
