"""Joins the rig to its screens, and lets either simulated people or a visitor work it."""

import logging
import queue
import threading
from pathlib import Path
from typing import Final

import msgspec
from msgspec import structs

from controller.errors import StudtableError
from controller.table.events import Console
from controller.web.feed import Screens
from hw_sim.people import Crowd, Players
from hw_sim.rig import CheckError, Rig
from hw_sim.rig.real_shoe import RealShoeRig
from hw_sim.scenario.model import PASSING_FAULTS
from hw_sim.virtual_table import felt, moves
from hw_sim.virtual_table.deck import STACKS, ShuffledDeck
from hw_sim.virtual_table.hints import Hint, hint
from hw_sim.virtual_table.recording import Recording
from hw_sim.virtual_table.visitor import LASTING_FAULTS, Visitor
from hw_sim.virtual_table.world import World

log = logging.getLogger(__name__)

PACE_MS: Final = 700
MOST_WAITING: Final = 64
_REQUEST: Final[msgspec.json.Decoder[moves.Move | moves.Save]] = msgspec.json.Decoder(
    moves.Move | moves.Save
)


class VirtualTable:
    """One thread works the rig, so the people's last step is over before a visitor's first."""

    server_module = "hw_sim.virtual_table"

    def __init__(self, rig: Rig, data: Path, port: int, *, autoplay: bool, scripted: bool) -> None:
        self._rig = rig
        self._has_real_shoe = isinstance(rig, RealShoeRig)
        self._deck = ShuffledDeck()
        self._world = World(rig, self._deck, scripted=scripted)
        self._recording = Recording(rig, self._world)
        self._visitor = Visitor(rig, self._world, self._deck, self._recording)
        self._hint = Hint("betting")
        self._has_people = autoplay
        self._crowd: Crowd | None = None
        self._work: queue.Queue[moves.Physical | Crowd | None] = queue.Queue()
        self._closed = False
        self._last_presser = ""

        self.screens = Screens(rig.settings, data, port=port, simulator=self)
        self.screens.bind()
        self.url = self.screens.url
        rig.onlookers.append(self._world.see)
        rig.attach(self._world.attach)
        rig.attach(self.screens.attach)
        rig.attach(self._recording.attach)
        self._thread = threading.Thread(target=self._run, name="virtual table", daemon=True)
        self._set_autoplay(autoplay)
        self._thread.start()
        self.screens.start()

    def close(self) -> None:
        self._closed = True
        self.screens.close()
        self._set_autoplay(False)
        self._work.put(None)
        self._thread.join()

    def snapshot(self) -> bytes:
        world = self._world
        return msgspec.json.encode(
            {
                "busy": self._work.unfinished_tasks > 0,
                **felt.look(self._rig, world),
                "hint": self._current_hint(),
                "note": world.just_passed or ("lcd_dead" if "lcd_dead" in world.faults else None),
                "can_save": self._recording.has_begun and not self._has_real_shoe,
                "autoplay": self._crowd is not None if self._has_people else None,
                "stacks": {name: name == self._deck.stack for name in STACKS},
                "lasting_faults": {name: name in world.faults for name in LASTING_FAULTS},
                "passing_faults": PASSING_FAULTS,
            }
        )

    def answer(self, request: bytes) -> bytes:
        outcome = moves.MoveOutcome()
        try:
            match move := _REQUEST.decode(request):
                case moves.Save() | moves.Stack() | moves.DrawMove() | moves.Miscount() if (
                    self._has_real_shoe
                ):
                    raise StudtableError("This needs the simulated shoe, and the reader is real.")
                case moves.Save():
                    outcome = moves.MoveOutcome(scenario=self._recording.scenario())
                case moves.Peek(seat):
                    outcome = moves.MoveOutcome(cards=felt.peek(self._world, seat))
                case moves.ReadLcd(visitor):
                    if visitor == self._last_presser and not self._world.scripted:
                        outcome = moves.MoveOutcome(lcd=self._rig.board.lcd_lines())
                case moves.Stack(name):
                    self._deck.stack = name
                case moves.Autoplay(on):
                    self._set_autoplay(on and self._has_people)
                case _:
                    self._take(move)
        except StudtableError as error:
            outcome = moves.MoveOutcome(refusal=str(error))
        return msgspec.json.encode(outcome)

    def note_command(self, console: Console) -> None:
        self._set_autoplay(False)
        self._recording.note_command(console)

    def _current_hint(self) -> Hint:
        """While a verb runs, the hint from before it stands."""
        if self._crowd or self._world.scripted:
            self._hint = Hint("autoplay" if self._crowd else "scenario")
        elif self._rig.lock.acquire(blocking=False):
            try:
                self._hint = hint(self._rig, self._world)
            finally:
                self._rig.lock.release()
        return self._hint

    def _take(self, move: moves.Physical) -> None:
        self._visitor.check(move)
        if self._work.qsize() >= MOST_WAITING:
            raise StudtableError("The table is still catching up. Wait a moment.")
        self._set_autoplay(False)
        if isinstance(move, moves.PressMove):
            self._last_presser = move.visitor
        self._work.put(move)

    def _set_autoplay(self, on: bool) -> None:
        crowd = self._crowd
        if on and not crowd:
            self._last_presser = ""
            self._crowd = Crowd(self._rig, pace_ms=PACE_MS)
            self._work.put(self._crowd)
        elif crowd and not on:
            self._crowd = None
            crowd.stop()
            if isinstance(self._rig, RealShoeRig):
                self._rig.stop_waiting()

    def _run(self) -> None:
        while (work := self._work.get()) and not self._closed:
            try:
                if isinstance(work, Crowd):
                    self._let_play(work)
                else:
                    self._visitor.make(work)
            except (CheckError, StudtableError) as error:
                log.warning("The virtual table is waiting for a visitor: %s", error)
                if work is self._crowd:
                    self._set_autoplay(False)
            finally:
                self._work.task_done()

    def _let_play(self, crowd: Crowd) -> None:
        for name in sorted(self._world.faults):
            self._visitor.make(moves.FaultMove(name, on=False))
        if not crowd.tidy_up():
            return
        self._recording.begin()
        players = Players(structs.replace(self._rig.settings, game=self._rig.view.game))
        while self._crowd is crowd:
            view = self._rig.view
            seats = [seat.seat for seat in view.seats if "ante" not in seat.out_of_service]
            round_ = self._deck.restack(players.next_round(seats), view.game)
            if crowd.play_round(round_):
                self._recording.trim()
            self._recording.note_activity()
