"""`studtable recall`: all that is on record about one round."""

from pathlib import Path

import click

from controller.cli.options import json_option
from controller.cli.record_options import source_option
from controller.journal.store.reader import Reader
from controller.locales import LANGUAGES
from controller.office.records.recall_text import print_recall, print_slips


@click.command()
@click.argument("number", metavar="ROUND", type=click.IntRange(min=1))
@source_option
@click.option(
    "--slip",
    "slips_only",
    is_flag=True,
    help="Print the slips to pay on, even before the round has ended. A reprint says COPY.",
)
@click.option("--slip-number", metavar="NUMBER", help="Print only this slip.")
@click.option(
    "--slip-language",
    type=click.Choice(LANGUAGES),
    help="The language of the slips, if not the table's.",
)
@click.option("--scenario", is_flag=True, help="Print a scenario that replays it on the bench.")
@json_option
def recall(
    number: int,
    data: Path,
    slips_only: bool,
    slip_number: str | None,
    slip_language: str | None,
    scenario: bool,
    as_json: bool,
) -> None:
    """Show one finished round: its cards, bets, timeline and corrections.

    A round with a jackpot prize ends with copies of its slips.
    """
    to_print = slips_only or slip_number is not None
    if scenario and (to_print or as_json):
        raise click.UsageError("Give --scenario alone, with neither --slip nor --json.")
    if to_print and as_json:
        raise click.UsageError("Give --slip or --json, not both. The JSON includes the slips.")
    if scenario:
        from hw_sim.replay import round_scenario

        with Reader(data) as reader:
            click.echo(round_scenario(reader, number).encode(), nl=False)
    elif to_print:
        print_slips(data, number, slip_number, slip_language or "")
    else:
        print_recall(data, number, slip_language or "", as_json=as_json)
