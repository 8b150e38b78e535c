"""The loop that joins the devices, the table and the journal: decide, commit, then show."""

import logging
import math
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from random import Random, SystemRandom
from typing import Final

import msgspec

from controller import __version__
from controller.devices.hardware import Hardware
from controller.devices.rack import Rack
from controller.devices.sampler import Sampler
from controller.identity import settings_digest, software_digest
from controller.jackpot.claims import Request
from controller.journal.store.writer import Journal, StorageError
from controller.locales import Message, Translator
from controller.money import Cents
from controller.panel.dealer_panel import DealerPanel
from controller.panel.lamps import no_records_panel, panel
from controller.panel.pin_pad import PinPad
from controller.settings.model import Settings
from controller.supervisor_pins import ATTEMPTS_FILE, LockedError, Pins
from controller.table.events import (
    CardDrawn,
    Console,
    Event,
    KeyTurned,
    PoolSeen,
    Pressed,
    Receipt,
    RefusedError,
    StorageFailed,
    TimePassed,
)
from controller.table.recorder import Moment
from controller.table.records import Record, Started
from controller.table.table import Table
from controller.table.view import View

log = logging.getLogger(__name__)

MAX_QUEUED: Final = 4096
RETRY_SAVE_MS: Final = 1000
HEARTBEAT_MS: Final = 250
PAINT_WITHIN_MS: Final = 1000

Watcher = Callable[[View, Sequence[Record]], None]


