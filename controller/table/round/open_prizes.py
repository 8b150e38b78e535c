"""News from a shared pool, and the prizes that it draws or prices after their round has ended."""

from controller.bets.results import Award, SeatResult
from controller.jackpot.claims import Answer
from controller.table import pool_side
from controller.table.meters import Meters
from controller.table.recorder import Recorder
from controller.table.records import Answered
from controller.table.round import accounts, lifecycle, showdown
from controller.table.state import Round, Rounds, TableState


def pool_lost(rounds: Rounds, meters: Meters, cause: str, halt: str = "") -> None:
    meters.pool.lost(cause, halt)
    if halt:  # a share may have been priced after the server lost history
        ask_again(rounds, meters)
        if rounds.current is not None and pool_side.has_pending_share(rounds.current):
            meters.pool.ask_again(rounds.current)
    if rounds.current is not None and rounds.current.linked:
        showdown.settle_again(rounds.current, meters)


def pool_answered(state: TableState, meters: Meters, log: Recorder, answer: Answer) -> None:
    if not meters.pool.take_answer(answer):
        return
    rounds = state.rounds
    in_hand = (rounds.current, *rounds.open, rounds.last)
    round_ = next((each for each in in_hand if each and each.id == answer.key), None)
    log.record(Answered(answer), round_)
    if round_ is None:
        return
    awaited = round_.pricing.awaits_draw
    is_news = pool_side.take_outcome(round_, answer) and answer.claim != round_.pricing.claim
    if is_news:
        _follow_rulings(round_, answer)
    is_void = round_.played is not None and round_.played.status == "void"
    if round_ is rounds.current or (is_news and is_void):
        showdown.settle_again(round_, meters)  # claims anew whatever still differs
        if awaited and any(prize.drawn for _, prize in showdown.prizes(round_, "pending", "open")):
            log.play("jackpot")
    elif is_news:
        _record_rulings(state, round_, meters, log)
    else:
        showdown.refresh_awards(round_)


def answered_round(rounds: Rounds) -> Round | None:
    """An open round that needs nothing more: every draw missed, or the pool had its rulings."""
    for round_ in rounds.open:
        if _is_as_recorded(round_) and not showdown.is_open(round_):
            return round_
    return None


def close_answered_round(rounds: Rounds) -> None:
    round_ = answered_round(rounds)
    assert round_ is not None
    lifecycle.close_prizes(rounds, round_)


def _is_as_recorded(round_: Round) -> bool:
    assert round_.played is not None
    assert round_.result is not None
    return round_.played.seats == tuple(round_.result.seats.values())


def _follow_rulings(round_: Round, answer: Answer) -> None:
    """A restored table learns of rulings that its records lack, and must not make them again."""
    claim = answer.claim
    assert claim is not None
    pool_side.adopt_claim(round_, claim)
    if round_.result is not None:
        showdown.refresh_awards(round_)  # it may not even have known of a hit
    for seat, prize in showdown.prizes(round_, "pending", "open"):
        amount = answer.prices.get(prize.source, {}).get(seat.seat)
        is_same_hand = prize.drawn or claim.stakes.winners.get(seat.seat) == seat.hand
        if amount is None or not is_same_hand:
            showdown.rule(round_, seat, prize, confirmed=None)
        elif not claim.is_pending(prize.source, seat.seat, drawn=prize.drawn):
            showdown.rule(round_, seat, prize, amount)


def _record_rulings(state: TableState, round_: Round, meters: Meters, log: Recorder) -> None:
    showdown.refresh_awards(round_)
    if round_ in state.rounds.open and any(prize.status == "won" for _, prize in unpaid(round_)):
        accounts.lose_records(round_)  # the pool cannot know whether it was paid
        return
    for number in round_.wagers:
        accounts.confirm(round_, number)
    lifecycle.publish(state, round_, meters, log)


def ask_again(rounds: Rounds, meters: Meters) -> None:
    """After a restore of either end, trust no price: that money may have been paid already."""
    for round_ in rounds.open:
        meters.pool.ask_again(round_)
        showdown.refresh_awards(round_)


def ask_after_resumed(round_: Round, meters: Meters) -> None:
    """The pool may hold rulings on this round that were lost with the table's records."""
    if round_.pricing.claim is not None:
        meters.pool.ask_again(round_, defer=False)
        showdown.settle_again(round_, meters)


def unpaid(round_: Round) -> list[tuple[SeatResult, Award]]:
    """A finished round's open prizes, even one whose price has come back as it was confirmed."""
    assert round_.played is not None
    seats = round_.played.seats
    paid = {
        (seat.seat, each.source) for seat in seats for each in seat.awards if each.status == "won"
    }
    return [
        (seat, prize)
        for seat, prize in showdown.prizes(round_, "open", "won")
        if prize.status == "open" or (seat.seat, prize.source) not in paid
    ]


def priced_round(rounds: Rounds) -> Round | None:
    """The oldest finished round whose open prize can now be confirmed."""
    return next(filter(_is_priced, rounds.open), None)


def _is_priced(round_: Round) -> bool:
    amounts = [prize.amount for _, prize in showdown.prizes(round_, "open")]
    return None not in amounts and not round_.pricing.awaits_draw


def reopen_priced_round(rounds: Rounds) -> None:
    round_ = priced_round(rounds)
    assert round_ is not None
    lifecycle.reopen_round(rounds, round_)
    round_.paying_later = True
    pool_side.stop_deferring(round_)
    showdown.drop_result(round_)
