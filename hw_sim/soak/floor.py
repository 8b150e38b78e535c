"""What the soak's people do to the table. Each act takes effect once, whatever fault hits it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Final

from controller.names import Button, Place
from controller.runtime import Runtime
from controller.table.actions import Action
from controller.table.records import Record
from controller.table.view import View
from hw_sim.rig import Rig
from hw_sim.scenario import model as step
from hw_sim.soak.fault_injector import ALARMS, LOSES_CARDS, FaultInjector
from hw_sim.soak.referee.archive import Archive
from hw_sim.soak.referee.books import Books
from hw_sim.soak.referee.expected_outputs import ExpectedOutputs
from hw_sim.soak.referee.lcd_parser import LcdParser
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.referee.watch import Watch
from hw_sim.soak.tally import Tally

JOINED_DEALS: Final = 0.75
FAULTS_AN_ACT: Final = 0.02
PATIENCE: Final = 200
"""More tries than anything needs, so that a table that is stuck fails and does not hang."""


def patiently(goal: str) -> Iterator[None]:
    for _ in range(PATIENCE):
        yield
    raise ViolationError("progress", f"the people could not {goal}")


class Floor:
    def __init__(self, rig: Rig, tally: Tally, *, faults: bool) -> None:
        self.rig = rig
        self.tally = tally
        self.faults = faults
        self.dice = Random()
        self.archive = Archive(rig.data)
        self.lcd_parser = LcdParser(rig.settings)
        self.books = Books(self.archive)
        self.watch = Watch(rig, self.archive)
        self.expected_outputs = ExpectedOutputs(rig, self.lcd_parser, self.books.bank)
        self.provoked: set[str] = set()
        """The alarms that this round's mistakes must put on record."""
        self.excused: set[str] = set()
        """The alarms that its faults may put on record."""
        self._fault_injector = FaultInjector(rig, self.dice, tally)
        self._state = ""
        rig.attach(self._follow)

    def chance(self, odds: float) -> bool:
        return self.dice.random() < odds

    def blunder(self, name: str, odds: float) -> bool:
        """Whether someone makes this mistake now."""
        if made := self.dice.random() < odds:
            self.tally.mistakes[name] += 1
        return made

    @contextmanager
    def calm(self) -> Iterator[None]:
        """Keep faults away from acts whose meaning a fault would change."""
        faults, self.faults = self.faults, False
        yield
        self.faults = faults

    @contextmanager
    def fault(self, *faults: str) -> Iterator[None]:
        """Act under these faults, and then get the table going again."""
        with self.calm(), self._inject(list(faults)):
            yield
        self._recover()

    def check_outputs(self) -> None:
        self.watch.check_outputs(self.expected_outputs.lcd())

    def move(self, place: Iterable[Place] = (), lift: Iterable[Place] = ()) -> None:
        covered = self.rig.covered
        moves: list[step.Place | step.Lift] = [step.Lift(*at) for at in lift if at in covered]
        moves += [step.Place(*at) for at in place if at not in covered]
        if moves:
            self._act(lambda _: self.rig.move(moves), "a chip")

    def key(self, on: bool) -> None:
        if self.rig.key_on != on:
            self._act(lambda _: self.rig.key(on), "the key")

    def press(self, button: Button) -> None:
        """If clearing up after a fault moves the table on, the press may go unmade."""
        lost_place = self._place_keeper()

        def press(faults: list[str]) -> None:
            # With the key on, a press meant for something else would clear a fault's own hold.
            if not (faults and (lost_place() or (self.rig.key_on and self._held_by_a_fault()))):
                self._fault_injector.press(step.Press(button), faults)

        self._command(press, button.upper())

    def supervise(self, action: Action) -> None:
        self._command(lambda _: self.rig.supervise(action), repr(action))

    def enter(self, seat: int, amount: int | None) -> None:
        rig = self.rig
        self._act(
            lambda _: rig.enter(seat, amount),
            f"the ante of seat {seat}",
            lambda: lambda: rig.view.seats[seat - 1].ante == amount,
        )

    def refused(self, button: Button, naming: int | None = None) -> None:
        """Make a press that the table must refuse, saying why."""
        before = self.rig.view
        self.rig.press(button)
        self.check_outputs()
        view = self.rig.view
        if view.turn != before.turn or not view.refused or view.sound_count == before.sound_count:
            message = f"{button.upper()} was not refused"
            raise ViolationError("progress", message, state=before.state)
        if naming is not None and str(naming) not in str(view.notice):
            raise ViolationError("progress", f"{button.upper()} is refused without seat {naming}")

    def draw(self, cards: Sequence[str | None]) -> None:
        self.rig.draw(cards)
        self.check_outputs()

    def deal(self, cards: Sequence[str | None]) -> tuple[int, int]:
        """Deal until a fault stops it. Gives how many left the shoe, and how many last unseen."""
        rig = self.rig
        if not (self.faults and self.chance(FAULTS_AN_ACT * len(cards) / 4)):
            (self._fault_injector.draw_joined if self.chance(JOINED_DEALS) else rig.draw)(cards)
            self.check_outputs()
            return len(cards), 0
        faults, start = self._fault_injector.choose(), self.dice.randrange(len(cards))
        lossy = LOSES_CARDS.intersection(faults)
        # Where only some might be missed, nobody could say which. A restart ends a `power_off`.
        all_missed = "shoe_unplugged" in lossy or lossy == {"power_off"}
        most = 3 if all_missed else 1 if lossy else 40
        end = min(len(cards), start + self.dice.randint(1, most))
        on_the_felt = rig.view.cards_drawn + end
        if start:
            self.draw(cards[:start])
        with self._inject(faults):
            for card in cards[start:end]:
                self._fault_injector.draw(card, faults)
        missed = on_the_felt - rig.view.cards_drawn
        if missed not in (0, end - start if lossy else 0):
            raise ViolationError("record", f"the table's count of the cards is out by {missed}")
        if missed and rig.state != "held":
            raise ViolationError("alarm", "a card was missed and play goes on", state="held")
        self._recover()
        return end, missed

    def resume(self) -> None:
        """End every hold that NEXT can end."""
        rig, was_on = self.rig, self.rig.key_on
        for _ in patiently("end the hold"):
            holds = [alarm.name for alarm in rig.view.alarms if alarm.holds]
            if rig.state != "held" or holds[:1] == ["unread_card"]:
                break
            if holds and not rig.key_on:
                self.key(True)
            else:
                self.press("next")
        self.key(was_on)

    def _place_keeper(self) -> Callable[[], bool]:
        """Gives a test of whether a restart has since reset the menu's cursor or the page."""
        view, starts = self.rig.view, self.watch.starts
        has_place = view.menu is not None or view.review is not None
        return lambda: has_place and self.watch.starts != starts

    def _command(self, do: Callable[[list[str]], None], what: str) -> None:
        def receipt() -> Callable[[], bool]:
            turn = self.rig.view.turn
            return lambda: self.rig.view.turn == turn + 1

        self._act(do, what, receipt)

    def _act(
        self,
        do: Callable[[list[str]], None],
        what: str,
        receipt: Callable[[], Callable[[], bool]] = lambda: lambda: True,
    ) -> None:
        """`receipt` is called before each try, and gives the test of whether that try was taken."""
        rig, lost_place = self.rig, self._place_keeper()
        while self.faults and self.chance(FAULTS_AN_ACT):
            before, taken, faults = rig.view, receipt(), self._fault_injector.choose()
            with self._inject(faults, chips_move=what == "a chip"):
                do(faults)
            done = taken()
            self._recover()
            if (
                done
                or lost_place()
                or rig.view.state != before.state
                or rig.view.menu != before.menu
            ):
                return
        taken = receipt()
        do([])
        self.check_outputs()
        if not taken():
            raise ViolationError("progress", f"{what} was not taken: {rig.view.notice}")

    @contextmanager
    def _inject(self, faults: list[str], *, chips_move: bool = False) -> Iterator[None]:
        rig, starts, before = self.rig, self.watch.starts, self.rig.view.phase
        self.excused.update(ALARMS[name] for name in faults if name in ALARMS)
        with self._fault_injector.inject(faults, self.check_outputs):
            yield
        self.check_outputs()
        if not rig.running or "sensor_fault" in rig.alarms:
            raise ViolationError("progress", "the table has not recovered from its faults")
        phases, lost = {before, rig.view.phase}, "power_lost" in rig.alarms
        if phases == {"dealing"} and self.watch.starts != starts and not lost:
            raise ViolationError("alarm", "a restart in the deal went unflagged", state="held")
        if lost and "dealing" not in phases and not chips_move:
            message = "a restart did not resume as it was"
            raise ViolationError("alarm", message, state=rig.view.phase)

    def _held_by_a_fault(self) -> bool:
        alarms = self.rig.view.alarms
        return bool(alarms) and alarms[0].holds and alarms[0].name in ALARMS.values()

    def _recover(self) -> None:
        """Clear the holds that faults have left, with the key."""
        rig, was_on = self.rig, self.rig.key_on
        for _ in patiently("clear a fault's alarm"):
            if not self._held_by_a_fault():
                break
            if not rig.key_on:
                rig.key(True)
            rig.press("hold" if rig.view.menu else "next")
            self.check_outputs()
        if rig.key_on != was_on:
            rig.key(was_on)

    def _follow(self, runtime: Runtime) -> None:
        runtime.watch(self._count_state)

    def _count_state(self, view: View, _records: Sequence[Record]) -> None:
        if view.state != self._state:
            self._state = view.state
            self.tally.states[view.state] += 1
