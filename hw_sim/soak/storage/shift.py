"""People who do whatever the table asks for next, however far back it has been taken."""

from collections.abc import Sequence
from contextlib import closing
from random import Random
from typing import Final

from controller.money import Cents
from controller.names import MAIN, Place
from controller.table.actions import AdjustMeter
from controller.table.events import Console, Pressed
from controller.table.records import PrizeConfirmed, Record
from controller.table.view import View
from hw_sim.people import Routine
from hw_sim.soak.fault_injector import FaultInjector
from hw_sim.soak.floor import NOTICE_MS, patiently
from hw_sim.soak.people.cards import stack_deck
from hw_sim.soak.referee.archive import Archive
from hw_sim.soak.referee.bank import Bank
from hw_sim.soak.referee.books import Books
from hw_sim.soak.referee.lcd_parser import LcdParser
from hw_sim.soak.referee.orders import Order, PutBackOrder
from hw_sim.soak.referee.seat import Seat
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.storage.incidents import Incidents
from hw_sim.soak.storage.payments import Payments
from hw_sim.soak.storage.site import Site
from hw_sim.soak.tally import StorageTally, Tally

INCIDENTS_AN_ACT: Final = 0.04
_MOMENTS: Final = {
    "between_rounds": 3, "dealing": 1, "deciding": 1, "revealed": 1, "prize_confirmed": 4,
    "prize_paid": 3, "after_prize": 4, "order_paid": 1, "after_order": 2,
}  # fmt: skip
"""When an incident may strike, and how often. `after` is once NEXT has confirmed the payment."""
_STACKINGS: Final = 6
"""The deck is stacked again, up to this often, until someone has a prize."""


