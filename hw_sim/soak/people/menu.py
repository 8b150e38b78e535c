"""The path through the menu for each supervisor's order. `hw_sim.rig.menu` follows it."""

from collections.abc import Iterable
from functools import partial

from controller.names import DEALER, Button
from controller.table import actions as act
from controller.table import words
from controller.table.actions import Action
from controller.table.words import Phrase
from hw_sim.rig import CheckError, menu
from hw_sim.soak.floor import Floor, patiently
from hw_sim.soak.referee.violation import ViolationError

UNREAD = "unread card"
"""The reason that the menu records for a card that is supplied."""

Choice = Phrase | str | int
"""A line to select, or a number to dial."""


class _ClosedError(Exception):
    """An alarm has closed the menu."""


def work_menu(floor: Floor, action: Action) -> None:
    """Go through the menu, with the key on. A fault may close it before the order is given."""
    for _ in patiently("open the menu"):
        if floor.rig.view.menu is not None:
            break
        floor.press("hold")
    read, press = partial(_read, floor), partial(_press, floor)
    try:
        for choice in _path(floor, action):
            if isinstance(choice, int):
                menu.dial(choice, read, press)
            else:
                label = choice if isinstance(choice, str) else floor.lcd_parser.say(choice)
                turn: Button = "next" if floor.chance(0.8) else "back"
                menu.select(label, read, press, exact=True, turn=turn)
    except _ClosedError:
        pass
    except CheckError as error:
        raise ViolationError("progress", str(error)) from error


def _read(floor: Floor) -> list[str]:
    if floor.rig.view.menu is None:
        raise _ClosedError
    return floor.expected_outputs.lcd()


def _press(floor: Floor, button: Button) -> None:
    _read(floor)
    floor.press(button)


def _reason(text: str, reasons: Iterable[Phrase] = words.ROUND_REASONS) -> Phrase:
    return next(reason for reason in reasons if reason.en.lower() == text)


def _path(floor: Floor, action: Action) -> list[Choice]:  # noqa: C901 (a flat case for each)
    say, yes = floor.lcd_parser.say, words.YES
    number = getattr(action, "seat", DEALER)
    seat = say(words.DEALER) if number == DEALER else say(words.SEAT, seat=number)
    match action:
        case act.CorrectCard(_, position, card, reason):
            place = say(words.CARD_NUMBER, position=position)
            name: list[Choice] = [card[0].replace("T", "10"), words.SUITS[card[1]]]
            if reason == UNREAD:
                return [words.SUPPLY_CARD, f"{seat} {place}", *name, yes]
            return [words.CORRECT_CARD, seat, place, *name, _reason(reason), yes]
        case act.EnterDecision(_, decision):
            choice = words.RAISE if decision == "raise" else words.FOLD
            return [words.ENTER_DECISION, seat, choice, yes]
        case act.CorrectAnte(_, amount):
            return [words.CORRECT_ANTE, seat, amount, yes]
        case act.RejectPrize(_, reason):
            return [words.REJECT_PRIZE, seat, _reason(reason), yes]
        case act.ReinstatePrize(_, reason):
            return [words.REINSTATE_PRIZE, seat, _reason(reason), yes]
        case act.VoidHand(_, reason):
            return [words.VOID_HAND, seat, _reason(reason), yes]
        case act.VoidRound(reason):
            return [words.VOID_ROUND, _reason(reason), yes]
        case act.AdjustMeter(meter, reason):
            return [words.ADJUST_METER, meter, _reason(reason, words.METER_REASONS), yes]
        case act.SetService(_, jackpot_only, in_service):
            out = words.JACKPOT_OUT if jackpot_only else words.SEAT_OUT
            return [words.SEAT_SERVICE, seat, words.BACK_IN if in_service else out]
        case act.ChangeDealer(text):
            return [words.CHANGE_DEALER, int(text)]
        case act.ChangeDeck(text):
            return [words.CHANGE_DECK, int(text)]
    paths: dict[type, list[Choice]] = {
        act.CountMissedCard: [words.MISSED_CARD, yes],
        act.AmendLastRound: [words.AMEND, yes],
        act.CloseTable: [words.CLOSE_TABLE, yes],
        act.OpenTable: [words.OPEN_TABLE, yes],
        act.CheckDeck: [words.CHECK_DECK],
        act.CheckLamps: [words.CHECK_LAMPS],
    }
    return paths[type(action)]
