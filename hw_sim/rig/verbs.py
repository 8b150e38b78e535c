"""What people do at a table, and what they can see of it."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, Final, Literal

from controller.names import BUTTONS, LAMPS, AlarmName, Button, Lamp, Place, Spot, State
from controller.poker.cards import card_name
from controller.settings.model import Settings
from controller.table.actions import Action
from controller.table.events import AnteEntered, Console
from hw_sim.board import Board
from hw_sim.rig.cabinet import Cabinet
from hw_sim.rig.checks import CheckError, check
from hw_sim.scenario import model as step
from hw_sim.shoe import SimShoe

LampLook = Literal["on", "off", "flash"]

WATCH_MS: Final = 550
"""Longer than the slowest flash stays lit or dark."""
BOUNCE_MS: Final = 8
LONGEST_MENU: Final = 60


class Rig(Cabinet):
    """After each verb, time runs until the debounce has passed and the displays are written."""

    def __init__(self, *args: Any, **options: Any) -> None:
        self.steps: list[step.Step] = []
        """What has been done, as the steps of a scenario that would do it again."""
        self.covered: set[Place] = set()
        """The spots with something on them."""
        self.key_on = False
        self._shoe_ready_ms = 0.0
        super().__init__(*args, **options)

    @property
    def state(self) -> State | Literal["off"]:
        return self.view.state if self.running else "off"

    @property
    def alarms(self) -> list[AlarmName]:
        return sorted({alarm.name for alarm in self.view.alarms}) if self.running else []

    @property
    def lcd(self) -> str:
        return "\n".join(self.board.lcd_lines())

    @property
    def meter(self) -> str:
        return self.board.meter_text().strip()

    def seat_lamp(self, seat: int) -> LampLook:
        return self._watch({"seat": partial(self.board.seat_lamp, seat)})["seat"]

    def lamp(self, name: Lamp) -> LampLook:
        return self._watch({name: partial(self.board.lamp, name)})[name]

    def look(self, *, lamps: bool = True) -> dict[str, Any]:
        """The table as its pins and chips show it. Time passes only if lamps are watched."""
        with self.lock:
            report: dict[str, Any] = {
                "state": self.state,
                "alarms": self.alarms,
                "meter_display": self.meter,
                "lcd": self.board.lcd_lines(),
            }
            if lamps:
                seats = self.settings.wiring.seats
                pins = {str(seat): partial(self.board.seat_lamp, seat) for seat in seats}
                seen = self._watch(pins | {name: partial(self.board.lamp, name) for name in LAMPS})
                report["seat_lamps"] = {seat: seen[seat] for seat in pins}
                report["lamps"] = {name: seen[name] for name in LAMPS}
            return report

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
        """Turn the open menu to the first line that contains the text, and select it."""
        with self.lock:
            offered: list[str] = []
            for _ in range(LONGEST_MENU):
                lines = [line for line in self.board.lcd_lines() if line.startswith(">")]
                if not lines:
                    raise CheckError(f"cannot choose {text!r}: no menu is open on the display")
                if text.casefold() in lines[0].casefold():
                    self.press("deal")
                    return
                offered.append(lines[0][1:].strip())
                self.press("next")
            choices = ", ".join(dict.fromkeys(offered))
            raise CheckError(f"cannot choose {text!r}: the menu offers {choices}")

    def restart(self, settings: Settings | None = None) -> None:
        """Stop the controller cleanly and start it again, with a new config if one is given."""
        with self.lock:
            self._stop()
            if settings is not None:
                self._refit(settings)
            self._start()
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

    def _watch(self, pins: Mapping[str, Callable[[], bool]]) -> dict[str, LampLook]:
        """Watch some lamps for long enough to tell a flash from a steady light."""
        seen: dict[str, set[bool]] = {name: set() for name in pins}

        def glance() -> None:
            for name, is_lit in pins.items():
                seen[name].add(is_lit())

        with self.lock:
            self.steps.append(step.Wait(WATCH_MS))
            glance()
            self._pass(WATCH_MS, glance)
        return {
            name: "flash" if len(levels) > 1 else "on" if True in levels else "off"
            for name, levels in seen.items()
        }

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
                {
                    "expander_reset": self.board.reset_expanders,
                    "meter_glitch": self.board.glitch_meter,
                    "lcd_glitch": self.board.glitch_lcd,
                    "i2c_error": partial(self.board.fail_i2c, 1),
                }[name]()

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
