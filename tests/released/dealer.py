"""A dealer who follows written steps, and notes the money that the table orders to be moved.

A step names a goal, such as `settle`, and the dealer answers yes to whatever the table asks on the
way there. So a fixture's steps outlast a change in the presses or the words that a round takes.
"""

import shlex
from contextlib import contextmanager
from decimal import Decimal
from itertools import cycle

from controller.table import actions
from tests.released import internals

MOST_PRESSES = 30
DEALERS_HAND = 0


def entry(seat, bet, what):
    """One line of a dealer's notes, such as `seat 3: ante +450.00`. Plus is to the player."""
    return f"seat {seat}: {bet} {what}"


def _moved(seat, move):
    sums = [(move.amount, f"{Decimal(move.amount) / 100:+.2f}"), (move.antes, f"{move.antes:+}x")]
    return [entry(seat, move.bet, text) for size, text in sums if size]


def _transferred(seat, transfer):
    moved = [line for move in transfer.moves for line in _moved(seat, move)]
    return moved + [entry(seat, bet, "returned") for bet in transfer.returns]


def _listed(line):
    if line.move is None:
        return [entry(seat, line.bet, "returned") for seat in line.seats if line.bet != "ante"]
    moved = _moved(line.seats[0], line.move)
    return [f"{each} if settled" for each in moved] if line.option else moved


def _unsettled(view):
    results = {seat.seat: seat.result for seat in view.seats if seat.result}
    return {
        seat: result
        for seat, result in results.items()
        if result.order.stage != "done" or result.order.undo
    }


class Dealer:
    def __init__(self, rig):
        self.rig = rig
        self.pool = internals.Pool(rig)
        self.orders = []
        """What was paid, taken and returned, by the orders that were confirmed."""
        self.questioned = []
        """The seats whose order might have been carried out already, and what each had to undo."""
        self.put_back = []
        """The entries of a void round's list that were confirmed."""
        self._supervisors = cycle(self._supervisors_names() or [None])

    def follow(self, steps):
        """Take steps such as `place 1 ante 1000`: a method of this class or else of the rig."""
        for step in steps:
            verb, *words = shlex.split(step)
            arguments = [int(word) if word.isdigit() else word for word in words]
            (getattr(self, verb, None) or getattr(self.rig, verb))(*arguments)

    def draw(self, *cards):
        self.rig.draw(" ".join(cards))

    def key(self, position):
        self.rig.key(position == "on")

    def order(self, action, *arguments):
        """Give a supervisor's order from the console."""
        with self._key():
            self.rig.supervise(getattr(actions, action)(*arguments))
            assert not self.rig.view.refused, f"{action} was refused: {self.rig.view.notice}"

    def key_in(self, seat, *cards):
        self.order("KeyInHand", seat, cards)

    def link(self, event, *arguments):
        getattr(self.pool, event)(*arguments)

    def deal(self):
        self._insist("deal", lambda: self.rig.view.round is not None)

    def reveal(self):
        self._insist("reveal", lambda: self.rig.view.revealed)

    def void(self):
        with self._key():
            for _ in self._presses(lambda: self.rig.view.round is not None):
                self.rig.press("void")

    def next(self):
        """Press NEXT, and note what that confirmed."""
        self._await_notice()
        before = self.rig.view
        self.rig.press("next")
        if before.state == "settling":
            self._note_orders(before, self.rig.view)
        elif before.shows_put_back:
            lines, done = before.last.put_back.lines, self.rig.view.last.put_back.done
            for line in lines[before.last.put_back.done : done]:
                self.put_back += _listed(line)

    def confirm(self):
        """Call a supervisor. Where the config names them, they take turns to approve payments."""
        with self._key():
            if self.rig.state == "verifying" and (name := next(self._supervisors)):
                internals.approve(self.rig, name)
            else:
                self.rig.press("next")

    def leave_menu(self):
        with self._key():
            for _ in self._presses(lambda: self.rig.view.menu):
                self.rig.press("deal" if self._is_checking() else "hold")

    def resume(self):
        self.leave_menu()
        for _ in self._presses(lambda: self.rig.state == "held"):
            self.confirm()

    def settle(self):
        """Confirm each prize, settle each seat, and read to the end of any list that follows."""
        self.resume()
        for _ in self._presses(
            lambda: self.rig.state != "betting" or self._has_list() or self._has_prize_due()
        ):
            self._answer_yes()

    def clear(self):
        for seat, spot in sorted(self.rig.covered):
            self.rig.lift(seat, spot)

    def _note_orders(self, before, after):
        left = _unsettled(after)
        for seat, result in _unsettled(before).items():
            listed = before.showing == DEALERS_HAND and result.outcome == "no_qualify"
            if seat in left or not (seat == before.showing or listed):
                continue
            if (result.outcome, result.order.stage) == ("void", "first"):
                self.orders.append(entry(seat, "ante", "returned"))
            self.orders += _transferred(seat, result.order.due)
            for undo in result.order.undo:
                self.questioned += [f"seat {seat}", *_transferred(seat, undo)]

    def _insist(self, button, is_done):
        for refusals in self._presses(lambda: not is_done()):
            if refusals:
                self._answer_yes()
            self.rig.press(button)

    def _answer_yes(self):
        if self.rig.state in ("held", "verifying") or self._has_prize_due():
            self.confirm()
        else:
            self.next()

    def _supervisors_names(self):
        return list(self.rig.settings.web.supervisors or ())

    def _is_checking(self):
        return self.rig.view.mode == "checking"

    def _has_list(self):
        return self.rig.view.shows_put_back

    def _has_prize_due(self):
        priced = any(prize.amount is not None for prize in self.rig.view.open_prizes)
        return priced and self.rig.state == "betting"

    def _await_notice(self):
        """A notice covers two lines of the display for a few seconds."""
        for _ in self._presses(lambda: self.rig.view.notice):
            self.rig.wait(1000)

    def _presses(self, needed):
        for count in range(MOST_PRESSES):
            if not needed():
                return
            yield count
        raise AssertionError(f"the table is stuck in {self.rig.state}:\n{self.rig.lcd}")

    @contextmanager
    def _key(self):
        self.rig.key(True)
        yield
        self.rig.key(False)
