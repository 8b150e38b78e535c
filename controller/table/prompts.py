"""What to do next, and what each alarm asks for."""

from controller.bets.deal_order import BURN, deal_order
from controller.locales import Translator
from controller.locales.lines import fit, owner
from controller.names import DEALER
from controller.table.parts import Parts
from controller.table.round import approvals, betting, lifecycle, open_prizes, showdown
from controller.table.state import Alarm
from controller.table.supervision import losses
from controller.table.view import AlarmView


def alarm_view(parts: Parts, say: Translator, alarm: Alarm) -> AlarmView:
    if alarm.name == "restored" and parts.state.copy_ahead:
        return losses.missing_records(parts.state.copy_ahead, say)
    title = say(f"lcd.alarm.{alarm.name}")
    if alarm.seat or alarm.name == "unread_card":
        title = fit(f"{title} {owner(say, alarm.seat)}", f"{title} {alarm.seat}")
    return AlarmView(alarm.name, alarm.seat, alarm.holds, title, say(_remedy(parts, alarm)))


def _remedy(parts: Parts, alarm: Alarm) -> str:
    if alarm.name == "storage_fault" and not parts.inputs.saving:
        return "lcd.nothing_is_saved"
    if alarm.name == "unread_card" and alarm.holds:
        return "lcd.supply_in_menu"
    shoe_is_back = alarm.name == "shoe_lost" and parts.inputs.shoe_up
    if (alarm.name == "power_lost" or shoe_is_back) and parts.state.phase == "dealing":
        return "lcd.count_the_cards"
    return f"lcd.remedy.{alarm.name}"


def prompt(parts: Parts, say: Translator, showing: int | None, to_sweep: tuple[int, ...]) -> str:
    match parts.state.mode, parts.state.phase:
        case "checking", _:
            return say("lcd.deal_ends")
        case "menu", _:
            return say("lcd.menu_keys" if parts.inputs.key_on else "lcd.menu_locked")
        case "held", _ if losses.needs_warning(parts.state):
            return say("lcd.call_technician")
        case "held", _:
            return say(_held(parts.alarms.holding))
        case _, "betting":
            return say(_betting(parts))
        case _, "dealing":
            round_ = parts.round_
            hand = deal_order(round_.wagers, round_.game.rules)[len(round_.deal.cards)]
            return say(
                "lcd.burn_a_card" if hand == BURN else "lcd.next_card", hand=owner(say, hand)
            )
        case _, "deciding":
            return say("lcd.sweep" if to_sweep else _deciding(parts))
        case _, "verifying":
            return say(_verifying(parts))
        case _, "settling" if showdown.waits_for_draw(parts.round_):
            return say("lcd.pricing")
        case _, "settling":
            return say(
                "lcd.check_cards"
                if showing == DEALER and not parts.round_.manual
                else "lcd.settle_seat"
            )
    return say("lcd.key_hold")


def _betting(parts: Parts) -> str:
    # NEXT goes through a void round's list before it brings up a prize.
    if open_prizes.priced_round(parts.rounds) and not lifecycle.has_put_back(parts.rounds):
        return "lcd.collect_prize"
    if parts.inputs.key_on:
        return "lcd.key_left_on"
    if not betting.is_approved(parts.controls, parts.software_digest):
        return "lcd.unapproved_software"
    if parts.alarms.active:
        return "lcd.deal_blocked"
    if parts.meters.dropped(parts.game.jackpot):
        return "lcd.level_to_close"
    return "lcd.press_deal" if parts.inputs.seats_covering("ante") else "lcd.wait_for_antes"


def _deciding(parts: Parts) -> str:
    round_ = parts.round_
    decided = all(showdown.decision(round_, parts.inputs, seat) for seat in round_.live_seats)
    return "lcd.press_reveal" if decided else "lcd.wait_then_reveal"


def _verifying(parts: Parts) -> str:
    if showdown.prizes(parts.round_, "pending")[0][1].amount is None:
        return "lcd.pricing"
    if (approvers := approvals.approvers(parts.round_)) is None:
        return "lcd.confirm_prize"
    return "lcd.second_approver" if approvers else "lcd.two_approvers"


def _held(holding: list[Alarm]) -> str:
    if not holding:
        return "lcd.next_resumes"
    return "lcd.key_hold" if holding[0].name == "unread_card" else "lcd.key_next"
