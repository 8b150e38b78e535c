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
    antes,
    approvals,
    betting,
    chips,
    dealing,
    hands,
    lifecycle,
    open_prizes,
    showdown,
    slips,
)
from controller.table.supervision import checks, clock, corrections, holds, service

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
    effects = (service.record_action, *effects)
    return Row(act.tag(kind), phases, modes, when, checks, effects, to, to_mode, warning)


# fmt: off
PLAY: Final = (
    Row("deal", BETTING, RUNNING, to="dealing",
        checks=(betting.require_approved_software,
                betting.require_key_off, betting.require_reshuffle, betting.require_shoe,
                betting.require_sensors, betting.require_antes_for_carried_bets,
                betting.require_antes_for_side_bets, betting.require_no_raise,
                betting.require_an_ante, betting.require_known_antes),
        effects=(betting.lock_bets,)),
    Row("back", DEALING, RUNNING, to="betting",
        checks=(betting.require_no_card_out,),
        effects=(chips.accept_removed_bets, betting.carry_swept_bets, lifecycle.abandon_round)),
    Row("next", HIDDEN, RUNNING,
        when=(chips.a_bet_was_removed,), effects=(chips.accept_removed_bets,)),
    Row("reveal", DEALING, RUNNING, checks=(showdown.refuse_incomplete_deal,)),
    Row("reveal", DECIDING, RUNNING, to="verifying",
        checks=(showdown.require_plain_layout,), effects=_LOCK_DECISIONS),
    Row("reveal", DECIDING, HELD, to="verifying",
        when=(holds.only_storage_holds,), checks=(showdown.require_plain_layout,),
        effects=_LOCK_DECISIONS),
    Row("next", VERIFYING, RUNNING,
        when=(approvals.is_first_of_two,), checks=(holds.require_key,),
        effects=(approvals.approve_prize,)),
    Row("next", VERIFYING, RUNNING,
        checks=(holds.require_key, showdown.require_price, approvals.require_another_name),
        effects=(approvals.confirm_prize, showdown.settle)),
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
        when=(lifecycle.has_put_back,), checks=(lifecycle.require_listed_lines,),
        effects=(lifecycle.confirm_put_back,)),
    Row("back", BETTING, RUNNING, effects=(lifecycle.leave_put_back,)),
    Row("ante", IN_ROUND, MODES,
        when=(antes.seat_is_in_play,),
        checks=(antes.require_same_round, antes.require_round_limits, antes.require_authority),
        effects=_CORRECT_ANTE),
    Row("ante", PHASES, MODES,
        checks=(antes.require_same_round, antes.require_wired_seat, antes.require_table_limits),
        effects=(antes.let_stand,)),
)

INPUTS: Final = (
    Row("card", PHASES, MODES, when=(dealing.shoe_is_off,)),
    Row("shoe_lost", PHASES, MODES, when=(dealing.shoe_is_off,)),
    Row("card", PHASES, CHECKING, when=(checks.is_counting,), effects=(checks.count_card,)),
    Row("card", IN_ROUND, MODES, when=(lifecycle.is_first_time,), effects=(dealing.queue_card,)),
    Row("card", (*BETTING, *REVEALED), MODES, effects=(dealing.flag_early_card,)),
    Row("spots", DEALING, MODES, effects=(chips.follow_in_dealing,)),
    Row("spots", DECIDING, RUNNING, effects=(chips.follow_in_deciding, chips.see_folds)),
    Row("spots", DECIDING, (*HELD, *MENU, *CHECKING), effects=(chips.follow_in_deciding,)),
    Row("shoe_lost", DEALING, MODES, effects=(holds.hold_for_shoe,)),
    Row("shoe_lost", PHASES, MODES, effects=(holds.warn_of_shoe,)),
    Row("restart", DEALING, MODES, effects=(holds.hold_for_restart,)),
)

# Whatever ends a menu, a check or a round leaves the table held, and `advance` lets it run.
STOPS: Final = (
    Row("hold", (*BETTING, *IN_ROUND), RUNNING, to_mode="held",
        when=(holds.lacks_key,), effects=(holds.pause,)),
    Row("hold", PHASES, (*RUNNING, *HELD), to_mode="menu", checks=(holds.require_key,)),
    Row("hold", PHASES, MENU, to_mode="held"),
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
    _action(act.EnterDecision, (*DECIDING, *REVEALED),
            corrections.enter_decision, showdown.drop_result,
            when=(corrections.has_live_hands,), checks=(corrections.require_live_seat,)),
    _action(act.CorrectAnte, IN_ROUND, *_CORRECT_ANTE,
            when=(antes.amounts_vary,),
            checks=(antes.require_staked, antes.require_round_limits)),
    _action(act.CorrectBonus, IN_ROUND, *_CORRECT_ANTE,
            when=(antes.has_bonus_bets,),
            checks=(antes.require_staked, antes.require_round_limits)),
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
            dealing.burn_waiting_cards, checks.end_check, holds.end_holds,
            lifecycle.close_void_round, modes=MODES, to="betting", to_mode="held"),
    _action(act.CheckDeck, (*DECIDING, *REVEALED), checks.start_deck_check, to_mode="checking",
            when=(lifecycle.is_first_time, dealing.shoe_is_on)),
    _action(act.AmendLastRound, BETTING, lifecycle.reopen_last_round, modes=MENU, to="settling",
            when=(lifecycle.has_settled_round,), checks=(lifecycle.require_pool_for_prizes,)),
    _action(act.AmendLastRound, BETTING, lifecycle.reopen_last_round, holds.pause_for_amendment,
            modes=(*RUNNING, *HELD), to="settling", to_mode="held",
            when=(lifecycle.has_settled_round,), checks=(lifecycle.require_pool_for_prizes,)),
)

