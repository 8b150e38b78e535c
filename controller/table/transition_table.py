"""Everything that the table does, and when: each row is a trigger, its guards and its effects.

The triggers are the six buttons, the other commands by their tags, four kinds of input, and
`advance`, which is fired after every event until no row applies.
"""

from collections.abc import Callable
from typing import Final

from controller.locales import Message
from controller.names import Mode, Phase
from controller.table import actions as act
from controller.table.machine import BETWEEN_ROUNDS, MODES, PHASES, Row
from controller.table.round import (
    amounts,
    antes,
    approvals,
    betting,
    chips,
    count,
    dealing,
    hands,
    lifecycle,
    open_prizes,
    showdown,
    slips,
    void_list,
)
from controller.table.supervision import (
    checks,
    clock,
    corrections,
    equipment,
    holds,
    limits,
    membership,
    meter_changes,
    meter_readings,
    misdeals,
    staff,
)

BETTING: Final[tuple[Phase, ...]] = ("betting",)
DEALING: Final[tuple[Phase, ...]] = ("dealing",)
DECIDING: Final[tuple[Phase, ...]] = ("deciding",)
VERIFYING: Final[tuple[Phase, ...]] = ("verifying",)
SETTLING: Final[tuple[Phase, ...]] = ("settling",)
HIDDEN: Final = (*DEALING, *DECIDING)
REVEALED: Final = (*VERIFYING, *SETTLING)
IN_ROUND: Final = (*HIDDEN, *REVEALED)

RUNNING: Final[tuple[Mode, ...]] = ("running",)
HELD: Final[tuple[Mode, ...]] = ("held",)
MENU: Final[tuple[Mode, ...]] = ("menu",)
CHECKING: Final[tuple[Mode, ...]] = ("checking",)

_LOCK_DECISIONS: Final = (showdown.lock_decisions, chips.accept_removed_bets)
_CORRECT_ANTE: Final = (antes.let_correction_stand, antes.correct, showdown.settle_again)
# A ruling is settled at once, so that the menu goes on offering the other prizes.
_AFTER_RULING: Final = (showdown.settle, showdown.announce_prizes)
_PLAIN_FELT: Final = (chips.require_questions_answered, showdown.require_plain_layout)
_MAY_RULE_ON_COUNT: Final = (count.is_in_question, misdeals.has_had_no_ruling)
_ASK_AGAIN: Final = (misdeals.ask_again, showdown.drop_result)


def _action(
    kind: type[act.Action],
    phases: tuple[Phase, ...],
    *effects: Callable[..., None],
    modes: tuple[Mode, ...] = (*RUNNING, *HELD, *MENU),
    when: tuple[Callable[..., object], ...] = (),
    checks: tuple[Callable[..., None], ...] = (),
    to: Phase | None = None,
    to_mode: Mode | None = None,
    warning: Callable[..., Message | None] | None = None,
) -> Row:
    """An action goes on record once its checks have passed, ahead of its effects."""
    effects = (staff.record_action, *effects)
    return Row(act.tag(kind), phases, modes, when, checks, effects, to, to_mode, warning)


