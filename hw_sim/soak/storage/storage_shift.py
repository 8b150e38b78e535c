"""People who do whatever the table asks for next, however far back it has been taken."""

from collections.abc import Sequence
from contextlib import closing
from random import Random
from typing import Final

from controller.money import Cents
from controller.names import PAYOUT, Place
from controller.table.actions import AdjustMeter, AmendLastRound, CorrectAnte, tag
from controller.table.events import Console, Pressed
from controller.table.records import PrizeConfirmed, Record
from controller.table.view import View
from hw_sim.people import Routine
from hw_sim.soak.careless_world import NOTICE_MS, patiently
from hw_sim.soak.fault_injector import FaultInjector
from hw_sim.soak.people.stacked_deck import stack_deck
from hw_sim.soak.referee.bank import Bank
from hw_sim.soak.referee.console_reader import read_console
from hw_sim.soak.referee.journal_on_disk import JournalOnDisk
from hw_sim.soak.referee.lcd_parser import LcdParser
from hw_sim.soak.referee.orders import PutBackOrder, ShownOrder
from hw_sim.soak.referee.round_books import RoundBooks
from hw_sim.soak.referee.seat import TrueSeat, TrueStake
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.storage.incidents import Incidents
from hw_sim.soak.storage.mirrored_table import MirroredTable
from hw_sim.soak.storage.round_ledger import RoundLedger
from hw_sim.soak.tally import StorageTally, Tally

INCIDENTS_AN_ACT: Final = 0.04
_MOMENTS: Final = {
    "between_rounds": 3, "dealing": 1, "deciding": 1, "revealed": 1, "prize_confirmed": 4,
    "prize_paid": 3, "after_prize": 4, "order_paid": 1, "after_order": 2,
    "corrected": 1, "correction_paid": 3, "after_correction": 3,
}  # fmt: skip
"""When an incident may strike, and how often. `after` is once NEXT has confirmed the payment."""
_WRONG_ANTES: Final = 0.3
"""The chance that a winner's ante was entered wrongly, and is corrected once it has been paid."""
_STACKINGS: Final = 6
"""The deck is stacked again, up to this often, until someone has a prize."""


