"""The register of shoe protocols.

Each name is also a module in `controller.devices.shoe.protocols` and one in `hw_sim.shoe`.
"""

from typing import Final

from msgspec import Struct

from controller.errors import StudtableError
from controller.poker.cards import DECK
from controller.settings.words import quoted, suggest

NO_SHOE: Final = "none"
"""The protocol of a table whose shoe reads no cards."""

FAILED_READ: Final = "NR"
CARD_NAMES: Final = {
    name.upper(): card for card in DECK for name in (card, card.replace("T", "10"))
}
"""The codes when there is no deck map. They match in either letter case."""


class ShoeProtocol(Struct, frozen=True):
    baud: int
    sends_codes: bool = False
    """Whether it sends lines of text, to which a prefix, a suffix and a deck map apply."""
    binary: bool = False
    """Whether it needs all eight data bits."""
    experimental: bool = False


PROTOCOLS: Final = {
    "beetek": ShoeProtocol(9600),
    "angeleye": ShoeProtocol(4800, binary=True, experimental=True),
    "barcode": ShoeProtocol(9600, sends_codes=True),
}


def registered(name: str) -> str:
    if name == NO_SHOE:
        raise StudtableError("shoe.protocol is none, so there is no shoe; set it to the shoe's own")
    if name not in PROTOCOLS:
        raise StudtableError(f"{quoted(name)} is not a shoe protocol; {suggest(name, PROTOCOLS)}")
    return name
