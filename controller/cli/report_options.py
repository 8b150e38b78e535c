"""What `report` and `link report` share: the period, and the forms that the figures take."""

from calendar import monthrange
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, Final, TypeVar

import click

from controller.cli.options import json_option
from controller.cli.record_options import language_option, xlsx_option
from controller.office.records.report_text import ReportRequest

_Command = TypeVar("_Command", bound=Callable[..., Any])
_DAY: Final[dict[str, Any]] = {"type": click.DateTime(["%Y-%m-%d"]), "metavar": "YYYY-MM-DD"}
_MONTH: Final[dict[str, Any]] = {"type": click.DateTime(["%Y-%m"]), "metavar": "YYYY-MM"}


def report_options(sheets: Iterable[str]) -> Callable[[_Command], _Command]:
    """They arrive as the arguments of `report_request`."""
    options = (
        click.option("--day", **_DAY, help="One gaming day."),
        click.option("--month", **_MONTH, help="The gaming days of one month."),
        click.option("--from", "since", **_DAY, help="The first gaming day."),
        click.option("--to", "until", **_DAY, help="The last gaming day."),
        click.option("--all", "whole", is_flag=True, help="Every day on record."),
        click.option("--dealer", default="", metavar="NAME", help="Only this dealer's play."),
        click.option("--by", type=click.Choice(list(sheets)), help="Only these rows."),
        json_option,
        click.option("--csv", "as_csv", is_flag=True, help="Print CSV."),
        xlsx_option,
        language_option,
    )

    def decorate(command: _Command) -> _Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def report_request(
    day: datetime | None,
    month: datetime | None,
    since: datetime | None,
    until: datetime | None,
    **others: Any,
) -> ReportRequest:
    months_end = month and month.replace(day=monthrange(month.year, month.month)[1])
    first, last = since or day or month, until or day or months_end
    asked = ReportRequest(first and first.date(), last and last.date(), **others)
    if sum(map(bool, (day, month, since or until, asked.whole))) > 1:
        raise click.UsageError("Give one period: --day, --month, --from and --to, or --all.")
    if asked.as_json and asked.as_csv:
        raise click.UsageError("Give --json or --csv, not both.")
    return asked
