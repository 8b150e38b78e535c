"""`studtable shoe-capture`."""

import math
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Final

import click
from msgspec.structs import replace

from controller.cli.options import config_option, data_option
from controller.devices.hardware import SerialPort
from controller.devices.shoe.keyboard import OverrunError
from controller.devices.shoe.port import PORT_ERRORS, open_or_explain
from controller.devices.shoe.scanner import POLL_S
from controller.office.new_file import create
from controller.office.stopped import table_stopped
from controller.settings.deck_map import dump_deck_map
from controller.settings.load import load_settings
from controller.settings.model import ShoeSettings
from controller.settings.protocols import find_protocol
from controller.terminal import plain

if TYPE_CHECKING:
    from hw_sim.scenario.capture import Capture

BURST_GAP_S: Final = 0.05
BURST_BYTES: Final = 256


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@config_option
@data_option
@click.option("--port", metavar="DEVICE", help="The shoe's port, if not the config's.")
@click.option("--baud", type=click.IntRange(300, 921_600), help="Its speed, if not the config's.")
@click.option("--seconds", type=click.IntRange(1, 86_400), help="Stop after this long.")
def shoe_capture(
    file: Path,
    config: str | None,
    data: Path,
    port: str | None,
    baud: int | None,
    seconds: int | None,
) -> None:
    """Record what a shoe sends, as a scenario FILE that `bench` replays.

    Stop the studtable service first. Ctrl-C ends the recording. Exits 1 if nothing came.
    """
    from hw_sim.scenario.capture import Capture

    settings = load_settings(config)
    find_protocol(settings.shoe.protocol)
    shoe = replace(settings.shoe, port=port or settings.shoe.port, baud=baud or settings.shoe.baud)
    with ExitStack() as stack:
        stack.enter_context(table_stopped(data))
        line = stack.enter_context(closing(open_or_explain(shoe)))
        output = stack.enter_context(create(file))
        # Until bytes come there is nothing to keep, and the name stays free for the next try.
        unless_heard = stack.enter_context(ExitStack())
        unless_heard.callback(file.unlink)
        deck_map = _copy_deck_map(shoe, file, unless_heard)
        capture = Capture(output, replace(settings, shoe=shoe), deck_map)
        stop = _stop_on_signals(stack)
        click.echo(f"Recording {plain(shoe.port)}. Draw cards in a known order, then press Ctrl-C.")
        count = _record(_bursts(line, stop, seconds or math.inf), capture, unless_heard)
    if not count:
        click.echo("Nothing came. Check the shoe's power, mode and cable.", err=True)
        raise click.exceptions.Exit(1)
    click.echo(f"Saved {count} bytes. Replay them with: studtable bench {plain(str(file))}")


def _copy_deck_map(shoe: ShoeSettings, file: Path, undo: ExitStack) -> str | None:
    """Put the map beside the scenario, so that the two replay on any machine."""
    if shoe.deck_map is None:
        return None
    copy = file.with_name(f"{file.stem}.deck.yaml")
    with create(copy) as output:
        undo.callback(copy.unlink)
        output.write(dump_deck_map(shoe.deck_map).encode())
    return copy.name


def _stop_on_signals(stack: ExitStack) -> threading.Event:
    stop = threading.Event()
    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM):
            stack.callback(signal.signal, number, signal.signal(number, lambda *_: stop.set()))
    return stop


def _record(bursts: Iterator[tuple[float, bytes]], capture: "Capture", undo: ExitStack) -> int:
    count = 0
    for pause_s, burst in bursts:
        undo.pop_all()
        capture.add(round(pause_s * 1000) if count else 0, burst)
        count += len(burst)
        click.echo(f"  {burst.hex(' ').upper()}  {repr(burst)[1:]}")
        if capture.is_full:
            click.echo("That is as much as a scenario can hold.", err=True)
            break
    capture.finish()
    return count


def _bursts(
    port: SerialPort, stop: threading.Event, limit_s: float
) -> Iterator[tuple[float, bytes]]:
    """Each run of bytes that came together, and the pause before it."""
    heard_s = time.monotonic()
    end_s, pause_s, burst = heard_s + limit_s, 0.0, b""
    while not stop.is_set() and (now_s := time.monotonic()) < end_s:
        try:
            data = port.read(BURST_BYTES)
        except OverrunError:
            click.echo("Some keys came too fast, and were lost.", err=True)
            continue
        except PORT_ERRORS:
            click.echo("The shoe was disconnected.", err=True)
            break
        if burst and (now_s - heard_s > BURST_GAP_S or len(burst) >= BURST_BYTES):
            yield pause_s, burst
            burst = b""
        if data:
            pause_s = pause_s if burst else now_s - heard_s
            heard_s, burst = now_s, burst + data
        else:
            time.sleep(POLL_S)
    if burst:
        yield pause_s, burst
