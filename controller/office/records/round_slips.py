"""A round's slips, as its records have them. Money is text, and times are ISO 8601."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from controller.bets.hand_pay import HandPay, hand_pays, slip_number
from controller.errors import StudtableError
from controller.journal.days import Calendar
from controller.journal.round_json import money
from controller.journal.store import prints
from controller.journal.store.chain import Head
from controller.journal.store.reader import Reader
from controller.journal.store.source import RecordSource, Stored
from controller.money import Cents, whole_cents
from controller.names import ENVY, PAYOUT, Bet
from controller.poker.hands import HandName
from controller.poker.settlement import RAISE_ANTES
from controller.table.records import (
    Answered,
    PrizeConfirmed,
    RecordsLost,
    RoundPlayed,
    SlipCancelled,
    SlipIssued,
    Started,
)

Mark = Literal["original", "copy", "cancelled", "preview"]


class NoSlipError(StudtableError):
    """There is no such slip, or none yet."""


class InDoubtError(StudtableError):
    """A correction is under way that may cancel the slip."""


class SlipDetails(Struct, frozen=True):
    seat: int
    cards: tuple[str | None, ...]
    hand: HandName | None
    """A must-hit-by prize and an envy bonus have no cards or hand."""
    amount: str
    confirmed_at: str | None
    """None if no confirmation is on record."""
    confirmed_by: str
    first_approved_by: str
    one_approver: bool
    """It needed two supervisors, and had only one."""
    needed_confirming: bool
    number: str
    source: str
    """A meter's name, `envy`, or `table-bets` for a large payout on the stakes on the felt."""
    currency: str
    round: int
    round_id: str
    dealt: str
    dealer_name: str
    ante: str | None
    raised: bool
    raise_bet: str | None
    jackpot_bet: str
    felt_stakes: dict[str, str]
    meter_before: str | None
    meter_after: str | None
    """The round's. Either is None for an envy bonus, or if a shared pool has not given it."""
    issued_at: str
    cancels: dict[str, str]
    """The amount of each earlier slip for this award, by its number."""
    cancelled_at: str | None
    record: str
    """Its place and hash in the chain, as `verify --head` takes them."""
    in_stakes: dict[Bet, int]
    """What it wins besides on stakes that were never entered, as multiples of them."""
    cards_entered: bool
    """A card that it rests on was corrected or keyed in."""

    @property
    def is_envy(self) -> bool:
        return self.source == ENVY


