"""The shoe protocols that are installed. Each is an entry point, as the three shipped here are."""

import pkgutil
from functools import cache
from typing import TYPE_CHECKING, Any, Final

from msgspec import Struct

from controller.errors import StudtableError
from controller.poker.cards import DECK
from controller.settings.words import fold, quoted, suggest

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

GROUP: Final = "studtable.shoes"
NO_SHOE: Final = "none"
"""The protocol of a table whose shoe reads no cards."""

FAILED_READ: Final = "NR"
CARD_NAMES: Final = {
    name.upper(): card for card in DECK for name in (card, card.replace("T", "10"))
}
"""The codes when there is no deck map. They match in either letter case."""


class ShoeProtocol(Struct, frozen=True, kw_only=True):
    """Its classes are named as `module:Class`, so that each loads only where it is used."""

    baud: int
    parser: str
    twin: str | None = None
    """The simulated shoe."""
    sends_codes: bool = False
    """Whether it sends lines of text, to which a prefix, a suffix and a deck map apply."""
    binary: bool = False
    """Whether it needs all eight data bits."""
    experimental: bool = False


BEETEK: Final = ShoeProtocol(
    baud=9600,
    parser="controller.devices.shoe.protocols.beetek:BeetekParser",
    twin="hw_sim.shoe.beetek:Beetek",
)
ANGELEYE: Final = ShoeProtocol(
    baud=4800,
    parser="controller.devices.shoe.protocols.angeleye:AngelEyeParser",
    twin="hw_sim.shoe.angeleye:AngelEye",
    binary=True,
    experimental=True,
)
BARCODE: Final = ShoeProtocol(
    baud=9600,
    parser="controller.devices.shoe.protocols.barcode:BarcodeParser",
    twin="hw_sim.shoe.barcode:Scanner",
    sends_codes=True,
)


@cache
def installed_protocols() -> "EntryPoints":
    from importlib.metadata import entry_points  # the screens are given their settings ready made

    return entry_points(group=GROUP)


def protocol_names() -> list[str]:
    return [fold(entry.name) for entry in installed_protocols()]


def find_protocol(name: str) -> ShoeProtocol:
    if name == NO_SHOE:
        raise StudtableError("shoe.protocol is none, so there is no shoe; set it to the shoe's own")
    found = [entry.value for entry in installed_protocols() if fold(entry.name) == name]
    if not found:
        hint = suggest(name, protocol_names())
        raise StudtableError(f"{quoted(name)} is not a shoe protocol; {hint}")
    if len(found) > 1:
        raise StudtableError(f"{' and '.join(sorted(found))} both claim {name}; uninstall one")
    protocol = _load(found[0])
    if not isinstance(protocol, ShoeProtocol):
        raise StudtableError(f"{found[0]} is not a ShoeProtocol; mend or uninstall its package")
    return protocol


def load_class(reference: str, base: type) -> Any:
    """A protocol's parser or twin."""
    loaded = _load(reference)
    if not (isinstance(loaded, type) and issubclass(loaded, base)):
        raise StudtableError(f"{reference} is not a subclass of {base.__name__}; mend its package")
    return loaded


@cache
def _load(reference: str) -> object:
    try:
        return pkgutil.resolve_name(reference)
    except Exception as error:  # another package's module may raise anything
        raise StudtableError(
            f"{reference} cannot be loaded ({type(error).__name__}: {error}); "
            "mend or install its package again"
        ) from error
