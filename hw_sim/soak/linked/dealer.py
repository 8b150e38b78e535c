"""The dealer and supervisor of one linked table. They act once a turn, on what the table shows."""

import random
import re
from typing import Final

from controller.table.actions import Action, AmendLastRound, CorrectBonus, RejectPrize, VoidRound
from controller.table.view import Order, Transfer
from hw_sim.people import Routine
from hw_sim.rig import VirtualRig
from hw_sim.scenario.model import Lift, Place
from hw_sim.shoe.beetek import Beetek
from hw_sim.soak.linked.referee import BONUS, BONUS_ODDS, DRAWN, METERS, Bonus, Prize, Referee, Slip
from hw_sim.soak.tally import Tally

_DEALERS_HAND: Final = "9c 9d 5c 6d Kd"
_HANDS: Final = {
    "high_card": (70, "As Qd 7c 4s 8d", "Ah Qc 7d 4h 8c"),
    "flush": (4, "Ks Js 9s 6s 4s", "Kh Jh 9h 6h 4h"),
    "full_house": (3, "2s 2h 2d Jc Js", "3s 3h 3d Jd Jh"),
    "four_of_a_kind": (6, "2s 2h 2d 2c Jc", "3s 3h 3d 3c Jd"),
    "straight_flush": (12, "4s 5s 6s 7s 8s", "4h 5h 6h 7h 8h"),
    "royal_flush": (10, "As Ks Qs Js Ts", "Ah Kh Qh Jh Th"),
}
"""How often each comes, and its cards for seats 1 and 2."""
_PRIZE: Final = re.compile(r"PRIZE (\d+\.\d\d)")
_MORE: Final = re.compile("YES: NEXT|NEXT: MORE")
"""On each page of a long order but the last."""
_ORDER: Final = re.compile(r"(?:JACKPOT|JP) (PAY |TAKE |\+|-)(\d+\.\d\d)")


def cents(figure: str) -> int:
    return int(figure.replace(".", ""))


def _on_bonus(transfer: Transfer) -> int:
    move = transfer.on("bonus")
    return move.amount + move.antes * BONUS if move else 0


