"""The shoe's check, which needs its port and no pins."""

from collections.abc import Callable
from contextlib import closing
from typing import Final

from controller.devices.hardware import Clock, SerialPort
from controller.devices.selftest.technician import PATIENCE_S, Finding, Technician
from controller.devices.shoe.reader import ShoeReader
from controller.settings.model import ShoeSettings
from controller.table.events import CardDrawn, Event, ShoeConnected, ShoeLost

_POLL_MS: Final = 5


def check_shoe(
    settings: ShoeSettings,
    open_serial: Callable[[ShoeSettings], SerialPort],
    clock: Clock,
    technician: Technician,
) -> Finding:
    with closing(ShoeReader(settings, open_serial, clock)) as reader:
        events = _next_events(reader, clock)
        if events == [ShoeConnected()]:
            technician.draw_card()
            events = _next_events(reader, clock)
    match [event for event in events if event != ShoeConnected()]:
        case [ShoeLost(cause), *_]:
            return Finding("shoe", "dead", cause)
        case [CardDrawn(None), *_]:
            return Finding("shoe", "wrong", "It could not read the card. Check the deck.")
        case [CardDrawn(str(card)), *_] if technician.drew(card):
            return Finding("shoe", "ok", f"{settings.port} read {card}")
        case [CardDrawn(card), *_]:
            return Finding("shoe", "wrong", f"It read {card}. Check the deck and its map.")
    check = f"Check that it speaks {settings.protocol} at {settings.baud} baud."
    return Finding("shoe", "dead", f"No card came from {settings.port}. {check}")


def _next_events(reader: ShoeReader, clock: Clock) -> list[Event]:
    end_ms = clock.now_ms() + PATIENCE_S * 1000
    while not (events := reader.poll()) and clock.now_ms() < end_ms:
        clock.sleep_ms(_POLL_MS)
    return events
