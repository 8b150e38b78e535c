"""A dealer who follows written steps, and notes each order that the display gives.

It must work both the release and today's table, so it uses only what the release documents.
"""

import re
import shlex
from contextlib import contextmanager

from controller.table import actions
from controller.web.public import view_json

MOST_PRESSES = 30
AMOUNT = r"\+?\d+ ANTES|\d[\d.]*"
ORDER = re.compile(
    rf"(?:JACKPOT |JP )?(?:PAY|TAKE) (?:{AMOUNT})|^(?:JP )?[+-](?:{AMOUNT})|RETURN [A-Z, ]*[A-Z]",
    re.MULTILINE,
)
PUT_BACK = re.compile(
    rf"SEAT (\d)|IF SETTLED|(?:GIVE BACK|TAKE BACK|PAY|TAKE) (?:JP )?(?:{AMOUNT})"
)


def api_state(rig):
    """What `GET /api/state` answers."""
    return view_json(rig.view)


class Dealer:
    def __init__(self, rig, pool=None):
        self.rig = rig
        self.pool = pool
        self.orders = {}
        """For each seat, the orders that were on the display when NEXT was pressed."""
        self.questioned = set()
        """The seats whose order was marked `PAID?`."""
        self.put_back = []
        """The entries of a void round's list that were on the display when NEXT was pressed."""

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

    def choose(self, *choices):
        for choice in choices:
            self.rig.choose(str(choice))

    def order(self, action, *arguments):
        """Give a supervisor's order from the console."""
        with self._key():
            self.rig.supervise(getattr(actions, action)(*arguments))

    def link(self, event, *arguments):
        getattr(self.pool, event)(*arguments)

    def next(self):
        """Obey the display, and press NEXT."""
        self._await_notice()
        lcd = self.rig.lcd
        if self.rig.state == "betting":
            self._note_put_back(lcd)
        elif seat := api_state(self.rig)["showing"]:
            if orders := ORDER.findall(lcd):
                self.orders.setdefault(seat, []).extend(orders)
            if "PAID?" in lcd:
                self.questioned.add(seat)
        self.rig.press("next")

    def confirm(self):
        with self._key():
            self.rig.press("next")

    def leave_menu(self):
        with self._key():
            for _ in self._presses(lambda: api_state(self.rig)["menu"]):
                self.rig.press("deal" if "DEAL WHEN DONE" in self.rig.lcd else "hold")

    def resume(self):
        self.leave_menu()
        for _ in self._presses(lambda: self.rig.state == "held"):
            self.confirm()

    def settle(self):
        """Confirm each prize, settle each seat, and read to the end of any list that follows."""
        self.resume()
        for _ in self._presses(lambda: self.rig.state in ("verifying", "settling")):
            self.confirm() if self.rig.state == "verifying" else self.next()
        for _ in self._presses(lambda: api_state(self.rig)["review"] is not None):
            self.next()
        assert self.rig.state == "betting", self.rig.lcd

    def clear(self):
        for seat, spot in sorted(self.rig.covered):
            self.rig.lift(seat, spot)

    def _note_put_back(self, lcd):
        if not re.match(r"ROUND \d+ VOID", lcd):
            return
        text, owner = " ".join(lcd.split()), ""
        for found in PUT_BACK.finditer(text):
            if found[1]:
                owner = found[0]
            elif found[0] == "IF SETTLED":
                owner += ", IF SETTLED"
            else:
                self.put_back.append(f"{owner}: {found[0]}")
        self.put_back += re.findall(r"JP BETS BACK[ \d]*\d", text)

    def _await_notice(self):
        """A notice covers two lines of the display for a few seconds."""
        for _ in self._presses(lambda: api_state(self.rig)["notice"]):
            self.rig.wait(1000)

    def _presses(self, needed):
        for _ in range(MOST_PRESSES):
            if not needed():
                return
            yield
        raise AssertionError(f"the table is stuck in {self.rig.state}:\n{self.rig.lcd}")

    @contextmanager
    def _key(self):
        self.rig.key(True)
        yield
        self.rig.key(False)