# fmt: off
PLAY: Final = (
    Row("deal", BETTING, RUNNING, to="dealing",
        checks=(betting.require_approved_software, void_list.require_confirmed,
                betting.require_key_off, betting.require_reshuffle, betting.require_shoe,
                betting.require_sensors, betting.require_antes_for_carried_bets,
                betting.require_antes_for_side_bets, betting.require_no_raise,
                betting.require_an_ante, betting.require_known_antes,
                betting.require_stakes_within_limits),
        effects=(betting.lock_bets,)),
    Row("back", DEALING, RUNNING, to="betting",
        checks=(betting.require_no_card_out,),
        effects=(chips.accept_removed_bets, betting.carry_swept_bets, lifecycle.abandon_round)),
    Row("next", (*DECIDING, *VERIFYING), RUNNING, when=(count.is_asked,), effects=(count.accept,)),
    Row("next", HIDDEN, RUNNING,
        when=(chips.a_bet_was_removed,), effects=(chips.accept_bet_on_display,)),
    Row("reveal", DEALING, RUNNING, effects=(count.stall, count.refuse_early_reveal)),
    Row("reveal", DECIDING, RUNNING, to="verifying", checks=_PLAIN_FELT, effects=_LOCK_DECISIONS),
    Row("reveal", DECIDING, HELD, to="verifying",
        when=(holds.only_storage_holds,), checks=_PLAIN_FELT, effects=_LOCK_DECISIONS),
    Row("next", VERIFYING, RUNNING,
        when=(approvals.is_first_of_two,), checks=(approvals.require_supervisor,),
        effects=(approvals.approve,)),
    Row("next", VERIFYING, RUNNING,
        checks=(approvals.require_supervisor, approvals.require_price,
                approvals.require_another_name),
        effects=(approvals.confirm, showdown.settle)),
    Row("next", SETTLING, RUNNING,
        checks=(showdown.require_draw,), effects=(showdown.next_screen,)),
    Row("back", SETTLING, RUNNING,
        when=(showdown.has_earlier_screen,), effects=(showdown.previous_screen,)),
    Row("next", BETTING, RUNNING,
        when=(holds.card_came_early,), effects=(holds.accept_reshuffle,)),
    Row("next", BETTING, RUNNING, to="verifying",
        when=(open_prizes.priced_round,), checks=(holds.require_key,),
        effects=(open_prizes.reopen_priced_round,)),
    Row("put_back", BETTING, RUNNING,
        when=(void_list.is_open,), checks=(void_list.require_listed_lines,),
        effects=(void_list.confirm,)),
    Row("back", BETTING, RUNNING, effects=(void_list.leave_page,)),
    Row("ante", IN_ROUND, MODES,
        when=(antes.seat_is_in_play,),
        checks=(antes.require_same_round, antes.require_possible_stake, antes.require_authority),
        effects=_CORRECT_ANTE),
    Row("ante", BETTING, MODES,
        when=(void_list.is_open, void_list.is_corrected_by),
        checks=(void_list.require_possible_stake, void_list.require_authority),
        effects=(void_list.correct_amount,)),
    Row("ante", PHASES, MODES,
        checks=(antes.require_same_round, amounts.require_wired_seat, amounts.require_limits),
        effects=(amounts.let_stand,)),
    Row("tray", BETTING, MODES,
        checks=(void_list.require_confirmed, amounts.require_open_amount),
        effects=(amounts.let_all_stand,)),
    Row("tray", IN_ROUND, MODES, checks=(betting.refuse_new_bets,)),
)

INPUTS: Final = (
    Row("card", PHASES, MODES, when=(dealing.shoe_is_off,)),
    Row("shoe_lost", PHASES, MODES, when=(dealing.shoe_is_off,)),
    Row("card", PHASES, CHECKING, when=(checks.is_counting,), effects=(checks.count_card,)),
    Row("card", IN_ROUND, MODES, when=(lifecycle.is_first_time,), effects=(dealing.queue_card,)),
    Row("card", (*BETTING, *REVEALED), MODES, effects=(dealing.flag_early_card,)),
    Row("spots", DEALING, MODES, effects=(amounts.follow_chips, chips.follow_in_dealing)),
    Row("spots", DECIDING, RUNNING,
        effects=(amounts.follow_chips, chips.follow_in_deciding, chips.see_folds)),
    Row("spots", DECIDING, (*HELD, *MENU, *CHECKING),
        effects=(amounts.follow_chips, chips.follow_in_deciding)),
    Row("spots", (*BETWEEN_ROUNDS, *REVEALED), MODES, effects=(amounts.follow_chips,)),
    Row("shoe_lost", DEALING, MODES, effects=(holds.hold_for_shoe,)),
    Row("shoe_lost", DECIDING, MODES, effects=(count.withhold_up_card, holds.warn_of_shoe)),
    Row("shoe_lost", PHASES, MODES, effects=(holds.warn_of_shoe,)),
    Row("restart", DEALING, MODES, effects=(holds.hold_for_restart,)),
    Row("restart", DECIDING, MODES, effects=(count.withhold_up_card,)),
)

