"""How a par sheet writes its tables and figures."""

from fractions import Fraction

from rich import box
from rich.table import Column, Table

from controller.money import Cents
from controller.settings.model import Game
from controller.terminal import grouped


def table(first: str, *figures: str) -> Table:
    # A figure folds onto a second line in a narrow terminal, so that no digit is dropped.
    columns = (Column(heading, justify="right", overflow="fold") for heading in figures)
    return Table(first, *columns, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)


def money(game: Game, cents: Cents) -> str:
    return f"{grouped(cents, game.currency)} {game.currency.code}"


def percent(rate: Fraction | float, places: int = 2) -> str:
    return f"{float(rate):.{places}%}"


def one_in(rate: Fraction) -> str:
    return f"{float(1 / rate):,.1f}" if rate else "never"
