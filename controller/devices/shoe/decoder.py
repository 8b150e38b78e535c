"""Runs a protocol's parser, which may be another package's and so is not taken on trust."""

import logging
import traceback
from typing import Final

from controller.devices.shoe.parser import UNREAD, Finding, Parser, Signal
from controller.poker.cards import DECK
from controller.settings.model import ShoeSettings
from controller.settings.protocols import find_protocol, load_class
from controller.table.events import CardDrawn

_FINDINGS: Final[frozenset[Finding]] = frozenset([UNREAD, *map(CardDrawn, DECK), *Signal])

log = logging.getLogger(__name__)


def new_parser(settings: ShoeSettings) -> Parser:
    parser: Parser = load_class(find_protocol(settings.protocol).parser, Parser)(settings)
    return parser


class Decoder:
    """A parser that fails costs a check of the deal. It cannot stop the table or invent a card."""

    def __init__(self, settings: ShoeSettings) -> None:
        self._settings = settings
        self._parser = new_parser(settings)

    @property
    def due_ms(self) -> float:
        return self._parser.due_ms

    def feed(self, data: bytes, now_ms: float) -> list[Finding]:
        try:
            findings = self._parser.feed(data, now_ms)
            if _FINDINGS.issuperset(findings):
                return findings
            problem = "gave something that is neither a card such as Th nor a Signal"
        except Exception as error:
            # The error's own text could quote a card.
            at = traceback.extract_tb(error.__traceback__)[-1]
            problem = f"raised {type(error).__name__} at {at.filename}:{at.lineno}"
        log.error("the parser of %s %s", self._settings.protocol, problem)
        self._parser = new_parser(self._settings)
        return [Signal.MISSED]
