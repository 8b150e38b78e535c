"""Confirming a prize, which from `controls.second_approver_from` up takes two supervisors."""

from controller.bets.hand_pay import HandPay, hand_pay
from controller.locales import Message
from controller.table.events import Actor, RefusedError
from controller.table.recorder import Recorder
from controller.table.records import PrizeApproved, PrizeConfirmed
from controller.table.round import showdown
from controller.table.state import Approval, Round


def _priced(round_: Round, *, only_next: bool = False) -> list[HandPay]:
    pending = showdown.prizes(round_, "pending")
    return [
        hand_pay(seat, prize, prize.amount)
        for seat, prize in (pending[:1] if only_next else pending)
        if prize.amount is not None
    ]


def approvers(round_: Round) -> list[str] | None:
    """Who has approved the prize on display so far, or None unless it takes two."""
    least = round_.second_approver_from
    for pay in _priced(round_, only_next=True):
        if least is not None and pay.amount >= least:
            return [each.by for each in round_.approvals if each.pay == pay]
    return None


def is_first_of_two(round_: Round, actor: Actor) -> bool:
    """The key alone has no name, and so overrides."""
    return bool(actor.by) and approvers(round_) == []


def approve_prize(round_: Round, log: Recorder, actor: Actor) -> None:
    [pay] = _priced(round_, only_next=True)
    round_.approvals.append(Approval(pay, actor.by))
    log.record(PrizeApproved(pay.seat, pay.hand, pay.amount, actor.by, pay.source))
    log.note("approved", pay.seat, pay.hand or pay.source, actor.by)
    log.remark = Message("notice.approved_once")


def require_another_name(round_: Round, actor: Actor) -> None:
    if actor.by.casefold() in map(str.casefold, approvers(round_) or ()):
        raise RefusedError("same_approver")


def confirm_prize(round_: Round, log: Recorder, actor: Actor) -> None:
    [pay], earlier = _priced(round_, only_next=True), approvers(round_)
    showdown.rule(round_, *showdown.prizes(round_, "pending")[0], pay.amount)
    first_by, alone = earlier[0] if earlier else "", earlier is not None and not actor.by
    log.record(
        PrizeConfirmed(pay.seat, pay.hand, pay.amount, actor.by, pay.source, first_by, alone)
    )
    log.note("confirmed", pay.seat, pay.hand or pay.source, actor.by)


def spent_approvals(round_: Round) -> list[Approval]:
    """Those whose prize has been ruled on, or has changed."""
    if not round_.approvals or round_.result is None:
        return []
    return [each for each in round_.approvals if each.pay not in _priced(round_)]


def drop_spent_approvals(round_: Round) -> None:
    spent = spent_approvals(round_)
    round_.approvals = [each for each in round_.approvals if each not in spent]
