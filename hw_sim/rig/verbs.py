"""What people do at a table."""

from collections.abc import Iterable, Mapping
from typing import Any

from controller.money import Cents
from controller.names import BUTTONS, Bet, Button, Spot
from controller.poker.cards import card_name
from controller.settings.model import Settings
from controller.settings.values import parse_switch
from controller.table.actions import Action
from controller.table.events import AnteEntered, Command, Console, Pressed, TrayUsed
from controller.table.records import RoundPlayed
from hw_sim.board import Board
from hw_sim.checks import CheckError, check, check_round
from hw_sim.people import People
from hw_sim.rig import menu
from hw_sim.rig.faults import Faults
from hw_sim.rig.readings import Readings
from hw_sim.scenario import model as step
from hw_sim.scenario.python_values import whole
from hw_sim.scenario.stand_ins import MASK, STAND_IN_PIN, may_be_pin
from hw_sim.shoe import SimShoe


class Rig(Readings, Faults):
    """After each verb, time runs until the debounce has passed and the displays are written."""

    _shoe_ready_ms = 0.0

    @property
    def shoe_ready_in_ms(self) -> float:
        """Until then, a card could be taken for a repeat of one before it."""
        return self._shoe_ready_ms - self.clock.now_ms()

    def place(self, seat: int, spot: Spot, amount: int | None = None) -> None:
        """Cover a spot. Any amount, in cents, is also entered on the console."""
        self.move([step.Place(seat, spot, amount)])

    def lift(self, seat: int, spot: Spot) -> None:
        self.move([step.Lift(seat, spot)])

    def move(self, moves: Iterable[step.Place | step.Lift]) -> None:
        """Place and lift several chips at the same instant."""
        with self.lock:
            moves = list(moves)
            if not moves:
                return
            for move in moves:
                self._require_spot(move.seat, move.spot)
                if isinstance(move, step.Place) and move.amount is not None:
                    whole(move.amount, "cents")
            self.steps += moves
            for move in moves:
                self._show(move)
                self._cover(move.seat, move.spot, isinstance(move, step.Place))
            self._settle()
            for move in moves:
                if isinstance(move, step.Place) and move.amount is not None:
                    self._enter(move.seat, move.amount, move.spot)

    def press(self, button: Button) -> None:
        """Press one of the table's own buttons, which carry no supervisor's name."""
        if button not in BUTTONS:
            raise ValueError(f"there is no {button!r} button: use one of {', '.join(BUTTONS)}")
        with self.lock:
            if self.is_dialling_pin and button != "hold":
                self._press_for_pin(button)
            else:
                with self._taking(step.Press(button)):
                    self._press(button)

    def tap(self, button: Button) -> None:
        """Press a button on the console."""
        with self._taking(tap := self._read("tap", button)):
            self._submit(Pressed(*tap.arguments()))

    def key(self, on: bool | str) -> None:
        on = parse_switch(on) if isinstance(on, str) else on
        with self._taking(step.Key(on)):
            self.key_on = on
            self.board.set_key(on)
            self._settle()

    def draw(self, cards: str | Iterable[str | None]) -> None:
        """Draw cards such as `"Qh 7c ??"`, where `??` is one that the shoe cannot read."""
        if isinstance(cards, str):
            cards = [None if text == "??" else card_name(text) for text in cards.split()]
        with self.lock:
            self.steps.append(draw := step.Draw(tuple(cards)))
            for card in draw.cards:
                self._pass(self.shoe_ready_in_ms)
                self._show(step.Draw((card,)))
                self.shoe.draw(card)
                self._hear_shoe()

    def draws(self, hits: dict[str, tuple[int, ...]]) -> None:
        with self._taking(step.Draws(hits)):
            self._chance.hits = hits

    def shoe_bytes(self, data: bytes) -> None:
        with self._taking(step.ShoeBytes(data)):
            self.shoe.send(data)
            self._hear_shoe()

    def shoe_text(self, text: str) -> None:
        self.do(self._read("shoe_text", text))

    def shoe_hex(self, pairs: str) -> None:
        self.do(self._read("shoe_hex", pairs))

    def wait(self, duration_ms: int) -> None:
        with self._taking(step.Wait(whole(duration_ms, "milliseconds"))):
            self._pass(duration_ms)
            self._settle()

    def enter(self, seat: int, amount: int | None, bet: Bet = "ante") -> None:
        """Enter a seat's ante or side bet on the console, in cents."""
        amount = None if amount is None else whole(amount, "cents")
        with self._taking(step.Enter(seat, amount, bet)):
            self._enter(seat, amount, bet)

    def tray(self, seats: Iterable[int], amount: int | None, bet: Bet = "ante") -> None:
        """Build these seats' amounts in the console's tray, in cents."""
        cents = None if amount is None else Cents(whole(amount, "cents"))
        with self._taking(tray := step.Tray(tuple(seats), cents, bet)):
            self._submit(TrayUsed(tray.seats, cents, bet))

    def supervise(self, action: Action | Mapping[str, Any] | str) -> None:
        """Give a supervisor's order from the console. It needs the key, as it does at the table."""
        if not isinstance(action, Action):
            self.do(self._read("supervise", action))
            return
        with self._taking(step.Supervise(action)):
            self._submit(action)

    def approve(self, name: str) -> None:
        """Press the console's NEXT as this supervisor, whose PIN is taken as given."""
        with self._taking(approve := self._read("approve", name)):
            self._submit(Pressed("next"), *approve.arguments())

    def round(self, keys: Mapping[str, Any] = {}, /, **more: Any) -> RoundPlayed:
        """Play a whole round, from its `dealer` and `seats`."""
        round_ = self._read("round", {**keys, **more})
        assert isinstance(round_, step.Round)
        return People(self).play(round_)

    def expect(self, keys: Mapping[str, Any] = {}, /, **more: Any) -> None:
        self.do(self._read("expect", {**keys, **more}))

    def choose(self, text: str) -> None:
        """Select the menu's first line that contains the text, or dial a number or a PIN."""
        with self.lock:
            read = self.board.lcd_lines
            try:
                if self.is_dialling_pin:
                    menu.dial_pin(text, read, self.press)
                else:
                    menu.choose(text, read, self.press, self.view.translator)
            except CheckError as error:
                if not may_be_pin(text, self.settings):
                    raise
                raise CheckError(str(error).replace(repr(text), MASK)) from None

    def restart(self, settings: Settings | None = None) -> None:
        """Stop the controller cleanly and start it again, with a new config if one is given."""
        with self.lock:
            with self._stopped():
                if settings is not None:
                    self._refit(settings)
            self._settle()

    def do(self, what: step.Step) -> None:
        """Take any step of a scenario. A wrong `expect` raises `UnmetError`."""
        match what:
            case step.Round():
                People(self).play(what)
            case step.Look():
                self.look()
            case step.Expect(fields):
                lamps = any(expected.field.endswith("lamps") for expected in fields)
                check([("", fields, self.look(lamps=lamps))])
            case step.ExpectRound():
                check_round(what, self.rounds, self.settings.game.currency)
            case _:
                getattr(self, what.tag())(*what.arguments())

    def _require_spot(self, seat: int, spot: Spot) -> None:
        seats = self.settings.wiring.seats
        if seat not in seats:
            raise ValueError(f"there is no seat {seat!r}: use a number from 1 to {len(seats)}")
        if spot not in seats[seat].spots:
            spots = ", ".join(seats[seat].spots)
            raise ValueError(f"this table has no {spot!r} spot: use one of {spots}")

    def _cover(self, seat: int, spot: Spot, covered: bool) -> None:
        self.board.set_spot(seat, spot, covered)
        if covered:
            self.covered.add((seat, spot))
        else:
            self.covered.discard((seat, spot))

    def _press(self, button: Button) -> None:
        for down in (True, False):
            self.board.set_button(button, down)
            self._settle(displays=not down)  # a finger does not wait for them

    def _press_for_pin(self, button: Button) -> None:
        """These presses are not kept as steps. A PIN that is accepted is kept as the stand-in."""
        self._press(button)
        if button == "reveal" and not self.is_dialling_pin:
            self.steps.append(step.Choose(STAND_IN_PIN))

    def _hear_shoe(self) -> None:
        self._settle()
        self.shoe.listen()
        if self.line.pending:
            self._settle()
        self._shoe_ready_ms = self.clock.now_ms() + self.shoe.gap_ms

    def _enter(self, seat: int, cents: int | None, bet: Bet) -> None:
        self._submit(AnteEntered(seat, None if cents is None else Cents(cents), bet=bet))

    def _submit(self, command: Command, by: str = "") -> None:
        """With the key turned, the first supervisor of the config is at the console."""
        if self.key_on and not by:
            by = next(iter(self.settings.web.supervisors), "")
        if self.running:
            self.runtime.submit(Console(command, by=by))
        self._settle()

    def _refit(self, settings: Settings) -> None:
        """Change the parts to match a new config, leaving the felt and the key as they are."""
        if settings.shoe != self.settings.shoe:
            self.shoe = SimShoe(settings.shoe, self.line)
        if settings.wiring != self.settings.wiring:
            self.board = Board(settings.wiring, self.clock)
            self.board.set_key(self.key_on)
            if self._chattering:
                self._chatter(True)
            wired = {(seat, spot) for seat in settings.wiring.seats for spot in settings.game.spots}
            self.covered &= wired
            for seat, spot in self.covered:
                self.board.set_spot(seat, spot, True)
        self.settings = settings
