"""`studtable shoe-sim`."""

import secrets
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Final

import click
from msgspec.structs import replace

from controller.cli.options import config_option
from controller.errors import StudtableError
from controller.names import MAX_SEATS
from controller.settings.load import load_settings
from controller.settings.protocols import find_protocol

_HOUR_MS: Final = 3_600_000


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--port", metavar="DEVICE", required=True, help="The serial port to send on.")
@config_option
@click.option("--rounds", type=click.IntRange(1), help="Random deals to send.  [default: 1]")
@click.option("--seed", type=int, help="Repeat an earlier run's random deals.")
@click.option(
    "--players",
    type=click.IntRange(1, MAX_SEATS),
    help="Seats with an ante in a random deal.  [default: all]",
)
@click.option(
    "--gap",
    metavar="MS",
    type=click.IntRange(0, _HOUR_MS),
    help="Time between cards.  [default: the least that the protocol allows]",
)
@click.option(
    "--pause",
    metavar="MS",
    type=click.IntRange(0, _HOUR_MS),
    help="Time before each deal. Without it, at a terminal, each waits for Enter.",
)
def shoe_sim(
    file: Path | None,
    port: str,
    config: str | None,
    rounds: int | None,
    seed: int | None,
    players: int | None,
    gap: int | None,
    pause: int | None,
) -> None:
    """Be the shoe on a real serial port, for a controller on the bench.

    Sends the cards of the scenario FILE, or random deals, in the configured protocol.
    """
    from hw_sim.scenario import load_scenario
    from hw_sim.scenario.model import Wait
    from hw_sim.shoe_script import Cue, random_cues, scenario_cues, send

    cues: Iterable[Cue]
    if file is None:
        settings = load_settings(config)
        seed = secrets.randbelow(1_000_000) if seed is None else seed
        click.echo(f"Dealing with --seed {seed}")
        players = players or len(settings.wiring.seats)
        cues = random_cues(players, settings.game.rules, rounds or 1, seed)
    elif (rounds, seed, players) != (None, None, None):
        raise click.UsageError("--rounds, --seed and --players are for random deals, not FILE.")
    else:
        scenario = load_scenario(file, config)
        settings = scenario.settings
        cues = list(scenario_cues(scenario.steps, settings.game.rules))
        if all(isinstance(cue, Wait) for cue in cues):
            raise StudtableError("That scenario draws no cards. Give it a round or a draw step.")
    find_protocol(settings.shoe.protocol)
    send(cues, replace(settings.shoe, port=port), gap, lambda what: _announce(what, pause))


def _announce(what: str, pause_ms: int | None) -> None:
    """Give the person at the bench time to place chips and press DEAL."""
    if pause_ms is None and sys.stdin.isatty():
        click.prompt("Press Enter to draw", default="", show_default=False, prompt_suffix=" ")
    else:
        time.sleep((pause_ms or 0) / 1000)
    click.echo(f"Sending {what}")
