"""Commands from the dealer's screen: parsed, authorised, and passed to the table once."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, Any, Final

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from controller.errors import StudtableError
from controller.locales import section
from controller.money import Currency
from controller.settings.model import Settings
from controller.table.actions import MAX_TEXT
from controller.table.events import AnteEntered, Command, Console, Pressed
from controller.table.forms import METER_REASONS, ROUND_REASONS
from controller.web.messages import PublicStatus
from controller.web.pins import LockedError, Pins
from controller.web.public import read_amount
from controller.web.replies import ApiError, json_reply, read_json
from controller.web.table_line import TableLine

REMEMBERED: Final = 256
RequestId = Annotated[str, Meta(min_length=1, max_length=64)]


class Supervisor(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=MAX_TEXT)]
    pin: Annotated[str, Meta(max_length=12)]


class Request(Struct, forbid_unknown_fields=True):
    id: RequestId
    command: dict[str, Any]
    turn: Annotated[int, Meta(ge=0, lt=2**53)] | None = None
    supervisor: Supervisor | None = None


class RequestDeduplicator:
    """Runs each request id once. A repeat gets the first one's outcome, even while it runs."""

    def __init__(self) -> None:
        self._outcomes: dict[str, asyncio.Future[object]] = {}

    async def run(self, request_id: str, act: Callable[[], Awaitable[object]]) -> object:
        if request_id not in self._outcomes:
            self._outcomes[request_id] = asyncio.ensure_future(act())
            if len(self._outcomes) > REMEMBERED:
                del self._outcomes[next(iter(self._outcomes))]
        return await asyncio.shield(self._outcomes[request_id])


class DealerConsole:
    def __init__(self, table: TableLine, settings: Settings, data: Path) -> None:
        supervisors = settings.web.supervisors
        self._language = settings.table.language
        self._table = table
        self._names = list(supervisors)
        self._pins = Pins(supervisors, data / "pin-attempts.json")
        self._checking = asyncio.Lock()
        self._deduplicator = RequestDeduplicator()

    async def setup(self, request: web.Request) -> web.Response:
        labels = section(self._language, "menu.reason")
        reasons = {
            name: [(code, labels[code]) for code in codes]
            for name, codes in (("round", ROUND_REASONS), ("meter", METER_REASONS))
        }
        return json_reply({"supervisors": self._names, "reasons": reasons})

    async def command(self, request: web.Request) -> web.Response:
        given = await read_json(request, Request)
        await self._deduplicator.run(given.id, lambda: self._pass_on(given))
        return json_reply({}, 202)  # the table's answer shows in the view

    async def _pass_on(self, given: Request) -> None:
        command = _read_command(given.command, self._status().view.game.currency)
        if given.turn is None and not isinstance(command, AnteEntered):
            raise ApiError(400, "bad_request", "Give the `turn` of the view that you acted on.")
        by = await self._check_pin(given.supervisor) if self._names and given.supervisor else ""
        may_use_key = bool(by) or not self._names
        if not may_use_key and not isinstance(command, Pressed | AnteEntered):
            raise ApiError(403, "pin_needed", "This needs a supervisor's name and PIN.")
        self._table.submit(Console(command, given.turn, may_use_key, by))

    async def _check_pin(self, supervisor: Supervisor) -> str:
        # Ask for the key first, so that nobody without it can guess PINs or lock a name out.
        if not self._status().view.key_on:
            raise ApiError(403, "key_needed", "Turn the supervisor's key first.")
        try:
            async with self._checking:
                right = await asyncio.to_thread(self._pins.check, supervisor.name, supervisor.pin)
        except LockedError as error:
            raise ApiError(429, "pin_locked", str(error)) from error
        if not right:
            raise ApiError(403, "pin_wrong", "Wrong name or PIN.")
        return supervisor.name

    def _status(self) -> PublicStatus:
        if status := self._table.status:
            return status
        raise ApiError(503, "no_table", "The table is not answering.")


def _read_command(fields: dict[str, Any], currency: Currency) -> Command:
    fields = dict(fields)
    for name, value in fields.items():
        if name in ("amount", "meter") and value is not None:
            try:
                fields[name] = read_amount(value, currency)
            except StudtableError as error:
                raise ApiError(400, "bad_request", str(error)) from error
        elif isinstance(value, str) and len(value) > MAX_TEXT:
            raise ApiError(400, "bad_request", f"Keep text to {MAX_TEXT} characters.")
        elif isinstance(value, int) and not 0 <= value < 100:
            raise ApiError(400, "bad_request", "There is no such seat or position.")
    try:
        command: Command = msgspec.convert(fields, Command)
    except msgspec.ValidationError as error:
        raise ApiError(400, "bad_request", f"Cannot read the command: {error}.") from error
    return command
