"""The table's side of a shared jackpot: news from the pool, and prizes priced after their round."""

from controller.jackpot.claims import Answer, Claim, Request
from controller.table import ending, pricing, results, showdown
from controller.table.core import Core
from controller.table.progress import prize_seats
from controller.table.records import Answered, LinkChanged
from controller.table.state import Round, TableState


def pool_seen(core: Core, meter: int) -> None:
    if not core.senses.pool_up:
        core.record(LinkChanged(up=True))
    core.senses.pool_up = True
    core.senses.pool_meter = meter


def pool_lost(core: Core, cause: str) -> None:
    if core.senses.pool_up is not False:
        core.record(LinkChanged(up=False, cause=cause))
    core.senses.pool_up = False
    round_ = core.state.round
    if round_ is not None and round_.linked and round_.result is not None:
        pricing.price(core)


def pool_answered(core: Core, answer: Answer) -> None:
    state = core.state
    waiting = [request for request in state.outbox if not _answers(answer, request)]
    if len(waiting) == len(state.outbox):
        return
    state.outbox = waiting
    state.pool_meter = answer.meter
    # After a restart the last round and an open round may be two copies of one.
    rounds = [
        round_
        for round_ in (state.round, *state.open_rounds, state.last)
        if round_ is not None and round_.id == answer.key
    ]
    core.record(Answered(answer), rounds[0] if rounds else None)
    for round_ in rounds:
        assert answer.claim is not None
        assert round_.claim is not None
        if answer.claim.revision >= round_.claim.revision:
            round_.awards = answer.awards
            _take_awards(core, round_, answer.claim)


def _answers(answer: Answer, request: Request) -> bool:
    if request.key != answer.key:
        return False
    if isinstance(request, Claim) and answer.claim is not None:
        return request.revision <= answer.claim.revision
    return True


def _take_awards(core: Core, round_: Round, claim: Claim) -> None:
    if round_.result is None:
        return
    if round_ is core.state.round:
        pricing.price(core)
    elif claim != round_.claim:
        _follow_pool(core, round_, claim)
    else:
        round_.result = results.with_prizes(round_, round_.result)


def _follow_pool(core: Core, round_: Round, claim: Claim) -> None:
    """A restored table learns of rulings made after its backup, and must not pay them again."""
    assert round_.result is not None
    assert round_.awards is not None
    round_.claim = claim
    for number in prize_seats(round_, "open"):
        seat, hand = round_.seats[number], round_.result.seats[number].hand
        assert hand is not None
        if claim.stakes.winners.get(number) != hand:
            seat.rejected = hand
        elif number not in claim.pending:
            seat.confirmed = (hand, round_.awards[number])
    round_.result = results.with_prizes(round_, round_.result)
    for number, result in round_.result.seats.items():
        round_.seats[number].paid = results.owed(round_.seats[number], result)
    ending.publish(core, round_)
    if not prize_seats(round_, "open"):
        core.state.open_rounds = [other for other in core.state.open_rounds if other is not round_]


def ask_again(core: Core) -> None:
    """After a restore, trust no price: the prize may have been paid since the backup."""
    for round_ in core.state.open_rounds:
        assert round_.claim is not None
        assert round_.result is not None
        round_.awards = None
        round_.result = results.with_prizes(round_, round_.result)
        if round_.claim not in core.state.outbox:
            pricing.send(core, round_.claim)


def priced_round(state: TableState) -> Round | None:
    """The oldest finished round whose open prize can now be confirmed."""
    return next((round_ for round_ in state.open_rounds if round_.awards is not None), None)


def collect(core: Core, round_: Round) -> None:
    ending.take_up(core, round_)
    round_.deferred = False
    showdown.resolve(core)
    core.fire("collect_prize")
