"""The `shoe` section."""

from typing import Final, Literal

from controller.settings.model import ShoeSettings
from controller.settings.node import Node, last_written
from controller.settings.values import (
    parse_duration,
    parse_integer,
    parse_label,
    parse_switch,
)

_BAUD: Final[dict[Literal["beetek", "angeleye", "barcode"], int]] = {
    "beetek": 9600,
    "angeleye": 4800,
    "barcode": 9600,
}
_Parity = Literal["none", "even", "odd", "mark", "space"]
_PARITIES: Final[tuple[_Parity, ...]] = ("none", "even", "odd", "mark", "space")
_KEYS: Final = (
    *("protocol", "port", "baud", "data_bits", "parity", "stop_bits"),
    *("prefix", "handshake", "repeat_window", "deck_map"),
)


def read_shoe(node: Node) -> ShoeSettings:
    keys = node.fields(_KEYS)
    protocol = keys["protocol"].choice(_BAUD)
    baud = keys["baud"].optional(parse_integer, 300, 921_600)
    shoe = ShoeSettings(
        protocol=protocol,
        port=keys["port"].read(parse_label, 255),
        baud=baud or _BAUD[protocol],
        data_bits=keys["data_bits"].read(parse_integer, 7, 8),
        parity=keys["parity"].choice(_PARITIES),
        stop_bits=keys["stop_bits"].read(parse_integer, 1, 2),
        prefix=_read_prefix(keys["prefix"]),
        handshake=keys["handshake"].read(parse_switch),
        repeat_window_ms=keys["repeat_window"].read(parse_duration, 0, 5000),
        deck_map=_read_deck_map(keys["deck_map"]),
    )
    for key in ("prefix", "handshake", "deck_map"):
        if protocol != "barcode" and getattr(shoe, key):
            raise last_written(keys[key], keys["protocol"]).error(
                f"{key} is for the barcode protocol, not {protocol}; "
                f"set protocol to barcode, or {key} to {'no' if key == 'handshake' else 'none'}"
            )
    if protocol == "angeleye" and shoe.data_bits != 8:
        raise last_written(keys["data_bits"], keys["protocol"]).error(
            "angeleye's cards need all eight bits; set data_bits to 8"
        )
    return shoe


def _read_prefix(node: Node) -> str:
    prefix = "" if node.is_none else node.text()
    if len(prefix) > 16 or not prefix.isascii() or "\r" in prefix or "\n" in prefix:
        raise node.error("is not a scanner's prefix; use up to 16 ASCII characters, not CR or LF")
    return prefix


def _read_deck_map(node: Node) -> dict[str, str] | None:
    if node.is_none:
        return None
    from controller.settings.deck_map import load_deck_map

    try:
        node.file().stat()
    except OSError as error:
        raise node.error(
            f"cannot find {node.file()} ({error.strerror}); correct the path, "
            "or leave this key out until `studtable learn-deck` has written the map"
        ) from None
    return load_deck_map(node.file())
