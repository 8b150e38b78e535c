"""The awards that are paid on a slip, and how a slip is numbered."""

import hashlib
from collections.abc import Iterable

from msgspec import Struct

from controller.bets.results import Award, Cards, SeatResult
from controller.money import Cents
from controller.names import ENVY
from controller.poker.hands import HandName


class HandPay(Struct, frozen=True, omit_defaults=True):
    """A prize or an envy bonus. If any part of it changes, it is another award."""

    seat: int
    source: str
    amount: Cents
    hand: HandName | None = None
    cards: Cards = ()
    """Only a prize that was won on its cards has these two."""

    def succeeds(self, earlier: "HandPay") -> bool:
        """A seat's cards win one prize at most, though a correction may move it between meters."""
        same_kind = self.source == earlier.source or bool(self.hand and earlier.hand)
        return self.seat == earlier.seat and same_kind


def hand_pay(seat: SeatResult, award: Award, amount: Cents) -> HandPay:
    hand = seat.hand_of(award) if award.status else None
    return HandPay(seat.seat, award.source, amount, hand, seat.cards if hand else ())


def hand_pays(seats: Iterable[SeatResult]) -> list[HandPay]:
    """The awards that stand."""
    return [
        hand_pay(seat, award, award.amount)
        for seat in seats
        for award in seat.awards
        if award.amount and (award.status == "won" or award.source == ENVY)
    ]


def may_stand(pay: HandPay, seats: Iterable[SeatResult]) -> bool:
    """It stands, or may do again unchanged once it has been priced or confirmed afresh."""
    return any(
        award.amount in (None, pay.amount) and hand_pay(seat, award, pay.amount) == pay
        for seat in seats
        for award in seat.awards
    )


def slip_number(table: str, round_: int, round_id: str, serial: int, pay: HandPay) -> str:
    """The code tells apart two rounds of one number, as after a restore or on a new card."""
    code = hashlib.sha256(f"{round_id} {pay.seat} {pay.source} {pay.amount}".encode()).hexdigest()
    return f"{table}-{round_}-{serial}-{code[:8].upper()}"
