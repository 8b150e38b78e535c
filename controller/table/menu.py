"""Working the supervisor's menu: NEXT and BACK move, DEAL chooses, HOLD goes up or leaves."""

from collections.abc import Callable
from typing import Final

from controller.names import Button
from controller.table import checks, deck_check, supervisor, words
from controller.table.actions import (
    Action,
    AdjustMeter,
    AmendLastRound,
    CorrectAnte,
    CorrectCard,
    EnterDecision,
)
from controller.table.core import Actor, Core
from controller.table.menu_items import ITEMS, Choice, Item, Number, Question, offered
from controller.table.state import Menu
from controller.table.view import MenuView
from controller.table.voice import RefusedError, fit

_LEAVE: Final = ""


def press(core: Core, menu: Menu, button: Button, actor: Actor) -> None:
    if checks.is_running(menu):
        checks.press(core, menu, button)
    elif button == "hold":
        core.state.menu = None if menu.item is None else Menu()
    elif not actor.keyed:
        raise core.needs_key()
    elif button == "reveal":
        raise RefusedError(words.NOT_NOW, button="REVEAL")
    elif isinstance(question := _question(core, menu), Number):
        _press_number(core, menu, question, button, actor)
    elif button == "deal":
        options = list(question.options)
        _answer(core, menu, options[menu.cursor % len(options)], actor)
    else:
        menu.cursor = (menu.cursor + (1 if button == "next" else -1)) % len(question.options)


def forget_stale_item(core: Core) -> None:
    """Go back to the top if the item half answered has stopped applying."""
    menu = core.state.menu
    if menu is not None and menu.item is not None and menu.item not in offered(core):
        core.state.menu = Menu()


def _question(core: Core, menu: Menu) -> Question:
    say = core.say
    if menu.item is None:
        labels = {name: say(ITEMS[name].label) for name in offered(core)}
        return Choice(words.MENU, labels | {_LEAVE: say(words.LEAVE_MENU)})
    item = ITEMS[menu.item]
    if len(menu.answers) < len(item.questions):
        return item.questions[len(menu.answers)](core, menu.answers)
    return Choice(item.label, {"no": say(words.NO), "yes": say(words.YES)})


def _press_number(core: Core, menu: Menu, number: Number, button: Button, actor: Actor) -> None:
    digits, at = menu.digits or number.digits, menu.cursor
    if button != "deal":
        digit = (int(digits[at]) + (1 if button == "next" else -1)) % 10
        menu.digits = f"{digits[:at]}{digit}{digits[at + 1 :]}"
    elif at + 1 < len(digits):
        menu.digits, menu.cursor = digits, at + 1
    else:
        _answer(core, menu, digits, actor)


def _answer(core: Core, menu: Menu, answer: str, actor: Actor) -> None:
    state = core.state
    if menu.item is None:
        if answer == _LEAVE:
            state.menu = None
            return
        name, answers = answer, []
    else:
        name, answers = menu.item, [*menu.answers, answer]

    item = ITEMS[name]
    if len(answers) < len(item.questions) + item.confirm:
        state.menu = Menu(name, answers)
        return
    state.menu = Menu()
    if not item.confirm or answer == "yes":
        supervisor.perform(core, _action(item, answers), actor)
        if state.menu == Menu() and core.senses.notice is None:
            core.tell(core.say(words.DONE))


def _action(item: Item, answers: list[str]) -> Action:
    build: Callable[..., Action] = item.build or item.kind
    return build(*answers[: len(item.questions)])


def view(core: Core, menu: Menu) -> MenuView:
    say = core.say
    if checks.is_running(menu):
        return MenuView(checks.lines(core, menu), menu.lamp_test)
    question = _question(core, menu)
    title = say(question.title)
    if isinstance(question, Number):
        chosen, below = _number_lines(core, menu, question)
    else:
        labels = list(question.options.values())
        at = menu.cursor % len(labels)
        chosen, below = labels[at], f" {labels[(at + 1) % len(labels)]}" if labels[1:] else ""
        if menu.item is not None and question.title is (item := ITEMS[menu.item]).label:
            title, below = f"{title}?", _summary(core, _action(item, menu.answers))
    keys = words.MENU_KEYS if core.senses.key_on else words.MENU_LOCKED
    return MenuView((title, f">{chosen}", below, say(keys)), lamp_test=False)


def _number_lines(core: Core, menu: Menu, number: Number) -> tuple[str, str]:
    digits = menu.digits or number.digits
    whole = len(digits) - number.decimals
    text = core.say.money(int(digits)).zfill(len(digits) + 1) if number.decimals else digits
    return text, " " * (1 + menu.cursor + (menu.cursor >= whole)) + "^"


def _summary(core: Core, action: Action) -> str:
    """What is about to be done, for the question that confirms it."""
    say = core.say
    match action:
        case CorrectCard(seat, position, card):
            text = f"{say.owner(seat)} #{position} {card}"
            # After REVEAL it is safe to say that the shoe has read this card elsewhere.
            elsewhere = core.round.revealed and card in deck_check.seen_in(core.round)
            return f"{text} {say(words.READ_ELSEWHERE)}" if elsewhere else text
        case EnterDecision(seat, decision):
            return f"{say.owner(seat)} {say(words.RAISE if decision == 'raise' else words.FOLD)}"
        case CorrectAnte(seat, amount):
            return f"{say.owner(seat)} {say.money(amount)}"
        case AdjustMeter(meter):
            return fit(f"{say.money(core.meter or 0)} > {say.money(meter)}", say.money(meter))
    if (seat_number := getattr(action, "seat", None)) is not None:
        return say.owner(seat_number)
    round_ = core.state.round or core.state.last
    about_a_round = core.state.round is not None or isinstance(action, AmendLastRound)
    return say(words.ROUND, round=round_.number) if round_ and about_a_round else ""
