"""The table, as the web server sees it: the latest frame, and a way to send it commands."""

import asyncio
import itertools
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from msgspec import Raw, json

from controller.table.events import Console
from controller.web.messages import (
    FROM_CONTROLLER,
    HEARTBEAT_S,
    Alive,
    Call,
    CommandAnswer,
    ConsoleCommand,
    Frame,
    Outcome,
    PublicStatus,
    Reprint,
    ServiceCall,
    line,
)
from controller.web.service_probe import ServiceReadings

STALE_S: Final = 4 * HEARTBEAT_S
ANSWER_S: Final = 5.0
"""A command waits a second at most for the spots, and then for one sync of the disk."""
_READINGS: Final[json.Decoder[ServiceReadings | None]] = json.Decoder(ServiceReadings | None)


class TableLine:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer
        self._frame = Frame(None)
        self._heard_at = time.monotonic()
        self._numbers = itertools.count()
        self._calls: dict[int, asyncio.Future[bytes]] = {}
        self._commands: dict[int, asyncio.Future[Outcome]] = {}
        self.changed = asyncio.Event()
        """Set by the next frame, and then replaced."""

    @property
    def status(self) -> PublicStatus | None:
        """None when the table is not answering, so that nothing stale is ever shown."""
        return self._frame.status if time.monotonic() - self._heard_at < STALE_S else None

    @property
    def simulator(self) -> Raw:
        return self._frame.simulator

    async def submit(self, console: Console) -> Outcome:
        answer = self._commands[console.number] = asyncio.Future[Outcome]()
        self._writer.write(line(ConsoleCommand(console)))
        try:
            return await asyncio.wait_for(answer, ANSWER_S)
        except TimeoutError:
            return "no_answer"
        finally:
            self._commands.pop(console.number, None)

    def reprint(self, round_number: int) -> None:
        self._writer.write(line(Reprint(round_number)))

    async def call(self, request: bytes) -> bytes:
        """Ask the simulator."""
        return await self._ask(lambda number: Call(number, Raw(request)))

    async def service(self, lamp: str | None) -> ServiceReadings | None:
        """Have any lamp lit that is named, and take the readings. None if the table gives none."""
        with suppress(TimeoutError):
            asked = self._ask(lambda number: ServiceCall(number, lamp))
            answer = await asyncio.wait_for(asked, ANSWER_S)
            return _READINGS.decode(answer)
        return None

    async def _ask(self, message: Callable[[int], Call | ServiceCall]) -> bytes:
        number = next(self._numbers)
        self._calls[number] = asyncio.get_running_loop().create_future()
        self._writer.write(line(message(number)))
        try:
            return await self._calls[number]
        finally:
            del self._calls[number]

    async def listen(self) -> None:
        """Follow the controller until it hangs up or dies."""
        heartbeat = asyncio.create_task(self._beat())
        with suppress(asyncio.IncompleteReadError, OSError):
            while True:
                message = FROM_CONTROLLER.decode(await self._reader.readuntil())
                if isinstance(message, Frame):
                    self._frame, self._heard_at = message, time.monotonic()
                    self.changed.set()
                    self.changed = asyncio.Event()
                elif isinstance(message, CommandAnswer):
                    if (answer := self._commands.get(message.number)) and not answer.done():
                        answer.set_result(message.outcome)
                elif (waiting := self._calls.get(message.number)) and not waiting.done():
                    waiting.set_result(bytes(message.body))
        heartbeat.cancel()

    async def _beat(self) -> None:
        while True:
            self._writer.write(line(Alive()))
            await asyncio.sleep(HEARTBEAT_S)
