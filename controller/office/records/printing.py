"""What the records commands share: where they read, and how they lay out their output."""

import json
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Final

import click
import msgspec

from controller.office.records.wording import Line
from controller.terminal import console, plain

if TYPE_CHECKING:
    from rich.text import Text

SIMULATED: Final = " (SIMULATED PLAY)"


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
    """Print a title and its rows, or nothing if it has none."""
    from controller.office.records.columns import print_columns

    def cell(value: "str | int | Text | None") -> "str | Text":
        return plain(str(value)) if isinstance(value, str | int) else value or ""

    if lines := [list(map(cell, row)) for row in rows]:
        say()
        say(title, "bold")
        print_columns(columns, lines)


def lines_section(title: str, lines: Iterable[Line]) -> None:
    section(
        title,
        ("Time", ">Round", "~What"),
        ((clock_text(line.at), line.round, _with_who_and_why(line)) for line in lines),
    )


def _with_who_and_why(line: Line) -> str:
    by = f", by {line.by}" if line.by else ""
    return line.text + by + (f": {line.reason}" if line.reason else "")
