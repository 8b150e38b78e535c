"""`studtable soak`: random play, checked against invariants."""

import json
import shlex
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from controller.cli.options import config_option, json_option, scratch_data_option
from controller.errors import StudtableError
from controller.terminal import plain

if TYPE_CHECKING:
    from controller.settings.model import Settings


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
    if linked:
        if config is not None or data is not None or storage_faults or jobs > 1:
            raise click.UsageError(
                "--linked makes its own tables and faults. "
                "Leave out --config, --data, --storage-faults and --jobs."
            )
        _soak_linked(linked, rounds, seed, as_json)
        return
    if storage_faults and (faults or data):
        raise click.UsageError(
            "--storage-faults destroys the records that it plays on, and has faults of its own. "
            "Leave out --data and --faults."
        )
    if jobs > 1 and data:
        raise click.UsageError("A data folder holds one table. Leave out --data or --jobs.")

    from controller.settings.load import load_settings
    from hw_sim.bench.session import sigterm_as_interrupt
    from hw_sim.soak.jobs import play_all

    house = None if config is None else (config, load_settings(config))  # a pipe reads only once
    soaks = [
        partial(_play, each, rounds, faults, storage_faults, house, data)
        for each in range(seed, seed + jobs)
    ]
    began = time.perf_counter()
    with sigterm_as_interrupt(), _progress(rounds * jobs) as progress:
        played = play_all(soaks, progress)
    _report(played, played[0].seconds if jobs == 1 else time.perf_counter() - began, as_json)


class _Played(NamedTuple):
    """What came of one seed."""

    seed: int
    config: object
    rounds: int
    seconds: float
    reached: dict[str, Counter[str]]
    violation: Mapping[str, object] | None
    told: Sequence[str]
    """The violation in words."""


def _play(
    seed: int,
    rounds: int,
    faults: bool,
    storage_faults: bool,
    house: "tuple[str, Settings] | None",
    data: Path | None,
    progress: Callable[[int], None],
) -> _Played:
    from hw_sim.soak import run
    from hw_sim.soak.games import new_configs, vary_game
    from hw_sim.soak.reproduce import reproduce
    from hw_sim.soak.shift import Plan
    from hw_sim.soak.storage.games import storage_game
    from hw_sim.soak.storage.run import soak_storage

    command = f"studtable soak --rounds {rounds} --seed {seed}" + " --faults" * faults
    command += " --storage-faults" * storage_faults
    named: str | Mapping[str, Any]
    if house is None:
        named, settings = storage_game(seed) if storage_faults else vary_game(seed)
    else:
        config, settings = house
        named = str(Path(config).absolute()) if Path(config).is_file() else config
        command += f" --config {shlex.quote(config)}"
    plan = Plan(settings, seed, faults, () if house or storage_faults else new_configs(seed))
    if storage_faults:
        outcome = soak_storage(plan, rounds, progress)
    else:
        outcome = run.soak(plan, rounds, data, progress)
    played = _Played(seed, named, outcome.rounds, outcome.seconds, vars(outcome.tally), None, ())
    if not (failure := outcome.failure):
        return played
    scenario = None
    if not storage_faults:  # a scenario cannot damage a file
        scenario = str(_save(reproduce(plan, failure, named, command), seed))
        command = f"studtable bench {scenario}"
    violation = {
        "seed": seed,
        "round": failure.checkpoints[-1].index if scenario else outcome.rounds + 1,
        "invariant": failure.violation.invariant,
        "message": str(failure.violation),
        "scenario": scenario,
    }
    told = "Seed {seed}, round {round}, {invariant}: {message}".format_map(violation)
    return played._replace(violation=violation, told=(told, f"Play it again: {command}"))


def _soak_linked(tables: int, rounds: int, seed: int, as_json: bool) -> None:
    from hw_sim.bench.session import sigterm_as_interrupt

    if find_spec("psycopg") is None:
        raise StudtableError("--linked needs psycopg. Install studtable with its `link` extra.")
    from hw_sim.soak.linked import run

    with sigterm_as_interrupt(), _progress(rounds) as progress:
        outcome = run.soak(tables, rounds, seed, progress)
    played = _Played(seed, None, outcome.rounds, outcome.seconds, vars(outcome.tally), None, ())
    if failure := outcome.failure:
        found = {"seed": seed, "invariant": failure.invariant, "message": str(failure)}
        told = "Seed {seed}, {invariant}: {message}".format_map(found)
        played = played._replace(violation=found, told=(*outcome.diary, told))
    _report([played], outcome.seconds, as_json)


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


def _report(played: Sequence[_Played], seconds: float, as_json: bool) -> None:
    for each in played:
        for line in each.told:
            click.echo(plain(line), err=True)
        if as_json and each.violation:
            click.echo(json.dumps({"type": "violation", **each.violation}))
    summary = _summary(played, seconds)
    if len(played) > 1:
        summary["jobs"] = [_summary([each], each.seconds) for each in played]
    click.echo(json.dumps(summary) if as_json else _text(summary))
    if summary["violations"]:
        raise SystemExit(1)


def _summary(played: Sequence[_Played], seconds: float) -> dict[str, Any]:
    first, rounds = played[0], sum(each.rounds for each in played)
    reached = {kind: Counter[str]() for kind in first.reached}
    for each in played:
        for kind, counts in each.reached.items():
            reached[kind].update(counts)
    return {
        "type": "soak",
        "seed": first.seed,
        "config": first.config if all(each.config == first.config for each in played) else None,
        "rounds": rounds,
        "faults": reached["faults"].total(),
        "violations": sum(each.violation is not None for each in played),
        "rounds_per_second": round(rounds / seconds, 1),
        "reached": {kind: dict(sorted(counts.items())) for kind, counts in reached.items()},
    }


def _text(summary: Mapping[str, Any]) -> str:
    import textwrap

    lines = [
        textwrap.fill(
            ", ".join(f"{name}={count}" for name, count in counts.items()) or "none",
            width=100,
            initial_indent=f"{kind.capitalize():14}",
            subsequent_indent=" " * 14,
        ).replace("=", " ")
        for kind, counts in summary["reached"].items()
    ]
    seeds = summary.get("jobs", [summary])
    lines += [f"Seed {each['seed']}: {_verdict(each)}" for each in seeds]
    if len(seeds) > 1:
        lines.append(f"In all: {_verdict(summary)}")
    return "\n".join(lines)


def _verdict(summary: Mapping[str, Any]) -> str:
    def counted(noun: str) -> str:
        count = summary[f"{noun}s"]
        return f"{count} {noun}{'s' * (count != 1)}"

    violations = counted("violation") if summary["violations"] else "no violation"
    return (
        f"{counted('round')}, {counted('fault')}, {violations}, "
        f"{summary['rounds_per_second']:.0f} rounds a second"
    )
