"""`studtable run`: the live table."""

import signal
import threading
from contextlib import ExitStack, closing
from pathlib import Path

import click

from controller.cli.options import config_option, data_option
from controller.devices.pi import open_pi
from controller.journal.store.errors import DamagedError, StorageError
from controller.journal.store.writer import Journal
from controller.runtime import Runtime, show_no_records
from controller.settings.live import require_fit_for_live_play
from controller.settings.load import load_settings
from controller.watchdog import Notifier


@click.command()
@config_option
@data_option
def run(config: str | None, data: Path) -> None:
    """Run a live table on real hardware."""
    settings = load_settings(config)
    require_fit_for_live_play(settings)
    hardware = open_pi(settings)
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop.set())

    with ExitStack() as stack:
        try:
            journal = Journal.open(data, simulated=False)
        except StorageError as error:
            show_no_records(settings, hardware, damaged=isinstance(error, DamagedError))
            raise
        after_runtime = stack.enter_context(ExitStack())
        runtime = stack.enter_context(closing(Runtime(settings, hardware, journal)))
        notifier = Notifier()
        notifier.ready()
        stack.callback(notifier.stopping)
        if settings.copies_records:
            from controller.copying import Copying

            after_runtime.callback(Copying(runtime, settings, data, simulated=False).finish)
        if settings.link.shares_jackpot:
            from controller.link.worker import Link

            stack.enter_context(closing(Link(runtime, settings, simulated=False)))
        if settings.link.url is not None:
            from controller.link.publisher import start_publisher

            stack.enter_context(closing(start_publisher(runtime, settings, simulated=False)))
        if settings.printer.fitted:
            from controller.printing import Printing

            after_runtime.callback(Printing(runtime, settings.printer, data).finish)
        if settings.web.enabled:
            from controller.web.feed import start_screens

            stack.enter_context(closing(start_screens(runtime, settings, data)))
        runtime.run(stop, notifier.ping)
