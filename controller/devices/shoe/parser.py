"""What the protocols have in common: bytes and the time go in, findings come out."""

import math
from abc import ABC, abstractmethod
from enum import Enum
from typing import Final

from controller.table.events import CardDrawn

UNREAD: Final = CardDrawn(None)


class Signal(Enum):
    """A finding other than a card. The wording is fixed, so that no log can quote the shoe."""

    MISSED = "a card may have been missed"
    WARNING = "the shoe reported a warning or an error; see its own display"
    ACCEPT = "tell the scanner that its code arrived"
    RESEND = "ask the scanner for its code again"


Finding = CardDrawn | Signal


class Parser(ABC):
    """One connection's parser. It does no I/O, and holds a bounded number of bytes.

    A pause never ends a message, since adapters hold bytes back as they please.
    """

    due_ms: float = math.inf
    """When `feed` must next be called even if there are no bytes."""

    @abstractmethod
    def feed(self, data: bytes, now_ms: float) -> list[Finding]: ...
