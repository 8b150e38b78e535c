"""Working release 0.1.0, which has its orders only on the display."""

import itertools
import re

from controller.table import claims, events
from hw_sim import rig
from tests.released import dealer, internals
from tests.released.make.cases_0_1_0 import CASES  # noqa: F401

JOURNAL_FORMAT = 1

SUM = r"(?P<sum>\+?\d+ ANTES|\d[\d.]*)"
ORDER = re.compile(rf"(?P<jackpot>JACKPOT |JP )?(?P<verb>PAY|TAKE) {SUM}")
PUT_BACK = re.compile(
    r"SEAT (?P<seat>\d)|(?P<doubt>IF SETTLED)|"
    rf"(?P<verb>GIVE BACK|TAKE BACK|PAY|TAKE) (?P<jackpot>JP )?{SUM}"
)


def _entry(seat, found):
    sign = "-" if found["verb"].startswith("TAKE") else "+"
    size = found["sum"].lstrip("+").replace(" ANTES", "x")
    return dealer.entry(seat, "jackpot" if found["jackpot"] else "ante", sign + size)


class Pool(internals.Pool):
    def answer(self, seat, cents):
        claim = self._rig.runtime.outbox[-1]
        self._tell(events.PoolAnswered(claims.Answer(claim.key, claim, {seat: cents}, 10**12)))


class Dealer(dealer.Dealer):
    def __init__(self, rig):
        super().__init__(rig)
        self.pool = Pool(rig)

    def choose(self, *choices):
        for choice in choices:
            self.rig.choose(str(choice))

    def next(self):
        self._await_notice()
        lcd = self.rig.lcd
        if re.match(r"ROUND \d+ VOID", lcd):
            self._read_list(" ".join(lcd.split()))
        elif seat := self.rig.view.showing:
            self._read_order(seat, lcd)
        self.rig.press("next")

    def _read_order(self, seat, lcd):
        self.orders += [_entry(seat, found) for found in ORDER.finditer(lcd)]
        for bet in re.findall("RETURN (ANTE|JACKPOT)", lcd):
            self.orders.append(dealer.entry(seat, bet.lower(), "returned"))
        if "PAID?" in lcd:
            self.questioned.append(f"seat {seat}")

    def _read_list(self, text):
        seat, doubt = None, ""
        for found in PUT_BACK.finditer(text):
            if found["seat"]:
                seat, doubt = found["seat"], ""
            elif found["doubt"]:
                doubt = " if settled"
            else:
                self.put_back.append(_entry(seat, found) + doubt)
        for seats in re.findall(r"JP BETS BACK([ \d]*\d)", text):
            self.put_back += [dealer.entry(seat, "jackpot", "returned") for seat in seats.split()]

    def _is_checking(self):
        return "DEAL WHEN DONE" in self.rig.lcd

    def _has_list(self):
        return self.rig.view.review is not None


def begin_case(case):
    """Keep the rig from any server, and seed a linked table's ids, which it does not."""
    rig.service.Service.start_link = lambda *_: None
    rig.cabinet.random_id = (f"{number:024x}" for number in itertools.count(1)).__next__


def stored_facts(data, rounds):
    return {}


def resumed_facts(view):
    return {}


def finished_facts(data, rounds, stored):
    return {}
