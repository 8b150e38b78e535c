"""`studtable backup`: a checked copy of the records."""

from pathlib import Path

import click

from controller.cli.record_options import source_option
from controller.errors import StudtableError
from controller.journal.backup import back_up, prune
from controller.journal.store.reader import Reader
from controller.terminal import plain


@click.command()
@click.argument("dest")
@source_option
@click.option(
    "--keep",
    type=click.IntRange(min=1),
    metavar="N",
    help="Then delete all but this table's N fullest dated backups in the folder DEST.",
)
def backup(dest: str, data: Path, keep: int | None) -> None:
    """Copy the records, up to the last finished round, while the table runs or not.

    DEST is a new file, or an existing folder that gets a dated one. `studtable restore` takes
    such a file.
    """
    destination = Path(dest)
    if (keep or dest.endswith("/")) and not destination.is_dir():
        raise StudtableError(f"There is no folder {dest}. Create it, or mount its disk.")
    with Reader(data) as reader:
        written = back_up(reader, destination)
        click.echo(plain(f"Wrote {written}"))
        click.echo(f"Records: {reader.head.seq}. Rounds: {reader.last_round()}.")
        click.echo(f"Chain head {reader.head}")
        deleted, strangers = prune(reader, written, keep) if keep else ([], [])
    for path in deleted:
        click.echo(plain(f"Deleted {path}"))
    for path in strangers:
        warning = f"Warning: kept {path}, which is unreadable or has records not in the journal."
        click.echo(plain(warning), err=True)
