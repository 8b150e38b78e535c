"""The count of the deal. A card too many or too few shifts the dealer's, so they are the check."""

import math
from typing import Final

from controller.bets.deal_order import HAND_SIZE
from controller.locales import Message
from controller.names import Mode
from controller.table.events import Actor
from controller.table.inputs import LiveInputs
from controller.table.recorder import Recorder
from controller.table.round import hands
from controller.table.state import Round
from controller.table.view import CountQuestion

STALLED_AFTER_MS: Final = 5000
AT_REST_AFTER_MS: Final = 2000


def question(round_: Round) -> CountQuestion | None:
    """What a sign of a miscount has left to ask."""
    if round_.deal.count != "in_question":
        return None
    if round_.revealed:
        return "five"
    if not hands.is_dealt(round_):
        return "count" if round_.deal.stalled else None
    return "up_card" if _up_card_proves_count(round_) else "later"


def _up_card_proves_count(round_: Round) -> bool:
    """Only the last card is moved by every miscount, and only if the shoe itself read it."""
    deal, index = round_.deal, hands.up_card_index(round_)
    was_read = deal.cards[index] is not None and index not in deal.as_read
    return was_read and round_.game.rules.up_card == HAND_SIZE


def is_asked(round_: Round) -> bool:
    return question(round_) in ("up_card", "five")


def is_not_asked(round_: Round) -> bool:
    return not is_asked(round_)


def is_in_question(round_: Round, mode: Mode) -> bool:
    """After REVEAL the dealer's five are asked in every round, and stopping play may mean no."""
    count = round_.deal.count
    is_unchecked = count == "unasked" and round_.revealed and round_.played is None
    return count == "in_question" or (is_unchecked and mode != "running" and not round_.manual)


def doubt(round_: Round) -> None:
    round_.deal.count = "in_question"


def stalls_ms(round_: Round, inputs: LiveInputs) -> float:
    """When a deal that is running will have stood still for too long."""
    deal = round_.deal
    if deal.stalled or len(deal.cards) <= round_.game.rules.burn:
        return math.inf
    return max(inputs.card_ms, inputs.resumed_ms) + STALLED_AFTER_MS


def has_stalled(round_: Round, inputs: LiveInputs, log: Recorder) -> bool:
    return log.moment.now_ms >= stalls_ms(round_, inputs)


def stall(round_: Round, log: Recorder) -> None:
    doubt(round_)
    if not round_.deal.stalled:
        round_.deal.stalled = True
        log.note("stalled")


def refuse_early_reveal(log: Recorder) -> None:
    log.remark = Message("notice.deal_incomplete")
    log.play("refused")


def see_play_resume(inputs: LiveInputs, log: Recorder) -> None:
    inputs.resumed_ms = log.moment.now_ms


def accept(round_: Round, log: Recorder, actor: Actor) -> None:
    """The felt agrees, so any extra cards really were extra."""
    deal = round_.deal
    if deal.extra and not round_.revealed:
        log.remark = Message("notice.burn_extra_card")
    deal.count, deal.burned, deal.extra = "passed", deal.burned + deal.extra, []
    del deal.drawn_ms[len(deal.cards) :]
    log.note("count_passed", by=actor.by)


def up_card_is_public(round_: Round) -> bool:
    deal = round_.deal
    is_known = round_.revealed or deal.count == "passed" or deal.up_card == "public"
    return is_known and deal.count != "in_question" and (round_.revealed or not deal.waiting)


def comes_to_rest_ms(round_: Round, inputs: LiveInputs) -> float:
    """When a complete deal that is running will have gone long enough with no further card."""
    if round_.deal.up_card != "waiting" or round_.manual:
        return math.inf
    return max(inputs.card_ms, inputs.resumed_ms) + AT_REST_AFTER_MS


def has_come_to_rest(round_: Round, inputs: LiveInputs, log: Recorder) -> bool:
    return log.moment.now_ms >= comes_to_rest_ms(round_, inputs)


def publish_up_card(round_: Round) -> None:
    round_.deal.up_card = "public"


def withhold_up_card(round_: Round) -> None:
    if round_.deal.up_card == "waiting":
        round_.deal.up_card = "withheld"
