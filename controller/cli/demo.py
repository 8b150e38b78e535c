"""`studtable demo`: a simulated table, in the browser or the terminal."""

from contextlib import suppress
from pathlib import Path

import click

from controller.cli.options import config_option, scratch_data_option, shoe_option
from controller.settings.load import load_settings


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="Serve the table on this port.  [default: web.port, or any that is free]",
)
@click.option(
    "--rounds", type=click.IntRange(min=1), help="Play this many rounds in the terminal, and exit."
)
@click.option("--seed", type=int, help="With --rounds, deal the same cards every time.")
@shoe_option
@config_option
@scratch_data_option
def demo(
    port: int | None,
    rounds: int | None,
    seed: int | None,
    shoe: str | None,
    config: str | None,
    data: Path | None,
) -> None:
    """Run a simulated table, in the browser or with --rounds in the terminal."""
    from hw_sim.bench.session import data_folder, sigterm_as_interrupt
    from hw_sim.demo import play_in_terminal, serve

    if rounds is not None and port is not None:
        raise click.UsageError(
            "--rounds plays in the terminal and --port in the browser: pick one."
        )
    if rounds is None and seed is not None:
        raise click.UsageError("--seed fixes the cards of a terminal demo: add --rounds N.")
    if rounds is not None and shoe:
        raise click.UsageError("--shoe deals on the table in the browser: leave out --rounds.")
    settings = load_settings(config)
    with sigterm_as_interrupt(), data_folder(data) as folder:
        if rounds is not None:
            play_in_terminal(settings, folder, rounds, seed, scratch=data is None)
            return
        with suppress(KeyboardInterrupt):
            serve(settings, folder, port, shoe, scratch=data is None)