# Whatever ends a menu, a check or a round leaves the table held, and `advance` lets it run.
STOPS: Final = (
    Row("hold", (*BETTING, *IN_ROUND), RUNNING, to_mode="held",
        when=(holds.lacks_key,), effects=(holds.pause,)),
    Row("hold", PHASES, (*RUNNING, *HELD), to_mode="menu", checks=(holds.require_key,)),
    Row("hold", PHASES, MENU, to_mode="held"),
    Row("next", DECIDING, HELD,
        when=(holds.an_extra_card_holds, count.is_asked), checks=(holds.require_key,),
        effects=(count.accept, holds.clear_alarm)),
    Row("next", PHASES, HELD,
        when=(holds.an_alarm_holds,), checks=(holds.require_key, holds.require_cause_mended),
        effects=(holds.clear_alarm,)),
    Row("next", PHASES, HELD, effects=(holds.resume,)),
    Row("deal", PHASES, CHECKING, when=(checks.is_counting,), effects=(checks.finish_count,)),
    Row("deal", PHASES, CHECKING, to_mode="menu",
        when=(checks.began_in_menu,), effects=(checks.end_check,)),
    Row("deal", PHASES, CHECKING, to_mode="held", effects=(checks.end_check,)),
    Row("void", BETWEEN_ROUNDS, HELD, warning=lambda: Message("notice.void_again_hold"),
        when=(holds.meter_is_trusted,), checks=(holds.require_key,), effects=(holds.end_holds,)),
    Row("void", BETTING, MODES, warning=lambda: Message("notice.void_again_bets"),
        when=(betting.bets_are_carried,), checks=(holds.require_key,),
        effects=(betting.return_carried_bets,)),
)

CORRECTIONS: Final = (
    _action(act.CorrectCard, IN_ROUND, corrections.correct_card, showdown.drop_result,
            when=(corrections.up_card_is_out,), checks=(corrections.require_nameable_card,),
            warning=corrections.warn_if_read_elsewhere),
    _action(act.CountMissedCard, DEALING, lifecycle.leave_last_round, dealing.count_missed_card),
    _action(act.MiscountedHand, IN_ROUND, lifecycle.leave_last_round, corrections.void_hand,
            misdeals.resize_packet, *_ASK_AGAIN, to_mode="held",
            when=(*_MAY_RULE_ON_COUNT, misdeals.is_dealt_in_packets),
            checks=(misdeals.require_possible_packet,)),
    _action(act.DropUnreadCard, IN_ROUND, misdeals.drop_unread_card, *_ASK_AGAIN, to_mode="held",
            when=(*_MAY_RULE_ON_COUNT, misdeals.lone_unread_card),
            checks=(misdeals.require_lone_unread_card,)),
    _action(act.ForfeitHand, IN_ROUND, corrections.forfeit_hand, showdown.drop_result,
            when=(corrections.has_live_hands,), checks=(corrections.require_live_seat,)),
    _action(act.ApproveAlone, VERIFYING, approvals.confirm_alone, showdown.settle, to_mode="held",
            when=(approvals.takes_two,)),
    _action(act.EnterDecision, (*DECIDING, *REVEALED),
            corrections.enter_decision, showdown.drop_result,
            when=(corrections.has_live_hands,), checks=(corrections.require_live_seat,)),
    _action(act.CorrectAnte, IN_ROUND, *_CORRECT_ANTE,
            when=(antes.amounts_vary,), checks=(antes.require_possible_stake,)),
    _action(act.CorrectBonus, IN_ROUND, *_CORRECT_ANTE,
            when=(antes.has_felt_bets,), checks=(antes.require_possible_stake,)),
    _action(act.CorrectAnte, BETTING, void_list.correct_amount,
            when=(void_list.is_open, void_list.antes_vary),
            checks=(void_list.require_possible_stake,)),
    _action(act.CorrectBonus, BETTING, void_list.correct_amount,
            when=(void_list.is_open, void_list.has_felt_bets),
            checks=(void_list.require_possible_stake,)),
    _action(act.KeyInHand, REVEALED, corrections.key_in_hand, showdown.drop_result,
            when=(corrections.has_unread_jackpot_hands,),
            checks=(corrections.require_possible_hand,)),
    _action(act.RejectPrize, REVEALED, corrections.reject_prize, *_AFTER_RULING, to="verifying",
            when=(corrections.has_standing_prize,), checks=(corrections.require_standing_prize,)),
    _action(act.ReinstatePrize, REVEALED, corrections.reinstate_prize, *_AFTER_RULING,
            to="verifying",
            when=(corrections.has_rejected_prize,), checks=(corrections.require_rejected_prize,)),
    _action(act.VoidHand, IN_ROUND, corrections.void_hand, showdown.drop_result,
            when=(corrections.has_live_hands,), checks=(corrections.require_live_seat,)),
    _action(act.VoidRound, IN_ROUND, corrections.void_every_hand, showdown.settle,
            dealing.burn_loose_cards, checks.end_check, holds.end_holds,
            dealing.flag_unchecked_stub, lifecycle.close_void_round,
            modes=MODES, to="betting", to_mode="held"),
    _action(act.CheckDeck, (*DECIDING, *REVEALED), checks.start_deck_check, to_mode="checking",
            when=(lifecycle.is_first_time, dealing.shoe_is_on)),
    _action(act.AmendLastRound, BETTING, lifecycle.reopen_last_round, modes=MENU, to="settling",
            when=(lifecycle.has_settled_round,), checks=(lifecycle.require_pool_for_prizes,)),
    _action(act.AmendLastRound, BETTING, lifecycle.reopen_last_round, holds.pause_for_amendment,
            modes=(*RUNNING, *HELD), to="settling", to_mode="held",
            when=(lifecycle.has_settled_round,), checks=(lifecycle.require_pool_for_prizes,)),
)

