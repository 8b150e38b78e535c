"""What people do at a table, and what goes wrong with it."""

from collections.abc import Iterable
from typing import Final, Literal

from controller.names import BUTTONS, Button, Spot
from controller.poker.cards import card_name
from controller.settings.model import Settings
from controller.table.actions import Action
from controller.table.events import AnteEntered, Console
from hw_sim.board import Board
from hw_sim.rig import menu
from hw_sim.rig.checks import check
from hw_sim.rig.readings import Readings
from hw_sim.scenario import model as step
from hw_sim.shoe import SimShoe

BOUNCE_MS: Final = 8


class Rig(Readings):
    """After each verb, time runs until the debounce has passed and the displays are written."""

    _shoe_ready_ms = 0.0

    def place(self, seat: int, spot: Spot, amount: int | None = None) -> None:
        """Cover a spot. An ante's amount, in cents, is also entered on the console."""
        self.do(step.Place(seat, spot, amount))

    def lift(self, seat: int, spot: Spot) -> None:
        self.do(step.Lift(seat, spot))

    def move(self, moves: Iterable[step.Place | step.Lift]) -> None:
        """Place and lift several chips at the same instant."""
        with self.lock:
            moves = list(moves)
            if not moves:
                return
            self.steps += moves
            for move in moves:
                self._cover(move.seat, move.spot, isinstance(move, step.Place))
            self._settle()
            for move in moves:
                if isinstance(move, step.Place) and move.amount is not None:
                    self._submit(AnteEntered(move.seat, move.amount))

    def press(self, button: Button) -> None:
        self.do(step.Press(button))

    def key(self, on: bool) -> None:
        self.do(step.Key(on))

    def draw(self, cards: str | Iterable[str | None]) -> None:
        """Draw cards such as `"Qh 7c ??"`, where `??` is one that the shoe cannot read."""
        if isinstance(cards, str):
            cards = [None if text == "??" else card_name(text) for text in cards.split()]
        self.do(step.Draw(tuple(cards)))

    def shoe_bytes(self, data: bytes) -> None:
        self.do(step.ShoeBytes(data))

    def wait(self, duration_ms: int) -> None:
        self.do(step.Wait(duration_ms))

    def fault(self, name: step.FaultName) -> None:
        self.do(step.Fault(name))

    def heal(self, name: step.LastingFault) -> None:
        self.do(step.Heal(name))

    def power_cut(self, duration_ms: int) -> None:
        self.do(step.PowerCut(duration_ms))

    def enter(self, seat: int, amount: int | None) -> None:
        """Enter a seat's ante on the console, in cents."""
        self.do(step.Enter(seat, amount))

    def supervise(self, action: Action) -> None:
        """Give a supervisor's order from the console. It needs the key, as it does at the table."""
        self.do(step.Supervise(action))

    def choose(self, text: str) -> None:
        """Select the menu's first line that contains the text, or dial it if it is a number."""
        with self.lock:
            menu.choose(text, self.board.lcd_lines, self.press)

    def restart(self, settings: Settings | None = None) -> None:
        """Stop the controller cleanly and start it again, with a new config if one is given."""
        with self.lock:
            self._stop()
            if settings is not None:
                self._refit(settings)
            self._restart_ms = self.clock.now_ms()
            self._settle()

    def do(self, what: step.Step) -> None:
        """Take any step of a scenario. A wrong `expect` raises `UnmetError`."""
        if isinstance(what, step.Round):
            from hw_sim.people import People

            People(self).play(what)
            return
        with self.lock:
            match what:
                case step.Place() | step.Lift():
                    self.move([what])
                case step.Choose(text):
                    self.choose(text)
                case step.Look():
                    self.look()
                case step.Expect(fields):
                    lamps = any(expected.field.endswith("lamps") for expected in fields)
                    check([("", fields, self.look(lamps=lamps))])
                case _:
                    self.steps.append(what)
                    self._act(what)

    def _act(self, what: step.Step) -> None:
        match what:
            case step.Press(button):
                self._press(button)
            case step.Key(on):
                self.key_on = on
                self.board.set_key(on)
                self._settle()
            case step.Draw(cards):
                for card in cards:
                    self._pass(self._shoe_ready_ms - self.clock.now_ms())
                    self.shoe.draw(card)
                    self._hear_shoe()
            case step.ShoeBytes(data):
                self.shoe.send(data)
                self._hear_shoe()
            case step.Enter(seat, amount):
                self._submit(AnteEntered(seat, amount))
            case step.Supervise(action):
                self._submit(action)
            case step.Wait(duration_ms):
                self._pass(duration_ms)
                self._settle()
            case _:
                self._upset(what)
                self._settle()

    def _upset(self, what: step.Step) -> None:
        match what:
            case step.Fault(name):
                self._set_fault(name, True)
            case step.Heal(name):
                self._set_fault(name, False)
            case step.PowerCut(duration_ms):
                self._cut(duration_ms)
                self._pass(duration_ms)
            case step.ClockStep(by_ms):
                self._step_wall(by_ms)
            case step.Spike(target):
                self._invert(target, True)
                self._blip(1)
                self._invert(target, False)
            case step.Bounce(button):
                for down in (True, False):
                    for elapsed_ms in range(BOUNCE_MS):
                        self.board.set_button(button, down == (elapsed_ms % 2 == 0))
                        self._blip(1)
                    self.board.set_button(button, down)
                    self._settle()

    def _set_fault(self, name: step.FaultName, on: bool) -> None:
        match name:
            case "shoe_unplugged":
                self._unplug_shoe(on)
            case "i2c_down":
                self.board.i2c_down = on
            case "disk_full":
                self.disk.full = on
            case "disk_read_only":
                self.disk.read_only = on
            case "spot_chatter":
                self._chatter(on)
            case "power_off":
                if on or not self.running:
                    self._cut(None if on else 0)
            case "lcd_dead":
                self.board.lcd_dead = on
            case _:
                self._glitch(name)

    def _glitch(self, name: step.PassingFault) -> None:
        match name:
            case "expander_reset":
                self.board.reset_expanders()
            case "meter_glitch":
                self.board.glitch_meter()
            case "lcd_glitch":
                self.board.glitch_lcd()
            case "i2c_error":
                self.board.fail_i2c(1)

    def _unplug_shoe(self, unplugged: bool) -> None:
        if unplugged:
            self.line.unplug()
        else:
            self.line.plug()

    def _chatter(self, on: bool) -> None:
        self._chattering = on
        self.board.set_spot(1, "raise", (1, "raise") in self.covered)

    def _cover(self, seat: int, spot: Spot, covered: bool) -> None:
        self.board.set_spot(seat, spot, covered)
        if covered:
            self.covered.add((seat, spot))
        else:
            self.covered.discard((seat, spot))

    def _press(self, button: Button) -> None:
        if button not in BUTTONS:
            raise ValueError(f"there is no {button!r} button: use one of {', '.join(BUTTONS)}")
        for down in (True, False):
            self.board.set_button(button, down)
            self._settle()

    def _invert(self, target: Button | Literal["key"], inverted: bool) -> None:
        if target == "key":
            self.board.set_key(self.key_on != inverted)
        else:
            self.board.set_button(target, inverted)

    def _hear_shoe(self) -> None:
        self._settle()
        self.shoe.listen()
        if self.line.pending:
            self._settle()
        self._shoe_ready_ms = self.clock.now_ms() + self.shoe.gap_ms

    def _submit(self, command: AnteEntered | Action) -> None:
        if self.running:
            self.runtime.submit(Console(command))
        self._settle()

    def _refit(self, settings: Settings) -> None:
        """Change the parts to match a new config, leaving the felt and the key as they are."""
        if settings.shoe != self.settings.shoe:
            self.shoe = SimShoe(settings.shoe, self.line)
        if settings.wiring != self.settings.wiring:
            self.board = Board(settings.wiring, self.clock)
            self.board.set_key(self.key_on)
            self.covered = {place for place in self.covered if place[0] in settings.wiring.seats}
            for seat, spot in self.covered:
                self.board.set_spot(seat, spot, True)
        self.settings = settings
