"""Confirming a payment that waits, which from `controls.second_approver_from` up takes two."""

from controller.locales import Message
from controller.settings.model import Settings
from controller.table.actions import ApproveAlone
from controller.table.events import Actor, RefusedError
from controller.table.recorder import Recorder
from controller.table.records import PrizeApproved, PrizeConfirmed
from controller.table.round import payments, showdown
from controller.table.state import Approval, Round


def approvers(round_: Round, settings: Settings) -> list[str] | None:
    """Who has approved the payment on display so far, or None unless it takes two."""
    least = round_.second_approver_from
    # A restart may have taken away the supervisors that the round was dealt with.
    if least is None or len(settings.web.supervisors) < 2:
        return None
    for payment in payments.waiting(round_)[:1]:
        if payment.pay and payments.most_won(round_.game, payment.seat) >= least:
            return [each.by for each in round_.approvals if _stands_for(each, payment)]
    return None


def _stands_for(approval: Approval, payment: payments.Payment) -> bool:
    total = approval.total
    return approval.pay == payment.pay and (not total or payments.covers(total, payment.seat))


def takes_two(round_: Round, settings: Settings) -> bool:
    return approvers(round_, settings) is not None


def is_first_of_two(round_: Round, settings: Settings) -> bool:
    return approvers(round_, settings) == []


def require_supervisor(actor: Actor) -> None:
    actor.require_supervisor()


def require_price(round_: Round) -> None:
    if payments.waiting(round_)[0].pay is None:
        raise RefusedError("pricing")


def require_another_name(round_: Round, settings: Settings, actor: Actor) -> None:
    if actor.by.casefold() in map(str.casefold, approvers(round_, settings) or ()):
        raise RefusedError("same_approver")


def approve(round_: Round, log: Recorder, actor: Actor) -> None:
    payment = payments.waiting(round_)[0]
    pay = payment.pay
    assert pay is not None
    round_.approvals.append(Approval(pay, actor.by, payments.winnings(payment.seat)))
    log.record(PrizeApproved(pay.seat, pay.hand, pay.amount, actor.by, pay.source))
    log.note("approved", pay.seat, pay.hand or pay.source, actor.by)
    log.remark = Message("notice.approved_once")


def confirm(round_: Round, settings: Settings, log: Recorder, actor: Actor) -> None:
    [first_by] = approvers(round_, settings) or [""]
    _confirm(round_, log, actor.by, first_by=first_by)


def confirm_alone(round_: Round, log: Recorder, actor: Actor, command: ApproveAlone) -> None:
    _confirm(round_, log, actor.by, reason=command.reason)


def _confirm(round_: Round, log: Recorder, by: str, first_by: str = "", reason: str = "") -> None:
    """A seat's total is shown with its prize if that is large, so one press approves both."""
    payment = payments.waiting(round_)[0]
    pay = payment.pay
    assert pay is not None
    if payment.prize is not None:
        showdown.rule(round_, payment.seat, payment.prize, pay.amount)
    round_.approved[pay.seat] = payments.winnings(payment.seat)
    log.record(
        PrizeConfirmed(
            pay.seat, pay.hand, pay.amount, by, pay.source, first_by, bool(reason), reason
        )
    )
    log.note("confirmed", pay.seat, pay.hand or pay.source, by)


def spent_approvals(round_: Round) -> list[Approval]:
    """Those whose payment has been ruled on, or has changed."""
    if not round_.approvals or round_.result is None:
        return []
    waiting = payments.waiting(round_)
    return [each for each in round_.approvals if not any(_stands_for(each, p) for p in waiting)]


def drop_spent_approvals(round_: Round) -> None:
    spent = spent_approvals(round_)
    round_.approvals = [each for each in round_.approvals if each not in spent]
