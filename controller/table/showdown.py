"""From REVEAL to the last seat paid."""

from controller.names import DEALER, Decision, Place
from controller.table import alarms, pricing, results, words
from controller.table.core import Actor, Core
from controller.table.progress import live_seats, prize_seats, unread, up_card_index
from controller.table.records import PrizeConfirmed
from controller.table.state import Payment, Round
from controller.table.voice import RefusedError


def reveal(core: Core, _actor: Actor) -> None:
    lock_decisions(core)
    if not unread(core.round):
        resolve(core)
        core.fire("reveal")


def lock_decisions(core: Core) -> None:
    round_ = core.round
    on_felt = core.covered - core.stale
    decisions = {seat: _decision(core, seat, on_felt) for seat in live_seats(round_)}
    for number, decision in decisions.items():
        seat = round_.seats[number]
        seat.decision = decision
        is_gone = decision == "fold" and (number, "ante") not in on_felt
        seat.paid = results.ante_taken(seat) if is_gone else None
    round_.revealed = True
    core.note("reveal")
    alarms.clear(core, alarms.active(core, "bet_removed"))
    # A corrected up card is compared with the others only now, or the outcome would give one away.
    forget_twins(round_, up_card_index(round_))


def _decision(core: Core, number: int, on_felt: frozenset[Place]) -> Decision:
    seat = core.round.seats[number]
    has_ante, has_raise = (number, "ante") in on_felt, (number, "raise") in on_felt
    if seat.decision is None:
        if any(owner == number for owner, _ in core.stale):
            raise RefusedError(words.STALE_SEAT, seat=number)
        if has_ante != has_raise:
            raise RefusedError(
                words.RAISE_OR_TAKE if has_ante else words.RAISE_NO_ANTE, seat=number
            )
    if seat.jackpot and (number, "jackpot") in on_felt:
        raise RefusedError(words.NOT_SWEPT, seat=number)
    return seat.decision or ("raise" if has_raise else "fold")


def forget_twins(round_: Round, index: int) -> None:
    """Trust this card over any other reading of it in the deal, which becomes unread."""
    card = round_.cards[index]
    round_.cards = [
        None if other == card and at != index else other for at, other in enumerate(round_.cards)
    ]


def resolve(core: Core) -> None:
    """Settle the round, and start its screens again from the dealer's hand."""
    pricing.price(core)
    round_ = core.round
    plan_screens(round_)
    if prize_seats(round_, "pending", "open"):
        core.sound("jackpot")
    elif prize_seats(round_, "won"):
        core.sound("win")


def unsettled(round_: Round) -> list[int]:
    """The seats with something to pay, take or return, highest first."""
    assert round_.result is not None
    return [
        number
        for number, result in reversed(round_.result.seats.items())
        if results.owed(round_.seats[number], result) != round_.seats[number].paid
        or round_.seats[number].maybe_paid is not None
    ]


def plan_screens(round_: Round) -> None:
    round_.screens = [DEALER, *unsettled(round_)]
    round_.screen = 0


def confirm_prize(core: Core, actor: Actor) -> None:
    round_ = core.round
    assert round_.result is not None
    result = round_.result.seats[prize_seats(round_, "pending")[0]]
    if not actor.keyed:
        raise core.needs_key()
    if result.prize is None:
        raise RefusedError(words.PRICING)
    assert result.hand is not None
    round_.seats[result.seat].confirmed = (result.hand, result.prize)
    core.record(PrizeConfirmed(result.seat, result.hand, result.prize, actor.by))
    core.note("confirmed", result.seat, result.hand, actor.by)
    pricing.price(core)


def _order_on_display(round_: Round) -> tuple[int, Payment] | None:
    """The seat that settling is showing and its payment, unless that has been made already."""
    if round_.result is None or not round_.screens or round_.screens[round_.screen] == DEALER:
        return None
    number = round_.screens[round_.screen]
    seat = round_.seats[number]
    payment = results.owed(seat, round_.result.seats[number])
    return None if payment == seat.paid and seat.maybe_paid is None else (number, payment)


def interrupt(round_: Round) -> None:
    """Drop the result, remembering that the dealer may have acted on the order on display."""
    if order := _order_on_display(round_):
        number, payment = order
        round_.seats[number].maybe_paid = payment
    round_.result = None


def next_screen(core: Core, _actor: Actor) -> None:
    round_ = core.round
    if order := _order_on_display(round_):
        number, payment = order
        round_.seats[number].paid, round_.seats[number].maybe_paid = payment, None
        core.note("paid", number)
    round_.screen += 1


def previous_screen(core: Core, _actor: Actor) -> None:
    if core.round.screen == 0:
        raise RefusedError(words.NOT_NOW, button="BACK")
    core.round.screen -= 1
