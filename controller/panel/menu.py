"""The menu: NEXT and BACK move or change a digit, DEAL chooses, HOLD goes up or leaves.

Where they step through the house's chips, REVEAL keeps the amount shown, to add another chip to.
"""

from collections.abc import Callable
from types import EllipsisType
from typing import Any, Final, NamedTuple

from controller.bets.deal_order import BURN
from controller.locales import Message, Translator
from controller.locales.lines import fit, owner
from controller.money import NO_CENTS, Cents
from controller.names import Button
from controller.panel.payouts import total_won
from controller.poker.cards import RANKS, SUITS
from controller.table import forms
from controller.table.actions import (
    ACTIONS,
    Action,
    AdjustMeter,
    AmendLastRound,
    ApproveAlone,
    KeyInHand,
)
from controller.table.events import Actor, Command, Pressed, RefusedError
from controller.table.forms import Form
from controller.table.view import View

_NAME_DIGITS: Final = 4
_METER_DIGITS: Final = 8
_OTHER_AMOUNT: Final = ...
"""The answer that asks for the dial instead of the chips."""


class _List(NamedTuple):
    title: str
    options: list[tuple[str, Any]]
    """Each label, and the answer that it gives."""
    adds_to: str = ""
    """The field whose amount it builds from chips, if it does."""


class _Dial(NamedTuple):
    title: str
    digits: str
    """What it starts from, padded with zeros to its full width."""
    decimals: int
    answer: Callable[[str], forms.Fields]