class Runtime:
    """One thread decides. Other threads `submit` events and read what was last committed."""

    def __init__(
        self,
        settings: Settings,
        hardware: Hardware,
        journal: Journal,
        *,
        opening_meter: Cents | None = None,
        random: Random | None = None,
    ) -> None:
        """Ids and must-hit-by draws come from the operating system, unless `random` is given."""
        random = random or SystemRandom()
        self._clock = hardware.clock
        self._journal = journal
        self._say = settings.game.translator(settings.table.language)
        self._encode = msgspec.json.Encoder().encode
        self._queue: deque[tuple[Event, Moment]] = deque()
        self._wake = threading.Event()
        self._watchers: list[Watcher] = []
        self._listeners: list[Callable[[Console, Receipt], None]] = []
        self.reprint: Callable[[int], None] = lambda round_number: None
        """Set where there is a printer. Any thread may call it."""
        self._failed = False
        self.commits = 0
        self._saved_state = b""
        self._retry_at_ms: float | None = None

        self._table = table = Table(settings, journal.state, self._now(), random, opening_meter)
        self.table_id = table.state.id
        self.pool_mark_at_start = table.state.jackpot.pool_mark
        self.simulated = journal.simulated
        self.last_round = table.state.rounds.finished
        self.linked = table.state.jackpot.linked
        self.outbox: tuple[Request, ...] = tuple(table.state.jackpot.outbox)
        self.game = table.state.game
        supervisors = settings.web.supervisors
        self._pins = Pins(supervisors, journal.data / ATTEMPTS_FILE, self._now_s)
        pin_pad = PinPad(self._say, list(supervisors), self._check_pin, random.randbytes)
        has_lcd = settings.wiring.lcd is not None
        self._dealer_panel = DealerPanel(table, pin_pad, fitted=has_lcd)
        self.view = self._saved_view = table.view()
        self.rack = Rack(settings, hardware, self._enqueue)
        self._sampler = Sampler(self.rack, settings.wiring.scan_ms, self._clock)
        for loss in journal.losses:
            log.error("the table is held: the journal falls short of %s", loss.source)
        table.start(
            Started(
                version=__version__,
                software_digest=software_digest(),
                settings_digest=settings_digest(settings),
                table=settings.table,
                state=table.state_name,
                restored=journal.restored,
                turn=table.turn,
            ),
            journal.losses,
        )
        self._commit_and_show()

    def submit(self, event: Event) -> None:
        if isinstance(event, Console):
            self.rack.submit(event)
        else:
            self._enqueue(event)

    def watch(self, watcher: Watcher) -> None:
        """Call `watcher` on the deciding thread, with each view shown and the records before it."""
        self._watchers = [*self._watchers, watcher]

    def listen(self, listener: Callable[[Console, Receipt], None]) -> None:
        """Call `listener` on the deciding thread, with the answer to each console command."""
        self._listeners = [*self._listeners, listener]

    @property
    def busy(self) -> bool:
        """Whether any event has yet to be decided, committed and shown."""
        return bool(self._queue)

    @property
    def failed(self) -> bool:
        """Whether an unexpected exception has stopped it for good."""
        return self._failed

    def due_ms(self) -> float:
        """When `decide` will next have work, if no event comes first."""
        return self._due_ms

    def decide(self) -> None:
        """Handle all that is queued. After an unexpected exception, nothing more is decided."""
        if self._failed:
            raise RuntimeError("the table has failed, and must be started again")
        if not self._queue and not self._time_matters():
            return
        with self._failing_safe():
            while self._queue:
                event, moment = self._queue[0]
                if len(self._queue) > 1 and type(event) is type(self._queue[1][0]) is CardDrawn:
                    self._apply(event, moment)  # cards that came together share one sync
                else:
                    self._handle(event, moment)
                self._queue.popleft()
            if self._time_matters():
                self._handle(TimePassed(), self._now())

    def run(self, stop: threading.Event, heartbeat: Callable[[], None] | None = None) -> None:
        """Play in real time until `stop`. The heartbeat comes only while both threads are alive."""
        sampler = self._sampler
        sampler.start()
        scans = -1
        try:
            while not stop.is_set():
                wait_ms = min(HEARTBEAT_MS, self.due_ms() - self._clock.now_ms())
                self._wake.wait(max(0.0, wait_ms) / 1000)
                self._wake.clear()
                self.decide()
                with self._failing_safe():
                    sampler.check()
                if heartbeat is not None and self.rack.scans != scans:
                    scans = self.rack.scans
                    heartbeat()
        finally:
            sampler.finish()

    def close(self) -> None:
        """Stop cleanly: what was sensed is decided and saved, and the lamps are left safe."""
        try:
            if not self._failed:
                self.decide()
                self._table.set_time(self._now())
                self._table.stop()
                self._commit()
        finally:
            self.rack.close()
            self._journal.close()

    def _time_matters(self) -> bool:
        clock = self._clock
        return clock.now_ms() >= self._due_ms or self._table.clock_changed(clock.wall_ms())

    def _now(self) -> Moment:
        return Moment(self._clock.now_ms(), self._clock.wall_ms())

    def _now_s(self) -> float:
        return self._clock.now_ms() / 1000

    def _check_pin(self, name: str, pin: str) -> bool:
        try:
            return self._pins.check(name, pin)
        except LockedError as error:
            raise RefusedError("pin_locked", minutes=error.minutes) from error

    def _enqueue(self, event: Event) -> None:
        if len(self._queue) >= MAX_QUEUED:
            # Dropping a card or a bet could pay wrong. A restart holds the round instead.
            raise OverflowError("the table has stopped taking events")
        self._queue.append((event, self._now()))
        if not self._wake.is_set():  # setting it takes a lock
            self._wake.set()

    @contextmanager
    def _failing_safe(self) -> Iterator[None]:
        """An exception may leave an event half applied, so from then on the disk is the truth."""
        try:
            yield
        except BaseException:
            self._failed = True
            raise

    def _handle(self, event: Event, moment: Moment) -> None:
        log.debug("%s in %s", type(event).__name__, self.view.state)
        if self._retry_at_ms is not None and isinstance(event, Pressed | Console):
            self._commit_and_show()  # the disk may have been mended since the last try
        receipt = self._apply(event, moment)
        self._commit_and_show()
        if isinstance(event, Console) and receipt is not None:
            if receipt.done and self._retry_at_ms is not None:
                receipt = self._receipt(True, Message("notice.not_saving"))
            for listener in self._listeners:
                listener(event, receipt)

    def _apply(self, event: Event, moment: Moment) -> Receipt | None:
        table, dealer_panel = self._table, self._dealer_panel
        table.set_time(moment)
        dealer_panel.set_time(moment.now_ms)
        if isinstance(event, Pressed | Console):
            return self._answer(event)
        if isinstance(event, KeyTurned | StorageFailed):
            dealer_panel.disarm_void()
        # Only the clock and the shared meter tick on without mending anything.
        ticks = isinstance(event, PoolSeen) and self.view.link != "down"
        if not (ticks or isinstance(event, TimePassed)):
            dealer_panel.drop_refusal()
        if isinstance(event, CardDrawn):
            dealer_panel.tell(None)
        table.sense(event)
        return None

    def _answer(self, event: Pressed | Console) -> Receipt:
        """Have a command carried out, and show the answer on the dealer's display too."""
        console = event if isinstance(event, Console) else Console(event)
        table, dealer_panel, command = self._table, self._dealer_panel, console.command
        actor = table.actor(console.may_use_key, console.by)
        try:
            table.require_turn(console.turn)
            if console.preview:
                return self._receipt(True, table.preview(command, actor))
            if isinstance(event, Pressed):
                remark = dealer_panel.press(event.button, actor, self.view)
            else:
                remark = dealer_panel.relay(command, actor, self.view)
        except RefusedError as refusal:
            if not console.preview:
                dealer_panel.refuse(refusal, self.view)
            return self._receipt(False, refusal.message)
        dealer_panel.tell(remark)
        return self._receipt(True, remark)

    def _receipt(self, done: bool, message: Message | None) -> Receipt:
        if message is None:
            return Receipt(done)
        code = message.key.removeprefix("notice.")
        return Receipt(done, code, self._say.message(message), message)

    def _commit_and_show(self) -> None:
        records = self._commit()
        if records is None:
            view = self._table.stalled_view(self._saved_view)
        else:
            view = self._saved_view = self._table.view()
        self.view = self._dealer_panel.annotate(view)
        retry_ms = math.inf if self._retry_at_ms is None else self._retry_at_ms
        self._due_ms = min(self._dealer_panel.due_ms(), self._table.due_ms(), retry_ms)
        self.panel = panel(self._dealer_panel.with_digit(self.view), view.translator)
        self.rack.show(self.panel)
        self._sampler.wake()
        for watcher in self._watchers:
            watcher(self.view, records or ())

    def _commit(self) -> list[Record] | None:
        """Save what has changed. Returns the records saved, or None if the disk refused them."""
        table = self._table
        records, state = table.records, self._encode(table.state)
        if not records and state == self._saved_state and self._retry_at_ms is None:
            return records
        try:
            self._journal.commit(
                records, state, publish=table.state.rounds.current is None, pays=table.pays
            )
        except StorageError as error:
            if self._retry_at_ms is None:
                log.error("the table is held: %s", error)
                self._dealer_panel.tell(None)
                self._apply(StorageFailed(str(error)), self._now())
            self._retry_at_ms = self._clock.now_ms() + RETRY_SAVE_MS
            return None
        table.saved()
        self.commits += 1
        self._saved_state = state
        self._retry_at_ms = None
        self.last_round = table.state.rounds.finished
        self.linked = table.state.jackpot.linked
        self.outbox = tuple(table.state.jackpot.outbox)
        self.game = table.state.game
        return records


def show_no_records(settings: Settings, hardware: Hardware, *, damaged: bool) -> None:
    """Tell the dealer why the table cannot start, and leave it showing after the process ends."""
    clock = hardware.clock
    say = Translator(settings.table.language, settings.game.currency)
    rack = Rack(settings, hardware, lambda _event: None)
    rack.show(no_records_panel(say, settings.wiring.seats, damaged=damaged))
    deadline_ms = clock.now_ms() + PAINT_WITHIN_MS
    while not rack.quiet and clock.now_ms() < deadline_ms:
        rack.step()
        clock.sleep_ms(settings.wiring.scan_ms)
