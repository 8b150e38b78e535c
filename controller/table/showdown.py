"""From REVEAL to the last seat paid."""

from controller.names import DEALER, Decision
from controller.poker.settlement import fold
from controller.table import alarms, pricing, results, words
from controller.table.core import Actor, Core
from controller.table.progress import live_seats, prize_seats, unread, up_card_index
from controller.table.records import PrizeConfirmed
from controller.table.state import Payment, Round, Seat
from controller.table.voice import RefusedError


def reveal(core: Core, _actor: Actor) -> None:
    round_ = core.round
    decisions = {seat: _decision(core, seat) for seat in live_seats(round_)}
    for number, decision in decisions.items():
        round_.seats[number].decision = decision
        if decision == "fold":
            mark_ante_taken(round_.seats[number])
    round_.revealed = True
    core.note("reveal")
    alarms.clear(core, alarms.active(core, "bet_removed"))
    # A corrected up card is compared with the others only now, or the outcome would give one away.
    forget_twins(round_, up_card_index(round_))
    if not unread(round_):
        resolve(core)
        core.fire("reveal")


def _decision(core: Core, number: int) -> Decision:
    seat = core.round.seats[number]
    covered = {spot for owner, spot in core.covered - core.stale if owner == number}
    if seat.decision is None:
        if any(owner == number for owner, _ in core.stale):
            raise RefusedError(words.STALE_SEAT, seat=number)
        if ("ante" in covered) != ("raise" in covered):
            phrase = words.RAISE_OR_TAKE if "ante" in covered else words.RAISE_NO_ANTE
            raise RefusedError(phrase, seat=number)
    if seat.jackpot and not seat.decision and "jackpot" in covered:
        raise RefusedError(words.NOT_SWEPT, seat=number)
    return seat.decision or ("raise" if "raise" in covered else "fold")


def mark_ante_taken(seat: Seat) -> None:
    lost = fold(seat.ante)
    seat.paid = Payment(lost.net, lost.net_antes, 0)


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
        if not results.due(round_.seats[number], result).done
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


def mark_paid(core: Core) -> int:
    """Take it that the seat on the display has been settled. Returns it, or 0 if it already was."""
    round_ = core.round
    assert round_.result is not None
    number = round_.screens[round_.screen]
    if number == DEALER:
        return 0
    seat = round_.seats[number]
    payment = results.owed(seat, round_.result.seats[number])
    if seat.paid == payment:
        return 0
    seat.paid = payment
    return number


def next_screen(core: Core, _actor: Actor) -> None:
    if seat := mark_paid(core):
        core.note("paid", seat)
    core.round.screen += 1


def previous_screen(core: Core, _actor: Actor) -> None:
    if core.round.screen == 0:
        raise RefusedError(words.NOT_NOW, button="BACK")
    core.round.screen -= 1
