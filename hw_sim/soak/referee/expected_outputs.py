"""What the lamps, the meter and the display must show at each stage of a round."""

from collections.abc import Collection, Iterable
from typing import Final

from controller.money import Cents
from controller.names import DEALER, Lamp
from hw_sim.rig import Rig
from hw_sim.soak.referee.bank import Bank
from hw_sim.soak.referee.lcd_parser import LcdParser, Orders, Sum
from hw_sim.soak.referee.poker import HANDS, strength
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import Invariant, ViolationError

_DIGITS_A_CHIP: Final = 8


class ExpectedOutputs:
    def __init__(self, rig: Rig, lcd_parser: LcdParser, bank: Bank) -> None:
        self._rig = rig
        self._lcd_parser = lcd_parser
        self._bank = bank
        self._wiring = rig.settings.wiring

    def lcd(self) -> list[str]:
        """The display, or where none is fitted, what it would have been sent."""
        rig = self._rig
        return rig.board.lcd_lines() if self._wiring.lcd else list(rig.runtime.panel.lcd)

    def state(self, state: str, alarms: Collection[str] = ()) -> None:
        rig = self._rig
        if rig.state != state:
            raise ViolationError("progress", f"the table is {rig.state}, not {state}", state=state)
        if (alarms or rig.view.alarms) and rig.alarms != sorted(alarms):
            message = f"the alarms are {rig.alarms}, not {sorted(alarms)}"
            raise ViolationError("alarm", message, alarms=sorted(alarms))

    def phrase(self, invariant: Invariant, phrase: str, lcd: list[str] | None = None) -> None:
        text = " ".join(" ".join(lcd or self.lcd()).split())
        if phrase not in text:
            raise ViolationError(invariant, f'the display lacks "{phrase}"', lcd=phrase)

    def meter(self, cents: int | None = None) -> None:
        """It shows this amount, or else the jackpot."""
        fitted = self._wiring.meter
        text = self._rig.settings.game.currency.text(
            Cents(self._bank.meter if cents is None else cents)
        )
        fits = fitted and len(text.replace(".", "")) <= _DIGITS_A_CHIP * fitted.chips
        if fits and self._rig.meter != text:
            message = f"the meter shows {self._rig.meter}, not {text}"
            raise ViolationError("ledger", message, meter_display=text)

    def bets(self, lit: Collection[int]) -> None:
        """With no result yet, the lamps show the jackpot bets and nothing else."""
        board = self._rig.board
        for seat in self._wiring.seats:
            if board.seat_lamp(seat) != (seat in lit):
                how = "on" if seat in lit else "off"
                message = f"the jackpot lamp of seat {seat} is not {how}"
                raise ViolationError("bets", message, seat_lamps={str(seat): how})
        self._lamp("secrecy", "dealer_qualifies", lit=False)
        self._lamp("secrecy", "jackpot", lit=False)
        self.meter()

    def before_reveal(self, truth: Truth, state: str, alarms: Iterable[str] = ()) -> None:
        rig, lcd = self._rig, self.lcd()
        warnings = set(alarms) | ({"unread_card"} if truth.unread() else set())
        self.bets([number for number, seat in truth.live.items() if seat.jackpot])
        self.state(state, warnings)
        text = " ".join(lcd)
        for name in HANDS:
            if f" {(hand := self._lcd_parser.say(f'lcd.hand.{name}'))} " in f" {text} ":
                raise ViolationError("secrecy", f"the display says {hand}", lcd_lacks=hand)
        if state == "deciding" and not rig.view.notice:
            up_card = truth.told[DEALER][truth.game.rules.up_card - 1] or "??"
            self.phrase("record", self._lcd_parser.say("lcd.up_card", card=up_card), lcd)

    def prize(self, truth: Truth) -> int:
        """Check the prize that awaits a ruling, and give its seat."""
        lcd = self.lcd()
        number = self._lcd_parser.hand_shown(lcd)
        if number not in truth.winners(truth.told):
            message = f"seat {number} is offered a prize that it has not won"
            raise ViolationError("payout", message, lcd_lacks=lcd[1].strip())
        amount = self._bank.awards[number]
        self._cards(truth, number, lcd)
        self.phrase(
            "payout", self._lcd_parser.say("lcd.prize", amount=self._lcd_parser.money(amount)), lcd
        )
        self.meter(amount)
        if self._rig.seat_lamp(number) != "flash":
            message = f"the lamp of seat {number} does not flash for its prize"
            raise ViolationError("bets", message, seat_lamps={str(number): "flash"})
        return number

    def screen(self, truth: Truth) -> Orders | None:
        """Check the hand on the display in `settling`. The dealer's own has no orders."""
        lcd, lowest = self.lcd(), HANDS.index(truth.game.jackpot.verify_from)
        for number, hand in truth.winners(truth.told).items():
            prize = hand, self._bank.awards[number]
            if HANDS.index(hand) >= lowest and truth.seats[number].confirmed != prize:
                message = f"seats are being paid with no ruling on the prize of seat {number}"
                raise ViolationError("payout", message, state="verifying")
        self.meter()
        number = self._lcd_parser.hand_shown(lcd)
        if number != DEALER:
            return self._seat(truth, number, lcd)
        dealer = strength(truth.told[DEALER])
        assert dealer is not None
        self._cards(truth, DEALER, lcd)
        verdict = self._lcd_parser.say("lcd.qualifies" if dealer.qualifies else "lcd.no_qualify")
        if lcd[2].strip() != verdict:
            raise ViolationError("payout", f'the dealer\'s hand lacks "{verdict}"', lcd=verdict)
        self._lamp("payout", "dealer_qualifies", lit=dealer.qualifies)
        return None

    def _seat(self, truth: Truth, number: int, lcd: list[str]) -> Orders:
        if number not in truth.seats:
            message = f"seat {number} is being settled, and has no hand"
            raise ViolationError("bets", message, lcd_lacks=lcd[0].strip())
        lcd_parser, seat = self._lcd_parser, truth.seats[number]
        orders, result = lcd_parser.seat_orders(lcd), truth.result(number, truth.told)
        cash = (orders.in_doubt and seat.before_last) or seat.cash
        if seat.raised and not seat.void:
            self._cards(truth, number, lcd)
        if seat.entered is None:
            due = Sum(result.net_antes - cash.main // seat.stake, in_antes=True)
        elif seat.misentered and cash.settled:
            due = Sum(0)
        else:
            net = result.net(seat.entered, truth.game.rules.max_raise_payout)
            due = Sum(net - cash.main)
            if net != result.net(seat.entered, None) and not orders.capped:
                raise ViolationError("payout", f"seat {number} is capped and not shown as capped")
        self._order(number, orders.main, due)
        prize = truth.jackpot_won(truth.told)[number] - cash.jackpot
        self._order(number, Sum(orders.jackpot), Sum(prize))
        if result.odds and not cash.settled and not orders.in_doubt:
            self.phrase("payout", f"{result.odds}:1", lcd)
        return orders

    def _order(self, number: int, shown: Sum, due: Sum) -> None:
        if shown != due and (shown.size or due.size):
            said, right = (self._lcd_parser.order(s) if s.size else "nothing" for s in (shown, due))
            expect = {"lcd": right} if due.size else {"lcd_lacks": said}
            raise ViolationError("payout", f"seat {number} says {said}, not {right}", **expect)

    def _cards(self, truth: Truth, hand: int, lcd: list[str]) -> None:
        if not lcd[1].replace(" ", "").startswith("".join(map(str, truth.told[hand]))):
            self.phrase("record", " ".join(map(str, truth.told[hand])), lcd)

    def _lamp(self, invariant: Invariant, name: Lamp, *, lit: bool) -> None:
        if name in self._wiring.lamps and self._rig.board.lamp(name) != lit:
            how = "on" if lit else "off"
            raise ViolationError(invariant, f"the {name} lamp is not {how}", lamps={name: how})
