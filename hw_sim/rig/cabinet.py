"""The parts of a simulated table, and the power supply that keeps its controller alive."""

import random
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final, Self

from controller.devices.hardware import Clock
from controller.journal.store.writer import Journal, StorageError
from controller.money import Cents
from controller.names import Place
from controller.runtime import Runtime
from controller.settings.model import Settings
from controller.table.recorder import new_id
from controller.table.records import Record, RoundPlayed
from controller.table.view import View
from hw_sim.board import Board
from hw_sim.disk import PowerCutError, SimDisk
from hw_sim.rig.chance import RiggedChance
from hw_sim.rig.opening import open_table
from hw_sim.rig.service import Hook, Service
from hw_sim.scenario.model import Step
from hw_sim.scenario.python_values import cents_as_text, step_of
from hw_sim.scenario.start import Start
from hw_sim.serial_line import PtyLine, VirtualLine
from hw_sim.shoe import SimShoe

RESTART_MS: Final = 1000
"""How long systemd waits before it starts a failed service again."""


class Cabinet(ABC):
    """Starts, stops and kills the controller. A subclass says how time passes.

    `meter` or `start` says how a new table opens, and `seed` fixes its ids and draws.
    A `scratch` table's folder will be thrown away, so it carries on no earlier table's copies.
    """

    def __init__(
        self,
        settings: Settings,
        data: Path,
        clock: Clock,
        line: VirtualLine | PtyLine,
        *,
        meter: int | None = None,
        start: Start | None = None,
        seed: int | None = None,
        sync: bool = True,
        scratch: bool = False,
    ) -> None:
        self.settings = settings
        self.data = data
        self.clock = clock
        self.line = line
        self.board = Board(settings.wiring, clock)
        self.shoe = SimShoe(settings.shoe, line)
        self.disk = SimDisk()
        self.rounds: list[RoundPlayed] = []
        """Each round as it was committed, and again whenever it was amended."""
        self.steps: list[Step] = []
        """What has been done, as the steps of a scenario that would do it again."""
        self.onlookers: list[Callable[[Step], None]] = []
        """Each is shown every step just before it is taken, and a draw card by card."""
        self.covered: set[Place] = set()
        """The spots with something on them."""
        self.key_on = False
        self.lock = threading.RLock()
        """Held throughout each verb."""
        self.running = False

        self._opening_meter = None if meter is None else Cents(meter)
        self._opening = start
        self._sync = sync
        self._scratch = scratch
        # A shared pool tells tables and rounds apart by ids, which then are never seeded.
        source = random.SystemRandom() if seed is None or settings.link.url else random.Random(seed)
        self._chance = RiggedChance(source, data, lambda: self.view)
        self._hooks: list[Hook] = []
        self._latest: RoundPlayed | None = None
        self._restart_ms: float | None = None
        """When the dead controller will next be started, or None if it is not waiting to be."""
        self._chattering = False
        self._service: Service
        try:
            self._start()
            self.rounds.clear()  # a round that `_catch_up` found belongs to an earlier run
            self._settle()
        except BaseException:
            self.close()
            raise

    @property
    def runtime(self) -> Runtime:
        """The running controller, or while the power is off the one that died."""
        return self._service.runtime

    @property
    def view(self) -> View:
        return self._service.runtime.view

    def attach(self, hook: Hook) -> None:
        """Call `hook(runtime)` now and after every start, and what it returns at every end."""
        with self.lock:
            self._hooks.append(hook)
            if self.running:
                self._service.attach(hook)

    def close(self) -> None:
        with self.lock:
            self._restart_ms = None
            try:
                self._stop()
            finally:
                self.line.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _taking(self, what: Step) -> Iterator[None]:
        """Every verb keeps its step, and shows it to the onlookers before it acts."""
        with self.lock:
            self.steps.append(what)
            self._show(what)
            yield

    def _show(self, what: Step) -> None:
        for onlooker in self.onlookers:
            onlooker(what)

    def _read(self, name: str, value: object) -> Step:
        """A step from a verb's arguments, checked as a scenario's would be."""
        return step_of(name, cents_as_text(value, self.settings.game.currency), self.settings)

    @abstractmethod
    def _settle(self, *, displays: bool = True) -> None:
        """Let time run until the debounce has passed and, if asked, the displays are written."""

    @abstractmethod
    def _pass(self, duration_ms: float, each_scan: Callable[[], None] | None = None) -> None:
        """Let this much time run."""

    @abstractmethod
    def _blip(self, duration_ms: float) -> None:
        """Leave the pins as they are for less than a scan period."""

    @abstractmethod
    def _step_wall(self, by_ms: int) -> None: ...

    @abstractmethod
    def _begin_loop(self) -> None:
        """Set the new runtime going."""

    @abstractmethod
    def _end_loop(self) -> None:
        """Stop the runtime where it is, with no clean-up."""

    @abstractmethod
    def _let_decide(self) -> None:
        """Give the runtime a moment to handle what is queued."""

    def _start(self) -> None:
        journal = Journal.open(
            self.data, simulated=True, sync=self._sync, connect=self.disk.connect
        )
        try:
            if self._opening and journal.state is None:
                table_id, wall_ms = new_id(self._chance), self.clock.wall_ms()
                open_table(journal, self.settings, self._opening, table_id, wall_ms)
            self._catch_up(journal)
            runtime = Runtime(
                self.settings,
                self.board.hardware(self.line.open),
                journal,
                opening_meter=None if self.settings.link.shares_jackpot else self._opening_meter,
                random=self._chance,
            )
        except BaseException:
            journal.abandon()
            raise
        runtime.watch(self._note_rounds)
        self._service = Service(runtime, journal)
        self.running = True
        self._restart_ms = None
        try:
            self._service.start_link(self.settings)
            self._service.start_copies(self.settings, self.data, self._sync, self._scratch)
            self._service.start_printer(self.settings, self.data)
            for hook in self._hooks:
                self._service.attach(hook)
        finally:
            self._begin_loop()

    def _stop(self) -> None:
        if self.running:
            try:
                self._service.drain_outbox(self._let_decide)
            finally:
                self._end_loop()
                self.running = False
                with suppress(PowerCutError):
                    self._service.stop()

    @contextmanager
    def _stopped(self) -> Iterator[None]:
        """Stop cleanly, and start again as soon as time runs on."""
        self._stop()
        yield
        self._restart_ms = self.clock.now_ms()

    def _cut(self, restart_after_ms: float | None) -> None:
        """Kill the controller and the chips. With None, they stay off until told otherwise."""
        if self.running:
            self._end_loop()
            self.running = False
            self._service.kill()
        self.board.power_cycle()
        now_ms = self.clock.now_ms()
        self._restart_ms = None if restart_after_ms is None else now_ms + restart_after_ms

    def _start_if_due(self) -> None:
        """Restart as systemd does, trying again for as long as the disk is at fault."""
        if self._restart_ms is None or self.clock.now_ms() < self._restart_ms:
            return
        try:
            self._start()
        except PowerCutError:
            self._cut(RESTART_MS)
        except StorageError:
            if not self._disk_at_fault:
                raise
            self._restart_ms = self.clock.now_ms() + RESTART_MS

    @property
    def _disk_at_fault(self) -> bool:
        return self.disk.full or self.disk.read_only

    def _note_rounds(self, view: View, records: Sequence[Record]) -> None:
        for record in records:
            if isinstance(record.fact, RoundPlayed):
                self._note(record.fact)

    def _note(self, played: RoundPlayed) -> None:
        self.rounds.append(played)
        if not played.revision:
            self._chance.end_round()
        if self._latest is None or played.number >= self._latest.number:
            self._latest = played

    def _catch_up(self, journal: Journal) -> None:
        """Note a round whose commit landed just as the power went, so that no one was told."""
        last = journal.state.rounds.last if journal.state else None
        played = last.played if last else None
        if played and played != self._latest:
            self._note(played)
