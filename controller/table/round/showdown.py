"""From REVEAL to the last seat paid."""

from controller.bets.arithmetic import SIDE_BETS, VERSIONS
from controller.bets.results import Award, PrizeStatus, Result, SeatResult
from controller.bets.wagers import Ruling
from controller.money import Cents
from controller.names import DEALER, Decision
from controller.table.events import RefusedError
from controller.table.inputs import LiveInputs
from controller.table.meters import Meters, with_awards
from controller.table.recorder import Recorder
from controller.table.round import accounts, dealing, hands, payments
from controller.table.state import Round


def require_plain_layout(round_: Round, inputs: LiveInputs) -> None:
    """Every seat has plainly raised or folded, and no swept bet could play twice."""
    to_sweep = unswept(round_, inputs)
    for seat in round_.live_seats:
        if decision(round_, inputs, seat) is None:
            if seat in inputs.stale_seats:
                raise RefusedError("stale_seat", seat=seat)
            if seat in round_.blind:
                raise RefusedError("blind_raise_gone", seat=seat)
            has_ante = (seat, "ante") in inputs.covered
            raise RefusedError("raise_or_take" if has_ante else "raise_no_ante", seat=seat)
        if seat in to_sweep:
            raise RefusedError("not_swept", seat=seat)


def decision(round_: Round, inputs: LiveInputs, seat: int) -> Decision | None:
    """What REVEAL would lock for a seat, or None if the felt does not say."""
    if entered := round_.wagers[seat].decision:
        return entered
    has_ante, has_raise = (seat, "ante") in inputs.covered, (seat, "raise") in inputs.covered
    if has_ante != has_raise or seat in inputs.stale_seats:
        return None
    if has_raise:
        return "raise"
    return None if seat in round_.blind else "fold"


def unswept(round_: Round, inputs: LiveInputs) -> tuple[int, ...]:
    """The live seats with a side bet that is still to be swept from its spot."""
    wagers = round_.wagers
    seats = {
        seat
        for seat, bet in inputs.on_felt
        if seat in wagers and bet in wagers[seat].side_bets and SIDE_BETS[bet].swept
    }
    return tuple(seat for seat in round_.live_seats if seat in seats) if seats else ()


def lock_decisions(round_: Round, inputs: LiveInputs, log: Recorder) -> None:
    on_felt = inputs.on_felt
    for seat in round_.live_seats:
        wager = round_.wagers[seat]
        wager.decision = decision(round_, inputs, seat)
        # A fold that is entered blind has had its ante taken. A forfeit's waits for its order.
        lying = round_.covered if wager.forfeited else on_felt
        has_gone = (seat, "ante") not in lying or seat in round_.folded
        accounts.see_ante(round_, seat, taken=has_gone and wager.decision == "fold")
    round_.revealed = True
    log.note("reveal")
    if not round_.manual:  # a corrected up card is compared with the others only now
        dealing.mark_duplicates_unread(round_, hands.up_card_index(round_))


def has_no_result(round_: Round) -> bool:
    return round_.result is None


def drop_result(round_: Round) -> None:
    """It is worked out again when play resumes, so that several corrections post as one."""
    round_.result = None


def play(round_: Round) -> Result:
    """The main game as its facts now stand, which is the whole result of a void round."""
    arithmetic = VERSIONS[round_.arithmetic]
    return arithmetic.play(round_.game.rules, hands.hands(round_), round_.wagers, round_.manual)


def settle(round_: Round, meters: Meters) -> None:
    """Work the round out as its facts now stand. Safe to repeat."""
    round_.result = payments.with_slips(round_, meters.price(round_, play(round_)))


def settle_again(round_: Round, meters: Meters) -> None:
    if round_.result is not None:
        settle(round_, meters)


def refresh_awards(round_: Round) -> None:
    """Bring a finished round's awards into line with its prices and rulings. Nothing is posted."""
    assert round_.result is not None
    round_.result = payments.with_slips(round_, with_awards(round_, round_.result))


def announce_prizes(round_: Round, log: Recorder) -> None:
    if prizes(round_, "pending", "open"):
        log.play("jackpot")
    elif prizes(round_, "won"):
        log.play("win")


def prizes(round_: Round, *statuses: PrizeStatus) -> list[tuple[SeatResult, Award]]:
    return round_.result.prizes(*statuses) if round_.result else []


def needs_verifying(round_: Round) -> bool:
    return round_.result is None or bool(payments.waiting(round_))


def is_verified(round_: Round) -> bool:
    return not needs_verifying(round_)


def waits_for_draw(round_: Round) -> bool:
    """No seat is settled before the pool's draw, unless the link has been lost."""
    return round_.pricing.awaits_draw and not round_.pricing.deferred


def require_draw(round_: Round) -> None:
    if waits_for_draw(round_):
        raise RefusedError("pricing")


def is_open(round_: Round) -> bool:
    """Whether it has, or may yet have, a prize to pay after it has ended."""
    return round_.pricing.awaits_draw or bool(prizes(round_, "open"))


def rule(round_: Round, seat: SeatResult, prize: Award, confirmed: Cents | None) -> None:
    """Confirm a prize at this amount, or with None reject it."""
    round_.wagers[seat.seat].rulings[prize.source] = Ruling(seat.hand_of(prize), confirmed)


def plan_screens(round_: Round) -> None:
    """Start again from the dealer's hand."""
    round_.screens, round_.screen = [DEALER], 0
    add_missing_screens(round_)


def clear_screens(round_: Round) -> None:
    """With no screen to show, a reopened round ends as soon as play resumes."""
    round_.screens, round_.screen = [], 0


def _listed_seats(round_: Round) -> tuple[int, ...]:
    """Those that need no screen of their own, while the dealer's hand is there to list them."""
    if round_.screen or not round_.screens:
        return ()
    return tuple(
        seat
        for seat in reversed(round_.wagers)
        if seat not in round_.screens and accounts.is_due_only_ante(round_, seat)
    )


def seats_on_screen(round_: Round) -> tuple[int, ...]:
    """Those whose orders NEXT would confirm, highest first."""
    if (hand := round_.screens[round_.screen]) != DEALER:
        return (hand,)
    return () if waits_for_draw(round_) else _listed_seats(round_)


def seats_left_out(round_: Round) -> list[int]:
    """The seats that have an order but no screen to come, highest first."""
    to_come = (*round_.screens[round_.screen :], *_listed_seats(round_))
    return [
        seat
        for seat in reversed(round_.wagers)
        if seat not in to_come and accounts.has_order(round_, seat)
    ]


def add_missing_screens(round_: Round) -> None:
    round_.screens = [*(round_.screens or [DEALER]), *seats_left_out(round_)]


def next_screen(round_: Round, log: Recorder) -> None:
    if round_.screens[round_.screen] == DEALER:
        round_.deal.count = "passed"
    for seat in seats_on_screen(round_):
        if accounts.has_order(round_, seat):
            accounts.confirm(round_, seat)
            log.note("paid", seat)
    round_.screen += 1


def has_earlier_screen(round_: Round) -> bool:
    return round_.screen > 0


def previous_screen(round_: Round) -> None:
    round_.screen -= 1


def all_screens_shown(round_: Round) -> bool:
    return round_.screen >= len(round_.screens)
