"""`studtable history`: the finished rounds, or those that a search finds, oldest first."""

from pathlib import Path
from typing import Any, Final

import click

from controller.cli.options import json_option
from controller.cli.record_options import language_option, source_option, xlsx_option
from controller.names import MAX_SEATS
from controller.office.records.history_text import print_history
from controller.office.records.search import Search
from controller.poker.hands import HANDS

_TIME: Final = "gaming day (2030-01-31), time (2030-01-31T21:00) or daily time (21:00)"


@click.command()
@source_option
@click.option("--from", "since", default="", metavar="TIME", help=f"From this {_TIME}.")
@click.option("--to", "until", default="", metavar="TIME", help=f"To the end of this {_TIME}.")
@click.option("--calendar-days", is_flag=True, help="A date alone is only the date of DEAL.")
@click.option("--dealer", default="", metavar="NAME", help='Part of a name, or "all of it".')
@click.option("--seat", type=click.IntRange(1, MAX_SEATS), help="With a hand at this seat.")
@click.option(
    "--hand",
    type=click.Choice(HANDS, case_sensitive=False),
    metavar="HAND",
    help="With a flush, two_pair...",
)
@click.option("--amount", default="", help="With exactly this stake, result, prize or meter.")
@click.option("--at-least", default="", metavar="AMOUNT", help="With this or more staked or won.")
@click.option("--void", is_flag=True, help="Void, or with a void hand.")
@click.option("--prize", is_flag=True, help="With a jackpot prize: won, open or rejected.")
@click.option("--last", type=click.IntRange(min=1), metavar="N", help="Only the last N of them.")
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, with a row for each hand.")
@xlsx_option
@language_option
def history(
    data: Path,
    calendar_days: bool,
    last: int | None,
    as_json: bool,
    as_csv: bool,
    xlsx: Path | None,
    language: str,
    **asked: Any,
) -> None:
    """List the finished rounds, or find some, oldest first.

    All that is asked of a hand must be true of one hand. An amended round is found by what any
    revision held, and is shown as it now stands. With --json, each is one object on one line.

    A date alone is a gaming day. The list, but not a file or JSON, also has the rounds that were
    dealt on that date and count in another gaming day.
    """
    if sum(map(bool, (as_json, as_csv, xlsx))) > 1:
        raise click.UsageError("Give only one of --json, --csv and --xlsx.")
    search = Search(**asked, gaming_days=not calendar_days, language=language)
    print_history(data, search, last, as_json=as_json, as_csv=as_csv, xlsx=xlsx)
