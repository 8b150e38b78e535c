"""The technician's page, and what it asks for."""

import asyncio
import os
import sys
from pathlib import Path
from typing import Final

import msgspec
from aiohttp import web
from msgspec import Struct, structs

from controller.devices.selftest import wires
from controller.settings.model import Settings
from controller.settings.pins import pin_text
from controller.web.base_site import STATIC, page
from controller.web.machine import read_machine
from controller.web.replies import ApiError, json_reply, read_json
from controller.web.service_probe import ServiceReadings
from controller.web.table_line import TableLine

BUNDLE_COMMAND: Final = (sys.executable, "-P", "-m", "controller.office.support")


class _LampRequest(Struct, forbid_unknown_fields=True):
    lamp: str


class ServicePage:
    def __init__(self, table: TableLine, settings: Settings, data: Path) -> None:
        self._table = table
        self._settings = settings
        self._data = data
        self._lamps = {name: pin_text(at) for name, at in wires.outputs(settings.wiring).items()}
        self._collecting = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/service", page(STATIC / "service" / "index.html")),
            web.get("/api/service", self._readings),
            web.get("/api/service/machine", self._machine),
            web.post("/api/service/lamp", self._light),
            web.get("/api/service/bundle", self._bundle, allow_head=False),
        ]

    async def _readings(self, request: web.Request) -> web.Response:
        return json_reply(structs.asdict(await self._ask(None)) | {"lamps": self._lamps})

    async def _machine(self, request: web.Request) -> web.Response:
        return json_reply(await asyncio.to_thread(read_machine, self._data))

    async def _light(self, request: web.Request) -> web.Response:
        lamp = (await read_json(request, _LampRequest)).lamp
        if lamp not in self._lamps:
            raise ApiError(400, "bad_request", f"Name one of {', '.join(self._lamps)}.")
        if not (await self._ask(lamp)).may_light:
            raise ApiError(409, "not_in_service", "Turn the supervisor's key, between rounds.")
        return json_reply({}, 202)

    async def _ask(self, lamp: str | None) -> ServiceReadings:
        if readings := await self._table.service(lamp):
            return readings
        raise ApiError(503, "no_table", "The table is not answering.")

    async def _bundle(self, request: web.Request) -> web.Response:
        """In a process of its own, since it verifies every record."""
        port = request.get_extra_info("sockname")[1]  # a simulated table's may not be the config's
        settings = structs.replace(
            self._settings, web=structs.replace(self._settings.web, port=port)
        )
        pipe = asyncio.subprocess.PIPE
        async with self._collecting:
            process = await asyncio.create_subprocess_exec(
                *BUNDLE_COMMAND, os.fspath(self._data), stdin=pipe, stdout=pipe
            )
            try:
                archive, _ = await process.communicate(msgspec.json.encode(settings))
            except asyncio.CancelledError:
                process.kill()
                raise
        if process.returncode:
            raise ApiError(503, "unavailable", "The bundle could not be made. See the log.")
        disposition = "attachment; filename*=UTF-8''studtable-support.zip"
        return web.Response(
            body=archive,
            content_type="application/zip",
            headers={"Content-Disposition": disposition},
        )
