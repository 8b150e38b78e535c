"""A simulated shoe: its protocol's twin, which shares no code with the parser that it exercises."""

from typing import Final, Protocol

from controller.settings.model import ShoeSettings
from controller.settings.protocols import find_protocol, load_class
from hw_sim.shoe.model import NoTwin, ShoeModel, SilentShoe

__all__ = ["Line", "ShoeModel", "SimShoe"]

MARGIN_MS: Final = 50
"""Room for a late scan, so that two draws are never taken for one."""


class Line(Protocol):
    """The shoe's end of a serial line."""

    def write(self, data: bytes, /) -> None: ...
    def read(self) -> bytes: ...


class SimShoe:
    def __init__(self, settings: ShoeSettings, line: Line) -> None:
        self._line = line
        self._last = b""
        self._model: ShoeModel = SilentShoe(settings)
        if settings.fitted:
            twin = find_protocol(settings.protocol).twin
            self._model = (load_class(twin, ShoeModel) if twin else NoTwin)(settings)

    @property
    def gap_ms(self) -> int:
        """The pause needed between two draws."""
        return self._model.least_gap_ms + MARGIN_MS

    def draw(self, card: str | None) -> None:
        """Draw a card such as `Th`, or with None one that the shoe cannot read."""
        if self._model.resends:
            self._line.read()  # answers to earlier cards no longer matter
        self._last = self._model.message(card)
        self._line.write(self._last)

    def send(self, data: bytes) -> None:
        """Put raw bytes on the line."""
        self._model.follow(data)
        self._line.write(data)

    def listen(self) -> None:
        """Send the last card again if the controller has asked for it."""
        if self._model.resends and b"\x15" in self._line.read():
            self._line.write(self._last)
