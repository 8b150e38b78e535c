"""Keeps the shoe's port open, and turns what arrives into the table's events."""

import logging
import math
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from controller.devices.hardware import Clock, SerialPort
from controller.devices.shoe.decoder import Decoder
from controller.devices.shoe.keyboard import OverrunError
from controller.devices.shoe.lines import ACK, NAK
from controller.devices.shoe.parser import Finding, Signal
from controller.devices.shoe.port import PORT_ERRORS, why_not_open
from controller.devices.shoe.url_port import StillOpeningError
from controller.settings.model import ShoeSettings
from controller.table.events import CardDrawn, Event, ShoeConnected, ShoeLost

RETRY_MS: Final = 250
OPENING_POLL_MS: Final = 10
OPENING_PATIENCE_MS: Final = 500
"""A network port that takes longer to open counts as lost until it has."""
READ_SIZE: Final = 512
"""More than a second's worth of cards, yet little enough that a flood cannot stretch a scan."""
REPEAT_NOTICE_MS: Final = 60_000
"""A shoe that chatters is logged once in this time."""

log = logging.getLogger(__name__)


class ShoeReader:
    def __init__(
        self,
        settings: ShoeSettings,
        open_serial: Callable[[ShoeSettings], SerialPort],
        clock: Clock,
    ) -> None:
        self._settings = settings
        self._open_serial = open_serial
        self._clock = clock
        self._port: SerialPort | None = None
        self._opening_since_ms: float | None = None
        self._retry_ms = math.inf
        if settings.fitted:
            self._decoder, self._retry_ms = Decoder(settings), clock.now_ms()
        self.heard_ms: float | None = None
        """When it last sent anything."""
        self._loss_reported = False
        self._logged_ms: dict[Signal, float] = {}

    @property
    def connected(self) -> bool:
        return self._port is not None and self._opening_since_ms is None

    def due_ms(self) -> float:
        """When a poll would next do something although no bytes had come."""
        return self._decoder.due_ms if self.connected else self._retry_ms

    def poll(self) -> list[Event]:
        """What has happened since the last poll. Never blocks, and never raises."""
        port = self._port
        if port is None or self._opening_since_ms is not None:
            return self._connect() if self._clock.now_ms() >= self._retry_ms else []
        try:
            data = port.read(READ_SIZE)
        except OverrunError:
            self._decoder = Decoder(self._settings)
            return self._act(port, [Signal.MISSED])
        except PORT_ERRORS:
            return self._lose(f"{self._settings.port} was disconnected")
        if not data and self._decoder.due_ms == math.inf:
            return []
        return self._hear(port, data)

    def close(self) -> None:
        self._release()
        self._retry_ms = math.inf

    def _connect(self) -> list[Event]:
        try:
            self._port = port = self._port or self._open_serial(self._settings)
            # A dying adapter may open and then fail every read. That is still the same outage.
            data = port.read(READ_SIZE)
        except StillOpeningError:
            return self._wait_for_opening()
        except PORT_ERRORS as error:
            return self._lose(why_not_open(self._settings.port, error))
        self._opening_since_ms = None
        log.info("the shoe is connected on %s", self._settings.port)
        self._loss_reported = False
        self._decoder = Decoder(self._settings)  # the old one may hold half a message
        return [ShoeConnected(), *self._hear(port, data)]

    def _wait_for_opening(self) -> list[Event]:
        now_ms = self._clock.now_ms()
        if self._opening_since_ms is None:
            self._opening_since_ms = now_ms
        self._retry_ms = now_ms + OPENING_POLL_MS
        if now_ms - self._opening_since_ms < OPENING_PATIENCE_MS:
            return []
        return self._report_loss(f"{self._settings.port} is not answering")

    def _lose(self, cause: str) -> list[Event]:
        self._release()
        self._retry_ms = self._clock.now_ms() + RETRY_MS
        return self._report_loss(cause)

    def _report_loss(self, cause: str) -> list[Event]:
        if self._loss_reported:
            return []
        self._loss_reported = True
        log.warning("the shoe is lost: %s", cause)
        return [ShoeLost(cause)]

    def _release(self) -> None:
        """Let go at once: an adapter whose port is still held returns under another name."""
        port, self._port, self._opening_since_ms = self._port, None, None
        if port is not None:
            with suppress(*PORT_ERRORS):
                port.close()

    def _hear(self, port: SerialPort, data: bytes) -> list[Event]:
        now_ms = self._clock.now_ms()
        if data:
            self.heard_ms = now_ms
        return self._act(port, self._decoder.feed(data, now_ms))

    def _act(self, port: SerialPort, findings: list[Finding]) -> list[Event]:
        events: list[Event] = []
        for finding in findings:
            if isinstance(finding, CardDrawn):
                events.append(finding)
            elif finding in (Signal.ACCEPT, Signal.RESEND):
                with suppress(*PORT_ERRORS):  # if the port is gone, the next read says so
                    port.write(ACK if finding is Signal.ACCEPT else NAK)
            elif finding not in (Signal.MISSED, Signal.UNFINISHED):
                self._notice(finding)
            elif events[-1:] != [ShoeConnected()]:
                log.warning(finding.value)
                events += [ShoeLost(finding.value), ShoeConnected()]
        return events

    def _notice(self, signal: Signal) -> None:
        now_ms = self._clock.now_ms()
        if now_ms - self._logged_ms.get(signal, -math.inf) >= REPEAT_NOTICE_MS:
            self._logged_ms[signal] = now_ms
            log.warning(signal.value)
