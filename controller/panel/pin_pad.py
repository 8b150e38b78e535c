"""Dialling a supervisor's PIN on the six buttons, for a command that needs a name.

Each digit starts at random, so the presses that anyone sees or hears say nothing of it.
"""

import math
from collections.abc import Callable, Sequence
from typing import Final

from controller.locales import Translator
from controller.names import PIN_DIGITS, Button
from controller.table.events import Command, RefusedError
from controller.table.view import View

REMEMBERED_MS: Final = 60_000


class PinPad:
    def __init__(
        self,
        say: Translator,
        names: Sequence[str],
        is_right: Callable[[str, str], bool],
        randbytes: Callable[[int], bytes],
    ) -> None:
        self._say = say
        self._names = names
        self._is_right = is_right
        self._randbytes = randbytes
        self._command: Command | None = None
        self._subject: object = None
        self._cursor = 0
        self._digits = ""
        self.name = ""
        """The supervisor who is dialling, or who last did."""
        self._right_at_ms = -math.inf

    @property
    def is_open(self) -> bool:
        return self._command is not None

    def open(self, command: Command, view: View) -> None:
        self._command, self._subject = command, _subject(view)
        self.name, self._cursor, self._right_at_ms = "", 0, -math.inf
        if len(self._names) == 1:
            self._begin(self._names[0])

    def close(self) -> None:
        self._command, self._digits = None, ""

    def follow(self, view: View) -> None:
        """A PIN is given for what the supervisor saw, and only while the key is turned."""
        if self.is_open and self._subject != _subject(view):
            self.close()
        if not view.key_on:
            self._right_at_ms = -math.inf

    def recent_name(self, now_ms: float) -> str:
        return self.name if now_ms - self._right_at_ms < REMEMBERED_MS else ""

    def press(self, button: Button, now_ms: float) -> Command | None:
        """Gives the command that it was opened for, once a right PIN has been ended."""
        if button == "hold":
            self.close()
        elif button in ("next", "back"):
            self._cursor += 1 if button == "next" else -1
        elif button == "deal" and not self.name:
            self._begin(self._names[self._cursor % len(self._names)])
        elif button == "deal" and len(self._digits) < max(PIN_DIGITS):
            self._digits += str(self._cursor % 10)
            self._spin()
        elif button == "reveal" and self.name:
            return self._end(now_ms)
        else:
            raise RefusedError("not_now", button=button.upper())
        return None

    def lines(self, *, masked: bool) -> tuple[str, ...]:
        say, names = self._say, self._names
        if not self.name:
            chosen, below = (names[(self._cursor + step) % len(names)].upper() for step in (0, 1))
            return say("lcd.who"), f">{chosen}", f" {below}", say("lcd.menu_keys")
        digit = "_" if masked else self._cursor % 10
        dialled = f">{'*' * len(self._digits)}{digit}"
        title = f"{say('lcd.pin')} {self.name.upper()}"
        return title, dialled, say("lcd.pin_ends"), say("lcd.menu_keys")

    def _begin(self, name: str) -> None:
        self.name, self._digits = name, ""
        self._spin()

    def _spin(self) -> None:
        self._cursor = int.from_bytes(self._randbytes(8))

    def _end(self, now_ms: float) -> Command | None:
        if len(self._digits) not in PIN_DIGITS:
            raise RefusedError("pin_too_short")
        command, pin = self._command, self._digits
        self._begin(self.name)
        if not self._is_right(self.name, pin):
            raise RefusedError("pin_wrong")
        self._right_at_ms = now_ms
        self.close()
        return command


def _subject(view: View) -> object:
    holding = [alarm.name for alarm in view.alarms if alarm.holds]
    return view.phase, view.mode, view.round, view.payment, view.key_on, holding
