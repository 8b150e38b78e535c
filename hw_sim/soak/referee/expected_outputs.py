"""What the lamps, the meter and the display must show at each stage of a round."""

from collections.abc import Collection, Iterable, Mapping
from typing import Final

from controller.names import DEALER, Lamp
from hw_sim.rig import Rig
from hw_sim.soak.referee.bank import Bank
from hw_sim.soak.referee.lcd_parser import LcdParser, figure
from hw_sim.soak.referee.orders import NOTHING, Cash, Order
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
        decimals = self._rig.settings.game.currency.decimals
        text = figure(self._bank.meter if cents is None else cents, decimals)
        fits = fitted and len(text.replace(".", "")) <= _DIGITS_A_CHIP * fitted.chips
        if fits and self._rig.meter != text:
            message = f"the meter shows {self._rig.meter}, not {text}"
            raise ViolationError("ledger", message, meter_display=text)

    def antes(self, standing: Mapping[int, int]) -> None:
        """Between rounds, these are the amounts that the next would be paid on."""
        fixed = self._rig.settings.game.rules.fixed_ante
        for seat in self._rig.view.seats:
            if seat.ante != (ante := fixed or standing.get(seat.seat)):
                message = f"the ante that stands for seat {seat.seat} is {seat.ante}, not {ante}"
                raise ViolationError("bets", message)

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

    def screen(self, truth: Truth, order: Order | None) -> None:
        """Check the hand on the display in `settling`. The dealer's own has no order."""
        lcd, lowest = self.lcd(), HANDS.index(truth.game.jackpot.verify_from)
        for number, hand in truth.winners(truth.told).items():
            prize = hand, self._bank.awards[number]
            if HANDS.index(hand) >= lowest and truth.seats[number].confirmed != prize:
                message = f"seats are being paid with no ruling on the prize of seat {number}"
                raise ViolationError("payout", message, state="verifying")
        self.meter()
        if order is not None:
            self._seat(truth, order, lcd)
            return
        dealer = strength(truth.told[DEALER])
        assert dealer is not None
        self._cards(truth, DEALER, lcd)
        verdict = self._lcd_parser.say("lcd.qualifies" if dealer.qualifies else "lcd.no_qualify")
        if lcd[2].strip() != verdict:
            # In some languages one verdict is part of the other.
            wrong = lcd[2].strip()
            expect = {"lcd_lacks": wrong} if verdict in wrong else {"lcd": verdict}
            raise ViolationError("payout", f'the dealer\'s hand lacks "{verdict}"', **expect)
        self._lamp("payout", "dealer_qualifies", lit=dealer.qualifies)

    def _seat(self, truth: Truth, order: Order, lcd: list[str]) -> None:
        number, cap = order.seat, truth.game.rules.max_raise_payout
        if number not in truth.seats:
            message = f"seat {number} is being settled, and has no hand"
            raise ViolationError("bets", message, lcd_lacks=lcd[0].strip())
        seat, result = truth.seats[number], truth.result(number, truth.told)
        # What to undo, or a third order, may take the cards' line.
        crowded = (order.due.amount and order.due.antes and order.due.jackpot) or (
            order.in_doubt and self._lcd_parser.has_undo(lcd[1])
        )
        if seat.raised and not seat.void and not crowded:
            self._cards(truth, number, lcd)
        earned = Cash(
            *(
                (0, result.net_antes)
                if seat.entered is None
                else (result.net(seat.entered, cap), 0)
            ),
            jackpot=truth.jackpot_won(truth.told)[number],
            bets_returned=seat.void and seat.swept,
        )
        due = earned.plus(seat.priced(seat.account, cap).reversed())
        self._move(number, order.due.on_main_game(), due.on_main_game())
        self._move(number, Cash(order.due.jackpot), Cash(due.jackpot))
        if order.due.bets_returned != due.bets_returned:
            raise ViolationError("payout", f"seat {number} is wrong about its jackpot bet's return")
        ante = seat.entered or truth.game.rules.ante_max
        flagged = order.capped if seat.entered else order.may_cap
        is_capped = result.net(ante, cap) != result.net(ante, None)
        if is_capped and not flagged and due.on_main_game() != NOTHING:
            raise ViolationError("payout", f"seat {number} is capped and not shown as capped")
        if result.odds and not seat.settled and not order.in_doubt:
            self.phrase("payout", f"{result.odds}:1", lcd)

    def _move(self, number: int, shown: Cash, due: Cash) -> None:
        if shown != due:
            said, right = (
                self._lcd_parser.wording(s) if any(s) else "nothing" for s in (shown, due)
            )
            expect = {"lcd": right} if any(due) else {"lcd_lacks": said}
            raise ViolationError("payout", f"seat {number} says {said}, not {right}", **expect)

    def _cards(self, truth: Truth, hand: int, lcd: list[str]) -> None:
        if not lcd[1].replace(" ", "").startswith("".join(map(str, truth.told[hand]))):
            self.phrase("record", " ".join(map(str, truth.told[hand])), lcd)

    def _lamp(self, invariant: Invariant, name: Lamp, *, lit: bool) -> None:
        if name in self._wiring.lamps and self._rig.board.lamp(name) != lit:
            how = "on" if lit else "off"
            raise ViolationError(invariant, f"the {name} lamp is not {how}", lamps={name: how})
