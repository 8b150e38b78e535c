"""Finishing a round, voiding it, and taking a finished one up again."""

from msgspec import structs

from controller.money import whole_cents
from controller.table import alarms, pricing, results, showdown
from controller.table.core import Actor, Core
from controller.table.progress import prize_seats
from controller.table.records import RoundPlayed, SeatResult, Totals
from controller.table.state import Alarm, Round


def finish(core: Core) -> None:
    core.note("end")
    _put_away(core, void_reason=None)
    core.fire("last_seat")


def void_round(core: Core, reason: str, actor: Actor) -> None:
    state, round_ = core.state, core.round
    showdown.interrupt(round_)
    for number in round_.seats:
        void_hand(core, number)
    pricing.price(core)
    round_.burned += round_.waiting
    round_.waiting = []
    end_holds(core, actor)
    core.note("end")
    _put_away(core, reason)
    state.review = 0
    core.fire("void")


def void_hand(core: Core, number: int) -> None:
    round_ = core.round
    seat = round_.seats[number]
    if not seat.void and not round_.revealed:
        seat.unswept = (number, "jackpot") in round_.covered
        if seat.paid is None and (number, "ante") not in round_.covered:
            seat.maybe_paid = results.ante_taken(seat)  # it has gone, but no one saw a fold
    seat.void = True
    removed = alarms.active(core, "bet_removed")
    alarms.clear(core, [alarm for alarm in removed if alarm.seat == number])


def end_holds(core: Core, actor: Actor) -> None:
    """Clear what a void clears: all but a fault that still stands, and an unchecked meter."""
    state = core.state
    state.paused = False
    state.menu = None
    standing = {"restored", "sensor_fault"}
    if not core.senses.shoe_up:
        standing.add("shoe_lost")
        alarms.raise_(core, Alarm("shoe_lost"))
    alarms.clear(core, [alarm for alarm in state.alarms if alarm.name not in standing], actor.by)


def _put_away(core: Core, void_reason: str | None) -> None:
    state, round_ = core.state, core.round
    publish(core, round_, void_reason)
    state.rounds = max(state.rounds, round_.number)
    state.round = None
    state.last = round_
    if prize_seats(round_, "open"):
        state.open_rounds.append(round_)


def publish(core: Core, round_: Round, void_reason: str | None = None) -> None:
    """Record the round, unless it is on record already just as it stands."""
    state, result, earlier = core.state, round_.result, round_.played
    assert result is not None
    seats = tuple(result.seats.values())
    if (
        earlier
        and void_reason is None
        and (earlier.dealer, earlier.seats) == (result.dealer, seats)
    ):
        return
    totals = _add(state.totals, round_, seats, 1)
    state.totals = _add(totals, round_, earlier.seats, -1) if earlier else totals
    if core.senses.pool_meter is not None:
        state.pool_meter = core.senses.pool_meter
    meter = state.pool_meter if round_.linked else state.pool.meter
    if void_reason is not None and round_.meter_before is not None:
        meter = round_.meter_before  # the pool has yet to hear of the void
    round_.played = RoundPlayed(
        number=round_.number,
        id=round_.id,
        revision=earlier.revision + 1 if earlier else 0,
        rules=round_.rules,
        status="settled" if void_reason is None else "void",
        started_ms=round_.started_ms,
        dealer=result.dealer,
        seats=seats,
        meter=None if meter is None else whole_cents(meter),
        totals=state.totals,
        drawn_ms=tuple(round_.drawn_ms),
        timeline=tuple(round_.timeline),
        opening=round_.working.opening if round_.working else None,
        linked=round_.linked,
        burned=(*round_.cards[: round_.game.rules.burn], *round_.burned),
        stub=len(round_.stub),
        dealer_name=earlier.dealer_name if earlier else state.dealer_name,
        void_reason=void_reason or "",
    )
    core.record(round_.played, round_)


def _add(totals: Totals, round_: Round, seats: tuple[SeatResult, ...], sign: int) -> Totals:
    wagers = sum(seat.jackpot_bet and seat.outcome != "void" for seat in seats)
    return structs.replace(
        totals,
        wagers=totals.wagers + sign * wagers,
        wagered=totals.wagered + sign * wagers * round_.game.jackpot.bet,
        hits=totals.hits + sign * sum(seat.prize_status == "won" for seat in seats),
        won=totals.won + sign * sum(seat.jackpot_won or 0 for seat in seats),
    )


def take_up(core: Core, round_: Round) -> None:
    """Make a finished round the one in progress. With no screens planned, it ends on resuming."""
    state = core.state
    state.open_rounds = [other for other in state.open_rounds if other.id != round_.id]
    state.round = round_
    state.last = None
    state.review = None
    round_.screens = []
    round_.screen = 0
