"""Commands from the dealer's screen: parsed, authorised, and passed to the table once."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Final, Generic, TypeVar

import msgspec
from aiohttp import web
from msgspec import Meta, Struct, structs

from controller.bets.deal_order import BURN
from controller.errors import StudtableError
from controller.money import Currency
from controller.settings.model import Settings
from controller.supervisor_pins import ATTEMPTS_FILE, LockedError, Pins
from controller.table import forms
from controller.table.actions import ACTIONS, MAX_TEXT, Action
from controller.table.events import AmountCommand, AnteEntered, Command, Console, Receipt
from controller.table.view import View
from controller.web.public import amount_fields, read_amount, to_json
from controller.web.questions import offered_json, question_json
from controller.web.relay import REMEMBERED
from controller.web.replies import ApiError, json_reply, read_json
from controller.web.table_line import TableLine

T = TypeVar("T")
RequestId = Annotated[str, Meta(min_length=1, max_length=64)]

_AMOUNTS: Final = frozenset().union(*map(amount_fields, (AnteEntered, *ACTIONS.values())))
_ANSWERS: Final = [field for kind in ACTIONS.values() for field in structs.fields(kind)]
_ID_REUSED: Final = Receipt(False, "id_reused", "Nothing was done: another command had this id.")


class Supervisor(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=MAX_TEXT)]
    pin: Annotated[str, Meta(max_length=12)]


class Request(Struct, forbid_unknown_fields=True):
    id: RequestId
    command: dict[str, Any]
    turn: Annotated[int, Meta(ge=0, lt=2**53)] | None = None
    supervisor: Supervisor | None = None
    preview: bool = False

    @property
    def number(self) -> int:
        """The same for a repeat, whichever run of the server it reaches."""
        text = msgspec.json.encode([self.id, self.command, self.turn, self.preview], order="sorted")
        return int.from_bytes(hashlib.sha256(text).digest()[:7])


class QuestionRequest(Struct, forbid_unknown_fields=True):
    turn: int
    name: str
    fields: dict[str, Any]
    """The answers so far."""


class ReprintRequest(Struct, forbid_unknown_fields=True):
    round: int


class RequestDeduplicator(Generic[T]):
    """Runs each request id once. A repeat gets the first one's outcome, even while it runs.

    It answers a repeat before its PIN is checked, so a retry costs no try and needs no key. It
    forgets with the server's process, and from then on the controller's `Relay` stops a repeat.
    """

    def __init__(self) -> None:
        self._outcomes: dict[str, asyncio.Future[T]] = {}

    async def run(self, request_id: str, act: Callable[[], Awaitable[T]]) -> T:
        if request_id not in self._outcomes:
            self._outcomes[request_id] = asyncio.ensure_future(act())
            if len(self._outcomes) > REMEMBERED:
                del self._outcomes[next(iter(self._outcomes))]
        return await asyncio.shield(self._outcomes[request_id])

    def forget(self, request_id: str) -> None:
        self._outcomes.pop(request_id, None)


class DealerConsole:
    def __init__(self, table: TableLine, settings: Settings, data: Path) -> None:
        supervisors = settings.web.supervisors
        self._table = table
        self._currency = settings.game.currency
        self._names = list(supervisors)
        self._pins = Pins(supervisors, data / ATTEMPTS_FILE)
        self._checking = asyncio.Lock()
        self._deduplicator = RequestDeduplicator[tuple[int, Receipt]]()

    async def setup(self, request: web.Request) -> web.Response:
        view = self._view()
        return json_reply(
            {"supervisors": self._names, "forms": offered_json(view, view.translator)}
        )

    async def question(self, request: web.Request) -> web.Response:
        given, view = await read_json(request, QuestionRequest), self._view()
        say = view.translator
        if given.turn != view.turn:
            raise ApiError(409, "moved_on", say("notice.moved_on"))
        answers = _read_answers(given.fields, say.currency)
        if answers.get("bet", "ante") not in ("ante", *view.game.felt_bets):
            raise ApiError(400, "bad_request", "No amount is entered for that bet at this table.")
        try:
            asked = forms.question(given.name, view, answers)
        except (KeyError, StopIteration) as error:
            raise ApiError(400, "bad_request", "There is no such question or seat.") from error
        return json_reply(question_json(asked, say))

    async def command(self, request: web.Request) -> web.Response:
        given = await read_json(request, Request)
        number, receipt = await self._deduplicator.run(given.id, lambda: self._pass_on(given))
        answer = receipt if number == given.number else _ID_REUSED
        return json_reply(_receipt_json(answer, self._currency), 202)

    async def reprint(self, request: web.Request) -> web.Response:
        """The slips join the printer's queue, and the view says if anything holds them up."""
        given, view = await read_json(request, ReprintRequest), self._view()
        if view.printer == "none":
            raise ApiError(409, "no_printer", "This table has no printer.")
        if given.round != view.slip_round:
            raise ApiError(409, "moved_on", view.translator("notice.moved_on"))
        self._table.reprint(given.round)
        return json_reply({}, 202)

    async def _pass_on(self, given: Request) -> tuple[int, Receipt]:
        command = _read_command(given.command, self._view().game.currency)
        if given.turn is None and not isinstance(command, AmountCommand):
            raise ApiError(400, "bad_request", "Give the `turn` of the view that you acted on.")
        by = await self._check_pin(given.supervisor) if self._names and given.supervisor else ""
        may_use_key = bool(by) or not self._names
        if isinstance(command, Action) and command.needs_key and not (may_use_key or given.preview):
            raise ApiError(403, "pin_needed", "This needs a supervisor's name and PIN.")
        console = Console(command, given.turn, may_use_key, by, given.preview, given.number)
        outcome = await self._table.submit(console)
        if isinstance(outcome, Receipt):
            return console.number, outcome
        if outcome == "no_table":
            raise _no_table()
        self._deduplicator.forget(given.id)  # so that a repeat can fetch a late answer
        raise ApiError(504, "no_answer", "No answer from the table: the outcome is not known.")

    async def _check_pin(self, supervisor: Supervisor) -> str:
        # Ask for the key first, so that nobody without it can guess PINs or lock a name out.
        if not self._view().key_on:
            raise ApiError(403, "key_needed", "Turn the supervisor's key first.")
        try:
            async with self._checking:
                right = await asyncio.to_thread(self._pins.check, supervisor.name, supervisor.pin)
        except LockedError as error:
            raise ApiError(429, "pin_locked", str(error)) from error
        if not right:
            raise ApiError(403, "pin_wrong", "Wrong name or PIN.")
        return supervisor.name

    def _view(self) -> View:
        if status := self._table.status:
            return status.view
        raise _no_table()


