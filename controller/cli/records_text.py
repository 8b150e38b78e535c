"""What the records commands share: where they read, and how they lay out their output."""

import json
import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Final, TypeVar

import click
import msgspec

from controller.cli.options import LIVE_DATA
from controller.cli.terminal import console, plain
from controller.journal.reports.wording import Line
from controller.journal.store.reader import Reader

if TYPE_CHECKING:
    from rich.console import JustifyMethod
    from rich.text import Text

SIMULATED: Final = " (SIMULATED PLAY)"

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


def read_even_if_missing(data: Path) -> Reader:
    """A new table has no rounds. The warning is for whoever mistyped an old one's folder."""
    place = next(path for path in (data, *data.absolute().parents) if os.path.lexists(path))
    could_be_made = place != data and place.is_dir() and os.access(place, os.W_OK)
    new = could_be_made and data != LIVE_DATA and data.suffix != ".db"
    if new:
        click.echo(plain(f"Warning: there is no folder {data}, and so no records."), err=True)
    return Reader(data, missing_ok=new)


def echo_json(value: object) -> None:
    """Print one line of pure ASCII, which no typed text can turn into a terminal's codes."""
    click.echo(json.dumps(msgspec.to_builtins(value)))


def clock_text(at: str) -> str:
    """An ISO 8601 time without its `T` and offset."""
    return at[:19].replace("T", " ")


def signed(amount: str) -> str:
    return amount if amount.startswith("-") or not amount.strip("0.") else f"+{amount}"


def table_title(table: str, simulated: bool) -> str:
    return f"Table {table}".strip() + SIMULATED * simulated


def say(text: str = "", style: str = "") -> None:
    """Print a line that is never wrapped, so that a hash or a path can be copied whole."""
    console().print(plain(text), style=style, soft_wrap=True)


def section(
    title: str, columns: Sequence[str], rows: Iterable[Sequence["str | int | Text | None"]]
) -> None:
    """Print a titled table, or nothing if it has no rows.

    A leading `>` aligns a column right, and a `~` marks one that gives way to a narrow terminal.
    """
    from rich.padding import Padding
    from rich.table import Table
    from rich.text import Text

    lines = [
        [c if isinstance(c, Text) else Text("" if c is None else plain(str(c))) for c in row]
        for row in rows
    ]
    if not lines:
        return
    headers = [name.lstrip(">~") for name in columns]
    table = Table(box=None, show_header=any(headers), header_style="dim", pad_edge=False)
    output, needed = console(), 0
    narrowest = 30 if output.is_terminal else 100
    for name, header, *cells in zip(columns, headers, *lines, strict=True):
        width = max(*(cell.cell_len for cell in cells), *map(len, header.split()), 1)
        gives_way = name.startswith("~")
        justify: JustifyMethod = "right" if name.startswith(">") else "left"
        table.add_column(
            header, justify=justify, overflow="fold", width=None if gives_way else width
        )
        needed += 2 + (min(width, narrowest) if gives_way else width)
    for line in lines:
        table.add_row(*line)
    say()
    say(title, "bold")
    output.width = max(output.width, needed)  # a figure is never broken to fit
    output.print(Padding(table, (0, 0, 0, 2), expand=False))


def lines_section(title: str, lines: Iterable[Line]) -> None:
    section(
        title,
        ("Time", ">Round", "~What"),
        ((clock_text(line.at), line.round, _with_who_and_why(line)) for line in lines),
    )


def _with_who_and_why(line: Line) -> str:
    by = f", by {line.by}" if line.by else ""
    return line.text + by + (f": {line.reason}" if line.reason else "")
