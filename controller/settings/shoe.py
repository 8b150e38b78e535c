"""The `shoe` section."""

from typing import Final, Literal

from controller.settings.deck_map import CARD_NAMES, FAILED_READ, load_deck_map
from controller.settings.model import NO_SHOE, ShoeSettings
from controller.settings.node import Node, last_written
from controller.settings.protocols import PROTOCOLS
from controller.settings.values import (
    parse_duration,
    parse_integer,
    parse_label,
    parse_switch,
)
from controller.settings.words import quoted

INPUT_DEVICES: Final = "/dev/input/"

_Parity = Literal["none", "even", "odd", "mark", "space"]
_PARITIES: Final[tuple[_Parity, ...]] = ("none", "even", "odd", "mark", "space")
_FOR_CODES: Final = {
    **dict.fromkeys(("prefix", "suffix", "ignore", "deck_map"), "none"),
    "handshake": "no",
    "no_read": FAILED_READ,
}
"""The keys that only a reader of codes has a use for, and how each is unset."""
_KEYS: Final = (
    *("protocol", "port", "baud", "data_bits", "parity", "stop_bits", "repeat_window"),
    *_FOR_CODES,
)


def read_shoe(node: Node) -> ShoeSettings:
    keys = node.fields(_KEYS)
    protocol = keys["protocol"].choice((*PROTOCOLS, NO_SHOE))
    baud = keys["baud"].optional(parse_integer, 300, 921_600)
    shoe = ShoeSettings(
        protocol=protocol,
        port=keys["port"].read(parse_label, 255),
        baud=baud or (0 if protocol == NO_SHOE else PROTOCOLS[protocol].baud),
        data_bits=keys["data_bits"].read(parse_integer, 7, 8),
        parity=keys["parity"].choice(_PARITIES),
        stop_bits=keys["stop_bits"].read(parse_integer, 1, 2),
        prefix=_read_framing(keys["prefix"]),
        handshake=keys["handshake"].read(parse_switch),
        repeat_window_ms=keys["repeat_window"].read(parse_duration, 0, 5000),
        deck_map=_read_deck_map(keys["deck_map"]),
        suffix=_read_framing(keys["suffix"], trimmed="\r\n"),
        no_read=keys["no_read"].read(_parse_words),
        ignore=tuple(item.read(_parse_words) for item in keys["ignore"].items()),
    )
    if shoe.fitted:
        _check_protocol(shoe, keys)
        _check_codes_survive(shoe, keys)
    return shoe


def _check_protocol(shoe: ShoeSettings, keys: dict[str, Node]) -> None:
    protocol = PROTOCOLS[shoe.protocol]
    for key, unset in _FOR_CODES.items():
        if not protocol.sends_codes and getattr(shoe, key) and getattr(shoe, key) != FAILED_READ:
            raise last_written(keys[key], keys["protocol"]).error(
                f"{key} is for the barcode protocol, not {shoe.protocol}; "
                f"set protocol to barcode, or {key} to {unset}"
            )
    if protocol.binary and shoe.data_bits != 8:
        raise last_written(keys["data_bits"], keys["protocol"]).error(
            f"{shoe.protocol}'s cards need all eight bits; set data_bits to 8"
        )
    if shoe.port.startswith(INPUT_DEVICES) and (shoe.handshake or not protocol.sends_codes):
        raise keys["port"].error("is a keyboard; set protocol to barcode, with no handshake")


def _check_codes_survive(shoe: ShoeSettings, keys: dict[str, Node]) -> None:
    """No setting may cut a card's code short, or have it passed over."""
    codes = [*(shoe.deck_map or [*CARD_NAMES, *map(str.lower, CARD_NAMES), *CARD_NAMES.values()])]
    if shoe.no_read in codes:
        raise last_written(keys["no_read"], keys["deck_map"]).error(
            f"no_read {quoted(shoe.no_read)} is also a card's code; "
            "correct the word, or teach the deck again"
        )
    codes.append(shoe.no_read)
    if shoe.suffix and any(shoe.suffix in code for code in codes):
        raise keys["suffix"].error("is also part of a code; have the scanner send another")
    for start, item in zip(shoe.ignore, keys["ignore"].items(), strict=True):
        if any(text.startswith(start) for code in codes for text in (code, shoe.prefix + code)):
            raise item.error(
                f"{quoted(start)} is also how a code begins; write more of the line to ignore, "
                "or teach the deck again"
            )


def _read_framing(node: Node, trimmed: str = "") -> str:
    """A tab or a space is a value here, and not an empty one."""
    text = "" if node.text().strip() and node.is_none else node.text().strip(trimmed)
    if len(text) > 16 or not text.isascii() or "\r" in text or "\n" in text:
        raise node.error(
            f"is not a scanner's {node.key.lower()}; use up to 16 ASCII characters, not CR or LF"
        )
    return text


def _parse_words(text: str) -> str:
    if len(text) > 64 or not text.isascii() or "\r" in text or "\n" in text:
        raise ValueError("is not a scanner's line; use up to 64 ASCII characters, not CR or LF")
    return text


def _read_deck_map(node: Node) -> dict[str, str] | None:
    if node.is_none:
        return None
    try:
        node.file().stat()
    except OSError as error:
        raise node.error(
            f"cannot find {node.file()} ({error.strerror}); correct the path, "
            "or leave this key out until `studtable learn-deck` has written the map"
        ) from None
    return load_deck_map(node.file())
