"""Working out a round's result, and posting it to the table's own jackpot or the shared one."""

from msgspec import structs

from controller.jackpot.claims import Claim, Request
from controller.jackpot.meter import Stakes, post_round
from controller.table import results
from controller.table.core import Core
from controller.table.progress import prize_seats
from controller.table.records import Posted, Requested
from controller.table.state import Round


def price(core: Core) -> None:
    """Settle the round in progress as its facts now stand. Safe to repeat: only changes post."""
    round_ = core.round
    result = results.main_game(round_)
    stakes = results.stakes(round_, result)
    if not round_.linked:
        _post(core, round_, stakes)
    elif round_.claim is None or round_.claim.stakes != stakes:
        round_.awards = None
    if round_.linked and round_.awards is None and core.senses.pool_up is False:
        round_.deferred = True
    round_.result = results.with_prizes(round_, result)
    if round_.linked:
        _claim(core, round_, stakes)


def _post(core: Core, round_: Round, stakes: Stakes) -> None:
    if round_.working is None and not stakes.bets:
        return
    posting = post_round(core.state.pool, round_.game.jackpot, stakes, round_.working)
    if posting.entries:
        core.record(Posted("rework" if round_.working else "round", posting.entries, posting.pool))
    core.state.pool = posting.pool
    round_.working = posting.working
    round_.awards = posting.working.awards


def _claim(core: Core, round_: Round, stakes: Stakes) -> None:
    last = round_.claim or Claim(round_.id, round_.number, 0, Stakes(), ())
    claim = structs.replace(
        last, stakes=stakes, pending=tuple(prize_seats(round_, "pending", "open"))
    )
    if claim != last:
        if round_.claim is None:
            round_.meter_before = core.senses.pool_meter
        round_.claim = structs.replace(claim, revision=last.revision + 1)
        send(core, round_.claim)


def send(core: Core, request: Request) -> None:
    core.state.outbox.append(request)
    core.record(Requested(request))
