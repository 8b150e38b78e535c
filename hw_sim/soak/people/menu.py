"""The path through the menu for each supervisor's order. `hw_sim.rig.menu` follows it."""

from functools import partial

from controller.names import DEALER, Button
from controller.table import actions as act
from controller.table.actions import Action
from hw_sim.rig import CheckError, menu
from hw_sim.soak.floor import Floor, patiently
from hw_sim.soak.referee.violation import ViolationError

UNREAD = "unread_card"
"""The reason that the menu records for a card that is supplied."""

Choice = str | int
"""A line to select, or a number to dial."""


class _ClosedError(Exception):
    """An alarm has closed the menu, or a restart has sent it back to its top."""


def work_menu(floor: Floor, action: Action) -> None:
    """Go through the menu that the key allows. A fault may close it before the order is given."""
    for _ in patiently("open the menu"):
        if floor.rig.view.menu is not None:
            break
        floor.press("hold")
    starts = floor.watch.starts
    read, press = partial(_read, floor, starts), partial(_press, floor, starts)
    try:
        for choice in _path(floor, action):
            if isinstance(choice, int):
                menu.dial(choice, read, press)
            else:
                turn: Button = "next" if floor.chance(0.8) else "back"
                menu.select(choice, read, press, exact=True, turn=turn)
    except _ClosedError:
        pass
    except CheckError as error:
        raise ViolationError("progress", str(error)) from error


def _read(floor: Floor, starts: int) -> list[str]:
    if floor.rig.view.menu is None or floor.watch.starts != starts:
        raise _ClosedError
    return floor.expected_outputs.lcd()


def _press(floor: Floor, starts: int, button: Button) -> None:
    _read(floor, starts)
    floor.press(button)


def _path(floor: Floor, action: Action) -> list[Choice]:  # noqa: C901 (a flat case for each)
    say = floor.lcd_parser.say
    yes = say("menu.yes")
    number = getattr(action, "seat", DEALER)
    seat = say("lcd.dealer") if number == DEALER else say("lcd.seat", seat=number)
    match action:
        case act.CorrectCard(_, position, card, reason):
            place = say("menu.card_number", position=position)
            name: list[Choice] = [card[0].replace("T", "10"), say(f"menu.suit.{card[1]}")]
            if reason == UNREAD:
                return [say("menu.action.supply_card"), f"{seat} {place}", *name, yes]
            return [
                say("menu.action.correct_card"),
                seat,
                place,
                *name,
                say(f"menu.reason.{reason}"),
                yes,
            ]
        case act.EnterDecision(_, decision):
            choice = say("menu.raise") if decision == "raise" else say("menu.fold")
            return [say("menu.action.enter_decision"), seat, choice, yes]
        case act.CorrectAnte(_, amount):
            return [say("menu.action.correct_ante"), seat, amount, yes]
        case act.RejectPrize(_, reason):
            return [say("menu.action.reject_prize"), seat, say(f"menu.reason.{reason}"), yes]
        case act.ReinstatePrize(_, reason):
            return [say("menu.action.reinstate_prize"), seat, say(f"menu.reason.{reason}"), yes]
        case act.VoidHand(_, reason):
            return [say("menu.action.void_hand"), seat, say(f"menu.reason.{reason}"), yes]
        case act.VoidRound(reason):
            return [say("menu.action.void_round"), say(f"menu.reason.{reason}"), yes]
        case act.AdjustMeter(meter, reason):
            return [say("menu.action.adjust_meter"), meter, say(f"menu.reason.{reason}"), yes]
        case act.SetService(_, jackpot_only, in_service):
            spots = floor.rig.view.seat(number).out_of_service
            label = "seat_is_out" if "ante" in spots else "jackpot_is_out" if spots else "seat"
            out = say("menu.jackpot_out") if jackpot_only else say("menu.seat_out")
            return [
                say("menu.action.set_service"),
                say(f"menu.{label}", seat=number),
                say("menu.back_in") if in_service else out,
            ]
        case act.ChangeDealer(text):
            return [say("menu.action.change_dealer"), int(text)]
        case act.ChangeDeck(text):
            return [say("menu.action.change_deck"), int(text)]
    paths: dict[type, list[Choice]] = {
        act.CountMissedCard: [say("menu.action.count_missed_card"), yes],
        act.AmendLastRound: [say("menu.action.amend_last_round"), yes],
        act.CloseTable: [say("menu.action.close_table"), yes],
        act.OpenTable: [say("menu.action.open_table"), yes],
        act.CheckDeck: [say("menu.action.check_deck")],
        act.CheckLamps: [say("menu.action.check_lamps")],
    }
    return paths[type(action)]
