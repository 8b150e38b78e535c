"""`studtable link`: set up and inspect the jackpot that tables share."""

from pathlib import Path

import click
from msgspec import json

from controller.cli.link_report import report
from controller.cli.options import config_option, json_option
from controller.money import whole_cents
from controller.names import MAIN
from controller.office.pool.admin import (
    Password,
    add_reader,
    add_table,
    adopt_terms,
    close_dropped_level,
    index_copies,
    init_pool,
    release_table,
)
from controller.office.pool.repair import AwaitedError, halt_pool, repair_pool
from controller.office.pool.status import read_status
from controller.office.pool.status_text import level_to_close, on_meter, print_repair, print_status
from controller.progress import progress
from controller.settings.load import load_settings
from controller.terminal import plain

_reason_option = click.option("--reason", required=True, help="Why, for the pool's records.")
_password_file_option = click.option(
    "--password-file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The role takes the password in this file. If there is no such file, a new role's "
    "password is written to it, and a role in use keeps its own.",
)


@click.group()
def link() -> None:
    """Set up and inspect a jackpot shared by several tables."""


link.add_command(report)


@link.command()
@config_option
@click.option("--simulated", is_flag=True, help="Make a pool for simulated tables only.")
def init(config: str | None, simulated: bool) -> None:
    """Create the pool from the config, or upgrade its schema, grants and index.

    It is safe to repeat, and never moves an existing meter.
    """
    settings = load_settings(config)
    kind, game = "simulated" if simulated else "live", settings.game
    with progress("Preparing the pool"):
        is_new = init_pool(settings, simulated=simulated)
    if is_new:
        click.echo(f"Opened a {kind} pool in {game.currency.code}.")
        for name, meter in game.jackpot.meters.items():
            click.echo(f"The {name} meter opens at {game.currency.text(meter.seed)}.")
    else:
        click.echo(f"The {kind} pool is already open and up to date. Its meter has not moved.")
    for failure in index_copies(settings):
        click.echo(plain(f"Warning: {failure}"), err=True)


@link.command("add-table")
@click.argument("role")
@config_option
@_password_file_option
def add(role: str, config: str | None, password_file: Path | None) -> None:
    """Make a ROLE for one table, with the least that it needs.

    Without --password-file, give the grants to a role that exists. It is safe to repeat.
    """
    password = add_table(load_settings(config), role, password_file)
    _print_role("A table", role, password, password_file)


@link.command("add-reader")
@click.argument("role")
@config_option
@_password_file_option
def add_reading(role: str, config: str | None, password_file: Path | None) -> None:
    """Make a ROLE for the floor, which reads every table's records and writes nothing.

    Without --password-file, give the grants to a role that exists. It is safe to repeat.
    """
    password = add_reader(load_settings(config), role, password_file)
    _print_role("The floor", role, password, password_file)


def _print_role(user: str, role: str, password: Password, file: Path | None) -> None:
    click.echo(f"{user} can now connect as {plain(role)}.")
    if password == "made":
        click.echo(plain(f"Its password is in {file}. Move that to its link.password_file."))
    elif password == "set":
        click.echo(plain(f"Its password is the one in {file}."))
    elif file:
        click.echo(
            plain(f"It keeps its password. To change that, write one to {file} and run this again.")
        )


@link.command()
@config_option
@json_option
@click.option(
    "--audit", is_flag=True, help="Also check all history and the tables' records. It can be slow."
)
def status(config: str | None, as_json: bool, audit: bool) -> None:
    """Show the pool and its tables. Exits 1 if they do not reconcile."""
    with progress("Auditing the pool", is_long=audit):
        found = read_status(load_settings(config), audit=audit)
    if as_json:
        click.echo(json.encode(found))
    else:
        print_status(found)
    if not found.reconciled:
        raise SystemExit(1)


@link.command()
@config_option
@_reason_option
def adopt(config: str | None, reason: str) -> None:
    """Change the pool's jackpot settings to the config's.

    No meter moves, and a new level opens at its seed. Each table then takes no jackpot bets until
    its config matches.
    """
    changes, dropped = adopt_terms(load_settings(config), reason)
    for key, old, new in changes:
        click.echo(f"{key}: was {old}, now {new}")
    click.echo(
        "Restart each table with these settings."
        if changes
        else "The pool already has these settings."
    )
    for name in dropped:
        click.echo(level_to_close(name))


@link.command("close-level")
@click.argument("level")
@click.option("--into", default=MAIN, show_default=True, help="The meter that takes its money.")
@config_option
@_reason_option
def close_level(level: str, into: str, config: str | None, reason: str) -> None:
    """Move the players' money on a LEVEL that `adopt` has dropped to another meter.

    Its seed goes back to the house.
    """
    done = close_dropped_level(load_settings(config), level, into, reason)
    moved, returned = (
        done.currency.text(whole_cents(each)) for each in (done.moved, done.returned)
    )
    click.echo(f"Closed {level}: {moved} moved to {into}, and {returned} is the house's.")


@link.command()
@click.argument("table")
@config_option
@_reason_option
def release(table: str, config: str | None, reason: str) -> None:
    """Free the id of a stopped TABLE, to replace, rename or retire it.

    Its contributions and prizes stay in the pool.
    """
    settings = load_settings(config)
    before = read_status(settings)
    release_table(settings, table, reason)
    click.echo(f"Released {plain(table)}. The next data folder to connect with this id gets it.")
    for prize in (prize for each in before.tables if each.table == table for prize in each.pending):
        click.echo(
            f"Nobody had ruled on {prize.amount} for round {prize.round}, seat {prize.seat}"
            f"{on_meter(prize.level)}. If it came from the meter and is not paid, a supervisor "
            "should adjust the meter."
        )


@link.command()
@config_option
def halt(config: str | None) -> None:
    """Halt jackpot play until the pool has heard from every table.

    Run it after going back to a snapshot of the server's disk, which looks like a restart. The
    pool notices every other kind of restore by itself.
    """
    halt_pool(load_settings(config))
    click.echo("Jackpot play is halted. `studtable link status` says what the pool is waiting for.")


@link.command()
@config_option
@_reason_option
@click.option("--waive", multiple=True, metavar="TABLE", help="Go on without this table's records.")
def repair(config: str | None, reason: str, waive: tuple[str, ...]) -> None:
    """Put back the postings that the server has lost, and resume jackpot play.

    It is safe to repeat or interrupt. Exits 1 while a table has yet to resend its records.
    """
    try:
        with progress("Repairing the pool"):
            done = repair_pool(load_settings(config), reason, waive)
    except AwaitedError as awaited:
        click.echo(str(awaited), err=True)
        raise SystemExit(1) from None
    if done is None:
        click.echo(
            "The pool is not halted, and lacks nothing in its copies of the tables' records."
        )
    else:
        print_repair(done)
