"""`studtable bench`: play scenarios on simulated hardware."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

import click

from controller.cli.options import config_option, json_option, scratch_data_option, shoe_option
from controller.terminal import console, plain

if TYPE_CHECKING:
    from controller.settings.model import Settings
    from controller.table.records import RoundPlayed
    from hw_sim.bench.play import ScenarioResult
    from hw_sim.scenario.model import Scenario

SIMULATED_SHOE: Final = "simulated"


class _JsonLines:
    def round_ended(self, played: "RoundPlayed", settings: "Settings") -> None:
        from controller.journal.days import Calendar
        from controller.journal.round_json import round_json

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

    def round_ended(self, played: "RoundPlayed", settings: "Settings") -> None:
        from controller.office.records.round_text import round_text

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


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@config_option
@scratch_data_option
@json_option
@click.option(
    "--junit",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write the results to this file as JUnit XML.",
)
@click.option("--realtime", is_flag=True, help="Play in real time, with the shoe on a pty.")
@click.option(
    "--port", type=click.IntRange(0, 65535), help="With --realtime, serve the screens on this port."
)
@shoe_option
def bench(
    files: tuple[Path, ...],
    config: str | None,
    data: Path | None,
    as_json: bool,
    junit: Path | None,
    realtime: bool,
    port: int | None,
    shoe: str | None,
) -> None:
    """Play scenarios, or folders of them, on simulated hardware."""
    from hw_sim.bench.files import load_all
    from hw_sim.bench.junit import write_junit
    from hw_sim.bench.play import play
    from hw_sim.bench.session import sigterm_as_interrupt

    if port is not None and not realtime:
        raise click.UsageError("--port shows a table in real time: add --realtime.")
    if shoe and not realtime:
        raise click.UsageError("--shoe reads cards in real time: add --realtime.")
    if junit and junit.suffix.lower() in (".yaml", ".yml"):
        raise click.UsageError("--junit names the report to write, such as results.xml.")
    scenarios = load_all(files, config)
    reader = _real_reader(shoe, scenarios) if realtime else None
    results: list[ScenarioResult] = []
    if junit:
        write_junit(junit, results)  # a path that cannot be written fails now, not at the end

    observer = _JsonLines() if as_json else _Terminal()
    with sigterm_as_interrupt():
        for scenario in scenarios:
            result = play(scenario, observer, data=data, realtime=realtime, port=port, shoe=reader)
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
    if failed:
        raise SystemExit(1)


def _real_reader(shoe: str | None, scenarios: "Iterable[Scenario]") -> str | None:
    """A config's own port is neither opened unasked nor passed over in silence."""
    from controller.settings.shoe import SHOE_NAME

    for named in (scenario.settings.shoe for scenario in scenarios):
        if not shoe and named.fitted and named.port != SHOE_NAME:
            raise click.UsageError(
                f"The config names a reader. Add --shoe {plain(named.port)} to take the cards "
                f"from it, or --shoe {SIMULATED_SHOE} to leave it alone."
            )
    return None if shoe == SIMULATED_SHOE else shoe
