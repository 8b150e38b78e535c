"""What to do next, and what each alarm asks for."""

from controller.bets.deal_order import BURN, deal_order
from controller.locales import Message, Translator
from controller.locales.lines import fit, owner
from controller.money import Cents
from controller.names import DEALER
from controller.poker.settlement import RAISE_ANTES
from controller.table.parts import Parts
from controller.table.round import (
    approvals,
    betting,
    count,
    open_prizes,
    payments,
    showdown,
    void_list,
)
from controller.table.state import Alarm, Round
from controller.table.supervision import losses
from controller.table.view import AlarmView


def alarm_view(parts: Parts, say: Translator, alarm: Alarm) -> AlarmView:
    if alarm.name == "restored" and parts.state.copy_ahead:
        return losses.missing_records(parts.state.copy_ahead, say)
    title = say(f"lcd.alarm.{alarm.name}")
    if alarm.seat or alarm.name == "unread_card":
        title = fit(f"{title} {owner(say, alarm.seat)}", f"{title} {alarm.seat}")
    key = _remedy(parts, alarm)
    return AlarmView(
        *(alarm.name, alarm.seat, alarm.holds, title, say(key)),
        detail=_stake_in_question(parts.round_, alarm, say) if alarm.came_back else "",
        remedy_key=key,
        asks=alarm.asks,
        spot=alarm.spot,
    )


def _stake_in_question(round_: Round, alarm: Alarm, say: Translator) -> str:
    assert alarm.spot is not None
    stake = round_.wagers[alarm.seat].stake("ante" if alarm.spot == "raise" else alarm.spot)
    if stake is None:
        return say("lcd.same_chips")
    amount = say.money(Cents(stake * RAISE_ANTES) if alarm.spot == "raise" else stake)
    return fit(f"{say(f'lcd.stake.{alarm.spot}', amount=amount)}?", f"{amount}?")


def _remedy(parts: Parts, alarm: Alarm) -> str:
    round_, shoe_is_back = parts.rounds.current, alarm.name == "shoe_lost" and parts.inputs.shoe_up
    if alarm.name == "storage_fault" and not parts.inputs.saving:
        return "lcd.nothing_is_saved"
    if alarm.name == "unread_card" and alarm.holds:
        return "lcd.supply_in_menu"
    if (alarm.name == "power_lost" or shoe_is_back) and parts.state.phase == "dealing":
        return "lcd.count_the_cards"
    if alarm.name == "extra_card" and not count.is_asked(parts.round_):
        return "lcd.leave_as_dealt"
    if alarm.name == "late_bet" and round_ and alarm.seat in round_.folded:
        return "lcd.return_if_folded"
    return "lcd.check_the_stake" if alarm.came_back else f"lcd.remedy.{alarm.name}"


def prompt(
    parts: Parts, say: Translator, showing: int | None, to_sweep: tuple[int, ...]
) -> Message:
    mode, phase = parts.state.mode, parts.state.phase
    if (mode, phase) != ("running", "dealing") or _asks(parts):
        return Message(_prompt_key(parts, showing, to_sweep))
    round_ = parts.round_
    hand = deal_order(round_.wagers, round_.game.rules)[len(round_.deal.cards)]
    key = "lcd.else_next_card" if round_.deal.stalled else "lcd.next_card"
    return Message("lcd.burn_a_card") if hand == BURN else Message(key, {"hand": owner(say, hand)})


def _asks(parts: Parts) -> bool:
    return any(alarm.asks for alarm in parts.alarms.active)


def _prompt_key(parts: Parts, showing: int | None, to_sweep: tuple[int, ...]) -> str:
    match parts.state.mode, parts.state.phase:
        case "checking", _:
            return "lcd.deal_ends"
        case "menu", _:
            return "lcd.menu_keys" if parts.inputs.key_on else "lcd.menu_locked"
        case "held", _:
            return _held(parts)
        case _ if _asks(parts):
            return "lcd.yes_or_no"
        case _, "betting":
            return _betting(parts)
        case _, "deciding":
            return "lcd.sweep" if to_sweep else _deciding(parts)
        case _, "verifying":
            return _verifying(parts)
        case _, "settling":
            return _settling(parts.round_, showing)
    return "lcd.key_hold"


def _betting(parts: Parts) -> str:
    # NEXT goes through a void round's list before it brings up a prize.
    if open_prizes.priced_round(parts.rounds) and not void_list.is_open(parts.rounds):
        return "lcd.collect_prize"
    if parts.inputs.key_on:
        return "lcd.key_left_on"
    if not betting.is_approved(parts.controls, parts.software_digest):
        return "lcd.unapproved_software"
    if parts.alarms.active:
        lost_shoe = parts.alarms.active[0].name == "shoe_lost"
        return "lcd.play_without_shoe" if lost_shoe else "lcd.deal_blocked"
    if betting.unfinished_stakes(parts.standing, parts.game, parts.inputs):
        return "lcd.outside_limits"
    if parts.meters.dropped(parts.game.jackpot):
        return "lcd.level_to_close"
    return "lcd.press_deal" if parts.inputs.seats_covering("ante") else "lcd.wait_for_antes"


def _deciding(parts: Parts) -> str:
    round_ = parts.round_
    decided = all(showdown.decision(round_, parts.inputs, seat) for seat in round_.live_seats)
    return "lcd.press_reveal" if decided else "lcd.wait_then_reveal"


def _verifying(parts: Parts) -> str:
    if payments.waiting(parts.round_)[0].pay is None:
        return "lcd.pricing"
    if (approvers := approvals.approvers(parts.round_, parts.settings)) is not None:
        return "lcd.second_approver" if approvers else "lcd.two_approvers"
    is_asked = parts.inputs.key_on and not parts.round_.paying_later
    return "lcd.yes_or_no" if is_asked else "lcd.confirm_prize"


def _settling(round_: Round, showing: int | None) -> str:
    if showdown.waits_for_draw(round_):
        return "lcd.pricing"
    if showing != DEALER or round_.paying_later:
        return "lcd.settle_seat"
    if listed := showdown.seats_on_screen(round_):
        # Their cards are not shown, so a misreading that hides a prize has to be asked about.
        has_bet = any(round_.is_staked("jackpot", seat) for seat in listed)
        return "lcd.pay_antes_if_no_prize" if has_bet else "lcd.pay_antes"
    if not round_.manual:
        return "lcd.check_cards"
    # A ruling on one hand moves every winner's share of the cap, which only the dealer knows.
    shares_may_move = round_.accounts.by_hand_in_doubt and round_.game.rules.max_round_payout
    return "lcd.check_cap_shares" if shares_may_move else "lcd.settle_seat"


def _held(parts: Parts) -> str:
    holding = parts.alarms.holding
    if losses.needs_warning(parts.state):
        return "lcd.call_technician"
    if not holding:
        return "lcd.next_resumes"
    if holding[0].name == "extra_card" and count.is_asked(parts.round_):
        return "lcd.key_yes_or_no"
    return "lcd.key_hold" if holding[0].name == "unread_card" else "lcd.key_next"
