"""News from a shared pool, and the prizes that it prices after their round has ended."""

from controller.jackpot.claims import Answer
from controller.table.meters import (
    Meters,
    adopt_claim,
    has_pending_share,
    stop_deferring,
    take_prices,
)
from controller.table.recorder import Recorder
from controller.table.records import Answered
from controller.table.round import accounts, lifecycle, showdown
from controller.table.state import Round, Rounds, TableState


def pool_lost(rounds: Rounds, meters: Meters, cause: str, halt: str = "") -> None:
    meters.pool_lost(cause, halt)
    if halt:  # a share may have been priced after the server lost history
        ask_again(rounds, meters)
        if rounds.current is not None and has_pending_share(rounds.current):
            meters.ask_again(rounds.current)
    if rounds.current is not None and rounds.current.linked:
        showdown.settle_again(rounds.current, meters)


def pool_answered(state: TableState, meters: Meters, log: Recorder, answer: Answer) -> None:
    if not meters.take_answer(answer):
        return
    rounds = state.rounds
    # After a restart the last round and an open round may be two copies of one.
    copies = [
        round_
        for round_ in (rounds.current, *rounds.open, rounds.last)
        if round_ is not None and round_.id == answer.key
    ]
    log.record(Answered(answer), copies[0] if copies else None)
    for round_ in copies:
        if not take_prices(round_, answer):
            continue
        is_news = answer.claim != round_.pricing.claim
        if is_news:
            _follow_rulings(round_, answer)
        is_void = round_.played is not None and round_.played.status == "void"
        if round_ is rounds.current or (is_news and is_void):
            showdown.settle_again(round_, meters)  # claims anew whatever still differs
        elif is_news:
            _record_rulings(state, round_, meters, log)
        else:
            showdown.refresh_awards(round_)


def _follow_rulings(round_: Round, answer: Answer) -> None:
    """A restored table learns of rulings that its records lack, and must not make them again."""
    claim = answer.claim
    assert claim is not None
    adopt_claim(round_, claim)
    for seat, prize in showdown.prizes(round_, "pending", "open"):
        if claim.stakes.winners.get(seat.seat) != seat.hand:
            showdown.rule(round_, seat, prize, confirmed=None)
        elif seat.seat not in claim.pending:
            showdown.rule(round_, seat, prize, answer.awards[seat.seat])


def _record_rulings(state: TableState, round_: Round, meters: Meters, log: Recorder) -> None:
    showdown.refresh_awards(round_)
    for number in round_.wagers:
        accounts.confirm(round_, number)
    lifecycle.publish(state, round_, meters, log)
    if not showdown.prizes(round_, "open"):
        lifecycle.close_prizes(state.rounds, round_)


def ask_again(rounds: Rounds, meters: Meters) -> None:
    """After a restore of either end, trust no price: that money may have been paid already."""
    for round_ in rounds.open:
        meters.ask_again(round_)
        showdown.refresh_awards(round_)


def ask_after_resumed(round_: Round, meters: Meters) -> None:
    """The pool may hold rulings on this round that were lost with the table's records."""
    if round_.pricing.claim is not None:
        meters.ask_again(round_, defer=False)
        showdown.settle_again(round_, meters)


def priced_round(rounds: Rounds) -> Round | None:
    """The oldest finished round whose open prize can now be confirmed."""
    return next(filter(_is_priced, rounds.open), None)


def _is_priced(round_: Round) -> bool:
    return all(prize.amount is not None for _, prize in showdown.prizes(round_, "open"))


def reopen_priced_round(rounds: Rounds) -> None:
    round_ = priced_round(rounds)
    assert round_ is not None
    lifecycle.reopen_round(rounds, round_)
    stop_deferring(round_)
    showdown.drop_result(round_)