class RoundSlips:
    def __init__(self, records: RecordSource, number: int) -> None:
        self._records = records
        self._number = number
        self.about = records.about_round(number)
        """Every record of the round."""
        self._calendar = Calendar(records.table)
        issued = [each.of(each.fact) for each in self.about if isinstance(each.fact, SlipIssued)]
        self._issued = issued or list(self._of_first_release())
        self.all = [self._slip(each) for each in self._issued]
        """Cancelled ones too, in the order of their issue."""
        self.standing = [slip for slip in self.all if not slip.cancelled_at]

    def find(self, number: str) -> SlipDetails:
        for slip in self.all:
            if slip.number.casefold() == number.casefold():
                return slip
        known = ", ".join(slip.number for slip in self.all) or "none"
        raise NoSlipError(f"Round {self._number} has no slip {number!r}. Its slips are: {known}.")

    def to_pay(self) -> list[SlipDetails]:
        if not self.standing:
            cancelled = ", ".join(slip.number for slip in self.all)
            why = (
                f"These slips are cancelled: {cancelled}."
                if cancelled
                else "A slip is issued once every prize of its round has been ruled on."
            )
            raise NoSlipError(f"Round {self._number} has no jackpot prize to pay. {why}")
        return self.standing

    def print(self, slips: list[SlipDetails]) -> list[Mark]:
        """Count each as printed, and say how it must be marked. If one is refused, all are."""
        issued = [self._issued[self.all.index(slip)] for slip in slips]
        for slip, stored in zip(slips, issued, strict=True):
            if not slip.cancelled_at and self._is_in_doubt(stored.fact.pay):
                raise InDoubtError(
                    f"Round {self._number} is being corrected or priced again, which may cancel "
                    "its slips. Print when the table has its result."
                )
        return [
            "cancelled" if slip.cancelled_at else "original" if self._is_first(stored) else "copy"
            for slip, stored in zip(slips, issued, strict=True)
        ]

    def _is_in_doubt(self, pay: HandPay) -> bool:
        state = self._records.state if isinstance(self._records, Reader) else None
        in_hand = (state.rounds.current, state.rounds.last, *state.rounds.open) if state else ()
        return any(
            round_.result is None
            or round_.result.prizes("pending")
            or pay not in hand_pays(round_.result.seats.values())
            for round_ in in_hand
            if round_ and round_.number == self._number
        )

    def _is_first(self, issued: Stored[SlipIssued]) -> bool:
        reader = self._records
        return (
            isinstance(reader, Reader)
            and reader.is_live
            and not self._was_paid_before(issued)
            and not self._spans_a_restore()
            and prints.is_first_print(reader.path.parent, issued.seq, reader.head.seq)
        )

    def _was_paid_before(self, issued: Stored[SlipIssued]) -> bool:
        """The first release paid prizes with no slip on record, and printed slips of its own."""
        return not issued.fact.cancels and any(
            issued.fact.pay in hand_pays(each.fact.seats)
            for each in self.about
            if isinstance(each.fact, RoundPlayed) and each.seq <= issued.seq
        )

    def _spans_a_restore(self) -> bool:
        """Even a slip that is issued afterwards may have been issued in the lost records too."""
        began, records = self.about[0].seq, self._records
        lost = records.last(RecordsLost)
        starts = records.each(Started, began)
        return (lost is not None and lost.seq > began) or any(each.fact.restored for each in starts)

    def _of_first_release(self) -> Iterator[Stored[SlipIssued]]:
        """It issued none, so they are made from the round, numbered as the table would now."""
        ended = [each.of(each.fact) for each in self.about if isinstance(each.fact, RoundPlayed)]
        table = self._records.table.id if self._records.table else ""
        for stored in ended[-1:]:
            played = stored.fact
            for serial, pay in enumerate(hand_pays(played.seats), 1):
                seat = next(seat for seat in played.seats if seat.seat == pay.seat)
                opening = played.openings.get(pay.source)
                yield stored.of(
                    SlipIssued(
                        slip_number(table, played.number, played.id, serial, pay),
                        *(pay, played.id, played.rules, played.started_ms, played.dealer_name),
                        ante=seat.ante,
                        raised=seat.raised,
                        meter_before=whole_cents(opening.meter) if opening else None,
                        meter_after=played.meters.get(pay.source),
                    )
                )

    def _slip(self, stored: Stored[SlipIssued]) -> SlipDetails:
        issued, pay, time = stored.fact, stored.fact.pay, self._calendar.text
        game = self._records.game(issued.rules)
        currency, (before, after) = game.currency, self._meter(stored)
        confirmation = self._confirmation(stored)
        confirmed = confirmation.fact if confirmation else PrizeConfirmed(0, None, pay.amount)
        cancellation = SlipCancelled(issued.number)
        raise_bet = Cents(issued.ante * RAISE_ANTES) if issued.raised and issued.ante else None
        return SlipDetails(
            seat=pay.seat,
            cards=pay.cards,
            hand=pay.hand,
            amount=currency.text(pay.amount),
            confirmed_at=time(confirmation.at_ms) if confirmation else None,
            confirmed_by=confirmed.by,
            first_approved_by=confirmed.first_by,
            one_approver=confirmed.alone,
            needed_confirming=issued.ruled or confirmation is not None,
            number=issued.number,
            source=pay.source,
            currency=currency.code,
            round=self._number,
            round_id=issued.round_id,
            dealt=time(issued.started_ms),
            dealer_name=issued.dealer_name,
            ante=money(issued.ante, currency),
            raised=issued.raised,
            raise_bet=money(raise_bet, currency),
            jackpot_bet=currency.text(game.jackpot.bet),
            felt_stakes={bet: currency.text(stake) for bet, stake in issued.felt_stakes.items()},
            meter_before=money(before, currency),
            meter_after=money(after, currency),
            issued_at=time(stored.at_ms),
            cancels={
                each.fact.number: currency.text(each.fact.pay.amount)
                for each in self._issued
                if each.fact.number in issued.cancels
            },
            cancelled_at=next(
                (time(each.at_ms) for each in self.about if each.fact == cancellation), None
            ),
            record=str(Head(stored.seq, stored.hash)),
            in_stakes=pay.in_stakes,
            cards_entered=issued.cards_entered,
        )

    def _confirmation(self, issued: Stored[SlipIssued]) -> Stored[PrizeConfirmed] | None:
        pay, found = issued.fact.pay, None
        for each in self.about:
            if (
                isinstance(fact := each.fact, PrizeConfirmed)
                and each.seq < issued.seq
                and _confirms(fact, pay)
            ):
                found = each.of(fact)
        return found

    def _meter(self, issued: Stored[SlipIssued]) -> tuple[Cents | None, Cents | None]:
        """A shared meter is as the pool gave it on first pricing the award at this amount."""
        pay, before, after = issued.fact.pay, issued.fact.meter_before, issued.fact.meter_after
        for each in self.about:
            priced = each.fact.answer.meters if isinstance(each.fact, Answered) else {}
            if (meter := priced.get(pay.source)) and meter.awards.get(pay.seat) == pay.amount:
                opening = whole_cents(meter.opening.meter) if meter.opening else before
                return opening, whole_cents(meter.meter)
        return before, after


def _confirms(fact: PrizeConfirmed, pay: HandPay) -> bool:
    """Confirming a seat's prize approves its payout too, and the reverse."""
    if PAYOUT in (fact.source, pay.source):
        return fact.seat == pay.seat
    return HandPay(fact.seat, fact.source, fact.amount, fact.hand, pay.cards) == pay
