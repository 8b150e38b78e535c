"""What to do next, and what each alarm asks for."""

from controller.names import DEALER
from controller.table import betting, linked, words
from controller.table.core import Core
from controller.table.deal import BURN, deal_order
from controller.table.progress import live_seats, phase, prize_seats
from controller.table.state import Alarm
from controller.table.view import AlarmView
from controller.table.voice import fit
from controller.table.words import Phrase


def alarm_view(core: Core, alarm: Alarm) -> AlarmView:
    say = core.say
    title = say(words.ALARM_TITLES[alarm.name])
    if alarm.seat or alarm.name == "unread_card":
        title = fit(f"{title} {say.owner(alarm.seat)}", f"{title} {alarm.seat}")
    return AlarmView(alarm.name, alarm.seat, alarm.holds, title, say(_remedy(core, alarm)))


def _remedy(core: Core, alarm: Alarm) -> Phrase:
    if alarm.name == "storage_fault" and not core.senses.saving:
        return words.NOTHING_IS_SAVED
    if alarm.name == "unread_card" and alarm.holds:
        return words.SUPPLY_IN_MENU
    may_have_missed = alarm.name == "power_lost" or (
        alarm.name == "shoe_lost" and core.senses.shoe_up
    )
    if may_have_missed and phase(core.state) == "dealing":
        return words.COUNT_THE_CARDS
    return words.ALARM_REMEDIES[alarm.name]


def prompt(core: Core, to_sweep: tuple[int, ...]) -> str:
    state, say = core.state, core.say
    if state.menu is not None:
        return say(words.MENU_KEYS if core.senses.key_on else words.MENU_LOCKED)
    match state.state:
        case "betting":
            return say(_betting(core))
        case "dealing":
            round_ = core.round
            owner = deal_order(round_.seats, round_.game.rules)[len(round_.cards)]
            return say(
                words.BURN_A_CARD if owner == BURN else words.NEXT_CARD, hand=say.owner(owner)
            )
        case "deciding" if to_sweep:
            return say(words.SWEEP)
        case "deciding":
            return say(words.WAIT_THEN_REVEAL if _anyone_thinking(core) else words.PRESS_REVEAL)
        case "verifying":
            return say(_verifying(core))
        case "settling":
            on_dealer = core.round.screens[core.round.screen] == DEALER
            return say(words.CHECK_CARDS if on_dealer else words.SETTLE_SEAT)
        case "held":
            return say(_held(core))
    return say(words.KEY_HOLD)


def _betting(core: Core) -> Phrase:
    if linked.priced_round(core.state) is not None and core.state.review is None:
        return words.COLLECT_PRIZE
    if core.senses.key_on:
        return words.KEY_LEFT_ON
    if core.state.alarms:
        return words.DEAL_BLOCKED
    return words.PRESS_DEAL if betting.seats_covering(core, "ante") else words.WAIT_FOR_ANTES


def _anyone_thinking(core: Core) -> bool:
    covered = core.covered
    return any(
        ((seat, "ante") in covered) != ((seat, "raise") in covered)
        for seat in live_seats(core.round)
        if core.round.seats[seat].decision is None
    )


def _verifying(core: Core) -> Phrase:
    round_ = core.round
    assert round_.result is not None
    priced = round_.result.seats[prize_seats(round_, "pending")[0]].prize is not None
    return words.CONFIRM_PRIZE if priced else words.PRICING


def _held(core: Core) -> Phrase:
    first = core.state.alarms[0] if core.state.alarms else None
    if first is None or not first.holds:
        return words.NEXT_RESUMES
    return words.KEY_HOLD if first.name == "unread_card" else words.KEY_NEXT
