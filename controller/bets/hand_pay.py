"""The winnings that are paid on a slip, and how a slip is numbered."""

import hashlib
from collections.abc import Iterable

from msgspec import Struct

from controller.bets.results import Award, Cards, SeatResult
from controller.money import Cents
from controller.names import ENVY, PAYOUT, Bet
from controller.poker.hands import HandName


class HandPay(Struct, frozen=True, omit_defaults=True):
    """A prize, an envy bonus or a large payout. If any part of it changes, it is another one."""

    seat: int
    source: str
    amount: Cents
    hand: HandName | None = None
    cards: Cards = ()
    """Only what was won on its cards has these two."""
    in_stakes: dict[Bet, int] = {}
    """What it wins besides on stakes that were never entered, as multiples of them."""

    def succeeds(self, earlier: "HandPay") -> bool:
        """A seat's cards win one prize at most, though a correction may move it between meters."""
        both_on_cards = all(each.hand and each.source != PAYOUT for each in (self, earlier))
        return self.seat == earlier.seat and (self.source == earlier.source or both_on_cards)


def hand_pay(seat: SeatResult, award: Award, amount: Cents) -> HandPay:
    hand = seat.hand_of(award) if award.status else None
    return HandPay(seat.seat, award.source, amount, hand, seat.cards if hand else ())


def payout(seat: SeatResult) -> HandPay:
    """What a seat wins on its stakes on the felt, named for the hand that has the longest odds."""
    won = [stake for stake in seat.stakes_on_felt() if stake.net_stakes > 0]
    return HandPay(
        seat=seat.seat,
        source=PAYOUT,
        amount=Cents(sum(stake.net or 0 for stake in won)),
        hand=max(won, key=lambda stake: stake.net_stakes).hand if won else None,
        cards=seat.cards if won else (),
        in_stakes={stake.bet: stake.net_stakes for stake in won if stake.net is None},
    )


def hand_pays(seats: Iterable[SeatResult]) -> list[HandPay]:
    """The awards and large payouts that stand."""
    pays = []
    for seat in seats:
        for award in seat.awards:
            if award.amount and (award.status == "won" or award.source == ENVY):
                pays.append(hand_pay(seat, award, award.amount))
        if seat.on_slip:
            pays.append(payout(seat))
    return pays


def may_stand(pay: HandPay, seats: Iterable[SeatResult]) -> bool:
    """It stands, or may do again unchanged once it has been priced or confirmed afresh."""
    if pay.source == PAYOUT:
        return pay in map(payout, seats)
    return any(
        award.amount in (None, pay.amount) and hand_pay(seat, award, pay.amount) == pay
        for seat in seats
        for award in seat.awards
    )


def slip_number(table: str, round_: int, round_id: str, serial: int, pay: HandPay) -> str:
    """The code tells apart two rounds of one number, as after a restore or on a new card."""
    code = hashlib.sha256(f"{round_id} {pay.seat} {pay.source} {pay.amount}".encode()).hexdigest()
    return f"{table}-{round_}-{serial}-{code[:8].upper()}"
