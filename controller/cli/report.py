"""`studtable report`: the figures for a gaming day, or a range of them."""

from pathlib import Path
from typing import Any

import click
import msgspec

from controller.cli.records_csv import echo_csv
from controller.cli.report_options import Asked, report_options
from controller.cli.source_option import source_options
from controller.journal.store.reader import Reader
from controller.office.records.archive import Archive
from controller.office.records.book import JournalBook
from controller.office.records.printing import echo_json, table_title
from controller.office.records.report import report_with
from controller.office.records.report_text import period_title, print_report


@click.command()
@source_options
@report_options
def report(data: Path, **options: Any) -> None:
    """Report play, the jackpot's meters, exceptions and alarms.

    With no period given, it is the gaming day of the latest record.
    """
    asked = Asked(**options)
    with Reader(data) as reader:
        book = JournalBook(reader)
        figures = Archive([book]).figures(*asked.days, whole=asked.whole, language=asked.language)
        title = period_title(table_title(book.table, figures.simulated), figures)
        if asked.by and not asked.as_json:
            asked.save(figures, title)
            asked.echo_rows(figures, title)
            return
        own = report_with(figures, reader)
    asked.save(figures, title)  # only now has all been checked
    if asked.as_json:
        whole = msgspec.to_builtins(own)
        added = msgspec.to_builtins(figures)
        played = [day for day in added["days"] if day.pop("tables")]
        echo_json(whole | added | {"days": played})
    elif asked.as_csv:
        echo_csv(own)
    else:
        print_report(own, figures, title)