SERVICE: Final = (
    _action(act.AdjustMeter, BETWEEN_ROUNDS, service.adjust_meter,
            when=(service.has_jackpot,),
            checks=(service.require_meter_in_reach, service.require_nothing_unsent,
                    service.require_meter_limits)),
    _action(act.CloseLevel, BETWEEN_ROUNDS, service.close_level, lifecycle.forget_last_round,
            when=(service.has_dropped_level,), checks=(service.require_closable_level,)),
    _action(act.EnterAnte, BETTING, antes.let_stand,
            when=(antes.deal_needs_antes,),
            checks=(antes.require_wired_seat, antes.require_table_limits)),
    _action(act.SetLimits, PHASES, service.set_limits,
            when=(service.limits_can_vary,), checks=(service.require_house_limits,)),
    _action(act.PlayWithoutShoe, BETWEEN_ROUNDS, service.stop_shoe, when=(dealing.shoe_is_on,)),
    _action(act.PlayWithShoe, BETWEEN_ROUNDS, service.start_shoe,
            when=(service.shoe_is_stopped,), checks=(service.require_working_shoe,)),
    _action(act.SetService, (*BETWEEN_ROUNDS, *HIDDEN), service.set_service,
            checks=(service.require_free_seat,)),
    _action(act.CheckDeck, BETWEEN_ROUNDS, checks.start_deck_check, to_mode="checking",
            when=(dealing.shoe_is_on,)),
    _action(act.CheckLamps, BETWEEN_ROUNDS, checks.start_lamp_test, to_mode="checking"),
    _action(act.ChangeDealer, BETWEEN_ROUNDS, service.change_dealer),
    _action(act.ChangeDeck, BETWEEN_ROUNDS),
    _action(act.AcceptClock, BETWEEN_ROUNDS, clock.accept,
            when=(clock.is_behind,), checks=(clock.require_possible_time,)),
    _action(act.CloseTable, BETTING,
            antes.clear_all, holds.accept_reshuffle, service.read_closing_meter, to="closed",
            checks=(betting.require_no_carried_bets,)),
    _action(act.OpenTable, ("closed",), service.read_opening_meter, to="betting"),
    _action(act.JoinPool, BETWEEN_ROUNDS, service.join_pool, lifecycle.forget_last_round,
            when=(service.can_join,),
            checks=(betting.require_no_carried_bets, service.require_pool)),
    _action(act.LeavePool, BETWEEN_ROUNDS, service.leave_pool, lifecycle.forget_last_round,
            when=(service.is_linked,),
            checks=(betting.require_no_carried_bets, service.require_nothing_unsent,
                    service.require_no_open_prize)),
)

ADVANCES: Final = (
    Row("advance", PHASES, RUNNING, when=(holds.an_alarm_holds,), to_mode="held"),
    Row("advance", PHASES, (*MENU, *CHECKING), to_mode="held",
        when=(holds.an_alarm_interrupts,), effects=(checks.end_check,)),
    Row("advance", PHASES, HELD, when=(holds.nothing_holds,), to_mode="running"),
    Row("advance", DEALING, MODES, to="deciding",
        when=(hands.is_dealt,), effects=(lifecycle.leave_last_round,)),
    Row("advance", REVEALED, MODES,
        when=(approvals.spent_approvals,), effects=(approvals.drop_spent_approvals,)),
    # Ahead of every row that lets go of a round.
    Row("advance", PHASES, MODES,
        when=(slips.round_out_of_step,), effects=(slips.bring_into_step,)),
    Row("advance", PHASES, MODES,
        when=(open_prizes.answered_round,), effects=(open_prizes.close_answered_round,)),
    Row("advance", SETTLING, MODES, when=(showdown.needs_verifying,), to="verifying"),
    Row("advance", VERIFYING, RUNNING,
        when=(showdown.has_no_result,), effects=(showdown.settle, showdown.announce_prizes)),
    Row("advance", VERIFYING, MODES, to="settling",
        when=(showdown.is_verified,), effects=(showdown.plan_screens,)),
    Row("advance", IN_ROUND, RUNNING,
        when=(dealing.a_duplicate_waits,), effects=(dealing.drop_duplicate,)),
    Row("advance", DEALING, RUNNING,
        when=(dealing.a_card_waits,), effects=(lifecycle.leave_last_round, dealing.deal_card)),
    Row("advance", DECIDING, RUNNING,
        when=(dealing.a_card_waits,), effects=(dealing.burn_extra_card,)),
    Row("advance", REVEALED, RUNNING,
        when=(dealing.a_card_waits,), effects=(dealing.count_stub_card,)),
    Row("advance", SETTLING, RUNNING,
        when=(showdown.seats_left_out,), effects=(showdown.add_missing_screens,)),
    Row("advance", SETTLING, RUNNING, to="betting",
        when=(showdown.all_screens_shown,), effects=(lifecycle.close_round,)),
    Row("advance", BETWEEN_ROUNDS, MODES,
        when=(betting.new_rules_can_start,), effects=(betting.adopt_rules,)),
)
# fmt: on

ROWS: Final = (*PLAY, *INPUTS, *STOPS, *CORRECTIONS, *SERVICE, *ADVANCES)
