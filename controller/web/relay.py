"""Commands on their way to the table, and their answers on the way back."""

import threading
from collections.abc import Callable
from typing import Final

from controller.table.events import Console, Receipt
from controller.web.messages import CommandAnswer, Outcome

REMEMBERED: Final = 256


class Relay:
    """Passes each command on once, and answers it as often as it is sent.

    It lives in the controller, so a command that is sent again to a new server acts once too.
    Any thread may call it, and none waits for the server.
    """

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._lock = threading.Lock()
        self._outcomes: dict[int, Outcome | None] = {}
        """By command number. None until the table has decided."""
        self._unsent: list[CommandAnswer] = []

    def admit(self, number: int, *, table_is_up: bool) -> bool:
        """Whether to give this command to the table. Either way it will be answered."""
        with self._lock:
            if number in self._outcomes:
                if outcome := self._outcomes[number]:
                    self._answer(number, outcome)
                return False
            if not table_is_up:
                self._answer(number, "no_table")
                return False
            self._outcomes[number] = None
            if len(self._outcomes) > REMEMBERED:
                del self._outcomes[next(iter(self._outcomes))]
            return True

    def note_receipt(self, console: Console, receipt: Receipt) -> None:
        with self._lock:
            if console.number in self._outcomes:
                self._outcomes[console.number] = receipt
                self._answer(console.number, receipt)

    def abandon(self) -> None:
        """The table has stopped, perhaps in the middle of a command."""
        with self._lock:
            for number, outcome in self._outcomes.items():
                if outcome is None:
                    self._outcomes[number] = "no_answer"
                    self._answer(number, "no_answer")

    def take_answers(self) -> list[CommandAnswer]:
        with self._lock:
            answers, self._unsent = self._unsent, []
        return answers

    def _answer(self, number: int, outcome: Outcome) -> None:
        self._unsent.append(CommandAnswer(number, outcome))
        self._wake()
