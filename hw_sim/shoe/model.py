"""What each protocol's simulated shoe must supply."""

from abc import ABC, abstractmethod

from controller.errors import StudtableError
from controller.settings.model import ShoeSettings


class ShoeModel(ABC):
    least_gap_ms = 0
    """Two draws closer than this may be taken for one."""
    resends = False
    """Whether it sends its last message again when it hears NAK."""

    def __init__(self, settings: ShoeSettings) -> None:
        self.settings = settings

    @abstractmethod
    def message(self, card: str | None) -> bytes:
        """What it sends for a card, or for one that it cannot read."""

    def follow(self, data: bytes) -> None:  # noqa: B027
        """Take note of bytes that were written by hand."""


class SilentShoe(ShoeModel):
    """A plain shoe, which reads nothing."""

    def message(self, card: str | None) -> bytes:
        return b""


class NoTwin(ShoeModel):
    """A plug-in need not simulate its shoe. Raw bytes can still be put on the line."""

    def message(self, card: str | None) -> bytes:
        raise StudtableError(
            f"The {self.settings.protocol} protocol has no simulated shoe. Give its bytes in "
            "shoe_hex steps, or take the cards from a real reader with --shoe."
        )
