"""The slip's page and what it asks for, on a table or on the floor."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import Annotated, Final

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from controller.journal.store.source import FOREVER, RecordSource
from controller.office.records.archive import NotFoundError
from controller.office.records.round_slips import InDoubtError, NoSlipError, RoundSlips
from controller.office.records.slip_paper import Paper, word_slip
from controller.web.base_site import STATIC, page
from controller.web.replies import ApiError, json_reply, read_json

PATIENCE_S: Final = 15

_Name = Annotated[str, Meta(max_length=200, pattern=r"^[^\x00]*\Z")]
OpenRecords = Callable[[str, str], AbstractContextManager[RecordSource]]
"""Given a table and a journal, either of which may be empty. It reads into a revealed round."""


class _SlipRequest(Struct, forbid_unknown_fields=True):
    round: Annotated[int, Meta(ge=1, le=FOREVER)]
    number: _Name = ""
    table: _Name = ""
    journal: _Name = ""


class SlipDesk:
    def __init__(self, open_records: OpenRecords) -> None:
        self._open_records = open_records
        self._thread = ThreadPoolExecutor(1)  # its own, so that no report keeps a winner waiting

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/slip", page(STATIC / "slip" / "index.html")),
            web.get("/api/slips", self._previews),
            web.post("/api/slips/print", self._print),
        ]

    async def _previews(self, request: web.Request) -> web.Response:
        """Looking is not printing, so nothing that this gives can pass for a slip."""
        try:
            wanted = msgspec.convert(dict(request.query), _SlipRequest, strict=False)
        except msgspec.ValidationError as error:
            raise ApiError(400, "bad_request", f"Cannot read the address: {error}.") from error

        def preview(records: RecordSource, slips: RoundSlips) -> list[Paper]:
            chosen = [slips.find(wanted.number)] if wanted.number else slips.all
            in_order = sorted(chosen, key=lambda slip: (bool(slip.cancelled_at), slip.is_envy))
            return [word_slip(records, slip, "preview") for slip in in_order]

        return await self._answer(wanted, preview)

    async def _print(self, request: web.Request) -> web.Response:
        wanted = await read_json(request, _SlipRequest)

        def print_one(records: RecordSource, slips: RoundSlips) -> list[Paper]:
            slip = slips.find(wanted.number)
            return [word_slip(records, slip, mark) for mark in slips.print([slip])]

        return await self._answer(wanted, print_one)

    async def _answer(
        self, wanted: _SlipRequest, make: Callable[[RecordSource, RoundSlips], list[Paper]]
    ) -> web.Response:
        def read() -> list[Paper]:
            with self._open_records(wanted.table, wanted.journal) as records:
                return make(records, RoundSlips(records, wanted.round))

        try:
            async with asyncio.timeout(PATIENCE_S):
                papers = await asyncio.get_running_loop().run_in_executor(self._thread, read)
        except (NoSlipError, NotFoundError) as error:
            raise ApiError(404, "no_slip", str(error)) from error
        except InDoubtError as error:
            raise ApiError(409, "slip_in_doubt", str(error)) from error
        except TimeoutError as error:
            raise ApiError(503, "unavailable", "The records are not answering.") from error
        return json_reply({"slips": papers})
