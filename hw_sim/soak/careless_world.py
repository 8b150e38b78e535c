"""What the soak's people do to the table. Each act takes effect once, whatever fault hits it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Final

from controller.money import Cents
from controller.names import Bet, Button, Place
from controller.runtime import Runtime
from controller.settings.model import Settings
from controller.table.actions import Action
from controller.table.events import AnteEntered, Command, Pressed, PutBack, Receipt, TrayUsed
from controller.table.records import Record
from controller.table.view import View
from hw_sim.rig import Rig
from hw_sim.scenario import model as step
from hw_sim.soak.dealers_console import DealersConsole
from hw_sim.soak.fault_injector import ALARMS, LOSES_CARDS, FaultInjector
from hw_sim.soak.house_configs import PINS, has_options
from hw_sim.soak.people.felt_layout import FeltLayout
from hw_sim.soak.referee.expected_outputs import ExpectedOutputs
from hw_sim.soak.referee.journal_on_disk import JournalOnDisk
from hw_sim.soak.referee.lcd_parser import LcdParser
from hw_sim.soak.referee.pool_books import PoolBooks
from hw_sim.soak.referee.round_books import RoundBooks
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.referee.watch import Watch
from hw_sim.soak.tally import Tally

JOINED_DEALS: Final = 0.75
FAULTS_AN_ACT: Final = 0.02
DIALLED: Final = 0.1
"""Of the commands that need a name and would come from the buttons. A PIN is slow to check."""
NOTICE_MS: Final = 4000
PATIENCE: Final = 200
"""More tries than anything needs, so that a table that is stuck fails and does not hang."""

_Try = Callable[[list[str]], Receipt | None]
"""An act, given the faults that it is made under. The console's have an answer."""


def patiently(goal: str) -> Iterator[None]:
    for _ in range(PATIENCE):
        yield
    raise ViolationError("progress", f"the people could not {goal}")