SERVICE: Final = (
    _action(act.AdjustMeter, BETWEEN_ROUNDS, meter_changes.adjust_meter,
            when=(meter_changes.has_jackpot,),
            checks=(meter_changes.require_meter_in_reach, meter_changes.require_nothing_unsent,
                    meter_changes.require_meter_limits)),
    _action(act.CloseLevel, BETWEEN_ROUNDS, meter_changes.close_level, lifecycle.forget_last_round,
            when=(meter_changes.has_dropped_level,),
            checks=(meter_changes.require_closable_level,)),
    _action(act.EnterAnte, BETTING, amounts.let_stand,
            when=(amounts.antes_vary,),
            checks=(amounts.require_wired_seat, amounts.require_limits)),
    _action(act.EnterBonus, BETTING, amounts.let_stand,
            when=(amounts.takes_felt_bets,),
            checks=(amounts.require_wired_seat, amounts.require_limits)),
    _action(act.SetLimits, PHASES, limits.set_limits,
            when=(limits.limits_can_vary,), checks=(limits.require_house_limits,)),
    _action(act.PlayWithoutShoe, BETWEEN_ROUNDS, equipment.stop_shoe, when=(dealing.shoe_is_on,)),
    _action(act.PlayWithShoe, BETWEEN_ROUNDS, equipment.start_shoe,
            when=(equipment.shoe_is_stopped,), checks=(equipment.require_working_shoe,)),
    _action(act.SetService, (*BETWEEN_ROUNDS, *HIDDEN), equipment.set_service,
            checks=(equipment.require_free_seat,)),
    _action(act.CheckDeck, BETWEEN_ROUNDS, checks.start_deck_check, to_mode="checking",
            when=(dealing.shoe_is_on,)),
    _action(act.CheckLamps, BETWEEN_ROUNDS, checks.start_lamp_test, to_mode="checking"),
    _action(act.ChangeDealer, BETWEEN_ROUNDS, staff.change_dealer, amounts.keep_only_unmoved),
    _action(act.ChangeDeck, BETWEEN_ROUNDS),
    _action(act.AcceptClock, BETWEEN_ROUNDS, clock.accept,
            when=(clock.is_behind,), checks=(clock.require_possible_time,)),
    _action(act.CloseTable, BETTING,
            amounts.clear_all, holds.accept_reshuffle, meter_readings.read_closing_meter,
            to="closed", checks=(betting.require_no_carried_bets, void_list.require_confirmed)),
    _action(act.OpenTable, ("closed",), meter_readings.read_opening_meter, to="betting"),
    _action(act.JoinPool, BETWEEN_ROUNDS, membership.join_pool, lifecycle.forget_last_round,
            when=(membership.can_join,),
            checks=(betting.require_no_carried_bets, membership.require_pool)),
    _action(act.LeavePool, BETWEEN_ROUNDS, membership.leave_pool, lifecycle.forget_last_round,
            when=(membership.is_linked,),
            checks=(betting.require_no_carried_bets, meter_changes.require_nothing_unsent,
                    membership.require_no_open_prize)),
)

