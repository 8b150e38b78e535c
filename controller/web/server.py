"""The web server's process. Its arguments are the two sockets that `child` hands it."""

import asyncio
import os
import socket
import sys
from collections.abc import Callable
from typing import Final, NoReturn

import msgspec
from aiohttp import web

from controller.logs import start_logging
from controller.web.connection_limiter import ConnectionLimits
from controller.web.messages import Setup
from controller.web.table_line import TableLine
from controller.web.table_site import TableSite

LONGEST_LINE: Final = 2**24


def add_root_redirect(site: TableSite) -> None:
    async def to_display(request: web.Request) -> NoReturn:
        raise web.HTTPFound("/display")

    site.app.router.add_get("/", to_display)


def main(add_routes: Callable[[TableSite], None] = add_root_redirect) -> NoReturn:
    os.nice(5)  # run at a lower priority than the sensor scan
    line, listener = (socket.socket(fileno=int(handle)) for handle in sys.argv[1:3])
    asyncio.new_event_loop().run_until_complete(_serve(line, listener, add_routes))
    os._exit(0)  # at once: a thread still reading the records must not keep the port


async def _serve(
    line: socket.socket, listener: socket.socket, add_routes: Callable[[TableSite], None]
) -> None:
    reader, writer = await asyncio.open_connection(sock=line, limit=LONGEST_LINE)
    try:
        setup = msgspec.json.decode(await reader.readuntil(), type=Setup)
    except (asyncio.IncompleteReadError, OSError):
        return
    start_logging(setup.log_level)

    table = TableLine(reader, writer)
    listening = asyncio.create_task(table.listen())
    first_frame = asyncio.create_task(table.changed.wait())
    site = TableSite(setup, table, ConnectionLimits())
    add_routes(site)
    await asyncio.wait([listening, first_frame], return_when=asyncio.FIRST_COMPLETED)
    await site.open(listener)
    await listening
