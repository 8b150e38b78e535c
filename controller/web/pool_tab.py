"""The shared jackpot, for the pit's tab."""

from aiohttp import web

from controller.link.errors import LinkError
from controller.office.pool.status import read_status
from controller.settings.model import Settings
from controller.web.replies import ApiError, json_reply
from controller.web.server_read import ServerRead


class PoolTab:
    def __init__(self, settings: Settings, has_pool: bool) -> None:
        self._has_pool = has_pool
        self._status = ServerRead(lambda: read_status(settings, language=settings.table.language))

    async def status(self, request: web.Request) -> web.Response:
        """As `link status` gives it, or null for a table with a meter of its own."""
        try:
            return json_reply(await self._status.get() if self._has_pool else None)
        except LinkError as error:
            raise ApiError(503, "no_server", str(error)) from error
