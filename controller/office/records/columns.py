"""Rows in columns on a terminal. Rich's own tables take ten seconds over a floor's month."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Final

import click
from rich.cells import cell_len
from rich.text import Text

from controller.terminal import console

_GAP: Final = "  "
_NARROWEST: Final = 30
_WIDEST_IN_A_FILE: Final = 100


def print_columns(columns: Sequence[str], rows: Sequence[Sequence[str | Text]]) -> None:
    """A leading `>` aligns a column right. Only one marked `~` is ever wrapped to fit."""
    output = console()
    headings = [name.lstrip(">~") for name in columns]
    widths = [
        max(1, *map(len, heading.split()), *(cell_len(str(cell)) for cell in cells))
        for heading, *cells in zip(headings, *rows, strict=True)
    ]
    worded = [index for index, name in enumerate(columns) if name.startswith("~")]
    for index in sorted(worded, key=lambda index: -widths[index]):
        excess = sum(widths) + len(_GAP) * len(widths) - output.width
        room = max(_NARROWEST, widths[index] - excess) if output.is_terminal else _WIDEST_IN_A_FILE
        widths[index] = min(widths[index], room)

    def pieces(cells: Sequence[str | Text]) -> Iterator[str | Text]:
        for name, width, cell in zip(columns, widths, cells, strict=True):
            padding = " " * (width - cell_len(str(cell)))
            yield from (_GAP, padding, cell) if name.startswith(">") else (_GAP, cell, padding)

    def wrapped(cells: Sequence[str | Text]) -> list[Sequence[str | Text]]:
        return [
            textwrap.wrap(cell, width) if isinstance(cell, str) and len(cell) > width else [cell]
            for cell, width in zip(cells, widths, strict=True)
        ]

    upwards = zip_longest(*map(reversed, wrapped(headings)), fillvalue="")
    for line in reversed(list(upwards)) if any(headings) else ():
        click.secho("".join(map(str, pieces(line))).rstrip(), dim=True)
    for line in (line for row in rows for line in zip_longest(*wrapped(row), fillvalue="")):
        if any(isinstance(cell, Text) for cell in line):
            output.print(Text.assemble(*pieces(line)), soft_wrap=True)
        else:
            click.echo("".join(map(str, pieces(line))).rstrip())