class StorageShift:
    def __init__(self, site: Site, dice: Random, tally: StorageTally) -> None:
        self._site = site
        self._dice = dice
        self._tally = tally
        self._routine = Routine(site)
        self._shoe = FaultInjector(site, dice, Tally())
        self._lcd_parser = LcdParser(site.settings)
        self.incidents = Incidents(site, dice, tally)
        self._due: str | None = None
        """The moment that the next incident waits for."""
        self._rounds: dict[str, Payments] = {}
        self._round: Payments
        """The round that the table has in hand, which after a loss may be an old one."""
        self._undrawn: list[str] = []
        self._carried_out: Order | None = None
        self._bank = self._read_bank()
        site.attach(lambda runtime: runtime.watch(self._note_prizes))

    def play_round(self) -> None:
        site = self._site
        self._deal()
        for _ in patiently("finish the round"):
            if site.state == "betting" and site.view.review is None:
                break
            self._maybe_strike(self._act())
        self._check_meter()

    def _maybe_strike(self, moment: str) -> None:
        dice = self._dice
        if moment == self._due:
            self._due = None
            self._tally.moments[moment] += 1
            self.incidents.strike(self._act)
            self._carried_out = None
            self._find_round()
        elif self._due is None and dice.random() < INCIDENTS_AN_ACT:
            (self._due,) = dice.choices(list(_MOMENTS), list(_MOMENTS.values()))
            self.incidents.prepare()

    def _deal(self) -> None:
        site, dice, game = self._site, self._dice, self._site.settings.game
        stake = game.rules.fixed_ante or game.rules.ante_min
        wired = list(site.settings.wiring.seats)
        seats = {
            number: Seat(stake, stake, dice.random() < 0.9, raised=dice.random() < 0.9)
            for number in sorted(dice.sample(wired, min(len(wired), dice.choice((1, 1, 1, 2, 3)))))
        }
        self._bank = Bank(game.jackpot, {MAIN: self._bank.meters[MAIN].balances.copy()})
        for _ in range(_STACKINGS):
            truth = Truth(game, self._bank, seats, stack_deck(dice, seats, game.rules.burn)[0])
            if truth.prizes(truth.felt):
                break
        bets: set[Place] = {(number, "ante") for number in seats}
        self._lay(bets | {(number, "jackpot") for number in seats if seats[number].jackpot})
        for number in seats:
            if site.view.seat(number).ante != stake:
                site.enter(number, stake)
        site.press("deal")
        if site.state != "dealing":
            raise ViolationError("progress", f"DEAL is refused: {site.view.notice}")
        self._lay(bets)
        self._round = self._rounds[self._round_id()] = Payments(truth, self._tally.checks)
        self._undrawn = [truth.felt[hand][place] for hand, place in truth.dealing_order()]

    def _act(self) -> str:
        """Do the next thing, and name the moment that follows."""
        site, view = self._site, self._site.view
        if view.notice is not None:
            site.wait(NOTICE_MS)
        match view.state:
            case "held" if [each.name for each in view.alarms if each.holds] != ["power_lost"]:
                raise ViolationError("alarm", f"the table is held with no cause: {site.alarms}")
            case "dealing" if len(self._undrawn) == view.cards_needed - view.cards_drawn:
                count = 3 if self._due == "dealing" else len(self._undrawn)
                self._shoe.draw_joined(self._undrawn[:count])
                del self._undrawn[:count]
                return "dealing" if self._undrawn else "deciding"
            case "held" | "dealing":
                self._routine.void()
            case "deciding":
                self._lay(self._round.layout)
                site.press("reveal")
                return "revealed"
            case "verifying" | "settling":
                return self._settle()
            case "betting" if view.review is not None:
                page = self._lcd_parser.read(site.board.lcd_lines())
                if isinstance(page, PutBackOrder):
                    self._round.put_back(page)
                site.press("next")
        return "between_rounds"

    def _settle(self) -> str:
        site, payments, parser = self._site, self._round, self._lcd_parser
        if not payments.truth.revealed:
            payments.reveal()
        lcd = site.board.lcd_lines()
        if site.state == "verifying":
            in_doubt = parser.say("lcd.maybe_paid") in site.lcd
            payments.see_prize(parser.hand_shown(lcd), in_doubt=in_doubt)
            self._routine.key_next()
            return "prize_confirmed"
        order = parser.read(lcd)
        if not isinstance(order, Order):
            order = None
        elif order != self._carried_out:
            payments.pay(order)
            self._carried_out = order
            return "prize_paid" if order.due.jackpot else "order_paid"
        self._carried_out = None
        site.runtime.submit(Console(Pressed("next")))  # cheaper than debouncing the button
        site.wait(0)
        if site.state == "betting":
            payments.require_all_paid()
            if self._due == "between_rounds":
                return self._due
        return "" if order is None else "after_prize" if order.due.jackpot else "after_order"

    def _check_meter(self) -> None:
        """It is true, or a loss was reported and the supervisor puts it right."""
        site, meter = self._site, self._bank.meters[MAIN].reading
        if self.incidents.loss_reported:
            self.incidents.loss_reported = False
            if site.view.meter != meter:
                self._tally.checks["meter_adjusted"] += 1
                with self._routine.key():
                    site.supervise(AdjustMeter(Cents(meter), "Records were lost"))
            self._bank = self._read_bank()
        if site.view.meter != meter:
            raise ViolationError("ledger", f"the meter is {site.view.meter}, and should be {meter}")

    def _lay(self, spots: set[Place]) -> None:
        self._routine.move("lay out the chips", spots, self._site.covered - spots)

    def _find_round(self) -> None:
        if (found := self._rounds.get(self._round_id(), self._round)) is not self._round:
            self._round, self._undrawn = found, []

    def _round_id(self) -> str:
        with closing(Archive(self._site.data)) as archive:
            rounds = archive.state().rounds
        in_hand = rounds.current or rounds.last
        return in_hand.id if in_hand else ""

    def _read_bank(self) -> Bank:
        with closing(Archive(self._site.data)) as archive:
            return Books(archive).bank

    def _note_prizes(self, _view: View, records: Sequence[Record]) -> None:
        facts = (record.fact for record in records)
        for seat in (fact.seat for fact in facts if isinstance(fact, PrizeConfirmed)):
            self._round.confirmed.add(seat)