class Dealer:
    def __init__(
        self, name: str, rig: VirtualRig, referee: Referee, dice: random.Random, tally: Tally
    ) -> None:
        self.name = name
        self.rig = rig
        self.rounds = 0
        self._referee = referee
        self._dice = dice
        self._tally = tally
        self._slips: dict[int, Slip] = {}
        self._pages: list[str] = []
        self._carried_out: object = None
        """The order that has been paid, and waits for its NEXT."""

    @property
    def has_work(self) -> bool:
        view = self.rig.view
        return self.rig.state != "betting" or bool(view.open_prizes or self.rig.runtime.outbox)

    def take_turn(self, *, may_deal: bool) -> None:
        rig = self.rig
        if not rig.running or rig.runtime.busy:
            rig.wait(1000)
        if not rig.running:
            return
        view, routine = rig.view, Routine(rig)
        self._tally.states[view.state] += 1
        self._referee.note(self.name, f"round {view.round}, link {view.link}: {rig.lcd}")
        self._referee.check_ceiling(self.name, view.meters[DRAWN])
        slip = self._slips.get(view.round or 0)
        if view.state == "held" and view.phase == "dealing":
            self._void(slip)
        elif slip and (seat := self._bonus_to_correct(slip)):
            assert view.game.bonus is not None
            self._tally.actions["correct_bonus"] += 1
            self._supervise(CorrectBonus(seat, view.game.bonus.max))
        elif view.state == "held":
            self._tally.alarms.update(rig.alarms)
            routine.key_next()
        elif view.state == "dealing":
            self._draw()
        elif slip is not None:
            self._play(slip)
        elif any(prize.amount is not None for prize in view.open_prizes):
            self._tally.actions["open_prize"] += 1
            routine.key_next()
        elif rig.alarms or view.shows_put_back:
            routine.press("next")
            rig.wait(1000)
        elif view.last and self._notices_a_wrong_bonus(self._slips.get(view.last.number)):
            self._tally.actions["amend_last_round"] += 1
            self._supervise(AmendLastRound())
        elif may_deal:
            self._take_bets()

    def _take_bets(self) -> None:
        seats = (1, 2) if self._dice.random() < 0.25 else (1,)
        wanted = {(seat, spot) for seat in seats for spot in ("ante", "jackpot")}
        bonuses = [seat for seat in seats if self._dice.random() < 0.5]
        wanted |= {(seat, "bonus") for seat in bonuses}
        self.rig.move(
            (Place if (seat, spot) in wanted else Lift)(seat, spot)
            for seat in (1, 2)
            for spot in ("ante", "raise", "jackpot", "bonus")
            if ((seat, spot) in wanted) != ((seat, spot) in self.rig.covered)
        )
        for seat in bonuses:
            self.rig.enter(seat, BONUS // 2 if self._dice.random() < 0.5 else BONUS, "bonus")
        self.rig.press("deal")

    def _draw(self) -> None:
        rig, view = self.rig, self.rig.view
        assert view.round is not None
        seats = [seat.seat for seat in view.seats if seat.playing]
        lit = [seat.seat for seat in view.seats if seat.jackpot]
        weights = [weight for weight, _, _ in _HANDS.values()]
        drawn = self._dice.choices(list(_HANDS), weights, k=len(seats))
        hands = dict(zip(seats, drawn, strict=True))
        winners = {seat: hands[seat] for seat in lit if hands[seat] != "high_card"}
        bonuses = {
            seat: Bonus(BONUS_ODDS[hand])
            for seat, hand in hands.items()
            if "bonus" in view.seat(seat).side_bets
        }
        self._slips[view.round] = slip = Slip(self.name, view.round, len(lit), winners, bonuses)
        self._referee.slips.append(slip)
        self._tally.hands.update(winners.values())
        self._tally.outcomes["with_jackpot_bets" if lit else "offline"] += 1
        self.rounds += 1
        cards = " ".join([*(str(_HANDS[hands[seat]][seat]) for seat in seats), _DEALERS_HAND])
        Routine(rig).move("sweep", lift=[(seat, "jackpot") for seat in seats])
        rig.shoe_bytes(b"".join(map(Beetek(rig.settings.shoe).message, cards.split())))

    def _play(self, slip: Slip) -> None:
        rig, view = self.rig, self.rig.view
        slip.revealed |= view.revealed
        # Nothing is voided once a seat is paid. A void that did not take is given again.
        may_void = slip.is_untouched and not view.amending
        if slip.void or (
            may_void and self._dice.random() < (0.03 if slip.winners or slip.shares else 0.003)
        ):
            self._void(slip)
        elif view.state == "deciding":
            rig.move(Place(seat.seat, "raise") for seat in view.seats if seat.playing)
            rig.press("reveal")
            if slip.bets and rig.running and rig.view.revealed and not rig.runtime.outbox:
                slip.posted_at = self._referee.now
        elif view.state == "verifying":
            self._rule(slip)
        else:
            self._pay(slip, view.showing or 0)

    def _bonus_stake(self, seat: int) -> int:
        """If a power cut has lost the entry, the dealer goes by the chips."""
        return self.rig.view.seat(seat).amounts.get("bonus", BONUS)

    def _bonus_to_correct(self, slip: Slip) -> int | None:
        """A table whose card has died may have lost a correction, and need it again."""
        noticed = (seat for seat, bonus in slip.bonuses.items() if bonus.noticed)
        return next((n for n in noticed if self._bonus_stake(n) != BONUS), None)

    def _notices_a_wrong_bonus(self, slip: Slip | None) -> bool:
        """A player who has been paid short says so, once."""
        short = [
            bonus
            for bonus in (slip.bonuses.values() if slip else ())
            if 0 < bonus.moved < bonus.odds * BONUS and not bonus.noticed
        ]
        for bonus in short:
            bonus.noticed = True
        return bool(short)

    def _rule(self, slip: Slip) -> None:
        rig = self.rig
        prize = self._on_display()
        # One hand's ruling moves another's share, so only a lone one is rejected.
        is_alone = prize is not None and (prize.meter == DRAWN or len(slip.winners) == 1)
        if prize and is_alone and not slip.paid and self._dice.random() < 0.2:
            slip.ruled[prize] = 0
            self._tally.actions["reject_prize"] += 1
            self._supervise(RejectPrize(prize.seat, "irregular", prize.meter))
            return
        rig.key(True)
        if rig.state == "verifying":
            if (prize := self._on_display()) is None:
                rig.press("next")
            elif amount := _PRIZE.search(rig.lcd):
                self._referee.confirm(slip, prize, cents(amount[1]))
                self._tally.actions["confirm_prize"] += 1
                rig.press("next")
        rig.key(False)

    def _on_display(self) -> Prize | None:
        """None for a payment that waits only because it is large."""
        payment = self.rig.view.payment
        assert payment is not None
        return Prize(payment.seat, payment.source) if payment.source in METERS else None

    def _pay(self, slip: Slip, seat: int) -> None:
        rig = self.rig
        if rig.view.notice:  # it covers a line of the order
            rig.wait(1000)
            return
        self._pages[rig.view.order_page :] = [rig.lcd]
        if _MORE.search(rig.lcd):
            rig.press("next")
            return
        result = rig.view.seat(seat).result if seat else None
        shown = (rig.runtime, slip.number, seat, result and result.order)
        if result is None or shown == self._carried_out:
            self._carried_out = None
            rig.press("next")
            if self._dice.random() < 0.5 and rig.running and rig.view.round:
                self._notices_a_wrong_bonus(slip)
            return
        text = "\n".join(self._pages)
        if order := _ORDER.search(text):
            amount = cents(order[2]) * (1 if order[1] in ("PAY ", "+") else -1)
            paid = self._referee.pay(slip, seat, amount, in_doubt="PAID?" in text)
            kinds = ["fixed_paid" if each in slip.fixed else f"{each.meter}_paid" for each in paid]
            self._tally.outcomes.update(kinds or ["found_paid_already"])
        if seat in slip.bonuses:
            self._pay_bonus(slip, seat, result.order)
        self._carried_out = shown  # trouble may come before the NEXT

    def _pay_bonus(self, slip: Slip, seat: int, order: Order) -> None:
        stake, had = self._bonus_stake(seat), slip.bonuses[seat].moved
        due, *doubts = (_on_bonus(each) for each in (order.due, *order.undo))
        if self._referee.pay_bonus(slip, seat, stake, due, doubts):
            self._tally.outcomes["correction_paid" if had else "bonus_settled"] += 1
        elif due:
            self._tally.outcomes["bonus_found_paid_already"] += 1

    def _void(self, slip: Slip | None) -> None:
        self._referee.note(self.name, "void")
        if slip is not None:
            slip.void = True
        self._tally.actions["void_round"] += 1
        self._supervise(VoidRound("irregular"))

    def _supervise(self, action: Action) -> None:
        with Routine(self.rig).key():
            self.rig.supervise(action)