class Menu:
    def __init__(self, say: Translator, *, needs_key: bool) -> None:
        self._say = say
        self.needs_key = needs_key
        """False for the dealer's menu, which offers only the actions that need no key."""
        self._start(None)

    def _start(self, form: Form | None) -> None:
        self._form = form
        self._fields: dict[str, Any] = dict(form.preset) if form else {}
        self._answered = 0
        self._cards: list[str] = []
        """The ranks and suits chosen so far, in turn."""
        self._cursor = 0
        self._digits = ""
        self._stacked: Cents | None = NO_CENTS
        """What the chips kept so far come to, or None once the dial has been asked for."""

    def follow(self, view: View) -> None:
        """Go back to the top if the form half answered has stopped applying."""
        if self._form is not None and self._form not in self._offered(view):
            self._start(None)

    def press(self, button: Button, actor: Actor, view: View) -> Command | None:
        """Gives the action once it is complete, or HOLD to leave the menu."""
        if button == "hold":
            at_top = self._form is None
            self._start(None)
            return Pressed("hold") if at_top else None
        if self.needs_key:
            actor.require_key()
        screen, step = self._screen(view), 1 if button == "next" else -1
        if button == "reveal":
            self._keep_chip(screen)
        elif isinstance(screen, _Dial):
            return self._dial(screen, step if button != "deal" else 0)
        elif button == "deal":
            return self._choose(self._answer(screen))
        else:
            self._cursor = (self._cursor + step) % len(screen.options)
        return None

    def _answer(self, screen: _List) -> Any:
        return screen.options[self._cursor % len(screen.options)][1]

    def _keep_chip(self, screen: _List | _Dial) -> None:
        if isinstance(screen, _Dial) or not screen.adds_to or self._answer(screen) is _OTHER_AMOUNT:
            raise RefusedError("not_now", button="REVEAL")
        self._stacked, self._cursor = self._answer(screen)[screen.adds_to], 0

    def lines(self, view: View, warning: Callable[[Action], Message | None]) -> tuple[str, ...]:
        screen, say = self._screen(view), self._say
        if isinstance(screen, _Dial):
            chosen, below = self._dial_lines(screen)
        else:
            labels = [label for label, _ in screen.options]
            at = self._cursor % len(labels)
            chosen, below = labels[at], f" {labels[(at + 1) % len(labels)]}" if labels[1:] else ""
            if screen.adds_to:
                below = say("lcd.add_a_chip")
        if self._is_filled_in():
            below = self._summary(view)
            if warned := warning(self._action()):
                flag = say(f"lcd.{warned.key.removeprefix('notice.')}")
                below = fit(f"{below} {flag}", f"{below.partition(' ')[2]} {flag}")
        keys = "lcd.menu_keys" if view.key_on or not self.needs_key else "lcd.menu_locked"
        return screen.title, f">{chosen}", below, say(keys)

    def _offered(self, view: View) -> list[Form]:
        offered = forms.offered(view)
        return [form for form in offered if self.needs_key or not ACTIONS[form.action].needs_key]

    def _is_filled_in(self) -> bool:
        return self._form is not None and self._answered == len(self._form.asks)

    def _action(self) -> Action:
        assert self._form is not None
        return ACTIONS[self._form.action](**self._fields)

    def _screen(self, view: View) -> _List | _Dial:
        say, form = self._say, self._form
        if form is None:
            items = [(say(f"menu.action.{each.name}"), each) for each in self._offered(view)]
            title = say("lcd.menu" if self.needs_key else "lcd.dealers_menu")
            return _List(title, [*items, (say("menu.leave_menu"), None)])
        if self._is_filled_in():
            title = say(f"menu.action.{form.name}") + "?"
            return _List(title, [(say("menu.no"), False), (say("menu.yes"), True)])
        return self._ask(forms.question(form.asks[self._answered], view, self._fields))

    def _ask(self, question: forms.Question) -> _List | _Dial:
        say, decimals = self._say, self._say.currency.decimals
        match question:
            case forms.Choice(title, options):
                labelled = [
                    (say(f"menu.{each.label}", **each.fields).upper(), each.fields)
                    for each in options
                ]
                return _List(say(f"menu.ask.{title}"), labelled)
            case forms.CardQuestion():
                return self._ask_card(question)
            case forms.Amount(chips=chips) if chips and self._stacked is not None:
                return self._ask_chip(question, self._stacked)
            case forms.Amount(field, start, _, high, title):
                width = len(str(high)) if high else max(_METER_DIGITS, len(str(start)) + 1)
                digits = str(start).zfill(max(width, decimals + 1))
                return _Dial(
                    say(f"menu.ask.{title}"), digits, decimals, lambda at: {field: int(at)}
                )
            case forms.Name(field):
                return _Dial(say("menu.ask.name"), "0" * _NAME_DIGITS, 0, lambda at: {field: at})

    def _ask_chip(self, question: forms.Amount, stacked: Cents) -> _List:
        """It opens at the amount that stands, so that DEAL alone confirms an assumed one."""
        say, first = self._say, stacked or question.start or question.low or NO_CENTS
        sums = (Cents(stacked + chip) for chip in question.chips)
        amounts = sorted({first, *(each for each in sums if each <= (question.high or each))})
        options: list[tuple[str, Any]] = [
            *((say.money(each), {question.field: each}) for each in amounts),
            (say("menu.other_amount"), _OTHER_AMOUNT),
        ]
        at = amounts.index(first)
        title = f"{say.money(stacked)} + ?" if stacked else say(f"menu.ask.{question.title}")
        return _List(title, options[at:] + options[:at], question.field)

    def _ask_card(self, question: forms.CardQuestion) -> _List:
        say, (done, has_rank) = self._say, divmod(len(self._cards), 2)
        which = f" {done + 1}/{question.count}" if question.count > 1 else ""
        if not has_rank:
            ranks = [(rank.replace("T", "10"), rank) for rank in reversed(RANKS)]
            return _List(say("menu.ask.rank") + which, ranks)

        def answer(suit: str) -> str | forms.Fields:
            chosen = [*self._cards, suit]
            cards = [rank + suit for rank, suit in zip(chosen[::2], chosen[1::2], strict=True)]
            if len(cards) < question.count:
                return suit
            return {question.field: tuple(cards) if cards[1:] else cards[0]}

        suits = [(say(f"menu.suit.{suit}"), answer(suit)) for suit in SUITS]
        return _List(say("menu.ask.suit") + which, suits)

    def _dial(self, dial: _Dial, step: int) -> Command | None:
        digits, at = self._digits or dial.digits, self._cursor
        if step:
            self._digits = f"{digits[:at]}{(int(digits[at]) + step) % 10}{digits[at + 1 :]}"
        elif at + 1 < len(digits):
            self._digits, self._cursor = digits, at + 1
        else:
            return self._choose(dial.answer(digits))
        return None

    def _dial_lines(self, dial: _Dial) -> tuple[str, str]:
        digits = self._digits or dial.digits
        whole = len(digits) - dial.decimals
        amount = self._say.money(Cents(int(digits))).zfill(len(digits) + 1)
        caret = " " * (1 + self._cursor + (self._cursor >= whole)) + "^"
        return amount if dial.decimals else digits, caret

    def _choose(
        self, answer: Form | forms.Fields | str | bool | EllipsisType | None
    ) -> Command | None:
        self._cursor, self._digits = 0, ""
        match answer:
            case None:
                return Pressed("hold")
            case EllipsisType():
                self._stacked = None
            case bool():
                return self._finish(go_ahead=answer)
            case str():
                self._cards.append(answer)
            case Form():
                self._start(answer)
            case _:
                self._fields |= answer
                self._answered, self._stacked = self._answered + 1, NO_CENTS
        if self._is_filled_in() and not self._action().asks_again:
            return self._finish(go_ahead=True)
        return None

    def _finish(self, *, go_ahead: bool) -> Action | None:
        action = self._action()
        self._start(None)
        return action if go_ahead else None

    def _summary(self, view: View) -> str:
        """What is about to be done, for the question that confirms it."""
        say, fields, action = self._say, self._fields, self._action()
        match action:
            case AdjustMeter(meter, _, level):
                new = say.money(meter)
                return fit(f"{say.money(view.meters.get(level) or NO_CENTS)} > {new}", new)
            case ApproveAlone() if view.payment:
                return f"{view.payment.seat}: {total_won(view.payment, say)}"
            case KeyInHand(seat, cards):
                return f"{seat}: {' '.join(cards)}"
        details = {
            "seat": lambda seat: "" if seat == BURN else owner(say, seat),
            "cards": lambda cards: say("menu.card_count", cards=cards),
            "position": "#{}".format,
            "card": str,
            "decision": lambda decision: say(f"menu.{decision}"),
            "amount": say.money,
            "ante_min": lambda amount: f"{say.money(amount)} -",
            "ante_max": say.money,
            "source": str.upper,
            "level": lambda level: f"{level.upper()} >",
            "into": str.upper,
        }
        said = [word(fields[name]) for name, word in details.items() if name in fields]
        amends = isinstance(action, AmendLastRound)
        round_ = view.last.number if amends and view.last else view.round
        return " ".join(said) or (say("lcd.round", round=round_) if round_ else "")
