"""What the lamps, the meter and the display must show at each stage of a round."""

import re
from collections.abc import Collection, Iterable
from itertools import product
from typing import Final

from controller.names import DEALER, MAIN, PAYOUT, Bet, Lamp, Place
from controller.settings.model import Rules, Wiring
from hw_sim.rig import Rig
from hw_sim.soak.referee.lcd_parser import LcdParser, figure
from hw_sim.soak.referee.orders import NOTHING, Cash, Shown, ShownOrder, seat_orders
from hw_sim.soak.referee.poker import HANDS, strength
from hw_sim.soak.referee.round_books import RoundBooks
from hw_sim.soak.referee.seat import PrizeRuling
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import Invariant, ViolationError

_DIGITS_A_CHIP: Final = 8
_JACKPOT: Final = re.compile(r"JACKPOT|\bJP\b")


class ExpectedOutputs:
    def __init__(self, rig: Rig, lcd_parser: LcdParser, books: RoundBooks) -> None:
        self._rig = rig
        self._lcd_parser = lcd_parser
        self._books = books

    @property
    def _wiring(self) -> Wiring:
        return self._rig.settings.wiring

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

    def meters(self, prize: tuple[str, int] | None = None) -> None:
        """Each shows its own amount. A prize takes its meter's digits, or else the first."""
        rig, fitted, meters = (
            self._rig,
            self._wiring.meter,
            self._books.bank.readings(self._rig.view),
        )
        if not meters and _JACKPOT.search(" ".join(self.lcd())):
            raise ViolationError("bets", "the display speaks of a jackpot, and there is none")
        if not (fitted and meters):
            return
        amounts = {name: meters[name] for name in fitted.shows}
        if prize:
            amounts[prize[0] if prize[0] in amounts else fitted.shows[0]] = prize[1]
        digits = _DIGITS_A_CHIP * fitted.chips // len(fitted.shows)
        for name, shown in rig.board.meter_texts().items():
            if (amount := amounts[name]) is None:
                continue
            text = figure(amount, rig.settings.game.currency.decimals)
            if shown.strip() != text and len(text.replace(".", "")) <= digits:
                message = f"the {name} meter shows {shown.strip()}, not {text}"
                raise ViolationError(
                    "ledger", message, **{"meter_display": text} if name == MAIN else {}
                )

    def standing(
        self, amounts: dict[Bet, dict[int, int]], rules: Rules, lifted: Collection[Place]
    ) -> None:
        """These are the amounts and the limits that the next round is played on.

        A fault can make an amount lapse sooner than it must, so any that has gone is dropped.
        """
        view = self._rig.view
        posted = view.game.rules
        if (limits := (posted.ante_min, posted.ante_max)) != (rules.ante_min, rules.ante_max):
            message = f"the limits are {limits}, not {rules.ante_min, rules.ante_max}"
            raise ViolationError("bets", message)
        for seat, bet in product(view.seats, amounts):
            shown = seat.stake(bet)
            fixed = rules.fixed_ante if bet == "ante" else None
            if view.round and not (seat.playing and bet in ("ante", *seat.side_bets)):
                continue  # once bets are locked, only the round's own amounts are checked
            if shown is None:
                amounts[bet].pop(seat.seat, None)
            if shown != (amount := fixed or amounts[bet].get(seat.seat)):
                message = f"the {bet} that stands for seat {seat.seat} is {shown}, not {amount}"
                raise ViolationError("bets", message)
            if shown and not fixed and (seat.seat, bet) in lifted and bet not in seat.assumed:
                message = f"the {bet} of seat {seat.seat} is for other chips, and is not marked"
                raise ViolationError("bets", message)

    def asks(self, key: str) -> None:
        self.phrase("alarm", self._lcd_parser.say(key))

    def pin_digit(self, chosen: int) -> int:
        """The digit that is being dialled, after so many that must be masked."""
        if not (found := re.fullmatch(rf">\*{{{chosen}}}(\d) *", self.lcd()[1])):
            raise ViolationError("secrecy", "the display does not mask a PIN")
        return int(found[1])

    def bets(self, lit: Collection[int]) -> None:
        """With no result yet, the lamps show the jackpot bets and nothing else."""
        board = self._rig.board
        for seat, wiring in self._wiring.seats.items():
            if wiring.lamp and board.seat_lamp(seat) != (seat in lit):
                how = "on" if seat in lit else "off"
                message = f"the jackpot lamp of seat {seat} is not {how}"
                raise ViolationError("bets", message, seat_lamps={str(seat): how})
        self._lamp("secrecy", "dealer_qualifies", lit=False)
        self._lamp("secrecy", "jackpot", lit=False)
        self.meters()

    def before_reveal(self, truth: Truth, state: str, alarms: Iterable[str] = ()) -> None:
        rig, lcd = self._rig, self.lcd()
        warnings = set(alarms) | ({"unread_card"} if truth.unread() else set())
        self.bets([number for number, seat in truth.live.items() if seat.jackpot])
        self.state(state, warnings)
        text = " ".join(lcd)
        for name in HANDS:
            if f" {(hand := self._lcd_parser.say(f'lcd.hand.{name}'))} " in f" {text} ":
                raise ViolationError("secrecy", f"the display says {hand}", lcd_lacks=hand)
        if state == "deciding" and not (rig.view.notice or truth.manual):
            up_card = truth.told[DEALER][truth.game.rules.up_card - 1] or "??"
            self.phrase("record", self._lcd_parser.say("lcd.up_card", card=up_card), lcd)

    def kept_hands(self, truth: Truth) -> None:
        """Once all have decided, the dealer is told which folded hands stay on the table."""
        kept = [n for n, seat in truth.playing.items() if not seat.raised and truth.stays(seat)]
        if kept and not (self._rig.view.alarms or self._rig.view.notice):
            wanted = self._lcd_parser.say("lcd.keep_hands") + "".join(map(str, kept))
            if self.lcd()[2].replace(" ", "") != wanted.replace(" ", ""):
                raise ViolationError("bets", f"the display does not say to keep hands {kept}")

    def payment(self, truth: Truth) -> tuple[int, str]:
        """Check the payment that waits, and give its seat and its meter, or else `PAYOUT`."""
        lcd, parser, shown = self.lcd(), self._lcd_parser, self._rig.view.payment
        assert shown is not None
        number, meter = parser.hand_shown(lcd), shown.source
        if meter == PAYOUT:
            if not truth.wins_much(number):
                message = f"seat {number} waits for a supervisor with no cause"
                raise ViolationError("payout", message, state="settling")
            return number, meter
        if (number, meter) not in (prizes := truth.prizes(truth.told)):
            message = f"seat {number} is offered a prize that it has not won"
            raise ViolationError("payout", message, lcd_lacks=lcd[1].strip())
        amount = truth.bank.award(number, meter)
        if prizes[number, meter]:
            self._cards(truth, number, lcd)
        if not (self._rig.key_on and truth.wins_much(number)):  # it may show the seat's total
            self.phrase("payout", parser.say("lcd.prize", amount=parser.money(amount)), lcd)
        seat = truth.seats[number]
        # A restored table that has the prize as paid will doubt its correction, if one is due.
        is_known_paid = seat.is_ahead_of_table and seat.account.jackpot
        if any(move.jackpot for move in seat.offered) and not is_known_paid:
            self.phrase("payout", parser.say("lcd.maybe_paid"), lcd)
        self.meters((meter, amount))
        if self._rig.seat_lamp(number) != "flash":
            message = f"the lamp of seat {number} does not flash for its prize"
            raise ViolationError("bets", message, seat_lamps={str(number): "flash"})
        return number, meter

    def screen(self, truth: Truth, shown: Shown | None) -> None:
        """Check the hand on the display in `settling`, and any orders that it gives."""
        lcd, lowest = self.lcd(), HANDS.index(truth.game.jackpot.verify_from)
        for (number, meter), hand in truth.prizes(truth.told).items():
            if (number, meter) in truth.bank.waiting:
                continue
            needs_ruling = hand is None or truth.manual or HANDS.index(hand) >= lowest
            needs_ruling |= truth.bank.is_share(meter, hand)
            confirmed = PrizeRuling(hand, truth.bank.award(number, meter))
            if needs_ruling and truth.seats[number].rulings.get(meter) != confirmed:
                message = f"seats are being paid with no ruling on the prize of seat {number}"
                raise ViolationError("payout", message, state="verifying")
        self.meters()
        if number := self._lcd_parser.hand_shown(lcd):
            self._hand(truth, number, lcd)
        elif not (truth.manual or self._rig.view.paying_later):
            self._dealer(truth, lcd)
        for order in seat_orders(shown):
            self._seat(truth, order, lcd)

    def _dealer(self, truth: Truth, lcd: list[str]) -> None:
        dealer, say = strength(truth.told[DEALER]), self._lcd_parser.say
        assert dealer is not None
        self._cards(truth, DEALER, lcd)
        verdict = say("lcd.qualifies" if dealer.qualifies else "lcd.no_qualify")
        if self._lcd_parser.antes(lcd):
            if dealer.qualifies:
                raise ViolationError("payout", "antes are listed, and the dealer qualifies")
        elif (shown := lcd[2].replace(say("lcd.same"), "").strip()) != verdict:
            # In some languages one verdict is part of the other.
            expect = {"lcd_lacks": shown} if verdict in shown else {"lcd": verdict}
            raise ViolationError("payout", f'the dealer\'s hand lacks "{verdict}"', **expect)
        self._lamp("payout", "dealer_qualifies", lit=dealer.qualifies)

    def _seat(self, truth: Truth, order: ShownOrder, lcd: list[str]) -> None:
        number, cap = order.seat, truth.game.rules.max_raise_payout
        seat, result = truth.seats[number], truth.result(number, truth.told)
        net = truth.net(number, truth.told, as_entered=True)
        earned = Cash(
            *((0, result.net_antes) if seat.entered is None else (net, 0)),
            jackpot=truth.jackpot_due(number, truth.told),
            bets_returned=seat.void and seat.swept,
            bonus_stakes=truth.bonus_odds(number, truth.told),
        )
        due = seat.priced(earned, cap).plus(seat.priced(seat.account, cap).reversed())
        self._move(number, order.due.on_main_game(), due.on_main_game())
        self._move(number, Cash(order.due.jackpot), Cash(due.jackpot))
        self._move(number, order.due.on_bonus(), due.on_bonus())
        if order.due.bets_returned != due.bets_returned:
            raise ViolationError("payout", f"seat {number} is wrong about its jackpot bet's return")
        if order.returns_bonus != (seat.void and seat.bonus_is_on_felt):
            raise ViolationError("payout", f"seat {number} is wrong about its bonus bet's return")
        is_capped = seat.entered and net != result.net(seat.entered, None)
        if is_capped and not order.capped and due.on_main_game() != NOTHING:
            raise ViolationError("payout", f"seat {number} is capped and not shown as capped")
        has_room = due == due.on_main_game() and not (seat.bonus or order.in_doubt)
        has_room &= not truth.waits_for_pool(number)
        if result.odds and has_room and not seat.settled:
            self.phrase("payout", f"{result.odds}:1", lcd)
        if result.maximum and has_room and not seat.settled:
            self.phrase("payout", self._lcd_parser.say("lcd.max"), lcd)
        if max(due) > 0 and truth.wins_much(number) and truth.most_won(number) > seat.approved:
            message = f"seat {number} is being paid a large sum with no supervisor"
            raise ViolationError("payout", message, state="verifying")

    def _hand(self, truth: Truth, number: int, lcd: list[str]) -> None:
        """The cards are there to be checked, and nothing public tells of any that stay hidden."""
        if number not in truth.seats:
            message = f"seat {number} is being settled, and has no hand"
            raise ViolationError("bets", message, lcd_lacks=lcd[0].strip())
        shown = self._rig.view.seat(number).result
        assert shown is not None
        if number not in truth.hidden(truth.told):
            if all(truth.told[number]) and not self._rig.view.order_page:
                self._cards(truth, number, lcd)
        elif shown.hand or any(side.hand for side in shown.side_results.values()):
            raise ViolationError("secrecy", f"the public view names the hand of seat {number}")

    def _move(self, number: int, shown: Cash, due: Cash) -> None:
        if shown != due:
            said, right = (
                self._lcd_parser.wording(s) if any(s) else "nothing" for s in (shown, due)
            )
            expect = {"lcd": right} if any(due) else {"lcd_lacks": said}
            raise ViolationError("payout", f"seat {number} says {said}, not {right}", **expect)

    def _cards(self, truth: Truth, hand: int, lcd: list[str]) -> None:
        if "".join(map(str, truth.told[hand])) not in "".join(lcd[:2]).replace(" ", ""):
            self.phrase("record", " ".join(map(str, truth.told[hand])), lcd)

    def _lamp(self, invariant: Invariant, name: Lamp, *, lit: bool) -> None:
        if name in self._wiring.lamps and self._rig.board.lamp(name) != lit:
            how = "on" if lit else "off"
            raise ViolationError(invariant, f"the {name} lamp is not {how}", lamps={name: how})
