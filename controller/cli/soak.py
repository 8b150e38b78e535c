"""`studtable soak`: random play, checked against invariants."""

import json
import shlex
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from controller.cli.options import config_option, json_option, scratch_data_option
from controller.cli.terminal import plain
from controller.errors import StudtableError

if TYPE_CHECKING:
    from hw_sim.soak.linked.run import Outcome as LinkedOutcome
    from hw_sim.soak.run import Outcome


@click.command()
@click.option("--rounds", type=click.IntRange(1), default=1000, show_default=True, help="How many.")
@click.option(
    "--seed", type=int, default=1, show_default=True, help="The same seed plays the same."
)
@click.option("--faults", is_flag=True, help="Add hardware faults and power cuts.")
@click.option(
    "--storage-faults", is_flag=True, help="Damage the records' files instead, with a mirror."
)
@click.option(
    "--linked",
    type=click.IntRange(1, 20),
    metavar="TABLES",
    help="Play this many tables on one pool, on a scratch PostgreSQL server that fails.",
)
@config_option
@scratch_data_option
@json_option
def soak(
    rounds: int,
    seed: int,
    faults: bool,
    storage_faults: bool,
    linked: int | None,
    config: str | None,
    data: Path | None,
    as_json: bool,
) -> None:
    """Play at random on simulated hardware, and check every payout, record and display.

    Without --config, the seed also picks the house rules, the shoe and the language.
    """
    if linked:
        if config is not None or data is not None or storage_faults:
            raise click.UsageError(
                "--linked makes its own tables and faults. "
                "Leave out --config, --data and --storage-faults."
            )
        _soak_linked(linked, rounds, seed, as_json)
        return

    from controller.settings.load import load_settings
    from hw_sim.bench.session import sigterm_as_interrupt
    from hw_sim.soak import run
    from hw_sim.soak.games import vary_game
    from hw_sim.soak.reproduce import reproduce
    from hw_sim.soak.shift import Plan
    from hw_sim.soak.storage.run import soak_storage

    if storage_faults and (faults or data):
        raise click.UsageError(
            "--storage-faults destroys the records that it plays on, and has faults of its own. "
            "Leave out --data and --faults."
        )
    command = f"studtable soak --rounds {rounds} --seed {seed}" + " --faults" * faults
    command += " --storage-faults" * storage_faults
    named: str | Mapping[str, Any]
    if config is None:
        named, settings = vary_game(seed, options=not storage_faults)
    else:
        settings = load_settings(config)
        named = str(Path(config).absolute()) if Path(config).is_file() else config
        command += f" --config {shlex.quote(config)}"
    plan = Plan(settings, seed, faults)
    with sigterm_as_interrupt():
        with _progress(rounds) as progress:
            if storage_faults:
                outcome = soak_storage(plan, rounds, progress)
            else:
                outcome = run.soak(plan, rounds, data, progress)
        if failure := outcome.failure:
            scenario = None
            if not storage_faults:  # a scenario cannot damage a file
                scenario = str(_save(reproduce(plan, failure, named, command), seed))
                command = f"studtable bench {scenario}"
            violation = {
                "type": "violation",
                "seed": seed,
                "round": failure.checkpoints[-1].index if scenario else outcome.rounds + 1,
                "invariant": failure.violation.invariant,
                "message": str(failure.violation),
                "scenario": scenario,
            }
            told = "Seed {seed}, round {round}, {invariant}: {message}".format_map(violation)
            click.echo(plain(told), err=True)
            click.echo(plain(f"Play it again: {command}"), err=True)
            if as_json:
                click.echo(json.dumps(violation))
    click.echo(json.dumps(_json(outcome, seed, named)) if as_json else _text(outcome, seed))
    if outcome.failure:
        raise SystemExit(1)


def _soak_linked(tables: int, rounds: int, seed: int, as_json: bool) -> None:
    from hw_sim.bench.session import sigterm_as_interrupt

    if find_spec("psycopg") is None:
        raise StudtableError("--linked needs psycopg. Install studtable with its `link` extra.")
    from hw_sim.soak.linked import run

    with sigterm_as_interrupt(), _progress(rounds) as progress:
        outcome = run.soak(tables, rounds, seed, progress)
    if failure := outcome.failure:
        click.echo("\n".join(map(plain, outcome.diary)), err=True)
        found = {"seed": seed, "invariant": failure.invariant, "message": str(failure)}
        click.echo(plain("Seed {seed}, {invariant}: {message}".format_map(found)), err=True)
        if as_json:
            click.echo(json.dumps({"type": "violation"} | found))
    click.echo(json.dumps(_json(outcome, seed, None)) if as_json else _text(outcome, seed))
    if failure:
        raise SystemExit(1)


@contextmanager
def _progress(rounds: int) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    shown = sys.stderr.isatty()
    with Progress(*columns, console=Console(stderr=True), transient=True, disable=not shown) as bar:
        task = bar.add_task("Soaking", total=rounds)
        yield lambda played: bar.update(task, completed=played)


def _save(scenario: str, seed: int) -> Path:
    """Write a new file in the working folder, or if that cannot be done, a temporary one."""
    path = Path(f"soak-seed-{seed}.yaml")
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(scenario)
    except OSError:
        path = Path(tempfile.mkdtemp(prefix="studtable-"), path)
        path.write_text(scenario, encoding="utf-8")
    return path


def _reached(outcome: "Outcome | LinkedOutcome") -> dict[str, dict[str, int]]:
    return {kind: dict(sorted(counts.items())) for kind, counts in vars(outcome.tally).items()}


def _json(outcome: "Outcome | LinkedOutcome", seed: int, config: object) -> dict[str, object]:
    return {
        "type": "soak",
        "seed": seed,
        "config": config,
        "rounds": outcome.rounds,
        "faults": outcome.tally.faults.total(),
        "violations": int(outcome.failure is not None),
        "rounds_per_second": round(outcome.rounds / outcome.seconds, 1),
        "reached": _reached(outcome),
    }


def _text(outcome: "Outcome | LinkedOutcome", seed: int) -> str:
    import textwrap

    lines = [
        textwrap.fill(
            ", ".join(f"{name}={count}" for name, count in counts.items()) or "none",
            width=100,
            initial_indent=f"{kind.capitalize():14}",
            subsequent_indent=" " * 14,
        ).replace("=", " ")
        for kind, counts in _reached(outcome).items()
    ]
    verdict = "1 violation" if outcome.failure else "no violation"
    speed = outcome.rounds / outcome.seconds
    lines.append(
        f"Seed {seed}: {outcome.rounds} rounds, {outcome.tally.faults.total()} faults, "
        f"{verdict}, {speed:.0f} rounds a second"
    )
    return "\n".join(lines)
