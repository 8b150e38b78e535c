"""Playing scenarios in turn, and telling the terminal how each went."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from controller.journal.days import Calendar
from controller.journal.round_json import round_json
from controller.settings.model import Settings
from controller.table.records import RoundPlayed
from controller.terminal import console, plain
from hw_sim.bench.junit import write_junit
from hw_sim.bench.play import ScenarioResult, play
from hw_sim.bench.session import sigterm_as_interrupt
from hw_sim.scenario.model import Scenario


class _JsonLines:
    def round_ended(self, played: RoundPlayed, settings: Settings) -> None:
        click.echo(json.dumps(round_json(played, settings.game.currency, Calendar(settings.table))))

    def looked(self, label: str, look: dict[str, Any]) -> None:
        fields = ("state", "alarms", "meter_display", "lcd", "seat_lamps")
        click.echo(
            json.dumps({"type": "look", "label": label} | {key: look[key] for key in fields})
        )

    def screens_opened(self, url: str) -> None:
        click.echo(f"The table is at {url}", err=True)

    def cards_wanted(self, cards: str) -> None:
        click.echo(f"Draw {cards}", err=True)

    def tell(self, text: str, style: str) -> None:
        pass  # standard output is for the JSON alone


class _Terminal:
    def __init__(self) -> None:
        self._console = console()

    def round_ended(self, played: RoundPlayed, settings: Settings) -> None:
        from controller.office.records.round_text import round_text  # JSON has no need of it

        self._console.print(round_text(played, settings.game), soft_wrap=True)

    def looked(self, label: str, look: dict[str, Any]) -> None:
        lit = [f"{seat} {how}" for seat, how in look["seat_lamps"].items() if how != "off"]
        notes = (
            f"state: {look['state']}",
            f"alarms: {', '.join(look['alarms']) or 'none'}",
            f"meter: {look['meter_display']}",
            f"seat lamps: {', '.join(lit) or 'all off'}",
        )
        self.tell(f"Look: {plain(label)}", "bold")
        rows = zip(look["lcd"], notes, strict=True)
        self.tell("".join(f"  |{shown}|  {note}\n" for shown, note in rows), "")

    def screens_opened(self, url: str) -> None:
        self.tell(f"The table is at {url}", "")

    def cards_wanted(self, cards: str) -> None:
        self.tell(f"Draw {cards}", "bold")

    def tell(self, text: str, style: str) -> None:
        self._console.print(text, style=style, soft_wrap=True)


def play_all(
    scenarios: Iterable[Scenario], *, as_json: bool, junit: Path | None, **options: Any
) -> bool:
    """Whether they all passed. The options are those of `play`."""
    results: list[ScenarioResult] = []
    if junit:
        write_junit(junit, results)  # a path that cannot be written fails now, not at the end

    observer = _JsonLines() if as_json else _Terminal()
    with sigterm_as_interrupt():
        for scenario in scenarios:
            result = play(scenario, observer, **options)
            results.append(result)
            verdict, style = ("FAIL", "bold red") if result.failure else ("PASS", "green")
            observer.tell(f"{verdict} {plain(str(result.path))}\n", style)
            if result.failure:
                lines = [result.failure.timeline, *map(plain, result.failure.messages), ""]
                click.echo("\n".join(lines), err=True)
            if junit:
                write_junit(junit, results)

    failed = sum(result.failure is not None for result in results)
    observer.tell(f"{len(results) - failed} passed, {failed} failed", "bold")
    return not failed