class CarelessWorld:
    def __init__(
        self,
        rig: Rig,
        tally: Tally,
        configs: Sequence[Settings],
        layout: FeltLayout,
        pool: PoolBooks | None,
        *,
        faults: bool,
    ) -> None:
        self.rig = rig
        self.tally = tally
        self.faults = faults
        self.configs = configs
        self.layout = layout
        self.has_options = has_options(configs[0])
        self.dice = Random()
        self.archive = JournalOnDisk(rig.data)
        self.lcd_parser = LcdParser(rig.settings)
        self.books = RoundBooks(self.archive, rig.settings.table.id, pool)
        self.watch = Watch(rig, self.archive, self.books)
        self.expected_outputs = ExpectedOutputs(rig, self.lcd_parser, self.books)
        self.provoked: set[str] = set()
        """The alarms that this round's mistakes must put on record."""
        self.excused: set[str] = set()
        """The alarms that its faults may put on record."""
        self.lifted: set[Place] = set()
        """The spots whose chips have been lifted since an amount was last entered for them."""
        self.supervisor = 0
        """Which of the config's has the key."""
        self.has_backups = faults and not rig.settings.copies_records
        """Where there are copies, it is they that are restored."""
        self.may_restore = False
        self.glance: Callable[[list[str]], None] | None = None
        """Is given each sight of the display that can be read."""
        self._console = DealersConsole(rig)
        self._at_console: bool | None = None
        self._faulty = False
        self._fault_injector = FaultInjector(rig, self.dice, tally)
        self._state = ""
        self._unsensed: set[Place] = set()
        """Chips on spots that the config in place has no sensor for."""
        rig.attach(self._follow)

    @property
    def chips(self) -> set[Place]:
        return self.rig.covered | self._unsensed

    @property
    def name(self) -> str:
        """The supervisor's, if the key is turned and the config names any."""
        names = list(self.rig.settings.web.supervisors)
        return names[self.supervisor % len(names)] if names and self.rig.key_on else ""

    @property
    def pin(self) -> str | None:
        """None at a table with supervisors of its own, whose PINs the soak does not know."""
        return PINS.get(self.rig.settings.web.supervisors.get(self.name, ""))

    @property
    def is_offline(self) -> bool:
        return self.rig.view.link == "down"

    def may_use_buttons(self) -> bool:
        """Whether a command that needs a name is to be given at the table's own buttons."""
        can_dial = self.pin is not None and self.rig.settings.wiring.lcd is not None
        return not self.name or (can_dial and self.chance(DIALLED))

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

    @contextmanager
    def using(self, *, console: bool) -> Iterator[None]:
        """Give every press and action by this route."""
        was, self._at_console = self._at_console, console
        try:
            yield
        finally:
            self._at_console = was

    def at_console(self, odds: float) -> bool:
        return self.chance(odds) if self._at_console is None else self._at_console

    @contextmanager
    def unwatched(self) -> Iterator[None]:
        """The dealer looks up again once the referee knows what an act has changed."""
        glance, self.glance = self.glance, None
        yield
        self.glance = glance
        self.check_outputs()

    def check_outputs(self) -> None:
        rig, lcd = self.rig, self.expected_outputs.lcd()
        self.watch.check_outputs(lcd)
        garbled = self._faulty and not (rig.running and lcd == list(rig.runtime.panel.lcd))
        if self.glance and not garbled and rig.view.notice is None:
            self.glance(lcd)

    def check_alarms(self) -> None:
        self.books.read()
        raised = set(self.books.alarms)
        if missing := self.provoked - raised:
            raise ViolationError("alarm", f"{min(missing)} is not on record")
        if causeless := raised - self.provoked - self.excused:
            raise ViolationError("alarm", f"{min(causeless)} was raised with no cause")
        self.tally.alarms.update(self.books.alarms)
        self.forget_alarms()

    def expect_alarm(self, alarm: str, state: str) -> None:
        """It alone must be up now, and it must go on record."""
        self.provoked.add(alarm)
        self.expected_outputs.state(state, [alarm])

    def forget_alarms(self) -> None:
        for alarms in (self.books.alarms, self.provoked, self.excused):
            alarms.clear()

    def wait_for_display(self) -> None:
        """A notice covers part of an order for a few seconds."""
        if self.rig.view.notice is not None:
            self.rig.wait(NOTICE_MS)
            self.check_outputs()

    def move(self, place: Iterable[Place] = (), lift: Iterable[Place] = ()) -> None:
        covered, spots = self.rig.covered, self.rig.settings.game.spots
        place, lift = [*place], [*lift]
        self.lifted.update(self.chips.intersection(lift))
        self._unsensed = {at for at in (*self._unsensed, *place) if at[1] not in spots} - {*lift}
        moves: list[step.Place | step.Lift] = [step.Lift(*at) for at in lift if at in covered]
        moves += [step.Place(*at) for at in place if at not in covered and at[1] in spots]
        if moves:
            self._act(lambda _: self.rig.move(moves), "a chip")

    def key(self, on: bool) -> None:
        if self.rig.key_on != on:
            self._act(lambda _: self.rig.key(on), "the key")

    def press(self, button: Button) -> None:
        """If clearing up after a fault moves the table on, the press may go unmade."""
        self._command(self._presser(button, bool(self._at_console)), button.upper())

    def confirm(self, *, at_console: bool) -> bool:
        """Try once to confirm the order on display, which a fault may bring back changed."""
        last = self.rig.view.last
        if at_console and self.rig.view.shows_put_back and last and last.put_back:
            do, how = self._sender(PutBack(len(last.put_back.lines))), "list_on_console"
        else:
            do, how = self._presser("next", at_console), "on_console" if at_console else "by_next"
        self.tally.orders[f"confirmed_{how}"] += 1
        glance, self.glance = self.glance, None
        taken = self._command(do, "NEXT", once=True)
        self.glance = glance
        return taken and not self.rig.view.order_page  # or else it came back with a page to turn

    def supervise(self, action: Action) -> None:
        self._command(self._sender(action), repr(action))

    def enter(
        self,
        seat: int,
        amount: int | None,
        round_: int | None = None,
        bet: Bet = "ante",
        *,
        in_tray: bool = False,
    ) -> None:
        rig, cents = self.rig, None if amount is None else Cents(amount)
        entry = TrayUsed((seat,), cents, bet) if in_tray else AnteEntered(seat, cents, round_, bet)

        def stands() -> bool:
            shown = rig.view.seat(seat)
            if round_ and rig.view.round is None:  # it is for a void round's list
                voided = self.archive.state().rounds.last
                return voided is not None and voided.wagers[seat].stake(bet) == amount
            # For a seat with a hand, the view has only that round's amounts.
            if rig.view.amending or (
                bet != "ante" and not round_ and (shown.playing or shown.void)
            ):
                standing = self.archive.state().standing
                amounts = standing.antes if bet == "ante" else standing.amounts.get(bet, {})
                return amounts.get(seat) == amount
            return amount == shown.stake(bet)

        for _ in patiently(f"enter the {bet} of seat {seat}"):
            if self._act(lambda _: self._console.send(entry, by=self.name), repr(entry), stands):
                break
        self.lifted.discard((seat, bet))

    def refused_at_console(
        self,
        command: Command,
        code: str,
        *,
        turn: int | None = None,
        may_use_key: bool = True,
        by: str = "",
    ) -> None:
        """Give a command that the table must refuse for this reason, with nothing changed."""
        before = self.rig.view
        receipt = self._console.send(command, turn, may_use_key=may_use_key, by=by)
        self.check_outputs()
        view = self.rig.view
        unchanged = (view.turn, view.seats) == (before.turn, before.seats)
        if (
            not (receipt and unchanged)
            or receipt.done
            or receipt.code != code
            or not receipt.message
        ):
            raise ViolationError("progress", f"{command!r} is answered {receipt}, not {code}")
        self.tally.mistakes[code] += 1

    def restore(self) -> None:
        """Put a fresh backup in the journal's place, and confirm its meter."""
        self.rig.fault("backup_restored")
        self.tally.faults["backup_restored"] += 1
        self.check_outputs()
        self.expect_alarm("restored", "held")
        with self.calm():
            self.resume()

    def restart(self, settings: Settings | None = None) -> None:
        """Stop cleanly and start again, with this config if one is given."""
        rig, chips = self.rig, self.chips
        rig.steps.append(step.PowerCut(50))  # the nearest that a scenario has to a clean stop
        with self.fault():
            self.excused.add("power_lost")
            # A spot that gains a sensor may be covered already.
            rig.covered = {at for at in chips if at[1] in (settings or rig.settings).game.spots}
            rig.restart(settings)
            self._unsensed = chips - rig.covered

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
        if self.rig.settings.shoe.fitted:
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
        """End every hold that NEXT can end, unless NEXT would be the answer to a question."""
        rig, was_on = self.rig, self.rig.key_on
        for _ in patiently("end the hold"):
            holds = [alarm.name for alarm in rig.view.alarms if alarm.holds]
            if rig.state != "held" or holds[:1] in (["unread_card"], ["extra_card"]):
                break
            if holds and not rig.key_on:
                self.key(True)
            else:
                self.press("next")
        self.key(was_on)

    def _place_keeper(self) -> Callable[[], bool]:
        """Gives a test of whether a restart has since reset the menu's cursor or the page."""
        view, starts = self.rig.view, self.watch.starts
        has_place = view.menu is not None or view.review is not None or view.order_page > 0
        return lambda: has_place and self.watch.starts != starts

    def _presser(self, button: Button, at_console: bool) -> _Try:
        lost_place, send = self._place_keeper(), self._sender(Pressed(button))

        def press(faults: list[str]) -> Receipt | None:
            # With the key on, a press meant for something else would clear a fault's own hold.
            if faults and (lost_place() or (self.rig.key_on and self._held_by_a_fault())):
                return None
            if at_console:
                receipt = send(faults)
                # A restart is right to forget a cursor, a page or a first VOID's question.
                return None if self._console.only_moved_display else receipt
            self._fault_injector.press(step.Press(button), faults)
            return None

        return press

    def _sender(self, command: Command) -> _Try:
        return lambda _: self._console.send(command, self.rig.view.turn, by=self.name)

    def _command(self, do: _Try, what: str, *, once: bool = False) -> bool:
        turn = self.rig.view.turn

        def count_then_do(faults: list[str]) -> Receipt | None:
            nonlocal turn
            turn = self.rig.view.turn  # a restart forgets the turns that only moved the display
            return do(faults)

        def is_taken() -> bool:
            view = self.rig.view  # a pool's answer that brings up an order ends a turn too
            return 1 <= view.turn - turn <= (1 if view.link == "none" else 2)

        return self._act(count_then_do, what, is_taken, once=once)

    def _act(
        self,
        do: _Try,
        what: str,
        taken: Callable[[], bool] = lambda: True,
        *,
        once: bool = False,
    ) -> bool:
        """Try until it is taken, or a fault has moved the table on. Says which."""
        rig, lost_place = self.rig, self._place_keeper()
        while self.faults and self.chance(FAULTS_AN_ACT):
            before, was_so, faults = rig.view, taken(), self._fault_injector.choose()
            with self._inject(faults, chips_move=what == "a chip"):
                receipt = do(faults)
            done = taken()
            # What is done but not yet saved may still be lost.
            if receipt and not was_so and receipt.code != "not_saving" and receipt.done != done:
                raise ViolationError("durability", f"{what} is answered {receipt}, which is untrue")
            self._recover()
            moved_on = (rig.view.state, rig.view.menu) != (before.state, before.menu)
            if done or once or moved_on or lost_place():
                return done
        receipt = do([])
        self.check_outputs()
        if not taken() or (receipt and not receipt.done):
            raise ViolationError("progress", f"{what} was not taken: {rig.view.notice}")
        return True

    @contextmanager
    def _inject(self, faults: list[str], *, chips_move: bool = False) -> Iterator[None]:
        rig, starts, before = self.rig, self.watch.starts, self.rig.view.phase
        self.excused.update(ALARMS[name] for name in faults if name in ALARMS)
        self._faulty = True
        with self._fault_injector.inject(faults, self.check_outputs):
            yield
        self._faulty = False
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
