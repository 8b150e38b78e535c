"""`studtable verify`: check that the records are whole, and that they add up."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from controller.cli.options import json_option
from controller.cli.record_options import source_option
from controller.errors import StudtableError
from controller.journal.audit.books import Fault
from controller.journal.audit.verify import MOST_FAULTS, Verdict, verify_folder
from controller.journal.copies.compare import copy_faults
from controller.journal.copies.mirror import Mirror, named_by
from controller.journal.copies.place import Place
from controller.journal.store.chain import Head
from controller.journal.store.folder import JOURNAL
from controller.journal.store.reader import Reader
from controller.office.records.printing import echo_json
from controller.terminal import plain


def _read_head(_context: click.Context, _option: click.Parameter, text: str | None) -> Head | None:
    if text is None:
        return None
    match = re.fullmatch(r"([0-9]{1,18}):([0-9a-fA-F]{64})", "".join(text.split()))
    if match is None:
        raise click.BadParameter("copy it whole from a report: a number, a colon and 64 hex digits")
    return Head(int(match[1]), bytes.fromhex(match[2]))


@click.command()
@source_option
@click.option(
    "--config", metavar="FILE|PROFILE", help="Also compare with this config's mirror and server."
)
@click.option(
    "--head",
    metavar="NUMBER:HASH",
    callback=_read_head,
    help="A head from an earlier report or slip, which must still be in the chain.",
)
@json_option
def verify(data: Path, config: str | None, head: Head | None, as_json: bool) -> None:
    """Check the chain of records and the ledger, and settle every round again.

    It also compares them with the mirror that the folder names.
    Exits 1, naming the record and its round, if anything is wrong.
    """
    verdict = verify_folder(data, head)
    folder = data.parent if data.name == JOURNAL else data
    if verdict.ok and folder.is_dir() and (faults := _copy_faults(folder, config)):
        verdict = Verdict(False, faults)
    if as_json:
        echo_json(verdict)
    elif verdict.ok:
        _print_pass(verdict, head)
    else:
        _print_faults(verdict)
    raise click.exceptions.Exit(0 if verdict.ok else 1)


def _copy_faults(folder: Path, config: str | None) -> tuple[Fault, ...]:
    found: list[Place] = []
    configured = None
    if config:
        from controller.copying import places
        from controller.settings.load import load_settings

        with _not_compared():
            settings = load_settings(config)
            found, configured = places(settings, folder), settings.records.mirror
    if (named := named_by(folder)) and str(named) != configured:
        with Reader(folder) as reader:
            found.append(Mirror(named, reader.table.id if reader.table else None, folder))
    faults: list[Fault] = []
    for place in found:
        with _not_compared():
            faults.extend(copy_faults(folder, place))
    return tuple(faults)


@contextmanager
def _not_compared() -> Iterator[None]:
    try:
        yield
    except StudtableError as error:
        click.echo(plain(f"Warning: a copy could not be checked. {error}"), err=True)


def _print_pass(verdict: Verdict, head: Head | None) -> None:
    if not verdict.records:
        click.echo("OK: there are no records yet.")
        return
    click.echo("OK: the chain is whole, the ledger balances, and every round settles as recorded.")
    click.echo(f"Records: {verdict.records}. Rounds: {verdict.rounds}.")
    for loss in verdict.losses:
        click.echo(f"LOSS {plain(str(loss))}.")
    if head is not None:
        click.echo(f"The history up to record {head.seq} is the one whose head you gave.")
    click.echo(f"Chain head {verdict.head}")


def _print_faults(verdict: Verdict) -> None:
    for fault in verdict.faults:
        click.echo(f"FAILED {plain(str(fault))}")
    if len(verdict.faults) >= MOST_FAULTS:
        click.echo(f"Stopped after the first {MOST_FAULTS} faults.")
    click.echo(
        f"The records cannot be trusted. First fault: {plain(str(verdict.faults[0]))}.\n"
        "Keep this folder as it is, and `studtable restore` into another to compare them.",
        err=True,
    )