def _receipt_json(receipt: Receipt, currency: Currency) -> dict[str, Any]:
    """With any figures that its message holds, for a client that has words of its own."""
    phrase = to_json(receipt.phrase, currency) or {}
    figures = {name: phrase[name] for name in ("values", "amounts") if phrase.get(name)}
    return {"done": receipt.done, "code": receipt.code, "message": receipt.message, **figures}


def _no_table() -> ApiError:
    return ApiError(503, "no_table", "The table is not answering, so nothing was done.")


def _read_fields(fields: dict[str, Any], currency: Currency) -> dict[str, Any]:
    fields = dict(fields)
    for name, value in fields.items():
        if name in _AMOUNTS and value is not None:
            try:
                fields[name] = read_amount(value, currency)
            except StudtableError as error:
                raise ApiError(400, "bad_request", str(error)) from error
        elif isinstance(value, str) and len(value) > MAX_TEXT:
            raise ApiError(400, "bad_request", f"Keep text to {MAX_TEXT} characters.")
        elif isinstance(value, int) and not _in_range(name, value):
            raise ApiError(400, "bad_request", f"`{name}` is out of range.")
    return fields


def _in_range(name: str, number: int) -> bool:
    return (BURN if name == "seat" else 0) <= number < (2**53 if name == "round" else 100)


def _read_answers(fields: dict[str, Any], currency: Currency) -> dict[str, Any]:
    """Each must be a field of some action, and have that field's type."""
    return {
        name: _read_answer(name, value) for name, value in _read_fields(fields, currency).items()
    }


def _read_answer(name: str, value: object) -> Any:
    for field in _ANSWERS:
        if field.name == name:
            with suppress(msgspec.ValidationError):
                return msgspec.convert(value, field.type)
    raise ApiError(400, "bad_request", f"No action has a field `{name}` that takes that value.")


def _read_command(fields: dict[str, Any], currency: Currency) -> Command:
    try:
        command: Command = msgspec.convert(_read_fields(fields, currency), Command)
    except msgspec.ValidationError as error:
        raise ApiError(400, "bad_request", f"Cannot read the command: {error}.") from error
    return command
