"""The simulator's routes, added in the web server's process."""

from pathlib import Path
from typing import Final

import msgspec
from aiohttp import web

from controller.web.base_site import files, page
from controller.web.console import RequestDeduplicator, RequestId
from controller.web.replies import ApiError, json_reply, read_json
from controller.web.table_site import TableSite
from hw_sim.virtual_table.moves import Move, MoveOutcome, Save

STATIC: Final = Path(__file__).with_name("static")


class _Request(msgspec.Struct, forbid_unknown_fields=True):
    id: RequestId
    command: Move


def add_routes(site: TableSite) -> None:
    deduplicator = RequestDeduplicator[MoveOutcome]()

    async def ask(move: Move | Save) -> MoveOutcome:
        answer = await site.table.call(msgspec.json.encode(move))
        outcome = msgspec.json.decode(answer, type=MoveOutcome)
        if outcome.refusal:
            raise ApiError(400, "bad_request", outcome.refusal)
        return outcome

    async def events(request: web.Request) -> web.StreamResponse:
        return await site.streams.serve(
            request, lambda: {"view": site.state(), "felt": site.table.simulator}
        )

    async def move(request: web.Request) -> web.Response:
        given = await read_json(request, _Request)
        outcome = await deduplicator.run(given.id, lambda: ask(given.command))
        return json_reply({"cards": outcome.cards, "lcd": outcome.lcd}, 202)

    async def scenario(request: web.Request) -> web.Response:
        return web.Response(
            text=(await ask(Save())).scenario,
            content_type="application/yaml",
            headers={"Content-Disposition": 'attachment; filename="virtual-table.yaml"'},
        )

    site.app.add_routes(
        [
            web.get("/", page(STATIC / "index.html")),
            files("/sim/static", STATIC),
            web.get("/sim/events", events, allow_head=False),
            web.post("/sim/move", move),
            web.get("/sim/scenario", scenario),
        ]
    )
