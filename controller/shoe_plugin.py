"""All that another package needs to add a shoe protocol. See docs/shoe-protocols.md."""

from controller.devices.shoe.parser import Finding, Parser, Signal
from controller.settings.protocols import ShoeProtocol
from controller.table.events import CardDrawn

__all__ = ["CardDrawn", "Finding", "Parser", "ShoeProtocol", "Signal"]
