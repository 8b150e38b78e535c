"""Spots, buttons and the key: samples in, events out."""

import math
from collections.abc import Callable, Iterable
from typing import Final

from controller.devices.debounce import Debouncer
from controller.devices.event_sequencer import EventSequencer
from controller.devices.hardware import Clock
from controller.devices.lines import GpioLines
from controller.devices.wire_watch import WireWatch
from controller.settings.model import Wiring
from controller.table.events import Console, Event, KeyTurned, Pressed

CHATTER_MS: Final = 2000
"""A spot that holds no level for this long is stale. Restacking chips takes less."""


class Inputs:
    def __init__(
        self, wiring: Wiring, lines: GpioLines, clock: Clock, emit: Callable[[Event], None]
    ) -> None:
        places = {
            lines.bit(line): (seat, spot)
            for seat, wires in wiring.seats.items()
            for spot, line in wires.spots.items()
        }
        self._lines = lines
        self._scan_ms = wiring.scan_ms
        self._sequencer = EventSequencer(places, emit)
        self._spot_mask = sum(places)
        self._spots = Debouncer(self._spot_mask, wiring.spot_debounce_ms, wiring.scan_ms, clock)
        self._presses = {lines.bit(line): Pressed(name) for name, line in wiring.buttons.items()}
        self._key = lines.bit(wiring.key)
        self._controls = Debouncer(
            sum(self._presses) | self._key, wiring.button_debounce_ms, wiring.scan_ms, clock
        )
        self._released = 0
        self._key_on = False
        self._unread = self._lost = 0
        self._chattering = 0
        self._restless = 0
        self._chatter_deadlines: dict[float, int] = {}
        self._rescan_ms = -math.inf
        self.stale = 0
        self.wires = WireWatch(wiring, lines)

    def scan(self, now_ms: float) -> None:
        lines, spots = self._lines, self._spots
        sample = lines.sample(now_ms)
        self.wires.note(sample, now_ms)
        self._rescan_ms = now_ms + self._scan_ms if lines.unread else math.inf
        if lines.lost != self._lost:
            self._lose(lines.lost & ~self._lost)
            self._lost = lines.lost
        settled = spots.update(now_ms, sample, lines.unread)
        if lines.unread != self._unread:  # a press may be waiting only for a good read
            settled |= self._unread & ~lines.unread & self._spot_mask & ~spots.settling
            self._unread = lines.unread
        if settled:
            self.stale &= ~settled
            self._chattering &= ~settled
            self._sequencer.add_spots(settled, spots.level, self.stale)
        if spots.settling or self._restless:
            self._watch_for_chatter(now_ms)
        if settled := self._controls.update(now_ms, sample, lines.unread):
            self._operate(settled, now_ms)

    def command(self, event: Console, now_ms: float) -> None:
        self._sequencer.add_press(event, self._awaited(), now_ms)

    def deliver(self, later: Iterable[Event], now_ms: float) -> None:
        """Emit what is ready, with these events taking their turn after the scan's own."""
        for event in later:
            self._sequencer.add(event)
        while self._sequencer.queue and (overdue := self._sequencer.release(now_ms)):
            self._spots.distrust(overdue & self._lines.unread)
            self._mark_stale(overdue)

    @property
    def quiet(self) -> bool:
        lines = self._lines
        unsure = self._spots.settling | self._controls.settling | lines.unread
        return not (unsure & ~lines.lost & ~self._chattering or self._sequencer.queue)

    def due_ms(self) -> float:
        unread = self._lines.unread
        if not (self._spots.settling | self._controls.settling or self._sequencer.queue):
            return self._rescan_ms
        return min(
            self._rescan_ms,
            self._spots.due_ms(unread),
            self._controls.due_ms(unread),
            self._sequencer.due_ms(),
            *self._chatter_deadlines,
        )

    def _awaited(self) -> int:
        return (self._spots.settling | self._lines.unread & self._spot_mask) & ~self.stale

    def _operate(self, settled: int, now_ms: float) -> None:
        down = self._controls.level
        if settled & self._key:
            self._turn_key(bool(down & self._key))
        # Only a button seen released can be pressed, so one that is stuck at a start does nothing.
        if pressed := settled & down & self._released:
            for bit, press in self._presses.items():
                if pressed & bit:
                    self._sequencer.add_press(press, self._awaited(), now_ms)
        self._released = self._released & ~settled | settled & ~down

    def _turn_key(self, on: bool) -> None:
        if on != self._key_on:
            self._key_on = on
            self._sequencer.add(KeyTurned(on))

    def _lose(self, lost: int) -> None:
        self._spots.distrust(lost)
        self._chattering &= ~lost
        self._mark_stale(lost & self._spot_mask)
        self._controls.distrust(lost)
        self._released &= ~lost
        if lost & self._key:
            self._turn_key(False)

    def _mark_stale(self, mask: int) -> None:
        """They keep their last good level, until a new one has held."""
        self.stale |= mask
        self._sequencer.add_spots(mask, self._spots.level, self.stale)

    def _watch_for_chatter(self, now_ms: float) -> None:
        restless = self._spots.settling & ~self._chattering & ~self._lost
        if restless != self._restless:
            deadlines = self._chatter_deadlines
            if begun := restless & ~self._restless:
                at_ms = now_ms + CHATTER_MS
                deadlines[at_ms] = deadlines.get(at_ms, 0) | begun
            self._chatter_deadlines = {
                at_ms: mask & restless for at_ms, mask in deadlines.items() if mask & restless
            }
            self._restless = restless
        for at_ms, mask in self._chatter_deadlines.items():
            if now_ms >= at_ms:
                self._chattering |= mask
                self._mark_stale(mask)