ADVANCES: Final = (
    Row("advance", PHASES, RUNNING, when=(holds.an_alarm_holds,), to_mode="held"),
    Row("advance", PHASES, (*MENU, *CHECKING), to_mode="held",
        when=(holds.an_alarm_interrupts,), effects=(checks.end_check,)),
    Row("advance", PHASES, HELD, to_mode="running",
        when=(holds.nothing_holds,), effects=(count.see_play_resume,)),
    Row("advance", PHASES, MODES, when=(amounts.one_has_aged,), effects=(amounts.age,)),
    Row("advance", DEALING, MODES, to="deciding",
        when=(hands.is_dealt,), effects=(lifecycle.leave_last_round,)),
    Row("advance", DECIDING, MODES, when=(hands.is_short,), to="dealing"),
    Row("advance", DECIDING, MODES,
        when=(chips.an_ante_stays_away,), effects=(chips.judge_absent_ante,)),
    Row("advance", REVEALED, MODES,
        when=(approvals.spent_approvals,), effects=(approvals.drop_spent_approvals,)),
    # Ahead of every row that lets go of a round.
    Row("advance", PHASES, MODES,
        when=(slips.round_with_changes,), effects=(slips.cancel_and_issue,)),
    Row("advance", PHASES, MODES,
        when=(open_prizes.answered_round,), effects=(open_prizes.close_answered_round,)),
    Row("advance", SETTLING, MODES, when=(showdown.needs_verifying,), to="verifying"),
    Row("advance", VERIFYING, RUNNING,
        when=(showdown.has_no_result, count.is_not_asked),
        effects=(showdown.settle, showdown.announce_prizes)),
    Row("advance", VERIFYING, MODES, to="settling",
        when=(showdown.is_verified,), effects=(showdown.plan_screens,)),
    Row("advance", IN_ROUND, RUNNING,
        when=(dealing.a_duplicate_waits,), effects=(dealing.drop_duplicate,)),
    Row("advance", DEALING, RUNNING,
        when=(dealing.a_card_waits,), effects=(lifecycle.leave_last_round, dealing.deal_card)),
    Row("advance", DEALING, RUNNING, when=(count.has_stalled,), effects=(count.stall,)),
    Row("advance", DECIDING, RUNNING,
        when=(dealing.a_card_waits,), effects=(dealing.hold_extra_card,)),
    Row("advance", DECIDING, RUNNING,
        when=(count.has_come_to_rest,), effects=(count.publish_up_card,)),
    Row("advance", REVEALED, RUNNING,
        when=(dealing.a_card_waits,), effects=(dealing.count_stub_card,)),
    Row("advance", SETTLING, RUNNING,
        when=(showdown.seats_left_out,), effects=(showdown.add_missing_screens,)),
    Row("advance", SETTLING, RUNNING, to="betting",
        when=(showdown.all_screens_shown,),
        effects=(dealing.flag_unchecked_stub, lifecycle.close_round)),
    Row("advance", BETWEEN_ROUNDS, MODES,
        when=(betting.new_rules_can_start,), effects=(betting.adopt_rules,)),
)
# fmt: on

ROWS: Final = (*PLAY, *INPUTS, *STOPS, *CORRECTIONS, *SERVICE, *ADVANCES)
