"""The `shoe` section."""

import re
from typing import Annotated, Final, Literal

from controller.errors import StudtableError
from controller.money import Currency
from controller.settings.keys import (
    READ_APART,
    ConfigSection,
    ConflictError,
    duration,
    label,
    parsed_by,
    whole_number,
)
from controller.settings.protocols import (
    CARD_NAMES,
    FAILED_READ,
    NO_SHOE,
    find_protocol,
    protocol_names,
)
from controller.settings.values import parse_choice
from controller.settings.words import means_none, quoted

SHOE_NAME: Final = "/dev/studtable-shoe"
INPUT_DEVICES: Final = "/dev/input/"
KEYS_FOR_CODES: Final = {
    **dict.fromkeys(("prefix", "suffix", "pattern", "ignore", "deck_map"), "none"),
    "handshake": "no",
    "no_read": FAILED_READ,
}
"""The keys that only a reader of codes has a use for, and how each is unset."""


def _parse_scanner_text(text: str, what: str, longest: int) -> str:
    if len(text) > longest or not text.isascii() or "\r" in text or "\n" in text:
        raise ValueError(
            f"is not a scanner's {what}; use up to {longest} ASCII characters, not CR or LF"
        )
    return text


def _parse_framing(text: str, what: str, trimmed: str) -> str:
    """A tab or a space is a value here, and not an empty one."""
    is_unset = text.strip() and means_none(text)
    return "" if is_unset else _parse_scanner_text(text.strip(trimmed), what, 16)


def _parse_pattern(text: str) -> str:
    if means_none(text):
        return ""
    try:
        groups = re.compile(text).groupindex
    except (re.error, OverflowError) as error:
        raise ValueError(
            f"is not a regular expression ({error}); put it in single quotes"
        ) from None
    if "code" not in groups:
        raise ValueError("has no group named code; write one as in 'UID=(?P<code>[0-9A-F]+)'")
    return text


def _parse_protocol(text: str) -> str:
    name = parse_choice(text, (*protocol_names(), NO_SHOE))
    if name != NO_SHOE:
        try:
            find_protocol(name)
        except StudtableError as error:
            raise ValueError(str(error)) from error
    return name


def is_url(port: str) -> bool:
    """Whether a port is one of pyserial's URLs, such as `socket://reader:4001`."""
    return "://" in port


_ScannerLine = Annotated[str, parsed_by(_parse_scanner_text, "line", 64)]


class ShoeSettings(ConfigSection, frozen=True):
    protocol: Annotated[str, parsed_by(_parse_protocol)]
    port: Annotated[str, label(255)]
    baud: Annotated[int, whole_number(300, 921_600, when_off=0)]
    """The protocol's own, unless the config gives one."""
    data_bits: Annotated[int, whole_number(7, 8)]
    parity: Literal["none", "even", "odd", "mark", "space"]
    stop_bits: Annotated[int, whole_number(1, 2)]
    prefix: Annotated[str, parsed_by(_parse_framing, "prefix", "", verbatim=True)]
    handshake: bool
    repeat_window_ms: Annotated[int, duration(0, 5000)]
    deck_map: Annotated[dict[str, str] | None, READ_APART]
    """Each code's card, or None when a code is the card's own name."""
    suffix: Annotated[str, parsed_by(_parse_framing, "suffix", "\r\n", verbatim=True)] = ""
    no_read: _ScannerLine = FAILED_READ
    ignore: tuple[_ScannerLine, ...] = ()
    """How the lines begin that are not codes."""
    pattern: Annotated[str, parsed_by(_parse_pattern, verbatim=True)] = ""
    """Its group `code` finds each code in a line."""

    @property
    def fitted(self) -> bool:
        return self.protocol != NO_SHOE

    def check(self, currency: Currency) -> None:
        if self.fitted:
            self._check_protocol()
            self._check_codes_survive()

    def _check_protocol(self) -> None:
        protocol = find_protocol(self.protocol)
        for key, unset in () if protocol.sends_codes else KEYS_FOR_CODES.items():
            if getattr(self, key) and getattr(self, key) != FAILED_READ:
                problem = (
                    f"{key} is for the barcode protocol, not {self.protocol}; "
                    f"set protocol to barcode, or {key} to {unset}"
                )
                raise ConflictError(problem, key, "protocol")
        if protocol.binary and self.data_bits != 8:
            problem = f"{self.protocol}'s cards need all eight bits; set data_bits to 8"
            raise ConflictError(problem, "data_bits", "protocol")
        if self.port.startswith(INPUT_DEVICES) and (self.handshake or not protocol.sends_codes):
            raise ConflictError("is a keyboard; set protocol to barcode, with no handshake", "port")

    def _check_codes_survive(self) -> None:
        """No setting may cut a card's code short, or have it passed over."""
        names = [*CARD_NAMES, *map(str.lower, CARD_NAMES), *CARD_NAMES.values()]
        codes = list(self.deck_map or names)
        if self.no_read in codes:
            problem = (
                f"no_read {quoted(self.no_read)} is also a card's code; "
                "correct the word, or teach the deck again"
            )
            raise ConflictError(problem, "no_read", "deck_map")
        codes.append(self.no_read)
        if self.suffix and any(self.suffix in code for code in codes):
            raise ConflictError("is also part of a code; have the scanner send another", "suffix")
        for index, start in enumerate(self.ignore):
            if any(text.startswith(start) for code in codes for text in (code, self.prefix + code)):
                problem = (
                    f"{quoted(start)} is also how a code begins; "
                    "write more of the line to ignore, or teach the deck again"
                )
                raise ConflictError(problem, f"ignore.{index}")