class StorageShift:
    def __init__(self, site: MirroredTable, dice: Random, tally: StorageTally) -> None:
        self._site = site
        self._dice = dice
        self._tally = tally
        self._routine = Routine(site)
        self._shoe = FaultInjector(site, dice, Tally())
        self._lcd_parser = LcdParser(site.settings)
        self.incidents = Incidents(site, dice, tally)
        self._due: str | None = None
        """The moment that the next incident waits for."""
        self._rounds: dict[str, RoundLedger] = {}
        self._round: RoundLedger
        """The round that the table has in hand, which after a loss may be an old one."""
        self._undrawn: list[str] = []
        self._carried_out: ShownOrder | None = None
        self._latest: RoundLedger
        """The last one dealt, after which the meters truly stand."""
        self._losses_checked = 0
        self._bank = self._read_bank()
        site.attach(lambda runtime: runtime.watch(self._note_prizes))

    def play_round(self) -> None:
        site = self._site
        self._deal()
        for _ in patiently("finish the round"):
            if site.state == "betting" and site.view.review is None and not self._to_correct():
                break
            self._maybe_strike(self._act())
        self._check_meters()

    def _maybe_strike(self, moment: str) -> None:
        dice = self._dice
        if moment == self._due:
            self._due = None
            self._tally.moments[moment] += 1
            if self.incidents.strike(self._act):
                self._carried_out = None
            self._find_round()
        elif self._due is None and dice.random() < INCIDENTS_AN_ACT:
            (self._due,) = dice.choices(list(_MOMENTS), list(_MOMENTS.values()))
            self.incidents.prepare()
        elif self._due and self._site.state == "settling" and self._to_correct():
            self.incidents.prepare()  # so that a loss can fall between a payment and its correction

    def _deal(self) -> None:
        site, dice, game = self._site, self._dice, self._site.settings.game
        stake = game.rules.fixed_ante or game.rules.ante_min
        wired = list(site.settings.wiring.seats)
        seats = {
            number: TrueSeat(stake, stake, dice.random() < 0.9, raised=dice.random() < 0.9)
            for number in sorted(dice.sample(wired, min(len(wired), dice.choice((1, 1, 1, 2, 3)))))
        }
        for seat in seats.values():
            if game.bonus and dice.random() < 0.6:
                seat.bonus = TrueStake(game.bonus.min, game.bonus.min)
        for _ in range(_STACKINGS):
            hands, _ = stack_deck(dice, seats, game.rules.burn)
            truth = Truth(game, self._bank, seats, hands, controls=site.settings.controls)
            if truth.prizes(truth.felt):
                break
        bets: set[Place] = {(number, "ante") for number in seats}
        bets |= {(number, "bonus") for number in seats if seats[number].bonus}
        self._lay(bets | {(number, "jackpot") for number in seats if seats[number].jackpot})
        for number, seat in seats.items():
            if site.view.seat(number).ante != stake:
                site.enter(number, stake)
            if seat.bonus and site.view.seat(number).amounts.get("bonus") != seat.bonus.stake:
                site.enter(number, Cents(seat.bonus.stake), "bonus")
        site.press("deal")
        if site.state != "dealing":
            raise ViolationError("progress", f"DEAL is refused: {site.view.notice}")
        self._lay(bets)
        payments = RoundLedger(truth, self._tally.checks, self.incidents.losses)
        self._round = self._latest = self._rounds[self._round_id()] = payments
        if not game.rules.fixed_ante and 2 * stake <= game.rules.ante_max:
            for number in seats:
                if truth.net(number, truth.felt) > 0 and dice.random() < _WRONG_ANTES:
                    payments.real_antes[number] = 2 * stake
        self._undrawn = [truth.felt[hand][place] for hand, place in truth.dealing_order()]

    def _act(self) -> str:
        """Do the next thing, and name the moment that follows."""
        site, view = self._site, self._site.view
        if view.notice is not None:
            site.wait(NOTICE_MS)
        if view.state in ("betting", "settling") and (number := self._to_correct()):
            return self._correct(number)
        match view.state:
            case "held" if view.amending and not view.alarms:
                self._routine.key_next()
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
        payments.work_out(site.view, self.incidents.losses)
        if site.state == "verifying":
            payment = site.view.payment
            assert payment is not None
            result = site.view.seat(payment.seat).result
            # An amendment asks again about a prize that the table knows to be paid.
            if payment.source != PAYOUT and result and result.order.due.on("jackpot"):
                in_doubt = parser.say("lcd.maybe_paid") in site.lcd
                payments.see_prize(payment.seat, payment.source, in_doubt=in_doubt)
            self._routine.key_next()
            return "prize_confirmed"
        order = read_console(site.view)
        kind = self._kind(order) if isinstance(order, ShownOrder) else None
        if isinstance(order, ShownOrder) and order != self._carried_out:
            payments.pay(order)
            self._carried_out = order
            return f"{kind}_paid"
        self._carried_out = None
        site.runtime.submit(Console(Pressed("next")))
        site.wait(0)
        if site.state == "betting":
            payments.require_all_paid()
            if self._due == "between_rounds":
                return self._due
        return f"after_{kind}" if kind else ""

    def _kind(self, order: ShownOrder) -> str:
        result = self._site.view.seat(order.seat).result
        if result and result.order.stage == "correction":
            return "correction"
        return "prize" if order.due.jackpot else "order"

    def _to_correct(self) -> int | None:
        """A seat that has been paid on a wrong ante, if the table can still put that right."""
        view = self._site.view
        results = {seat.seat: seat.result for seat in view.seats}
        if view.round is None and view.last and tag(AmendLastRound) in view.actions:
            results = {**view.last.seats}
        for number, ante in self._round.real_antes.items():
            result = results.get(number)
            if result and result.order.stage == "done" and result.ante != ante:
                return number
        return None

    def _correct(self, number: int) -> str:
        site = self._site
        with self._routine.key():
            if site.view.round is None:
                site.supervise(AmendLastRound())
            site.supervise(CorrectAnte(number, Cents(self._round.real_antes[number])))
        if site.state == "held":
            self._routine.key_next()
        self._carried_out = None
        return "corrected"

    def _check_meters(self) -> None:
        """They are true, or a loss was reported and the supervisor puts them right."""
        site, self._bank = self._site, self._latest.truth.bank
        true = {name: meter.reading for name, meter in self._bank.meters.items()}
        if self._losses_checked != self.incidents.losses:
            self._losses_checked = self.incidents.losses
            for name, meter in self._bank.meters.items():
                shown = site.view.meters[name] or 0
                if meter.level.must_hit_by:  # it may only be lowered
                    true[name] = min(true[name], shown)
                if shown != true[name]:
                    self._tally.checks["meter_adjusted"] += 1
                    with self._routine.key():
                        site.supervise(AdjustMeter(Cents(true[name]), "Records were lost", name))
            self._bank = self._read_bank()
        if site.view.meters != true:
            raise ViolationError("ledger", f"the meters are {site.view.meters}, not {true}")

    def _lay(self, spots: set[Place]) -> None:
        self._routine.move("lay out the chips", spots, self._site.covered - spots)

    def _find_round(self) -> None:
        if (found := self._rounds.get(self._round_id(), self._round)) is not self._round:
            self._round, self._undrawn = found, []

    def _round_id(self) -> str:
        with closing(JournalOnDisk(self._site.data)) as archive:
            rounds = archive.state().rounds
        in_hand = rounds.current or rounds.last
        return in_hand.id if in_hand else ""

    def _read_bank(self) -> Bank:
        with closing(JournalOnDisk(self._site.data)) as archive:
            return RoundBooks(archive).bank

    def _note_prizes(self, _view: View, records: Sequence[Record]) -> None:
        facts = (record.fact for record in records)
        for prize in (fact for fact in facts if isinstance(fact, PrizeConfirmed)):
            self._round.confirmed.add((prize.seat, prize.source))
