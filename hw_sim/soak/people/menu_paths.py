"""The path through the menu for each supervisor's order. `hw_sim.rig.menu` follows it."""

from functools import partial

from controller.names import DEALER, Button
from controller.table import actions as act
from controller.table.actions import Action
from hw_sim.rig import CheckError, menu
from hw_sim.soak.careless_world import CarelessWorld, patiently
from hw_sim.soak.referee.truth import BURNT
from hw_sim.soak.referee.violation import ViolationError

UNREAD = "unread_card"
"""The reason that the menu records for a card that is supplied."""
MOST_CHIPS = 4


class _Kept(str):
    """An amount to add another chip to."""


Choice = str | int
"""A line to select, or a number to dial."""


class _ClosedError(Exception):
    """An alarm has closed the menu, or a restart has sent it back to its top."""


def work_menu(world: CarelessWorld, action: Action) -> None:
    """Go through the menu that the key allows. A fault may close it before the order is given."""
    for _ in patiently("open the menu"):
        if world.rig.view.menu is not None:
            break
        world.press("hold")
    starts = world.watch.starts
    read, press = partial(_read, world, starts), partial(_press, world, starts)
    try:
        for choice in _path(world, action):
            if isinstance(choice, int):
                menu.dial(choice, read, press)
            else:
                turn: Button = "next" if world.chance(0.8) else "back"
                take: Button = "reveal" if isinstance(choice, _Kept) else "deal"
                menu.select(choice, read, press, exact=True, turn=turn, take=take)
        give_pin(world)
    except _ClosedError:
        pass
    except CheckError as error:
        raise ViolationError("progress", str(error)) from error


def give_pin(world: CarelessWorld) -> None:
    """Dial the supervisor's PIN if the display asks for one. A wrong one must do nothing."""
    menu_view = world.rig.view.menu
    if menu_view is None or not menu_view.asks_pin:
        return
    assert world.pin is not None
    with world.calm(), world.using(console=False):
        if len(world.rig.settings.web.supervisors) > 1:
            menu.select(world.name.upper(), world.expected_outputs.lcd, world.press, exact=True)
        if world.blunder("wrong_pin", 0.1):
            _dial_pin(world, world.pin[::-1])
            world.refused("reveal")
        _dial_pin(world, world.pin)
        world.press("reveal")
    world.watch.pin = ""
    world.tally.actions["pin_dialled"] += 1


def _dial_pin(world: CarelessWorld, pin: str) -> None:
    world.watch.pin = pin
    for chosen, digit in enumerate(pin):
        menu.set_digit(world.expected_outputs.pin_digit(chosen), int(digit), world.press)


def _read(world: CarelessWorld, starts: int) -> list[str]:
    if world.rig.view.menu is None or world.watch.starts != starts:
        raise _ClosedError
    return world.expected_outputs.lcd()


def _press(world: CarelessWorld, starts: int, button: Button) -> None:
    _read(world, starts)
    world.press(button)


def _path(world: CarelessWorld, action: Action) -> list[Choice]:  # noqa: C901 (a flat case for each)
    say = world.lcd_parser.say
    item, yes = say(f"menu.action.{act.tag(type(action))}"), say("menu.yes")
    number = getattr(action, "seat", DEALER)
    seat = say("lcd.dealer") if number == DEALER else say("lcd.seat", seat=number)
    match action:
        case act.CorrectCard(_, position, card, reason):
            place = say("menu.card_number", position=position)
            name = _card(world, card)
            if reason == UNREAD:
                return [say("menu.action.supply_card"), f"{seat} {place}", *name, yes]
            return [item, seat, place, *name, say(f"menu.reason.{reason}"), yes]
        case act.EnterDecision(_, decision):
            choice = say("menu.raise") if decision == "raise" else say("menu.fold")
            return [item, seat, choice, yes]
        case act.CorrectAnte(_, amount) | act.CorrectBonus(_, amount):
            return [item, seat, amount, yes]
        case act.EnterAnte(_, amount) | act.EnterBonus(_, amount):
            return [item, _seat_in_service(world, number), *_chips(world, amount)]
        case act.KeyInHand(_, cards):
            return [item, seat, *(choice for card in cards for choice in _card(world, card)), yes]
        case act.RejectPrize(_, reason, source) | act.ReinstatePrize(_, reason, source):
            prize = say("menu.seat_prize", seat=number, source=source.upper()) if source else seat
            return [item, prize, say(f"menu.reason.{reason}"), yes]
        case act.VoidHand(_, reason) | act.ForfeitHand(_, reason):
            return [item, seat, say(f"menu.reason.{reason}"), yes]
        case act.MiscountedHand(_, cards, reason):
            return [
                item,
                seat,
                say("menu.card_count", cards=cards),
                say(f"menu.reason.{reason}"),
                yes,
            ]
        case act.DropUnreadCard(_, position, reason):
            label = {DEALER: "dealer_card", BURNT: "burn_card"}.get(number, "seat_card")
            return [
                item,
                say(f"menu.{label}", seat=number, position=position),
                say(f"menu.reason.{reason}"),
                yes,
            ]
        case act.VoidRound(reason) | act.ApproveAlone(reason):
            return [item, say(f"menu.reason.{reason}"), yes]
        case act.AdjustMeter(meter, reason, level):
            which = [level.upper()] * (len(world.books.bank.meters) > 1)
            return [item, *which, meter, say(f"menu.reason.{reason}"), yes]
        case act.SetLimits(low, high):
            return [item, low, high, yes]
        case act.SetService(in_service=in_service, spot=spot):
            change = say("menu.back_in" if in_service else f"menu.{spot or 'seat'}_out")
            return [item, _seat_in_service(world, number), change]
        case act.ChangeDealer(text) | act.ChangeDeck(text):
            return [item, int(text)]
        case act.CheckDeck() | act.CheckLamps():
            return [item]
    return [item, yes]


def _chips(world: CarelessWorld, amount: int) -> list[Choice]:
    """The largest chips first, or the dial for an amount that a few of them do not make."""
    sums = [0]
    for chip in reversed(world.rig.view.chips):
        while sums[-1] + chip <= amount and len(sums) <= MOST_CHIPS:
            sums.append(sums[-1] + chip)
    if sums[-1] != amount:
        return [world.lcd_parser.say("menu.other_amount"), amount]
    *kept, total = map(world.lcd_parser.money, sums[1:])
    return [*map(_Kept, kept), total]


def _card(world: CarelessWorld, card: str) -> list[Choice]:
    return [card[0].replace("T", "10"), world.lcd_parser.say(f"menu.suit.{card[1]}")]


def _seat_in_service(world: CarelessWorld, number: int) -> str:
    """A seat as it is listed with whatever it has out of service."""
    out = world.rig.view.seat(number).out_of_service
    label = "seat_is_out" if "ante" in out else f"{out[0]}_is_out" if out else "seat"
    listed, bonus = (
        world.lcd_parser.say(f"menu.{label}", seat=number),
        world.rig.settings.game.bonus,
    )
    return listed.replace("5+1", "BON") if bonus and "uses_up_card" in bonus.switches else listed
