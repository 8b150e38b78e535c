"""What `report` and `link report` share: the period, and the forms that the figures take."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any, Final, TypeVar

import click

from controller.cli.options import json_option
from controller.cli.records_sheets import (
    echo_sheet_csv,
    language_option,
    save_workbook,
    xlsx_option,
)
from controller.office.records.figures import Figures
from controller.office.records.report_text import print_sheet
from controller.office.records.sheets import SHEETS, SheetName, figure_sheet

_Command = TypeVar("_Command", bound=Callable[..., Any])
_DAY: Final = click.DateTime(["%Y-%m-%d"])

_OPTIONS: Final = (
    click.option("--day", type=_DAY, metavar="YYYY-MM-DD", help="One gaming day."),
    click.option("--from", "since", type=_DAY, metavar="YYYY-MM-DD", help="The first gaming day."),
    click.option("--to", "until", type=_DAY, metavar="YYYY-MM-DD", help="The last gaming day."),
    click.option("--all", "whole", is_flag=True, help="Every day on record."),
    click.option("--by", type=click.Choice(SHEETS), help="Only these rows."),
    json_option,
    click.option("--csv", "as_csv", is_flag=True, help="Print CSV."),
    xlsx_option,
    language_option,
)


def report_options(command: _Command) -> _Command:
    """They arrive as the fields of `Asked`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@dataclass
class Asked:
    day: datetime | None
    since: datetime | None
    until: datetime | None
    whole: bool
    by: SheetName | None
    as_json: bool
    as_csv: bool
    xlsx: Path | None
    language: str

    def __post_init__(self) -> None:
        if sum(map(bool, (self.day, self.since or self.until, self.whole))) > 1:
            raise click.UsageError("Give one period: --day, or --from and --to, or --all.")
        if self.as_json and self.as_csv:
            raise click.UsageError("Give --json or --csv, not both.")

    @property
    def days(self) -> tuple[date | None, date | None]:
        first, last = self.since or self.day, self.until or self.day
        return first and first.date(), last and last.date()

    def save(self, figures: Figures, title: str) -> None:
        """The workbook has every sheet, with any that was asked for first."""
        if self.xlsx:
            names = sorted(SHEETS, key=lambda name: name != self.by)
            sheets = (figure_sheet(figures, name, self.language) for name in names)
            save_workbook(self.xlsx, sheets, title)

    def echo_rows(self, figures: Figures, title: str) -> None:
        sheet = figure_sheet(figures, self.by or "day", self.language)
        if self.as_csv:
            echo_sheet_csv(sheet)
        else:
            click.secho(title, bold=True)
            if not print_sheet(sheet, figures):
                click.echo(f"{sheet.title}: none.")
