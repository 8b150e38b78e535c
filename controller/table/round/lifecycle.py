"""Beginning a round, putting it on record, and reopening a finished one."""

from msgspec import structs

from controller.bets.results import SeatResult
from controller.money import Cents
from controller.table import pool_side
from controller.table.actions import VoidRound
from controller.table.events import RefusedError
from controller.table.meters import Meters
from controller.table.recorder import Recorder
from controller.table.records import RoundPlayed, Totals
from controller.table.round import accounts, amounts, showdown
from controller.table.state import Round, Rounds, Standing, TableState


def begin_round(rounds: Rounds, round_: Round) -> None:
    rounds.current = round_


def abandon_round(rounds: Rounds) -> None:
    """Before its first card, a round can be taken back with no result on record."""
    rounds.current = None


def leave_last_round(rounds: Rounds, standing: Standing, round_: Round) -> None:
    """With the first card there is no way back, so the other seats have sat this round out."""
    if not round_.deal.cards:
        amounts.keep_only_played(standing, round_)
        rounds.last = None


def forget_last_round(rounds: Rounds) -> None:
    """It can no longer be amended. A void round stays, for its list of what to put back."""
    if has_settled_round(rounds):
        rounds.last = None


def close_void_round(
    state: TableState, round_: Round, meters: Meters, log: Recorder, command: VoidRound
) -> None:
    close_round(state, round_, meters, log, void_reason=command.reason)


def close_round(
    state: TableState, round_: Round, meters: Meters, log: Recorder, *, void_reason: str = ""
) -> None:
    rounds = state.rounds
    log.note("end")
    accounts.display(round_, None)
    if round_.played is None:
        amounts.start_waiting(state.standing, log)
    publish(state, round_, meters, log, void_reason)
    rounds.current = None
    # An older round that came back for its prize is not the last, unless it has a list to show.
    if round_.number >= rounds.finished or void_reason:
        rounds.last = round_
    rounds.finished = max(rounds.finished, round_.number)
    if showdown.is_open(round_):
        rounds.open.append(round_)


def publish(
    state: TableState, round_: Round, meters: Meters, log: Recorder, void_reason: str = ""
) -> None:
    """Record the round, unless it is on record already just as it stands."""
    rounds, result, earlier, deal = state.rounds, round_.result, round_.played, round_.deal
    assert result is not None
    seats, void = tuple(result.seats.values()), bool(void_reason)
    if earlier and not void and (earlier.dealer, earlier.seats) == (result.dealer, seats):
        return
    calculations = round_.pricing.calculations
    totals = _add(rounds.totals, round_, seats, 1)
    rounds.totals = _add(totals, round_, earlier.seats, -1) if earlier else totals
    round_.played = RoundPlayed(
        arithmetic=round_.arithmetic,
        number=round_.number,
        id=round_.id,
        revision=earlier.revision + 1 if earlier else 0,
        rules=round_.rules,
        status="void" if void else "settled",
        started_ms=round_.started_ms,
        dealer=result.dealer,
        seats=seats,
        meters=meters.readings_after(round_, void=void),
        totals=rounds.totals,
        drawn_ms=tuple(deal.drawn_ms[: len(deal.cards)]),
        timeline=tuple(round_.timeline),
        openings={name: each.opening for name, each in calculations.items()},
        linked=round_.linked,
        burned=(*deal.cards[: round_.game.rules.burn], *deal.burned),
        stub=len(deal.stub),
        dealer_name=earlier.dealer_name if earlier else state.dealer_name,
        void_reason=void_reason,
        draws=dict(round_.pricing.draws),
        manual=round_.manual,
        readings=tuple(deal.readings),
    )
    log.record(round_.played, round_)


def _add(totals: Totals, round_: Round, seats: tuple[SeatResult, ...], sign: int) -> Totals:
    wagers = sum(seat.jackpot_bet and seat.outcome != "void" for seat in seats)
    hits = sum(prize.status == "won" for seat in seats for prize in seat.awards)
    return structs.replace(
        totals,
        wagers=totals.wagers + sign * wagers,
        wagered=Cents(totals.wagered + sign * wagers * round_.game.jackpot.bet),
        hits=totals.hits + sign * hits,
        won=Cents(totals.won + sign * sum(seat.jackpot_won or 0 for seat in seats)),
    )


def is_first_time(round_: Round) -> bool:
    """The round has not been reopened, so its deck is still in the shoe."""
    return round_.played is None


def has_settled_round(rounds: Rounds) -> bool:
    played = rounds.last.played if rounds.last else None
    return played is not None and played.status == "settled"


def _last_round(rounds: Rounds) -> Round:
    assert rounds.last is not None
    return rounds.last


def merge_copies(rounds: Rounds) -> None:
    """A last round that is also open was stored twice. The open one counts."""
    if last := rounds.last:
        rounds.last = next((each for each in rounds.open if each.id == last.id), last)


def require_pool_for_prizes(rounds: Rounds, meters: Meters) -> None:
    """An amendment may change the prizes, which only the pool can price."""
    if pool_side.has_prizes(_last_round(rounds)) and not meters.pool.up:
        raise RefusedError("pool_is_down")


def reopen_last_round(rounds: Rounds) -> None:
    reopen_round(rounds, _last_round(rounds))


def reopen_round(rounds: Rounds, round_: Round) -> None:
    close_prizes(rounds, round_)
    rounds.current = round_
    if rounds.last is round_:
        rounds.last = None
    showdown.clear_screens(round_)


def close_prizes(rounds: Rounds, round_: Round) -> None:
    rounds.open = [other for other in rounds.open if other.id != round_.id]
