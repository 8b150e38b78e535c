"""`studtable soak`: random play, checked against invariants."""

import json
import time
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import click

from controller.cli.options import config_option, json_option, scratch_data_option
from controller.errors import StudtableError
from controller.progress import progress
from controller.terminal import plain


@click.command()
@click.option("--rounds", type=click.IntRange(1), default=1000, show_default=True, help="How many.")
@click.option(
    "--seed", type=int, default=1, show_default=True, help="The same seed plays the same."
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    default=1,
    metavar="N",
    help="Play N seeds at once, from --seed up, each for --rounds in a process of its own.",
)
@click.option("--faults", is_flag=True, help="Add hardware faults and power cuts.")
@click.option("--storage-faults", is_flag=True, help="Add --faults, a mirror, and damage to files.")
@click.option(
    "--linked",
    type=click.IntRange(1, 20),
    metavar="TABLES",
    help="Add --faults, and play this many tables on a scratch PostgreSQL server that fails.",
)
@config_option
@scratch_data_option
@json_option
def soak(
    rounds: int,
    seed: int,
    jobs: int,
    faults: bool,
    storage_faults: bool,
    linked: int | None,
    config: str | None,
    data: Path | None,
    as_json: bool,
) -> None:
    """Play at random on simulated hardware, and check every payout, record and display.

    Without --config, the seed also picks the house rules, the shoe and the language, and the
    rules change from time to time.
    """
    if linked and (config is not None or data is not None or storage_faults or jobs > 1):
        raise click.UsageError(
            "--linked makes its own tables and faults. "
            "Leave out --config, --data, --storage-faults and --jobs."
        )
    if linked and find_spec("psycopg") is None:
        raise StudtableError("--linked needs psycopg. Install studtable with its `link` extra.")
    if storage_faults and data:
        raise click.UsageError(
            "--storage-faults destroys the records that it plays on. Leave out --data."
        )
    if jobs > 1 and data:
        raise click.UsageError("A data folder holds one table. Leave out --data or --jobs.")

    from controller.settings.load import load_settings
    from hw_sim.bench.session import sigterm_as_interrupt
    from hw_sim.soak import seed_report
    from hw_sim.soak.jobs import play_all

    house = None if config is None else (config, load_settings(config))
    options = seed_report.SoakOptions(rounds, faults, storage_faults, linked or 0, house, data)
    soaks = [partial(seed_report.play_seed, options, each) for each in range(seed, seed + jobs)]
    began = time.perf_counter()
    with sigterm_as_interrupt(), progress("Soaking", rounds * jobs) as show:
        reports = play_all(soaks, show)
    summary = seed_report.summarise(reports, time.perf_counter() - began)
    for report in reports:
        for line in report.told:
            click.echo(plain(line), err=True)
        if as_json and report.violation:
            click.echo(json.dumps({"type": "violation", **report.violation}))
    click.echo(json.dumps(summary) if as_json else seed_report.summary_text(summary))
    if summary["violations"]:
        raise SystemExit(1)
