"""Keeps the web server running and fed, from threads that the table never waits for.

This module loads in the controller's process, so it imports nothing heavy.
"""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Final, Protocol

from msgspec import Raw, json

from controller.errors import StudtableError
from controller.settings.model import Settings
from controller.settings.token import read_token
from controller.table.events import Console
from controller.web.child import Child, listen, url_of
from controller.web.messages import (
    HEARTBEAT_S,
    Call,
    ConsoleCommand,
    Frame,
    PublicStatus,
    Reply,
    Reprint,
    ServiceCall,
    Setup,
    ToController,
)
from controller.web.relay import Relay
from controller.web.service_probe import ServiceProbe

if TYPE_CHECKING:
    from socket import socket

    from controller.runtime import Runtime

log = logging.getLogger(__name__)

FRAME_GAP_S: Final = 0.04
"""The least time between frames. A burst of changes becomes one frame, the latest."""
FIRST_RETRY_S: Final = 0.25
SLOWEST_RETRY_S: Final = 30.0


class Simulator(Protocol):
    """What a simulated table adds to the screens. Its bytes are JSON, passed on unread."""

    server_module: str
    """Run in place of `controller.web`, to serve the simulator's routes as well."""

    def snapshot(self) -> bytes: ...
    def answer(self, request: bytes) -> bytes: ...
    def note_command(self, console: Console) -> None: ...


class Screens:
    """The web server of one table."""

    def __init__(
        self,
        settings: Settings,
        data: Path,
        *,
        port: int | None = None,
        simulator: Simulator | None = None,
    ) -> None:
        self._settings = settings
        self._data = data
        self._port = settings.web.port if port is None else port
        self._simulator = simulator
        self._runtime: Runtime | None = None
        self._probe: ServiceProbe | None = None
        self._listener: socket | None = None
        self._token: str | None = None
        self._child: Child | None = None
        self._changed = threading.Event()
        self._relay = Relay(self._changed.set)
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_running, name="screens", daemon=True)

    @property
    def url(self) -> str:
        return url_of(self._settings.web.host, self._port)

    @property
    def pid(self) -> int | None:
        """The server's process, while there is one."""
        child = self._child
        return child.pid if child else None

    def attach(self, runtime: "Runtime") -> Callable[[], None]:
        """Show this runtime, until the function returned is called."""
        runtime.watch(lambda view, records: self._changed.set())
        runtime.listen(self._relay.note_receipt)
        self._probe = ServiceProbe(runtime, self._settings.wiring)
        self._runtime = runtime
        self._changed.set()
        return self._detach

    def _detach(self) -> None:
        self._runtime = None
        self._relay.abandon()
        self._changed.set()

    def _working_runtime(self) -> "Runtime | None":
        runtime = self._runtime
        return None if runtime is None or runtime.failed else runtime

    def bind(self) -> "socket":
        """Take the port, or raise StudtableError. It is held here, so it outlasts a server."""
        if self._listener is None:
            self._token = read_token(self._settings.web)
            self._listener = listen(self._settings.web.host, self._port)
            self._port = self._listener.getsockname()[1]
        return self._listener

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._changed.set()
        if child := self._child:
            child.hang_up()
        if self._thread.is_alive():
            self._thread.join()
        if self._listener:
            self._listener.close()

    def _keep_running(self) -> None:
        retry_s, told = FIRST_RETRY_S, ""
        while not self._closing.is_set():
            try:
                began = time.monotonic()
                self._serve(self.bind())
                if time.monotonic() - began > SLOWEST_RETRY_S:
                    retry_s, told = FIRST_RETRY_S, ""
                trouble = "The web server stopped, and will be started again."
            except Exception as error:  # this thread must survive any error, to try again
                trouble = f"The table plays on without its screens. {error}"
            if trouble != told and not self._closing.is_set():
                log.warning("%s", told := trouble)
            self._closing.wait(retry_s)
            retry_s = min(2 * retry_s, SLOWEST_RETRY_S)

    def _serve(self, listener: "socket") -> None:
        """Run one server until it dies or falls silent."""
        module = self._simulator.server_module if self._simulator else "controller.web"
        self._child = child = Child(module, listener, self._handle)
        try:
            child.send(Setup(self._settings, str(self._data), self._token, log.getEffectiveLevel()))
            self._feed(child)
        finally:
            self._child = None
            child.close()

    def _feed(self, child: Child) -> None:
        # A simulator's lamps and displays change with no event, so it is polled.
        pause_s = 0.0 if self._simulator else HEARTBEAT_S
        sent = None
        while child.connected and not self._closing.is_set():
            self._changed.clear()
            # Taken before the frame and sent after it, so no answer is ahead of the view.
            answers = self._relay.take_answers()
            frame = self._frame()
            if frame != sent or child.since_sent_s >= HEARTBEAT_S:
                child.send(sent := frame)
            for answer in answers:
                child.send(answer)
            self._closing.wait(FRAME_GAP_S)
            self._changed.wait(pause_s)

    def _frame(self) -> Frame:
        runtime = self._working_runtime()
        status = PublicStatus.of(runtime) if runtime else None
        return Frame(status, Raw(self._simulator.snapshot())) if self._simulator else Frame(status)

    def _handle(self, message: ToController) -> Reply | None:
        runtime = self._working_runtime()
        match message:
            case ConsoleCommand(console):
                if self._relay.admit(console.number, table_is_up=runtime is not None) and runtime:
                    if self._simulator:
                        self._simulator.note_command(console)
                    runtime.submit(console)
            case Reprint(round_number) if runtime:
                runtime.reprint(round_number)
            case ServiceCall(number, lamp):
                readings = self._probe.answer(lamp) if runtime and self._probe else None
                return Reply(number, Raw(json.encode(readings)))
            case Call(number, body) if self._simulator:
                return Reply(number, Raw(self._simulator.answer(bytes(body))))
        return None


def start_screens(
    runtime: "Runtime", settings: Settings, data: Path, *, port: int | None = None
) -> Screens:
    """Serve a table's screens. Whatever goes wrong is logged and tried again, never raised."""
    screens = Screens(settings, data, port=port)
    screens.attach(runtime)
    with suppress(StudtableError):  # the thread tries again, and logs the error
        screens.bind()
    screens.start()
    return screens
