"""`studtable floor`: one page for every table on a server."""

import asyncio
import logging
import signal
from contextlib import ExitStack, suppress
from socket import socket
from typing import TYPE_CHECKING

import click

from controller.cli.options import config_option
from controller.errors import StudtableError

if TYPE_CHECKING:
    from controller.settings.model import Settings
    from controller.web.floor_site import FloorSite


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), help="Serve it on this port.  [default: web.port]"
)
@click.option(
    "--demo", is_flag=True, help="Show four simulated tables, on a PostgreSQL started for them."
)
@config_option
def floor(port: int | None, demo: bool, config: str | None) -> None:
    """Serve one page for every table on the config's server."""
    from controller.settings.load import load_settings
    from controller.settings.token import read_token
    from controller.web.child import url_of
    from controller.web.connection_limiter import ConnectionLimits
    from controller.web.floor_site import FloorSite

    settings = load_settings(config)
    if settings.link.url is None and not demo:
        raise StudtableError(
            "This config names no server. Set link.url to postgresql://USER@HOST/DATABASE, or see "
            "a simulated floor with `studtable floor --demo`."
        )
    token = read_token(settings.web)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        listener = stack.enter_context(_listen(settings, port, any_will_do=demo and port is None))
        lines = [f"The floor is at {url_of(settings.web.host, listener.getsockname()[1])}"]
        if demo:
            from hw_sim.bench.session import sigterm_as_interrupt
            from hw_sim.demo_floor import playing_floor

            # The tables would warn that the scratch server has no TLS, and that Ctrl-C stopped it.
            if (log := logging.getLogger("controller")).level == logging.WARNING:
                stack.callback(log.setLevel, log.level)
                log.setLevel(logging.ERROR)
            stack.enter_context(sigterm_as_interrupt())
            # PostgreSQL would take a closed terminal as its cue to reload, and run on.
            earlier = signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
            stack.callback(signal.signal, signal.SIGHUP, earlier)
            settings, tables = stack.enter_context(playing_floor(settings))
            lines += [f"  Take over table {name} at {url}" for name, url in tables.items()]
            lines += ["Press Ctrl-C to stop it."]
        asyncio.run(
            _serve(FloorSite(settings, token, ConnectionLimits()), listener, "\n".join(lines))
        )


def _listen(settings: "Settings", port: int | None, *, any_will_do: bool) -> socket:
    from controller.web.child import listen

    try:
        return listen(settings.web.host, settings.web.port if port is None else port)
    except StudtableError:
        if not any_will_do:
            raise
        return listen(settings.web.host, 0)


async def _serve(site: "FloorSite", listener: socket, greeting: str) -> None:
    stop = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    close = await site.open(listener)
    try:
        click.echo(greeting)
        await stop.wait()
    finally:
        await close()
        # make passes on a signal that its group also gets, and the demo has yet to tidy up.
        asyncio.get_running_loop().remove_signal_handler(signal.SIGTERM)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
