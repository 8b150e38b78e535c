"""Keeps each round's slips in step with its awards, whatever it was that changed them."""

from controller.bets.hand_pay import HandPay, hand_pays, may_stand, slip_number
from controller.money import Cents, whole_cents
from controller.names import DEALER, PAYOUT
from controller.settings.model import Settings
from controller.table.recorder import Recorder
from controller.table.records import SlipCancelled, SlipIssued
from controller.table.round import showdown
from controller.table.state import IssuedSlip, Round, Rounds, TableState


def _fallen(round_: Round) -> list[IssuedSlip]:
    if round_.result is None:
        return []
    seats = round_.result.seats.values()
    return [slip for slip in round_.slips if slip.stands and not may_stand(slip.pay, seats)]


def _owed(round_: Round) -> list[HandPay]:
    """Nothing is owed while a payment waits, since a ruling on it may change the others."""
    result = round_.result
    pays = hand_pays(result.seats.values()) if result else ()
    issued = [slip.pay for slip in round_.slips if slip.stands]
    owed = [pay for pay in pays if pay not in issued]
    return owed if owed and showdown.is_verified(round_) else []


def round_with_changes(rounds: Rounds) -> Round | None:
    for round_ in (rounds.current, rounds.last, *rounds.open):
        if round_ is not None and (_owed(round_) or (round_.slips and _fallen(round_))):
            return round_
    return None


def cancel_and_issue(state: TableState, settings: Settings, log: Recorder) -> None:
    round_ = round_with_changes(state.rounds)
    assert round_ is not None
    for slip in _fallen(round_):
        slip.stands = False
        log.record(SlipCancelled(slip.number), round_)
    dealer_name = round_.played.dealer_name if round_.played else state.dealer_name
    for pay in _owed(round_):
        issued = _issue(round_, pay, settings.table.id, dealer_name)
        round_.slips.append(IssuedSlip(issued.number, pay))
        log.record(issued, round_)


def _issue(round_: Round, pay: HandPay, table: str, dealer_name: str) -> SlipIssued:
    wager, (before, after) = round_.wagers[pay.seat], _meter(round_, pay.source)
    ruling = wager.rulings.get(pay.source)
    rests_on = (pay.seat, DEALER) if pay.source == PAYOUT else (pay.seat,)
    corrected = any(note.kind == "corrected" and note.seat in rests_on for note in round_.timeline)
    return SlipIssued(
        number=slip_number(table, round_.number, round_.id, len(round_.slips) + 1, pay),
        pay=pay,
        round_id=round_.id,
        rules=round_.rules,
        started_ms=round_.started_ms,
        dealer_name=dealer_name,
        ante=wager.ante,
        raised=wager.decision == "raise",
        stakes=wager.amounts,
        meter_before=before,
        meter_after=after,
        ruled=pay.source == PAYOUT or (ruling is not None and ruling.confirmed == pay.amount),
        cancels=tuple(slip.number for slip in round_.slips if pay.succeeds(slip.pay)),
        cards_entered=bool(pay.cards) and (corrected or bool(wager.keyed)),
    )


def _meter(round_: Round, name: str) -> tuple[Cents | None, Cents | None]:
    if own := round_.pricing.calculations.get(name):
        return whole_cents(own.opening.meter), whole_cents(own.closing.meter)
    heard = round_.pricing.meters_before.get(name)
    return None if heard is None else whole_cents(heard), None


def round_with_slips(rounds: Rounds) -> int | None:
    """The round in hand, or else the last, if it has a slip to print."""
    for round_ in (rounds.current, rounds.last):
        if round_ and round_.slips and any(slip.stands for slip in round_.slips):
            return round_.number if showdown.is_verified(round_) else None
    return None


def seats_with_slips(round_: Round) -> tuple[int, ...]:
    return tuple(sorted({slip.pay.seat for slip in round_.slips if slip.stands}))
