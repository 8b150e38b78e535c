"""`studtable bench`: play scenarios on simulated hardware."""

from pathlib import Path
from typing import Final

import click

from controller.cli.options import config_option, json_option, scratch_data_option, shoe_option
from controller.settings.shoe import SHOE_NAME
from controller.terminal import plain

SIMULATED_SHOE: Final = "simulated"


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
    from hw_sim.bench.run import play_all

    if port is not None and not realtime:
        raise click.UsageError("--port shows a table in real time: add --realtime.")
    if shoe and not realtime:
        raise click.UsageError("--shoe reads cards in real time: add --realtime.")
    if junit and junit.suffix.lower() in (".yaml", ".yml"):
        raise click.UsageError("--junit names the report to write, such as results.xml.")
    scenarios = load_all(files, config)
    for named in (scenario.settings.shoe for scenario in scenarios):
        # A config's own port is neither opened unasked nor passed over in silence.
        if realtime and not shoe and named.fitted and named.port != SHOE_NAME:
            raise click.UsageError(
                f"The config names a reader. Add --shoe {plain(named.port)} to take the cards "
                f"from it, or --shoe {SIMULATED_SHOE} to leave it alone."
            )
    reader = None if shoe == SIMULATED_SHOE else shoe
    options = {"data": data, "realtime": realtime, "port": port, "shoe": reader}
    if not play_all(scenarios, as_json=as_json, junit=junit, **options):
        raise SystemExit(1)
