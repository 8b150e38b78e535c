"""The buttons and the 20x4 display as a client of the table: presses in, commands out.

What is only on the display lives here and is never stored: the menu's cursor, the page of the
last round or of an order, a first press of VOID, a PIN, and the answer to the last command.
"""

import math
from typing import Final, NamedTuple, Protocol

from msgspec import structs

from controller.locales import Message
from controller.names import Button
from controller.panel import checks, review
from controller.panel.display import order_pages
from controller.panel.menu import Menu
from controller.panel.pin_pad import PinPad
from controller.table.actions import Action, VoidRound
from controller.table.events import Actor, Command, Pressed, PutBack, RefusedError
from controller.table.view import MenuView, View

NOTICE_MS: Final = 4000
VOID_WINDOW_MS: Final = 10_000
_DONE: Final = Message("notice.done")


class Commands(Protocol):
    """What a client may ask of the table."""

    def obey(self, command: Command, actor: Actor) -> Message | None: ...
    def preview(self, command: Command, actor: Actor) -> Message | None: ...
    def count_turn(self) -> None: ...


class _Notice(NamedTuple):
    message: Message
    until_ms: float
    refused: bool = False


class DealerPanel:
    def __init__(self, table: Commands, pin_pad: PinPad, *, fitted: bool) -> None:
        """With no display `fitted`, nothing is asked, paged or chosen that could not be seen."""
        self._pin_pad = pin_pad
        self._fitted = fitted
        self._orders: dict[int, object] = {}
        self._order_page = 0
        self._table = table
        self._now_ms = 0.0
        self._menu: Menu | None = None
        self._page: int | None = None
        self._check_page = 0
        self._notice: _Notice | None = None
        self._void_question: _Notice | None = None
        self._beeps = 0
        self._beeped_after: int | None = None
        """How many sounds the table had made by the latest refusal."""

    def set_time(self, now_ms: float) -> None:
        self._now_ms = now_ms
        if self._notice and self._notice.until_ms <= now_ms:
            self._notice = None
        if self._void_question and self._void_question.until_ms <= now_ms:
            self._void_question = None

    def due_ms(self) -> float:
        """When the display will next change by itself."""
        due_ms = self._notice.until_ms if self._notice else math.inf
        return min(due_ms, self._void_question.until_ms) if self._void_question else due_ms

    def tell(self, remark: Message | None) -> None:
        self._notice = _Notice(remark, self._now_ms + NOTICE_MS) if remark else None

    def refuse(self, refusal: RefusedError, view: View) -> None:
        self._notice = _Notice(refusal.message, self._now_ms + NOTICE_MS, refused=True)
        self._beeped_after = view.sound_count - self._beeps
        self._beeps += 1

    def drop_refusal(self) -> None:
        """Something has changed, which may have mended its cause."""
        if self._notice and self._notice.refused:
            self._notice = None

    def disarm_void(self) -> None:
        self._void_question = None

    def press(self, button: Button, actor: Actor, view: View) -> Message | None:
        """Act on a press made in sight of a view. Gives any remark, or raises `RefusedError`."""
        if self._pin_pad.is_open:
            signed = self._pin_pad.press(button, self._now_ms)
            return self._obey(signed, actor._replace(by=self._pin_pad.name))
        if button == "next" and self._void_question and (view.payment or _needs_every_line(view)):
            self.disarm_void()  # it has covered what NEXT would confirm
            return self._obey(None, actor)
        if button == "next" and self._has_order_page(self._order_page + 1, view):
            self._order_page += 1
            return self._obey(None, actor)
        command = self._command(button, actor, view)
        try:
            return self._obey(command, actor)
        except RefusedError as refusal:
            if command is None or refusal.code != "needs_name" or not self._fitted:
                raise
        return self._obey_by_name(command, actor, view)

    def relay(self, command: Command, actor: Actor, view: View) -> Message | None:
        """Pass on a command from the console, which shows a whole order and asks its own PINs."""
        self._pin_pad.close()
        if isinstance(command, Pressed):
            return self._obey(self._command(command.button, actor, view), actor)
        self.disarm_void()
        remark = self._table.obey(command, actor)
        if isinstance(command, Action):
            self._menu = None  # it starts again, since its lists may have moved under the cursor
        return remark

    def _command(self, button: Button, actor: Actor, view: View) -> Command | None:
        armed, self._void_question = self._void_question is not None, None
        return (
            self._void(actor, view, armed) if button == "void" else self._use(button, actor, view)
        )

    def _obey(self, command: Command | None, actor: Actor) -> Message | None:
        if command is None:
            self._table.count_turn()
            return None
        remark = self._table.obey(command, actor)
        from_menu = self._menu is not None and not isinstance(command, Pressed)
        return remark or (_DONE if from_menu else None)

    def _obey_by_name(self, command: Command, actor: Actor, view: View) -> Message | None:
        """Use the name whose PIN has just been dialled, or else ask for one."""
        self._table.preview(command, actor._replace(needs_name=False))  # no PIN for a refusal
        if name := self._pin_pad.recent_name(self._now_ms):
            try:
                return self._obey(command, actor._replace(by=name))
            except RefusedError as refusal:
                if refusal.code != "same_approver":
                    raise
        self._pin_pad.open(command, view)
        return self._obey(None, actor)

    def with_digit(self, view: View) -> View:
        """The view for the 20x4 display alone, which shows the digit that is being dialled."""
        if not self._pin_pad.is_open:
            return view
        return structs.replace(view, menu=MenuView(self._pin_pad.lines(masked=False), False, True))

    def annotate(self, view: View) -> View:
        """Follow the table's view, and add to it what only this panel knows."""
        self._follow(view)
        notice = self._void_question or self._notice
        is_own = notice or self._beeps or self._order_page or self._pin_pad.is_open
        if not (is_own or view.mode != "running" or self._reviews(view)):
            return view
        return structs.replace(
            view,
            notice=view.translator.message(notice.message) if notice else None,
            notice_phrase=notice.message if notice else None,
            order_page=self._order_page,
            refused=notice is not None and notice.refused,
            menu=self._menu_view(view),
            review=self._review_page(view) if self._reviews(view) else None,
            sound="refused" if self._beeped_after == view.sound_count else view.sound,
            sound_count=view.sound_count + self._beeps,
        )

    def _follow(self, view: View) -> None:
        self._pin_pad.follow(view)
        # Only a change that the accounts take for an interruption goes back to the first page.
        # After any other, orders that were carried out would come up again with no `PAID?`.
        shown = view.results_shown.items()
        was, self._orders = self._orders, {n: (r.order, r.ante, r.side_results) for n, r in shown}
        is_on_later_page = self._order_page and was == self._orders
        if not (is_on_later_page and self._has_order_page(self._order_page, view)):
            self._order_page = 0
        if view.mode == "menu":
            if self._menu is None or not self._menu.needs_key:
                self._menu = Menu(view.translator, needs_key=True)
        elif self._menu is not None and (self._menu.needs_key or not _dealer_has_menu(view)):
            self._menu = None
        if self._menu is not None:
            self._menu.follow(view)
        elif self._notice and self._notice.message == _DONE:
            self._notice = None  # over a void's list or a check, it would say that they are done
        if self._notice and not self._notice.refused and _needs_every_line(view):
            self._notice = None
        if view.last is None or view.phase != "betting":
            self._page = None
        if view.deck_check is None:
            self._check_page = 0

    def _has_order_page(self, page: int, view: View) -> bool:
        return (
            self._fitted and bool(self._orders) and page < len(order_pages(view, view.translator))
        )

    def _menu_view(self, view: View) -> MenuView | None:
        if self._pin_pad.is_open:
            return MenuView(self._pin_pad.lines(masked=True), lamp_test=False, asks_pin=True)
        if view.mode == "checking":
            return MenuView(
                checks.lines(view, self._check_page, view.translator), view.deck_check is None
            )
        if self._menu is None:
            return None
        return MenuView(self._menu.lines(view, self._warning), lamp_test=False)

    def _warning(self, command: Command) -> Message | None:
        try:
            return self._table.preview(command, Actor(key_on=True))
        except RefusedError:
            return None  # it will be said if the supervisor goes ahead

    def _void(self, actor: Actor, view: View, armed: bool) -> Command | None:
        """The first press asks, and the second acts."""
        cause = view.alarms[0].name if view.alarms else "not_given"
        command = Pressed("void") if view.round is None else VoidRound(cause)
        if armed:
            self._menu = None
            return command
        warning = self._table.preview(command, actor._replace(needs_name=False))
        question = warning or Message("notice.void_again")
        self._void_question = _Notice(question, self._now_ms + VOID_WINDOW_MS)
        return None

    def _use(self, button: Button, actor: Actor, view: View) -> Command | None:
        """The command that a press stands for, or None if it only moves the display."""
        if self._menu is not None:
            return self._use_menu(self._menu, button, actor, view)
        if view.mode == "checking":
            if view.deck_check and view.deck_check.counted and button in ("next", "back"):
                self._check_page += 1 if button == "next" else -1
                return None
            return Pressed("deal" if button == "hold" else button)
        if button == "hold" and not actor.key_on and self._fitted and _dealer_has_menu(view):
            self._menu = Menu(view.translator, needs_key=False)
            return None
        if view.state == "betting" and button in ("next", "back"):
            return self._turn_page(button, view)
        return Pressed(button)

    def _use_menu(self, menu: Menu, button: Button, actor: Actor, view: View) -> Command | None:
        if button != "hold" and not self._fitted:
            raise RefusedError("not_now", button=button.upper())
        command = menu.press(button, actor, view)
        if command == Pressed("hold") and not menu.needs_key:
            self._menu = None  # the table never knew of it
            return None
        return command

    def _reviews(self, view: View) -> bool:
        if view.shows_put_back:
            return True
        return self._page is not None and view.state == "betting" and not _awaits_reshuffle(view)

    def _review_page(self, view: View) -> int:
        """There is no paging past a list's first page that has not been carried out."""
        assert view.last is not None
        furthest = review.furthest_page(view.last, view.translator)
        return furthest if self._page is None else min(self._page, furthest)

    def _turn_page(self, button: Button, view: View) -> Command | None:
        if view.last is None and button == "back":
            raise RefusedError("no_last_round")
        if view.last is None or view.review is None:
            if button == "next":
                return Pressed(button)
            self._page = 0
        elif button == "back":
            if view.shows_put_back and not view.review:
                raise RefusedError("not_now", button="BACK")
            self._page = view.review - 1 if view.review else None
            if view.shows_put_back:
                return Pressed(button)
        elif view.review < review.furthest_page(view.last, view.translator):
            self._page = view.review + 1
        else:
            self._page = None
            if view.shows_put_back:
                return PutBack(review.pages(view.last, view.translator)[view.review].lines_done)
        return None


def _needs_every_line(view: View) -> bool:
    """A remark must not cover part of an order or a question, which NEXT would confirm unread."""
    is_order = view.shows_put_back or bool(view.results_shown)
    return is_order or any(alarm.asks or alarm.name == "extra_card" for alarm in view.alarms)


def _dealer_has_menu(view: View) -> bool:
    """In the dealer's own hold between rounds, a second HOLD offers what needs no key."""
    own_hold = view.mode == "held" and not any(alarm.holds for alarm in view.alarms)
    return own_hold and view.round is None


def _awaits_reshuffle(view: View) -> bool:
    return any(alarm.name == "early_card" for alarm in view.alarms)
