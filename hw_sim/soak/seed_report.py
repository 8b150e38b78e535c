"""Playing one seed, and reporting what came of one seed or several."""

import shlex
import tempfile
import textwrap
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from controller.settings.model import Settings
from hw_sim.soak.house_configs import House, new_configs, vary_game
from hw_sim.soak.jobs import Progress
from hw_sim.soak.plan import Plan
from hw_sim.soak.reproduce import reproduce
from hw_sim.soak.run import soak


@dataclass(frozen=True)
class SoakOptions:
    rounds: int
    faults: bool
    storage_faults: bool
    linked: int
    config: tuple[str, Settings] | None
    """As it was named, and as it was read, since a pipe can be read only once."""
    data: Path | None

    def command(self, seed: int) -> str:
        words = ["studtable", "soak", "--rounds", str(self.rounds), "--seed", str(seed)]
        if self.faults:
            words.append("--faults")
        if self.storage_faults:
            words.append("--storage-faults")
        if self.linked:
            words += "--linked", str(self.linked)
        if self.config:
            words += "--config", self.config[0]
        return shlex.join(words)


class SeedReport(NamedTuple):
    seed: int
    config: object
    rounds: int
    seconds: float
    reached: dict[str, Counter[str]]
    violation: Mapping[str, object] | None = None
    told: Sequence[str] = ()
    """The violation in words."""


def play_seed(options: SoakOptions, seed: int, progress: Progress) -> SeedReport:
    config, plan = _plan(options, seed)
    run = soak(plan, options.rounds, options.data, progress)
    report = SeedReport(seed, config, run.rounds, run.seconds, vars(run.tally))
    if run.violation is None:
        return report
    command, scenario = options.command(seed), None
    if run.checkpoints:
        scenario = str(_save(reproduce(run, run.violation, config, command), seed))
        command = f"studtable bench {scenario}"
    violation = {
        "seed": seed,
        "round": run.checkpoints[-1].index if run.checkpoints else run.rounds + 1,
        "invariant": run.violation.invariant,
        "message": str(run.violation),
        "scenario": scenario,
    }
    told = "Seed {seed}, round {round}, {invariant}: {message}".format_map(violation)
    lines = (*run.diary, told, f"Play it again: {command}")
    return report._replace(violation=violation, told=lines)


def summarise(reports: Sequence[SeedReport], seconds: float) -> dict[str, Any]:
    """`seconds` is how long several seeds took together."""
    if len(reports) == 1:
        return _totals(reports, reports[0].seconds)
    return _totals(reports, seconds) | {"jobs": [_totals([one], one.seconds) for one in reports]}


def summary_text(summary: Mapping[str, Any]) -> str:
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


def _plan(options: SoakOptions, seed: int) -> tuple[str | Mapping[str, Any], Plan]:
    """Gives the config too, as a scenario would name it."""
    config: str | Mapping[str, Any]
    if options.config:
        (name, settings), changes = options.config, tuple[House, ...]()
        config = str(Path(name).absolute()) if Path(name).is_file() else name
    else:
        config, settings = vary_game(seed)
        changes = new_configs(seed, same_jackpot=bool(options.linked))
    faults = options.faults or options.storage_faults or bool(options.linked)
    return config, Plan(settings, seed, faults, changes, options.storage_faults, options.linked)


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


def _totals(reports: Sequence[SeedReport], seconds: float) -> dict[str, Any]:
    first, rounds = reports[0], sum(each.rounds for each in reports)
    reached = {kind: Counter[str]() for kind in first.reached}
    for each in reports:
        for kind, counts in each.reached.items():
            reached[kind].update(counts)
    return {
        "type": "soak",
        "seed": first.seed,
        "config": first.config if all(each.config == first.config for each in reports) else None,
        "rounds": rounds,
        "faults": reached["faults"].total(),
        "violations": sum(each.violation is not None for each in reports),
        "rounds_per_second": round(rounds / seconds, 1),
        "reached": {kind: dict(sorted(counts.items())) for kind, counts in reached.items()},
    }


def _verdict(summary: Mapping[str, Any]) -> str:
    def counted(noun: str) -> str:
        count = summary[f"{noun}s"]
        return f"1 {noun}" if count == 1 else f"{count} {noun}s"

    violations = counted("violation") if summary["violations"] else "no violation"
    return (
        f"{counted('round')}, {counted('fault')}, {violations}, "
        f"{summary['rounds_per_second']:.0f} rounds a second"
    )
